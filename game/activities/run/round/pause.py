"""The pause menu of a round."""

from collections.abc import Callable

from game.activities.run.charms import CHARMS
from game.activities.run.rules import CONSOLATION_TICKETS
from game.activities.run.state import Run
from game.i18n import N_, tr, tr_n
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.pause_menu import PauseMenu
from game.scenes.play.lesson import Lesson
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet, Tip
from game.scenes.shell.dialog import Confirm
from game.ui.tiles import AMBER, PINK, SKY, Diagram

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
    tips = (cabinet.screens().tips[0]._replace(text=how_to_move), *RUN_TIPS)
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


class RoundPause(PauseMenu):
    def __init__(
        self,
        app: App,
        cabinet: Cabinet,
        run: Run,
        show_help: Callable[[], None],
        give_up: Callable[[], None],
        reason: str,
    ) -> None:
        def ask() -> None:
            question, cost = tr("Give up this round?"), cost_of_missing(run)
            self.open(Confirm(app, self.accent, question, cost, tr("Give up"), self.close_then(give_up)))

        note = tr("Your run is saved") if app.recorder.is_saving else ""
        super().__init__(
            app, cabinet.accent, show_help, [[("give-up", tr("Give up this round"), ask)]], note, reason
        )
