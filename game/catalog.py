"""The games and the activities. This is the only place that lists them."""

from typing import TYPE_CHECKING

from game.modes.cubes import BLOGGLE, LOGGLE
from game.modes.growing import GROWING
from game.modes.prolixity import PROLIXITY
from game.modes.swap import SWAP

if TYPE_CHECKING:
    from game.scenes.shell.app import Activity
    from game.scenes.shell.cabinet import Cabinet

GAMES = {game.id: game for game in (BLOGGLE, LOGGLE, SWAP, GROWING, PROLIXITY)}


def cabinets() -> list["Cabinet"]:
    """These need pygame, which most commands never import."""
    from game.modes.cubes.cabinet import BLOGGLE_CABINET, LOGGLE_CABINET
    from game.modes.growing import cabinet as growing
    from game.modes.prolixity import cabinet as prolixity
    from game.modes.swap import cabinet as swap

    return [BLOGGLE_CABINET, LOGGLE_CABINET, swap.CABINET, growing.CABINET, prolixity.CABINET]


def activities() -> list["Activity"]:
    from game.activities.daily import activity as daily
    from game.activities.run import activity as run
    from game.activities.training import activity as training
    from game.activities.versus import activity as versus

    return [run.ACTIVITY, versus.ACTIVITY, daily.ACTIVITY, training.ACTIVITY]
