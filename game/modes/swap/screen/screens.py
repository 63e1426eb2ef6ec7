"""Letter Swap's screens, tips and lesson."""

from game.core.session import Session
from game.engine.geometry import Box
from game.i18n import tr
from game.modes.swap.board import State
from game.modes.swap.rules import MISSES_ALLOWED
from game.modes.swap.screen import lessons
from game.modes.swap.screen.hud import SwapHud
from game.modes.swap.screen.shared_view import SharedSwapView
from game.modes.swap.screen.sketch import sketch
from game.modes.swap.screen.sprint_board import SwapSprintBoard
from game.modes.swap.screen.view import SwapView
from game.scenes.shell.cabinet import Screens


def _headline(session: Session[State]) -> str:
    state = session.state
    if state.is_all_red and not state.free:
        return tr("All red!")
    return tr("No lives left") if state.is_all_red and state.misses == MISSES_ALLOWED else tr("Finished")


SCREENS = Screens(
    exercises=lessons.exercises,
    shared_tips=lessons.SHARED_TIPS,
    tips=lessons.TIPS,
    view=SwapView,
    shared_view=SharedSwapView,
    hud=SwapHud,
    sprint_board=SwapSprintBoard,
    sketch=sketch,
    lesson_box=Box(968, 124, 272, 512),
    headline=_headline,
)
