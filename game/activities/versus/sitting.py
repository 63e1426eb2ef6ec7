"""A party in play: its save, and the device that each seat holds."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from game.activities.versus.legs import contest_in_play, result_of_legs
from game.activities.versus.match import ContestMatch, Opponent
from game.activities.versus.rules import Entrant, Party, Result, SavedMove, stand_in
from game.arcade.play.seats import ANY_DEVICE, Seat
from game.arcade.saves import Finds
from game.core.game import Game
from game.core.parts.contest import NOBODY, Contest
from game.core.rules import Played
from game.core.session import Session
from game.i18n import tr
from game.scenes.shell.app import App
from game.storage.codec import encode
from game.storage.tables.saves import Save, Status


def name_of(app: App, entrant: Entrant) -> str:
    return tr(entrant.name) if entrant.rival else app.roster.name_with_id(entrant.player) or entrant.name


class Sitting:
    def __init__(self, app: App, save: Save[Party], sources: Sequence[Hashable]) -> None:
        """`sources` has each seat's device. It is None for a rival, and for a seat that awaits one."""
        self.app = app
        self.save = save
        self.sources = [*sources]

    @property
    def party(self) -> Party:
        return self.save.body

    @property
    def game(self) -> Game:
        return next(game for game in self.app.games if game.id == self.party.game)

    @property
    def names(self) -> list[str]:
        return [name_of(self.app, entrant) for entrant in self.party.entrants]

    @property
    def needs_devices(self) -> bool:
        """One person at the board may use any."""
        return sum(not self.party.entrants[seat].rival for seat in self.party.playing) > 1

    def keep(self, party: Party, *finds: Finds) -> None:
        self.save.body, self.save.status = party, Status.FINISHED if party.is_over else Status.PLAYING
        self.app.saves.keep(self.save, *finds)

    def keep_move(self, seat: int, session: Session[Any], played: Played) -> None:
        """With its words, which go to the journal of whoever is in that seat."""
        party, move = self.party, SavedMove(seat, session.ticks, encode(played.move))
        player = (
            "" if seat == NOBODY else self.app.roster.name_with_id(party.entrants[party.playing[seat]].player)
        )
        finds = [Finds(player, session, played.scored)] if player else []
        self.keep(replace(party, moves=(*party.moves, move), ticks=session.ticks), *finds)

    def keep_clock(self, ticks: int) -> None:
        if self.party.number and self.save.status is Status.PLAYING:
            self.keep(replace(self.party, ticks=ticks))

    def keep_ending(self, contest: Contest[Any]) -> None:
        """That of a round, or of one leg of it."""
        party, passed_on = self.party, self.party.passed_on()
        if not party.is_passed:
            self.keep(
                party.with_result(Result(party.game, tuple(contest.scores), tuple(map(tuple, contest.words))))
            )
        elif len(passed_on.legs) < len(party.entrants):
            self.keep(passed_on)
        else:
            self.keep(party.with_result(result_of_legs(self.game, passed_on)))

    def give_to_a_rival(self, seat: int) -> None:
        self.sources[seat] = None
        self.keep(self.party.with_entrant(seat, stand_in(self.party, seat)))

    def open_match(self) -> ContestMatch[Any]:
        """The round in play, as it was last saved."""
        party, lexicon = self.party, self.app.word_book.lexicon
        contest = contest_in_play(self.game, party)
        seats: list[Seat] = []
        for index, place in enumerate(party.playing):
            entrant = party.entrants[place]
            source = self.sources[place] if self.needs_devices else ANY_DEVICE
            seat = Opponent(entrant.rival, contest, index, lexicon) if entrant.rival else Seat(source)
            seat.place, seat.name, seat.face = place, self.names[place], entrant.face
            seat.multiplier = entrant.handicap.multiplier
            seats.append(seat)
        match = ContestMatch(self.game, contest, seats, lexicon)
        match.veto = self.app.word_book.veto
        match.save = lambda seat, played: self.keep_move(seat, match.session, played)
        return match
