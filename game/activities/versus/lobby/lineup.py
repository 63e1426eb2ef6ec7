"""The party that is being put together: who sits where, on which device, to play what."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from game.activities.versus.lobby.regulars import Regulars, identity, recent_parties
from game.activities.versus.rules import FEWEST_SEATS, MOST_SEATS, Entrant, Party
from game.activities.versus.sitting import Sitting
from game.core.player.names import FREE_FACES
from game.scenes.shell.app import App


@dataclass(eq=False)
class Chair:
    entrant: Entrant
    source: Hashable = None
    key: int = field(default_factory=count().__next__)  # unlike its place, this stays when others leave


class Lineup:
    """The chairs have no gaps between them, so each has the colour that it will play in."""

    def __init__(self, regulars: Regulars, games: Sequence[str]) -> None:
        last = regulars.last_party
        self.regulars = regulars
        self.chairs: list[Chair] = []
        self.games: tuple[str, ...] = (games[0],)
        if last and last.is_cup:
            self.games = tuple(games)
        elif last and last.games[0] in games:
            self.games = last.games
        self.is_passed = bool(last and last.is_passed)
        self.strikes_out = bool(last and last.strikes_out)

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if not chair.entrant.rival]

    @property
    def is_full(self) -> bool:
        return len(self.chairs) == MOST_SEATS

    def chair_of(self, source: Hashable) -> Chair | None:
        return next((chair for chair in self.chairs if chair.source == source), None)

    def open_for(self, source: Hashable) -> None:
        """The present player sits down, and so do those who passed the pad last time."""
        self.seat(self.regulars.players[0], source)
        if self.is_passed:
            for entrant in self._unseated(self.regulars.last_people)[: len(self.regulars.last_people) - 1]:
                self.seat(entrant)
        self.set_passed(self.is_passed, source)

    def seat(self, entrant: Entrant, source: Hashable = None) -> Chair:
        chair = Chair(entrant, source)
        self.chairs.append(chair)
        self._dress(chair, entrant)
        return chair

    def join(self, source: Hashable) -> Chair | None:
        """If every chair is taken, a rival gives up its own."""
        rivals = [chair for chair in self.chairs if chair.entrant.rival]
        if self.is_full and rivals:
            self.leave(rivals[-1])
        if self.is_full:
            return None
        regulars = self.regulars
        expected = [regulars.players[0], *regulars.last_people, *regulars.guests]
        return self.seat(self._unseated(expected)[0], source)

    def add_player(self, name: str, chair: Chair | None) -> None:
        self.regulars.read_players()
        for entrant in self._unseated(self.regulars.players):
            if chair and entrant.name == name:
                self._dress(chair, entrant)

    def add_company(self) -> None:
        """A rival, or one more person to pass the pad to."""
        if self.is_passed:
            self.join(None)
        elif not self.is_full:
            self.seat(self._unseated([*self.regulars.usual_rivals, *self.regulars.rivals])[0])

    def drop_devices(self, is_gone: Callable[[Hashable], bool]) -> None:
        """Whoever held one leaves, unless the pad is being passed."""
        for chair in self.people:
            if is_gone(chair.source):
                chair.source = None
                if not self.is_passed:
                    self.leave(chair)

    def leave(self, chair: Chair) -> None:
        self.chairs = [each for each in self.chairs if each is not chair]

    def choices_for(self, chair: Chair) -> list[Entrant]:
        """Whoever it could be, in order. The entrant that it has is among them."""
        everyone = (
            self.regulars.rivals if chair.entrant.rival else self.regulars.players + self.regulars.guests
        )
        return self._unseated(everyone, but=chair)

    def step_entrant(self, chair: Chair, direction: int) -> None:
        choices = self.choices_for(chair)
        index = [*map(identity, choices)].index(identity(chair.entrant))
        self._dress(chair, choices[(index + direction) % len(choices)])

    def change_handicap(self, chair: Chair, **changes: int) -> None:
        chair.entrant = replace(chair.entrant, handicap=replace(chair.entrant.handicap, **changes))
        self.regulars.handicaps[identity(chair.entrant)] = chair.entrant.handicap

    def set_passed(self, is_passed: bool, by: Hashable) -> None:
        """Rivals cannot pass a pad, and nobody can play together without a device."""
        self.is_passed = is_passed
        if is_passed:
            self.chairs = self.people
            while len(self.chairs) < FEWEST_SEATS:
                self.join(None)
            return
        empty_handed = [chair for chair in self.people if chair.source is None]
        if empty_handed and not self.chair_of(by):
            empty_handed.pop(0).source = by
        self.chairs = [chair for chair in self.chairs if chair not in empty_handed]

    def fill(self) -> None:
        """Somebody who starts alone gets company."""
        if self.is_passed:
            self.set_passed(True, None)
        elif len(self.chairs) < FEWEST_SEATS:
            for rival in self.regulars.usual_rivals:
                self.seat(rival)

    def party(self, language: str) -> Party:
        entrants = tuple(chair.entrant for chair in self.chairs)
        return Party(entrants, self.games, self.is_passed, self.strikes_out, language=language)

    def _unseated(self, entrants: Sequence[Entrant], but: Chair | None = None) -> list[Entrant]:
        """A guest is only a face, so it is taken once anybody wears that."""
        others = [chair.entrant for chair in self.chairs if chair is not but]
        taken = {*map(identity, others), *(other.face for other in others)}
        return [entrant for entrant in entrants if identity(entrant) not in taken]

    def _dress(self, chair: Chair, entrant: Entrant) -> None:
        """Faces tell the cursors apart, so a player whose own is in use borrows another."""
        worn = {other.entrant.face for other in self.chairs if other is not chair}
        face = next(face for face in (entrant.face, *FREE_FACES) if face not in worn)
        if face != entrant.face and not entrant.player:  # a guest is named after the face
            entrant = self.regulars.as_now(replace(entrant, face=face))
        chair.entrant = replace(entrant, face=face, handicap=self.regulars.handicap_of(entrant))


def lineup_for(app: App, opener: Hashable, previous: Sitting | None) -> Lineup:
    """As the lobby opens, for the device that opened it."""
    parties = ([previous.party] if previous else []) + recent_parties(app.saves)
    lineup = Lineup(Regulars(app.roster, parties), [cabinet.game.id for cabinet in app.cabinets])
    if not previous:
        lineup.open_for(opener)
        return lineup
    is_alone = sum(not entrant.rival for entrant in previous.party.entrants) == 1  # and on any device
    for entrant, source in zip(previous.party.entrants, previous.sources, strict=True):
        lineup.seat(lineup.regulars.as_now(entrant), None if is_alone else source)
    lineup.set_passed(lineup.is_passed, opener)
    return lineup
