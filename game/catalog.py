"""The games. This is the only place that lists them."""

from typing import TYPE_CHECKING

from game.modes.cubes import BLOGGLE, LOGGLE
from game.modes.prolixity import PROLIXITY

if TYPE_CHECKING:
    from game.scenes.cabinet import Cabinet

GAMES = {game.id: game for game in (BLOGGLE, LOGGLE, PROLIXITY)}


def cabinets() -> list["Cabinet"]:
    """Their screens. These need pygame, which most commands never import."""
    from game.modes.cubes import bloggle, loggle
    from game.modes.prolixity import cabinet as prolixity

    return [bloggle.CABINET, loggle.CABINET, prolixity.CABINET]
