"""Starting a run, in place of any unfinished one of its kind."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from game.activities.run import history
from game.activities.run.card import ACCENT
from game.activities.run.rules import new_run, weekly_run
from game.activities.run.state import Run
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Confirm
from game.storage.tables.saves import Save

TakeUp: TypeAlias = Callable[[Save[Run]], None]


def start_ordinary(app: App, difficulty: int, take_up: TakeUp) -> None:
    _start(app, new_run(app.dealer.roll(), difficulty, language=app.language), take_up)


def start_weekly(app: App, take_up: TakeUp) -> None:
    """Or continue it."""
    save = history.unfinished(app, is_weekly=True)
    if save and save.body.week == history.this_week(app):
        take_up(save)
        return
    start = partial(_start, app, weekly_run(app.dealer.today, app.language), take_up)
    if any(each.player == app.roster.player for each in history.weekly_table(app, history.this_week(app))):
        start()
    else:
        text = tr(
            "Your first try this week is the one that ranks, however far it gets. Any others are practice."
        )
        app.stage.stack.push(Confirm(app, ACCENT, tr("Start the weekly run?"), text, tr("Start"), start))


def _start(app: App, run: Run, take_up: TakeUp) -> None:
    old = history.unfinished(app, bool(run.week))

    def begin() -> None:
        if old:
            history.set_aside(app, old)
        take_up(Save(run, app.roster.player))

    if old is None:
        begin()
        return
    if old.body.week:
        text = tr(
            "Your run from an earlier week is on floor {floor}. It will end there.", floor=old.body.floor
        )
    elif old.body.is_won:
        text = tr("Your endless run will end on floor {floor}. Its total still counts.", floor=old.body.floor)
    else:
        text = tr("Your unfinished run is on floor {floor}. It will be thrown away.", floor=old.body.floor)
    app.stage.stack.push(Confirm(app, ACCENT, tr("Start again?"), text, tr("Start afresh"), begin))
