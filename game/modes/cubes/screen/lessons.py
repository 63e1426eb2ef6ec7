"""How the cube games' lessons tell each device to make a word."""

from game.core.game import Game
from game.engine.input.actions import Device
from game.i18n import N_
from game.modes.cubes.board import paths_spelling
from game.scenes.shell.cabinet import Exercise

HOW = {
    Device.MOUSE: N_("Drag through {word}, and let go."),
    Device.KEYBOARD: N_("Type {word}, and press {submit}."),
    Device.PAD: N_("Press {pick} on each cube of {word}, and then {submit}."),
}


def exercise(game: Game, letters: str, word: str, heading: str, text: str) -> Exercise:
    state = game.rules.deal_letters({}, letters)
    return Exercise(heading, text, state, next(paths_spelling(state.faces, word, reuse=True)), HOW, word)
