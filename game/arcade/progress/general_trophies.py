"""The trophies that any game can earn."""

from game.arcade.sharing.ghosts import lead
from game.core.medals import Medal
from game.core.parts.trophies import SoloPlay, Trophy
from game.i18n import N_

CLOSE_RACE = 3


def general_trophies(games: int) -> tuple[Trophy, ...]:
    return (
        Trophy(
            "compass", N_("Explorer"), N_("Score a word in each of the {goal} games."),
            lambda play: {play.session.game.id} if play.words else set(),
            games, allows_practice=True, prize="marble",
        ),
        Trophy(
            "gold-bar", N_("Struck Gold"), N_("Win a gold medal in any game."),
            lambda play: _medal(play) is Medal.GOLD, prize="tiger",
        ),
        Trophy(
            "rosette", N_("All-Rounder"), N_("Win a medal in each of the {goal} games."),
            lambda play: {play.session.game.id} if _medal(play) else set(), games, prize="jade",
        ),
        # A race against your own ghost is on a deal seen before, so it is always practice.
        Trophy(
            "ghost-jar", N_("Ghost Catcher"), N_("Race a ghost and beat it."),
            lambda play: _winning_margin(play) > 0, allows_practice=True, prize="bat",
        ),
        Trophy(
            "camera", N_("Photo Finish"), N_("Beat a ghost by no more than 3 points or seconds."),
            lambda play: 0 < _winning_margin(play) <= CLOSE_RACE, allows_practice=True,
        ),
    )  # fmt: skip


def _medal(play: SoloPlay) -> Medal:
    return Medal.NONE if play.session.ranked_value is None else Medal(play.session.medal)


def _winning_margin(play: SoloPlay) -> int:
    session = play.session
    return lead(session) if session.ghost and session.is_settled else 0
