"""Everyone who could take a seat, and what is remembered of them from earlier parties."""

from itertools import islice

from game.activities.versus.rules import Entrant, Party, rival_entrant
from game.arcade.roster import Roster
from game.arcade.saves import Saves
from game.core.parts.contest import Handicap
from game.core.parts.rivals import RABBIT, RIVALS
from game.core.player.names import FREE_FACES

PARTIES_RECALLED = 8
FIRST_RIVAL = RABBIT  # a newcomer can beat it, but not idly


def identity(entrant: Entrant) -> str:
    """A guest or a rival is known by its face."""
    return entrant.player or entrant.face


def recent_parties(saves: Saves) -> list[Party]:
    """The newest first."""
    kept = [
        *islice(saves.unfinished(Party, any_language=True), PARTIES_RECALLED),
        *islice(saves.finished(Party, any_language=True), PARTIES_RECALLED),
    ]
    return [save.body for save in sorted(kept, key=lambda save: -save.id)]


class Regulars:
    def __init__(self, roster: Roster, parties: list[Party]) -> None:
        """`parties` has the newest first, and `players` the present player."""
        self._roster = roster
        self.read_players()
        owned = {player.face for player in self.players}
        spare_first = sorted(FREE_FACES, key=lambda face: face in owned)
        self.guests = [Entrant(roster.name_for(face), face) for face in spare_first]
        self.rivals = [*map(rival_entrant, RIVALS)]
        self.last_party = parties[0] if parties else None
        chosen = [[each for each in party.entrants if not each.is_stand_in] for party in parties]
        self.handicaps = {identity(each): each.handicap for party in reversed(chosen) for each in party}
        people = ([self.as_now(each) for each in party if not each.rival] for party in chosen)
        rivals = ([self.as_now(each) for each in party if each.rival] for party in chosen)
        self.last_people = next((party for party in people if len(party) > 1), [])
        self.usual_rivals = next(filter(None, rivals), [rival_entrant(FIRST_RIVAL)])

    def read_players(self) -> None:
        roster = self._roster
        self.players = [Entrant(name, roster.face_of(name), roster.id_of(name)) for name in roster.names()]

    def as_now(self, entrant: Entrant) -> Entrant:
        """A player may have changed their name or face since. One who was removed comes back as a guest."""
        known = {identity(each): each for each in self.players + self.guests + self.rivals}
        return known.get(identity(entrant)) or known.get(entrant.face, self.guests[0])

    def handicap_of(self, entrant: Entrant) -> Handicap:
        return self.handicaps.get(identity(entrant), Handicap())
