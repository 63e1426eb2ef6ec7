"""How Growing Words presents itself."""

from game.i18n import N_
from game.modes.growing import GROWING
from game.scenes.shell.cabinet import Cabinet, Screens
from game.ui import theme
from game.ui.tiles import GREEN, Diagram


def _screens() -> Screens:
    from game.modes.growing.screen.screens import SCREENS

    return SCREENS


CABINET = Cabinet(
    GROWING,
    accent="#5fd068",
    scenery="garden",
    material="furniture/chalkboard",
    timber=theme.OAK,
    blurb=N_("Build the list before\nthe plot overgrows"),
    art=Diagram(("g..", "ro.", ".w."), {}, GREEN),
    daily_blurb=N_("One level:\ntwenty-five words"),
    screens=_screens,
)
