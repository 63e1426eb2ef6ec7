"""Training, as the menu knows it."""

from game.activities.training.parts import ACCENT
from game.activities.training.rules import TrainingDay
from game.activities.training.trophies import TROPHIES
from game.activities.training.workout import has_had_its_time, unfinished
from game.engine.drawing.pictures import Collage, Turned
from game.i18n import N_, tr, tr_n
from game.scenes.shell.app import Activity, App, Flow
from game.ui import tiles


def _status(app: App) -> str:
    if app.surveys.is_making_cards:
        return tr("Finding words…")
    if not (due := app.deck.due_count()):
        return tr("Nothing due today")
    return (
        tr("Done for today") if has_had_its_time(app) else tr_n("{count} word due", "{count} words due", due)
    )


def _is_unfinished(app: App) -> bool:
    save = unfinished(app)
    return save is not None and save.body.date == str(app.dealer.today)


def _flow() -> Flow:
    from game.activities.training.flow import FLOW

    return FLOW


_EMBLEM = Collage(
    76, 64, ((Turned(tiles.tile("?", 36), -10), -14, 2), (Turned(tiles.tile("a", 36, tiles.GREEN), 8), 13, 0))
)
ACTIVITY = Activity(
    "training", N_("Training"), ACCENT, _EMBLEM, _status, _is_unfinished, _flow, TROPHIES, saves=TrainingDay
)
