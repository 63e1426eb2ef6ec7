"""A day's training in play. Every change to it is saved before it is shown."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from math import ceil
from typing import Any

from game.activities.training import rules
from game.activities.training.rules import Board, Clue, Hint, TrainingDay
from game.arcade.cards.deck import RATION
from game.arcade.saves import Finds
from game.core.jobs import Job
from game.core.parts.planting import WORDS_PLANTED
from game.core.rules import Played
from game.core.session import Session
from game.scenes.shell.app import App
from game.storage.tables.saves import Save, Status


class Workout:
    def __init__(self, app: App, save: Save[TrainingDay]) -> None:
        self.app = app
        self.save = save

    @property
    def day(self) -> TrainingDay:
        return self.save.body

    @property
    def board(self) -> Board:
        assert self.day.board is not None
        return self.day.board

    @property
    def is_over(self) -> bool:
        return self.save.status is not Status.PLAYING

    def keep(self, *finds: Finds, **changes: Any) -> None:
        self.save.body = replace(self.day, **changes)
        self.app.saves.keep(self.save, *finds)

    def tick(self) -> int:
        self.save.body = replace(self.day, ticks=self.day.ticks + 1)
        return self.day.ticks

    def deal(self) -> Job[None]:
        """The next board, or else the end of the day."""
        app, (words, due) = self.app, self._unplanted()
        # With no more than a board's worth to choose from, none that was asked for is passed over.
        words += due[: max(WORDS_PLANTED - len(words), 0)] if words else due
        if not (words and self.day.has_room):
            self.finish()
            return
        lexicon, number = app.word_book.lexicon, app.dealer.roll()
        board = yield from rules.deal_board(self.day, words, app.games, number, lexicon)
        taken = _hints_taken_today(app)
        clues = (replace(clue, hints=taken.get(clue.word, 0)) for clue in board.clues)
        self.keep(board=replace(board, clues=tuple(clues)))

    def boards_in_all(self) -> int:
        """As the day stands: it may yet run out of time, or a board may hold fewer words."""
        left = min(sum(map(len, self._unplanted())), self.day.ration - len(self.day.clues))
        to_come = ceil(left / WORDS_PLANTED) if self.day.has_room else 0
        return min(len(self.day.boards) + to_come, rules.MOST_BOARDS)

    def record(self, session: Session[Any], played: Played) -> None:
        """The rating goes first, or the journal would count the word as found without hints."""
        for clue in self.board.clues:
            if clue.is_open and clue.word in played.words:
                self.app.deck.review(clue.word, clue.rating)
        finds = Finds(self.app.roster.player, session, [replace(each, points=0) for each in played.scored])
        self.keep(finds, board=rules.after_move(self.board, played.after, played.words))

    def hint(self, clue: Clue, is_start_plain: bool) -> None:
        """Where a word starts is not offered as a hint of its own if it would add nothing."""
        clue = replace(clue, hints=Hint.START.value if is_start_plain and not clue.hints else clue.hints + 1)
        if clue.hints == Hint.ANSWER:
            self.app.deck.review(clue.word, clue.rating)
        self.keep(board=rules.with_clue(self.board, clue))

    def drop(self, clue: Clue) -> None:
        self.app.deck.drop(clue.word)
        self.keep(board=rules.with_clue(self.board, replace(clue, is_dropped=True)))

    def leave_board(self) -> None:
        """A clue that is still open stays due, and its card is none the worse."""
        self.keep(board=None, played=self.day.boards)

    def finish(self) -> None:
        self.save.status = Status.FINISHED if self.day.boards else Status.ABANDONED
        self.leave_board()

    def _unplanted(self) -> tuple[list[str], list[str]]:
        """Those that were asked for, and the others that are due."""
        app, planted = self.app, {clue.word for clue in self.day.clues}
        asked_for = [word for word in self.day.asked_for if word not in planted and app.deck.card(word)]
        words = plantable(app, asked_for)
        return words, [word for word in words_due(app) if word not in planted and word not in words]


def _hints_taken_today(app: App) -> dict[str, int]:
    """On clues that were then skipped. By tomorrow, to find such a word is to recall it."""
    days = (save.body for save in app.saves.finished(TrainingDay, app.roster.player))
    today = [*takewhile(lambda day: day.date == str(app.dealer.today), days)]
    return {clue.word: clue.hints for day in reversed(today) for clue in day.clues if clue.is_open}


def plantable(app: App, words: Sequence[str]) -> list[str]:
    book = app.word_book
    return [word for word in words if rules.can_plant(word, app.games, book.lexicon) and not book.veto(word)]


def words_due(app: App) -> list[str]:
    """The most pressing of those that can be planted, however many that cannot come before them."""
    limit = rules.CANDIDATES
    while True:
        due = [card.word for card in app.deck.due(limit)]
        if len(words := plantable(app, due)) >= rules.CANDIDATES or len(due) < limit:
            return words[: rules.CANDIDATES]
        limit *= 2


def unfinished(app: App) -> Save[TrainingDay] | None:
    return next(app.saves.unfinished(TrainingDay, app.roster.player), None)


def has_had_its_time(app: App) -> bool:
    """Whether a day's minutes were used up today."""
    last = next(app.saves.finished(TrainingDay, app.roster.player), None)
    return bool(last and last.body.date == str(app.dealer.today) and last.body.ticks >= rules.LAST_DEAL)


def take_up(app: App, asked_for: Sequence[str] = ()) -> Workout:
    """The day that was left unfinished, or a new one. Words that are asked for always begin a new one."""
    save = unfinished(app)
    if save and asked_for:
        Workout(app, save).finish()
        save = None
    ration = min(len(asked_for), RATION) or app.deck.ration_left() or RATION
    fresh = TrainingDay(str(app.dealer.today), ration, (*asked_for,))
    workout = Workout(app, save or Save(fresh, app.roster.player))
    board = workout.day.board
    if board:  # its cards may have been dropped since, or their words banned
        for clue in board.clues:
            if clue.is_open and not (app.deck.card(clue.word) and plantable(app, [clue.word])):
                board = rules.with_clue(board, replace(clue, is_dropped=True))
    if workout.day.date != fresh.date:
        workout.save.body = fresh
        board = board if board and any(clue.is_open for clue in board.clues) else None
    workout.keep(board=board)
    return workout
