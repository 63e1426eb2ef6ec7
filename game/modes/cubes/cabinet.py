"""How BLoggle and Loggle present themselves."""

from game.i18n import N_
from game.modes.cubes import BLOGGLE, LOGGLE, SOUNDS
from game.scenes.shell.cabinet import Cabinet, Screens
from game.ui import theme
from game.ui.tiles import AMBER, SKY, Diagram


def _bloggle_screens() -> Screens:
    from game.modes.cubes.screen.bloggle import SCREENS

    return SCREENS


def _loggle_screens() -> Screens:
    from game.modes.cubes.screen.loggle import SCREENS

    return SCREENS


BLOGGLE_CABINET = Cabinet(
    BLOGGLE,
    accent="#ffb02e",
    scenery="kitchen",
    material="kitchen-slate",
    timber=theme.ENAMEL,
    blurb=N_("Three minutes,\nsixteen tumbled cubes"),
    art=Diagram(("ste", "Qin", "her"), dict.fromkeys((1, 2, 3, 4), AMBER), turns="010003201"),
    daily_blurb=N_("Three minutes,\nsixteen tumbled cubes"),
    new_game_label=N_("New Board"),
    screens=_bloggle_screens,
)

LOGGLE_CABINET = Cabinet(
    LOGGLE,
    accent="#4cc4f5",
    scenery="cabin",
    material="cabin-sign",
    timber=theme.OAK,
    blurb=N_("Trace words, and\nuse letters again"),
    art=Diagram(("stn", "per", "log"), dict.fromkeys((0, 1, 3, 4), SKY)),
    daily_blurb=N_("Two minutes, and\nletters used again"),
    sound_switch=SOUNDS,
    screens=_loggle_screens,
)
