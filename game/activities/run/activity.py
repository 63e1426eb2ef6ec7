"""The Run, as the menu knows it."""

from game.activities.run import history
from game.activities.run.card import ACCENT, card
from game.activities.run.families import Family
from game.activities.run.state import Run
from game.activities.run.trophies import TROPHIES
from game.engine.drawing.pictures import Collage, Turned
from game.i18n import N_, tr, tr_n
from game.scenes.shell.app import Activity, App, Flow


def _status(app: App) -> str:
    save = history.to_continue(app)
    if save is None or save.body.is_over:
        return tr("Charms and keepers")
    floor, held = save.body.floor, len(save.body.charms)
    return tr_n("Floor {floor} · {count} charm", "Floor {floor} · {count} charms", held, floor=floor)


def _is_unfinished(app: App) -> bool:
    save = history.to_continue(app)
    return save is not None and not save.body.is_over


def _flow() -> Flow:
    from game.activities.run.flow import FLOW

    return FLOW


_CARDS = (
    (Turned(card("bookends", Family.SHAPE, 42), -12), -11, 0),
    (Turned(card("twins", Family.SHAPE, 42), 10), 9, 0),
)
ACTIVITY = Activity(
    "run", N_("The Run"), ACCENT, Collage(72, 64, _CARDS), _status, _is_unfinished, _flow, TROPHIES, saves=Run
)
