"""The pause menu of a planted board, and its help."""

from collections.abc import Callable

from game.activities.training.parts import ACCENT
from game.i18n import N_, tr
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.pause_menu import PauseMenu
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet, Tip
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


def how_to_play(app: App, cabinet: Cabinet) -> HowToPlay:
    return HowToPlay(app, cabinet, tips=TIPS)


class TrainingPause(PauseMenu):
    def __init__(self, app: App, cabinet: Cabinet, finish: Callable[[], None], reason: str) -> None:
        rows = [[("finish", tr("Finish for today"), self.close_then(finish))]]
        note = tr("Your training is saved") if app.recorder.is_saving else ""
        super().__init__(app, ACCENT, lambda: self.open(how_to_play(app, cabinet)), rows, note, reason)
