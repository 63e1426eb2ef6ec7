"""How the cube games' lessons tell each device to make a word."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.options import in_language
from game.engine.input.actions import Device
from game.i18n import N_
from game.modes.cubes.rules import CubeRules
from game.scenes.shell.cabinet import Exercise, Tip
from game.ui.tiles import PINK, Diagram, Skin
from lexicon import Language

HOW = {
    Device.MOUSE: N_("Drag through {word}, and let go."),
    Device.KEYBOARD: N_("Type {word}, and press {submit}."),
    Device.PAD: N_(
        "Hold {pick}, steer through {word}, and let go. Or press {pick} on each cube, and then {submit}."
    ),
}


def exercise(
    rules: CubeRules, language: Language, word: str, heading: str, text: str, found: Sequence[str] = ()
) -> Exercise:
    state = rules.deal_letters(in_language({}, language), language.lessons[rules.variant.salt].board)
    state = replace(state, found=tuple(rules.word_on(state, rules.path_of(state, each)) for each in found))
    return Exercise(heading, text, state, rules.path_of(state, word), HOW, word)


def winding_word(language: Language, lit: Skin, turns: str = "") -> Diagram:
    a, b, c, d = tuple(language.lessons["bloggle"].example)
    return Diagram((f"{a}{b}t", f"a{c}n", f"h{d}e"), dict.fromkeys((0, 1, 4, 7), lit), turns=turns)


def _round_a_corner(language: Language) -> Diagram:
    word = language.lessons["bloggle"].example
    return Diagram((word[:3], f"..{word[3]}"), {}, plain=PINK)


BE_FIRST = Tip(
    N_("Be first"),
    _round_a_corner,
    N_("Everyone plays at once, each with a cursor. The first to play a word owns it."),
    needs_company=True,
)
