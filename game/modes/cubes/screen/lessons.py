"""How the cube games' lessons tell each device to make a word."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.input.actions import Device
from game.i18n import N_
from game.modes.cubes.rules import CubeRules
from game.scenes.shell.cabinet import Exercise, Tip
from game.ui.tiles import PINK, Diagram

HOW = {
    Device.MOUSE: N_("Drag through {word}, and let go."),
    Device.KEYBOARD: N_("Type {word}, and press {submit}."),
    Device.PAD: N_(
        "Hold {pick}, steer through {word}, and let go. Or press {pick} on each cube, and then {submit}."
    ),
}


def exercise(
    rules: CubeRules, letters: str, word: str, heading: str, text: str, found: Sequence[str] = ()
) -> Exercise:
    state = rules.deal_letters({}, letters)
    state = replace(state, found=tuple(rules.word_on(state, rules.path_of(state, each)) for each in found))
    return Exercise(heading, text, state, rules.path_of(state, word), HOW, word)


BE_FIRST = Tip(
    N_("Be first"),
    Diagram(("tea", "..r"), {}, plain=PINK),
    N_("Everyone plays at once, each with a cursor. The first to play a word owns it."),
)
