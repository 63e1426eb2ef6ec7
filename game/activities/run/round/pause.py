"""The pause menu of a round."""

from collections.abc import Callable

from game.activities.run.charms import CHARMS
from game.activities.run.rules import CONSOLATION_TICKETS
from game.activities.run.state import Run
from game.engine.drawing.canvas import CENTRE, Canvas
from game.i18n import N_, tr, tr_n
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.settings import SettingsScreen
from game.scenes.play.lesson import Lesson
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet, Tip
from game.scenes.shell.dialog import Confirm, Dialog
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.tiles import AMBER, PINK, SKY, Diagram
from game.ui.widgets.buttons import BUTTON_HEIGHT

PITCH = 64
RUN_TIPS = (
    Tip(
        N_("Letters × mult"),
        Diagram(("one", "3×3"), {3: SKY, 5: PINK}, corners=dict.fromkeys(range(3), "1")),
        N_("Add up the tiles, and multiply by the word's length. Charms then act, from left to right."),
    ),
    Tip(
        N_("Reach the target"),
        Diagram(("pass",), {}, AMBER),
        N_("The round ends at its target, and moves left over pay tickets. Missing it costs a heart."),
    ),
)


def how_to_play(app: App, cabinet: Cabinet, how_to_move: str) -> HowToPlay:
    tips = (cabinet.tips[0]._replace(text=how_to_move), *RUN_TIPS)
    return HowToPlay(app, cabinet, lesson=lambda: Lesson(app, cabinet), tips=tips)


def cost_of_missing(run: Run) -> str:
    if saviour := next((CHARMS[held.id] for held in run.charms if CHARMS[held.id].saves_a_heart), None):
        return tr("It uses up {charm}, which saves your heart.", charm=tr(saviour.name))
    if run.hearts == 1:
        return tr("It costs your last heart, and ends the run.")
    return tr_n(
        "It costs a heart, and pays {count} ticket as a consolation. You try again on a new deal.",
        "It costs a heart, and pays {count} tickets as a consolation. You try again on a new deal.",
        CONSOLATION_TICKETS,
    )


class RoundPause(Dialog):
    def __init__(
        self,
        app: App,
        cabinet: Cabinet,
        run: Run,
        show_help: Callable[[], None],
        give_up: Callable[[], None],
        reason: str,
    ) -> None:
        super().__init__(app, cabinet.accent, tr("Paused"), 520, 456)
        self._reason = reason
        question, cost = tr("Give up this round?"), cost_of_missing(run)
        rows: list[tuple[str, str, Callable[[], None]]] = [
            ("resume", tr("Resume"), self.go_back),
            ("help", tr("How to play"), show_help),
            ("settings", tr("Settings"), lambda: self.open(SettingsScreen(app, self.accent))),
            (
                "give-up",
                tr("Give up this round"),
                lambda: self.open(
                    Confirm(app, self.accent, question, cost, tr("Give up"), self.close_then(give_up))
                ),
            ),
            ("menu", tr("Menu"), app.to_menu),
        ]
        for index, (id, label, action) in enumerate(rows):
            self.add_button(id, self.inside.row(90 + index * PITCH, BUTTON_HEIGHT), label, action)

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt(tr("Choose")), self.back_prompt(tr("Resume"))]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        saved = tr("Your run is saved") if self.app.recorder.is_saving else ""
        style = theme.NOTE.sized(18).tinted(theme.GOLD) if self._reason else theme.SMALL.sized(18)
        canvas.text(self._reason or saved, self.inside.row(46, 28), style, CENTRE)
