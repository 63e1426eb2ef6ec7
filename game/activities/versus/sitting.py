"""A party in play: its save, and the device that each seat holds."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from game.activities.versus.match import ContestMatch, Opponent
from game.activities.versus.rules import Entrant, Party, Result, SavedMove
from game.arcade.saves import Finds
from game.arcade.seats import ANY_DEVICE, Seat
from game.core.contest import NOBODY
from game.core.game import Game
from game.core.rules import Played
from game.core.session import Session
from game.i18n import tr
from game.scenes.shell.app import App
from game.storage.codec import decode, encode
from game.storage.saves import Save, Status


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

    def keep(self, party: Party, *finds: Finds) -> None:
        self.save.body, self.save.status = party, Status.FINISHED if party.is_over else Status.PLAYING
        self.app.saves.keep(self.save, *finds)

    def keep_move(self, seat: int, session: Session[Any], played: Played) -> None:
        """With its words, which go to the journal of whoever is in that seat."""
        party, move = self.party, SavedMove(seat, session.ticks, encode(played.move))
        player = "" if seat == NOBODY else self.app.roster.name_with_id(party.entrants[seat].player)
        finds = [Finds(player, session, played.scored)] if player else []
        self.keep(replace(party, moves=(*party.moves, move), ticks=session.ticks), *finds)

    def keep_clock(self, ticks: int) -> None:
        if self.party.number and self.save.status is Status.PLAYING:
            self.keep(replace(self.party, ticks=ticks))

    def keep_result(self, result: Result) -> None:
        self.keep(self.party.with_result(result))

    def open_match(self) -> ContestMatch[Any]:
        """The round in play, as it was last saved."""
        party, game, lexicon = self.party, self.game, self.app.word_book.lexicon
        assert party.number is not None
        contest = game.contest(game.rules, party.number, party.terms)
        for saved in party.moves:
            contest.ticks = saved.tick
            contest.play(saved.seat, decode(contest.move_type, saved.move))
        contest.ticks = party.ticks
        is_alone = sum(not entrant.rival for entrant in party.entrants) == 1
        seats: list[Seat] = []
        for index, (entrant, source) in enumerate(zip(party.entrants, self.sources, strict=True)):
            rival = entrant.rival
            seat = (
                Opponent(rival, contest, index, lexicon)
                if rival
                else Seat(ANY_DEVICE if is_alone else source)
            )
            seat.name, seat.face, seat.multiplier = (
                self.names[index],
                entrant.face,
                entrant.handicap.multiplier,
            )
            seats.append(seat)
        match = ContestMatch(game, contest, seats, lexicon)
        match.veto = self.app.word_book.veto
        match.save = lambda seat, played: self.keep_move(seat, match.session, played)
        return match
