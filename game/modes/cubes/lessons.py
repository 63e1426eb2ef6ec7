"""How the cube games' lessons tell each device to make a word."""

from game.core.game import Game
from game.engine.input.actions import Device
from game.modes.cubes.board import paths_spelling
from game.scenes.shell.cabinet import Exercise


def exercise(game: Game, letters: str, word: str, heading: str, text: str) -> Exercise:
    state = game.rules.deal_letters({}, letters)
    how = {
        Device.MOUSE: f"Drag through {word.upper()}, and let go.",
        Device.KEYBOARD: f"Type {word.upper()}, and press {{SUBMIT}}.",
        Device.PAD: f"Press {{PICK}} on each cube of {word.upper()}, and then {{SUBMIT}}.",
    }
    return Exercise(heading, text, state, next(paths_spelling(state.faces, word, reuse=True)), how)
