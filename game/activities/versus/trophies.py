"""Versus' trophies."""

from game.activities.versus.rules import Entrant, Party
from game.core.parts.rivals import FOX, OWL
from game.core.parts.trophies import ActivityPlay, Trophy
from game.i18n import N_


def _margins(play: ActivityPlay) -> list[tuple[Entrant, int]]:
    """By how much the player beat each of the others. Empty unless they saw the match to its end."""
    party: Party = play.body
    seats = [*zip(party.entrants, party.totals, strict=True)]
    own = [total for entrant, total in seats if entrant.player in play.player_ids]
    if not (own and party.is_over):
        return []
    return [(entrant, max(own) - total) for entrant, total in seats if entrant.player not in play.player_ids]


def _has_met_a_person(play: ActivityPlay) -> bool:
    return any(not other.rival for other, _ in _margins(play))


def _has_beaten_a_sharp_rival(play: ActivityPlay) -> bool:
    return any(other.rival in (FOX, OWL) and margin > 0 for other, margin in _margins(play))


def _has_won_a_cup(play: ActivityPlay) -> bool:
    return bool(play.body.is_cup) and min((margin for _, margin in _margins(play)), default=0) > 0


TROPHIES = (
    Trophy(
        "sofa", N_("Good Company"), N_("Finish a Versus match against another person."),
        _has_met_a_person, reads=Party,
    ),
    Trophy(
        "fox-tail", N_("Outfoxed"), N_("Beat the Fox or the Owl in a Versus match."),
        _has_beaten_a_sharp_rival, reads=Party,
    ),
    Trophy("cup", N_("Silverware"), N_("Win a cup in Versus."), _has_won_a_cup, reads=Party, prize="unicorn"),
)  # fmt: skip
