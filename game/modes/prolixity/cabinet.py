"""How Prolixity presents itself."""

from game.core.letters import IN_ENGLISH
from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.i18n import N_, tr
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.hud import ProlixityHud
from game.modes.prolixity.rules import Spell, slots_for
from game.modes.prolixity.sketch import sketch
from game.modes.prolixity.sprint_board import RackSprintBoard
from game.modes.prolixity.table import SKINS
from game.modes.prolixity.together.view import SharedRackView
from game.modes.prolixity.view import RackView
from game.scenes.shell.cabinet import Cabinet, Exercise, Tip
from game.ui.tiles import LILAC, Diagram
from lexicon import Language

HOW = {
    Device.MOUSE: N_("Click the tiles of {word}, and then Submit."),
    Device.KEYBOARD: N_("Type {word}, and press {submit}."),
    Device.PAD: N_("Aim the stick at each tile of {word} and press {pick}. Then press {submit}."),
}


def _exercise(word: str, heading: str, text: str) -> Exercise:
    state = PROLIXITY.rules.deal_letters({}, "rexaembpst")
    return Exercise(heading, text, state, Spell(slots_for(word, state.rack)), HOW, word)


def _exercises(language: Language = IN_ENGLISH) -> list[Exercise]:
    return [
        _exercise(
            "rest",
            tr("Spell a word"),
            tr("Tiles that you play are replaced. The rest stay for the next word."),
        ),
        _exercise(
            "exempt",
            tr("Go for gold"),
            tr("A word scores the sum of its tiles, times its length. Gold is worth 10."),
        ),
    ]


TIPS = (
    Tip(
        N_("Spell from the rack"),
        Diagram((" cat ", "r...s"), dict.fromkeys((1, 2, 3), LILAC)),
        N_(
            "Play tiles to make a word of 3 to 10 letters. "
            "Points fill the level bar, but the medal under it is the goal."
        ),
    ),
    Tip(
        N_("Sum times length"),
        Diagram(("mix",), {0: SKINS[5], 2: SKINS[10]}, corners={0: "5", 1: "1", 2: "10"}),
        N_("Tiles are worth 1, 5 or 10. Add them up, and multiply by the length: MIX is 16 × 3 = 48."),
    ),
    Tip(
        N_("Mind what you keep"),
        Diagram(("ing..",), {}),
        N_(
            "Tiles that you do not use stay for the next word. Redraw costs 5%. "
            "Your total after 25 words is ranked, and the run goes on."
        ),
    ),
)

CABINET = Cabinet(
    PROLIXITY,
    accent="#b088ff",
    scenery="study",
    blurb=N_("Ten tiles, no clock,\nevery word kept"),
    art=Diagram(("wor", "dpl", "ays"), dict.fromkeys(range(4), LILAC)),
    exercises=_exercises,
    tips=TIPS,
    shared_tips=(
        Tip(
            N_("Lock one word"),
            Diagram(("cat",), {}, plain=LILAC),
            N_("Everyone has the same rack, and locks one word from it before the time is up."),
        ),
        TIPS[1],
        Tip(
            N_("Be first"),
            Diagram(("cats",), dict.fromkeys(range(3), LILAC)),
            N_("The first to lock a word owns it, with endings such as -S and -ED."),
        ),
    ),
    view=RackView,
    shared_view=SharedRackView,
    hud=ProlixityHud,
    sprint_board=RackSprintBoard,
    sketch=sketch,
    daily_blurb=N_("Ten words,\nno clock"),
    headline=lambda session: tr("Run complete") if session.ranked_value else tr("Run over"),
    lesson_box=Box(956, 124, 284, 516),
    new_game_label=N_("New run"),
)
