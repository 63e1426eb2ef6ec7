"""The pause menu of a planted board, and its help."""

from collections.abc import Callable

from game.activities.training.parts import ACCENT
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.pause_menu import PauseMenu
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet, Tip
from game.ui.furniture import draw_furniture
from game.ui.tiles import GREEN, SKY, Diagram

TIPS = (
    Tip(
        N_("Answer the clues"),
        Diagram(("????", "seed"), dict.fromkeys(range(4, 8), GREEN)),
        N_("Each clue's word is planted in the letters. Other words go to your journal too."),
    ),
    Tip(
        N_("Hints are free"),
        Diagram(("se??",), {0: SKY, 1: SKY}),
        N_("A word that needed a hint just comes back sooner. Drop any that you do not care for."),
    ),
)


class TrainingHelp(HowToPlay):
    def __init__(self, app: App, cabinet: Cabinet) -> None:
        super().__init__(app, cabinet, tips=TIPS)
        self.title, self.accent = tr("How to play"), ACCENT

    def draw_card(self, canvas: Canvas, box: Box) -> None:
        draw_furniture(canvas, "chalkboard", box)


class TrainingPause(PauseMenu):
    def __init__(self, app: App, cabinet: Cabinet, finish: Callable[[], None], reason: str) -> None:
        rows = [[("finish", tr("Finish for today"), self.close_then(finish))]]
        note = tr("Your training is saved") if app.recorder.is_saving else ""
        super().__init__(app, ACCENT, lambda: self.open(TrainingHelp(app, cabinet)), rows, note, reason)
