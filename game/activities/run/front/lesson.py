"""A game's lesson, cut down to what is true in the Run."""

from collections.abc import Callable

from game.activities.run.progress import is_first_time, progress_of
from game.core.game import Game
from game.i18n import tr
from game.scenes.play.lesson import Lesson
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Message

EXERCISES = 2  # these teach the moves. Later ones teach the game's own bonuses and options


class RunLesson(Lesson):
    def __init__(self, app: App, game: Game, then: Callable[[], None]) -> None:
        super().__init__(app, app.cabinet(game), then)
        del self.exercises[EXERCISES:]

    def go_back(self) -> None:
        """The whole lesson still opens the player's first solo game."""
        is_first_time(self.app, _topic(self._cabinet.game))
        self._then()


def needs_lesson(app: App, game: Game) -> bool:
    return app.roster.needs_lesson(game) and _topic(game) not in progress_of(app).taught


def teach(app: App, game: Game, then: Callable[[], None]) -> None:
    text = tr(
        "First, a short lesson in its moves. Pay no heed to the lesson's points, goals or clock: "
        "in the Run there is no clock, and every word scores letters × mult."
    )
    app.show_over_menu(RunLesson(app, game, then))
    app.stage.stack.push(Message(app, tr("New to {game}?", game=game.title), text))


def _topic(game: Game) -> str:
    return f"lesson {game.id}"
