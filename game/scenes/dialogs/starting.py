"""The ways to start a game."""

from collections.abc import Callable
from typing import Any

from game.core.game import Game
from game.core.jobs import Job
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Action, Interrupted
from game.engine.scene import Scene
from game.i18n import tr
from game.scenes.dialogs.text_entry import NumberEntry
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Confirm
from game.scenes.shell.wording import score_in_words


class Dealing(Scene):
    """Unseen for the few frames that it takes to find a fair deal, or a ghost."""

    is_overlay = True

    def __init__(self, app: App, search: Job[Any], then: Callable[[Any], None] | None = None) -> None:
        """Unless `then` takes what the search finds, that is a game to begin."""
        self._then = then or app.begin
        self._app = app
        self._search = search
        self._held_input: list[Action] = []

    def handle(self, action: Action) -> None:
        if isinstance(action, Interrupted):
            self._held_input.append(action)

    def work(self) -> bool:
        try:
            next(self._search)
        except StopIteration as found:
            self._then(found.value)
            self._app.stage.input.put_back(self._held_input)
        return True

    def draw(self, canvas: Canvas) -> None:
        pass


def new_game(app: App, game: Game) -> None:
    """It asks first if that would throw away a game with points in it."""

    def deal() -> None:
        app.stage.stack.push(Dealing(app, app.dealer.new_board(game)))

    unfinished = app.dealer.ordinary_game(game)
    if unfinished is None or not unfinished.score:
        deal()
        return
    cabinet = app.cabinet(game)
    points = score_in_words(unfinished)
    text = tr(
        "Your unfinished game on board {number} has {points}. It will be thrown away.",
        number=str(unfinished.number),
        points=points,
    )
    app.stage.stack.push(
        Confirm(app, cabinet.accent, tr("Start again?"), text, tr(cabinet.new_game_label), deal)
    )


def ask_board_number(app: App, game: Game) -> None:
    def play(number: int) -> None:
        app.begin(app.dealer.choose_board(game, app.settings.options_for(game), number))

    cabinet = app.cabinet(game)
    entry = NumberEntry(app, cabinet.accent, play)
    entry.furnish(cabinet)
    app.stage.stack.push(entry)
