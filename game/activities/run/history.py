"""The runs on disk: which can be continued, and how they rank."""

from collections.abc import Iterator
from heapq import merge
from itertools import chain, islice, takewhile

from game.activities.run.state import Run, week_of
from game.scenes.shell.app import App
from game.storage.tables.saves import Save, Status

PLACES = 10


def this_week(app: App) -> str:
    return week_of(app.dealer.today)


def unfinished(app: App, is_weekly: bool) -> Save[Run] | None:
    """The present player's. An ordinary run and a weekly one are kept side by side."""
    return _newest(app.saves.unfinished(Run, app.roster.player), is_weekly)


def to_continue(app: App) -> Save[Run] | None:
    """Failing an unfinished run, a win that may still be played on."""
    if save := unfinished(app, is_weekly=False) or unfinished(app, is_weekly=True):
        return save
    last = next(app.saves.finished(Run, app.roster.player), None)
    return last if last and last.body.is_won and not last.body.is_endless else None


def set_aside(app: App, save: Save[Run]) -> None:
    """To make way for a new run. A win still stands, and so does an attempt at a weekly run."""
    save.status = Status.FINISHED if save.body.is_won or save.body.week else Status.ABANDONED
    app.saves.keep(save)


def top_ten(app: App) -> list[Save[Run]]:
    """Of the ordinary runs that have ended, or have been won and are being played on."""
    endless = sorted((save for save in app.saves.unfinished(Run) if save.body.is_won), key=_rank)
    ranked = merge(app.saves.finished(Run, by_merit=True), endless, key=_rank)
    return [*islice((save for save in ranked if save.body.total and not save.body.week), PLACES)]


def weekly_table(app: App, week: str) -> list[Save[Run]]:
    """Each player's first attempt, as far as it has got."""
    since = takewhile(lambda save: not "" < save.body.week < week, app.saves.finished(Run))
    attempts = [save for save in chain(since, app.saves.unfinished(Run)) if save.body.week == week]
    firsts = {save.player: save for save in sorted(attempts, key=lambda save: -save.id)}
    return sorted(firsts.values(), key=_rank)


def place_of(app: App, save: Save[Run]) -> int | None:
    """From 1, in the top ten or in its week's table."""
    table = weekly_table(app, save.body.week) if save.body.week else top_ten(app)
    return next((place for place, each in enumerate(table, start=1) if each.id == save.id), None)


def _newest(saves: Iterator[Save[Run]], is_weekly: bool) -> Save[Run] | None:
    return next((save for save in saves if bool(save.body.week) == is_weekly), None)


def _rank(save: Save[Run]) -> tuple[float, int]:
    return -save.merit, save.id
