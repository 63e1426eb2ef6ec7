"""How Prolixity presents itself."""

from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import Spell, slots_for
from game.modes.prolixity.sketch import sketch
from game.modes.prolixity.table import SKINS
from game.modes.prolixity.view import ProlixityScreen
from game.scenes.results.coach import Coach
from game.scenes.shell.cabinet import Cabinet, Exercise, Tip
from game.ui.tiles import LILAC, Diagram


def _exercise(word: str, heading: str, text: str) -> Exercise:
    state = PROLIXITY.rules.deal_letters({}, "rexaembpst")
    how = {
        Device.MOUSE: f"Click the tiles of {word.upper()}, and then Submit.",
        Device.KEYBOARD: f"Type {word.upper()}, and press {{SUBMIT}}.",
        Device.PAD: f"Press {{PICK}} on each tile of {word.upper()}, and then {{SUBMIT}}.",
    }
    return Exercise(heading, text, state, Spell(slots_for(word, state.rack)), how)


def _exercises() -> list[Exercise]:
    return [
        _exercise(
            "rest", "Spell a word", "Tiles that you play are replaced. The rest stay for the next word."
        ),
        _exercise(
            "exempt", "Go for gold", "A word scores the sum of its tiles, times its length. Gold is worth 10."
        ),
    ]


CABINET = Cabinet(
    PROLIXITY,
    accent="#b088ff",
    blurb="Ten tiles, no clock,\nevery word kept",
    art=Diagram(("wor", "dpl", "ays"), dict.fromkeys(range(4), LILAC)),
    exercises=_exercises,
    tips=(
        Tip(
            "Spell from the rack",
            Diagram((" cat ", "r...s"), dict.fromkeys((1, 2, 3), LILAC)),
            "Play tiles to make a word of 3 to 10 letters. "
            "Drag one tile onto another to swap them while you think.",
        ),
        Tip(
            "Sum times length",
            Diagram(("mix",), {0: SKINS[5], 2: SKINS[10]}, corners={0: "5", 1: "1", 2: "10"}),
            "Tiles are worth 1, 5 or 10. Add them up, and multiply by the length: MIX is 16 × 3 = 48.",
        ),
        Tip(
            "Mind what you keep",
            Diagram(("ing..",), {}),
            "Tiles that you do not use stay for the next word. Redraw costs 5%. "
            "Your total after 25 words is ranked, and the run goes on.",
        ),
    ),
    play=ProlixityScreen,
    sketch=sketch,
    daily_blurb="Ten words,\nno clock",
    results=Coach,
    headline=lambda session: "Run over",
    lesson_box=Box(956, 124, 284, 516),
    new_game_label="New run",
)
