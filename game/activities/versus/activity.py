"""Versus, as the menu knows it."""

from game.activities.versus.rules import Party
from game.activities.versus.trophies import TROPHIES
from game.engine.drawing.pictures import Collage
from game.i18n import N_, tr
from game.scenes.shell.app import Activity, App, Flow
from game.ui import emblems, theme


def _status(app: App) -> str:
    return tr("A match to continue") if _is_unfinished(app) else tr("Friends or rivals")


def _is_unfinished(app: App) -> bool:
    return any(app.saves.unfinished(Party, any_language=True))


def _flow() -> Flow:
    from game.activities.versus.flow import FLOW

    return FLOW


_EMBLEM = Collage(70, 56, ((emblems.face("fox", 42), -13, 0), (emblems.face("owl", 42), 13, 0)))
ACTIVITY = Activity(
    "versus", N_("Versus"), theme.HINT, _EMBLEM, _status, _is_unfinished, _flow, TROPHIES, saves=Party
)
