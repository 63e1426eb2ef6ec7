"""The daily five, as the menu knows it."""

from game.activities.daily.rules import Scorecard, scorecard
from game.activities.daily.trophies import TROPHIES
from game.i18n import N_, tr
from game.scenes.shell.app import Activity, App, Flow
from game.ui import theme, tiles


def _today(app: App) -> Scorecard:
    return scorecard(app.dailies, app.roster.player, app.dealer.today)


def _status(app: App) -> str:
    return tr("{played} of {count} played", played=len(_today(app).finished), count=len(app.games))


def _is_unfinished(app: App) -> bool:
    return _today(app).unfinished is not None


def _flow() -> Flow:
    from game.activities.daily.screen import FLOW

    return FLOW


ACTIVITY = Activity(
    "daily",
    N_("Daily five"),
    theme.GOLD,
    tiles.tile("5", 46, tiles.AMBER),
    _status,
    _is_unfinished,
    _flow,
    TROPHIES,
    has_the_dailies=True,
)
