"""Which screen follows which."""

from collections.abc import Callable, Sequence
from functools import partial

from game.activities.training.board_screen import BoardScreen
from game.activities.training.front import Front
from game.activities.training.parts import ACCENT, TrainingScreen
from game.activities.training.rules import TrainingDay
from game.activities.training.summary import Summary
from game.activities.training.trophies import TROPHIES
from game.activities.training.workout import Workout, has_had_its_time, take_up, unfinished
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Collage, Turned
from game.engine.input.actions import Action
from game.engine.scene import Scene
from game.i18n import N_, tr, tr_n
from game.scenes.shell.app import Activity, App
from game.ui import tiles


class Planting(TrainingScreen):
    """It takes a frame or two, so the screen beneath it stays as it was."""

    is_overlay = True

    def __init__(self, workout: Workout, then: Callable[[], None]) -> None:
        super().__init__(workout.app)
        self.jobs.start("deal", workout.deal(), lambda _: then())

    def on_action(self, action: Action) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        pass


def front(app: App) -> Scene:
    return Front(app, partial(train, app))


def train(app: App, words: Sequence[str] = ()) -> None:
    """Straight into the day's training. Any `words` become cards, and are planted first."""
    app.deck.add(words)
    carry_on(take_up(app, words))


def carry_on(workout: Workout) -> None:
    """The screen for wherever the day stands."""
    app, then = workout.app, partial(carry_on, workout)
    if workout.is_over:
        app.show_over_menu(Summary(app, workout.day) if workout.day.boards else front(app))
    elif workout.day.board:
        app.show_over_menu(BoardScreen(workout, then))
    else:
        app.stage.stack.push(Planting(workout, then))


def _status(app: App) -> str:
    if app.surveys.is_making_cards:
        return tr("Finding words…")
    if not (due := app.deck.due_count()):
        return tr("Nothing due today")
    return (
        tr("Done for today") if has_had_its_time(app) else tr_n("{count} word due", "{count} words due", due)
    )


def _way_back_in(app: App) -> Callable[[], None] | None:
    save = unfinished(app)
    return partial(train, app) if save and save.body.date == str(app.dealer.today) else None


_EMBLEM = Collage(
    76, 64, ((Turned(tiles.tile("?", 36), -10), -14, 2), (Turned(tiles.tile("a", 36, tiles.GREEN), 8), 13, 0))
)
ACTIVITY = Activity(
    "training",
    N_("Training"),
    ACCENT,
    _EMBLEM,
    _status,
    front,
    train,
    trophies=TROPHIES,
    saves=TrainingDay,
    way_back_in=_way_back_in,
)
