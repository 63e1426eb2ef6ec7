"""How Prolixity presents itself."""

from game.i18n import N_
from game.modes.prolixity import PROLIXITY
from game.scenes.shell.cabinet import Cabinet, Screens
from game.ui import theme
from game.ui.tiles import LILAC, Diagram


def _screens() -> Screens:
    from game.modes.prolixity.screen.screens import SCREENS

    return SCREENS


CABINET = Cabinet(
    PROLIXITY,
    accent="#b088ff",
    scenery="study",
    material="furniture/leather",
    timber=theme.WALNUT,
    blurb=N_("Ten tiles, no clock,\nevery word kept"),
    art=Diagram(("wor", "dpl", "ays"), dict.fromkeys(range(4), LILAC)),
    daily_blurb=N_("Ten words,\nno clock"),
    screens=_screens,
)
