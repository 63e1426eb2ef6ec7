"""What a player keeps from one run to the next, in every language."""

from dataclasses import replace
from functools import reduce

from game.activities.run.state import Run
from game.frozen import frozen
from game.scenes.shell.app import App
from game.storage.tables.saves import Save


@frozen
class Progress:
    taught: tuple[str, ...] = ()
    charms: tuple[str, ...] = ()  # met, at the counter or held
    keepers: tuple[str, ...] = ()
    hardest_won: int = -1  # a difficulty

    def is_open(self, difficulty: int) -> bool:
        return difficulty <= self.hardest_won + 1


def progress_of(app: App) -> Progress:
    """The present player's. One who has been merged with another has a save from each."""
    saves = app.saves.unfinished(Progress, app.roster.player, any_language=True)
    return reduce(_joined, (save.body for save in saves), Progress())


def is_first_time(app: App, topic: str) -> bool:
    """True once for each player, and then remembered."""
    return _add(app, Progress(taught=(topic,)))


def note_run(app: App, run: Run) -> None:
    """Remember all that the run now shows."""
    charms = [held.id for held in run.charms]
    if run.is_over:  # its counter is never seen, and nor is the next floor's keeper
        keepers = []
    else:
        charms += [ware.id for ware in run.wares if not ware.is_letter]
        keepers = [run.keeper] if run.keeper else []
    _add(app, Progress((), tuple(charms), tuple(keepers), run.difficulty if run.is_won else -1))


def _joined(one: Progress, other: Progress) -> Progress:
    return Progress(
        tuple(sorted({*one.taught, *other.taught})),
        tuple(sorted({*one.charms, *other.charms})),
        tuple(sorted({*one.keepers, *other.keepers})),
        max(one.hardest_won, other.hardest_won),
    )


def _add(app: App, more: Progress) -> bool:
    """Returns whether any of it was new."""
    before, player = progress_of(app), app.roster.player
    after = _joined(before, more)
    if after != before:
        save = next(app.saves.unfinished(Progress, player, any_language=True), Save(after, player))
        app.saves.keep(replace(save, body=after))
    return after != before
