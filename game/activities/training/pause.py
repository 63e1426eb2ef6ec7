"""The pause menu of a planted board, and its help."""

from collections.abc import Callable

from game.activities.training.parts import ACCENT
from game.engine.drawing.canvas import CENTRE, Canvas
from game.i18n import N_, tr
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.settings import SettingsScreen
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet, Tip
from game.scenes.shell.dialog import Dialog
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.tiles import GREEN, SKY, Diagram
from game.ui.widgets.buttons import BUTTON_HEIGHT

PITCH = 64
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


def how_to_play(app: App, cabinet: Cabinet) -> HowToPlay:
    return HowToPlay(app, cabinet, tips=(cabinet.tips[0], *TIPS))


class TrainingPause(Dialog):
    def __init__(self, app: App, cabinet: Cabinet, finish: Callable[[], None], reason: str) -> None:
        super().__init__(app, ACCENT, tr("Paused"), 520, 456)
        self._reason = reason
        rows: list[tuple[str, str, Callable[[], None]]] = [
            ("resume", tr("Resume"), self.go_back),
            ("help", tr("How to play"), lambda: self.open(how_to_play(app, cabinet))),
            ("settings", tr("Settings"), lambda: self.open(SettingsScreen(app, ACCENT))),
            ("finish", tr("Finish for today"), self.close_then(finish)),
            ("menu", tr("Menu"), app.to_menu),
        ]
        for index, (id, label, action) in enumerate(rows):
            self.add_button(id, self.inside.row(90 + index * PITCH, BUTTON_HEIGHT), label, action)

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt(tr("Choose")), self.back_prompt(tr("Resume"))]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        saved = tr("Your training is saved") if self.app.recorder.is_saving else ""
        canvas.text(self._reason or saved, self.inside.row(46, 28), theme.SMALL.sized(18), CENTRE)
