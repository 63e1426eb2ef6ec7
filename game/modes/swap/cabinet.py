"""How Letter Swap presents itself."""

from game.i18n import N_
from game.modes.swap import SWAP
from game.scenes.shell.cabinet import Cabinet, Screens
from game.ui import theme
from game.ui.tiles import RED, WOOD, Diagram


def _screens() -> Screens:
    from game.modes.swap.screen.screens import SCREENS

    return SCREENS


CABINET = Cabinet(
    SWAP,
    accent="#ff7882",
    scenery="card-room",
    material="furniture/baize",
    timber=theme.MAHOGANY,
    blurb=N_("One hundred tiles,\neach moves once"),
    art=Diagram(("awe", "rox", "tnd"), dict.fromkeys(range(3), RED), WOOD),
    daily_blurb=N_("Fifteen moves,\nfor the most points"),
    screens=_screens,
)
