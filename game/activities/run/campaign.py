"""A run in play. Every change to it is saved before it is shown."""

from functools import partial
from typing import Any

from game.activities.run.progress import note_run
from game.activities.run.state import Run
from game.activities.run.tally import Memory
from game.arcade.saves import Finds
from game.core.game import Game
from game.core.rules import Scored, language_in
from game.core.session import Session
from game.scenes.shell.app import App
from game.storage.tables.saves import Save, Status
from lexicon import Language

HIGHEST_MERIT = 10**300  # what a column of floats holds. The run itself keeps its exact total


class Campaign:
    def __init__(self, app: App, save: Save[Run]) -> None:
        self.app = app
        self.save = save

    @property
    def run(self) -> Run:
        return self.save.body

    @property
    def language(self) -> Language:
        return language_in(self.run)

    @property
    def memory(self) -> Memory:
        app, letters = self.app, ""
        if round := self.run.round:
            game = self.game(round.offer.game)
            letters = game.rules.letters(game.sprint.deal(round.offer.number, self.language))
        was_missed = partial(app.records.was_missed, games=app.games, but_not_on=letters)
        return Memory(app.word_book.lexicon, app.records.is_new_word, was_missed)

    def game(self, id: str) -> Game:
        return next(game for game in self.app.games if game.id == id)

    def keep(self, run: Run, session: Session[Any] | None = None, words: list[Scored] | None = None) -> None:
        """The words go to the journal with the game's own points, to compare with the others there."""
        save = self.save
        save.body, save.merit = run, float(min(run.total, HIGHEST_MERIT))
        save.status = Status.FINISHED if run.is_over else Status.PLAYING
        finds = [Finds(save.player, session, words)] if save.player and session and words else []
        self.app.saves.keep(save, *finds)
        note_run(self.app, run)
