"""Which screen follows which."""

from collections.abc import Callable, Sequence
from functools import partial

from game.activities.training.board_screen import BoardScreen
from game.activities.training.front import Front
from game.activities.training.parts import TrainingScreen
from game.activities.training.summary import Summary
from game.activities.training.workout import Workout, take_up
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Action
from game.engine.scene import Scene
from game.scenes.shell.app import App, Flow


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


FLOW = Flow(front, resume=train, practise=train)
