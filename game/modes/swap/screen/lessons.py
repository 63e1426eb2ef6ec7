"""Letter Swap's lesson, and its page of How to play."""

from dataclasses import replace

from game.core.letters import BLANK, IN_ENGLISH
from game.core.lines import Run
from game.engine.input.actions import Device
from game.i18n import N_, tr
from game.modes.swap import SWAP
from game.modes.swap.board import State, swapped
from game.modes.swap.rules import Claim, Play
from game.scenes.shell.cabinet import Exercise, Tip
from game.ui.tiles import RED, WOOD, Diagram
from lexicon import Language

TIPS = (
    Tip(
        N_("Swap two, or mark one"),
        Diagram(("fox", "rne", "tak"), {2: RED, 8: RED}, WOOD),
        N_(
            "Swap to make words of three or more letters, across or down, or mark a tile in one that stands. "
            "A red tile never moves again."
        ),
    ),
    Tip(
        N_("Add up the tiles"),
        Diagram((" z ", "zip", " p "), {4: RED}, WOOD, corners={1: "10", 3: "10", 4: "1", 5: "3", 7: "3"}),
        N_(
            "ZIP is 10 + 1 + 3 = 14 points. Each new red tile scores one word across and one down. "
            "A blank is any letter, for 0."
        ),
    ),
    Tip(
        N_("Other ways to play"),
        Diagram(("jam",), {0: RED}, WOOD, corners={0: "8", 1: "1", 2: "3"}),
        N_(
            "If you claim your words, a wrong one costs its points. "
            "In All Red every move must make a word, and a wrong claim costs a life."
        ),
    ),
)
SHARED_TIPS = (
    *TIPS[:2],
    Tip(
        N_("Take turns"),
        Diagram(("jam",), {0: RED}, WOOD),
        N_("One move a turn, and each word pays only once. A red tile shows whose it is."),
    ),
)


def _board_with(wanted: dict[int, str]) -> State:
    """Tiles are swapped into place, so that the board still holds the true set."""
    state: State = SWAP.rules.deal({}, 3)
    letters, placed = state.letters, set()
    for cell, letter in wanted.items():
        source = next(each for each, found in enumerate(letters) if found == letter and each not in placed)
        letters = swapped(letters, (cell, source))
        placed.add(cell)
    return replace(state, letters=letters)


def exercises(language: Language = IN_ENGLISH) -> list[Exercise]:
    swap = {
        Device.MOUSE: N_("Drag tile 1 onto tile 2."),
        Device.KEYBOARD: N_("Use the arrows. Press {pick} on tile 1, and then on tile 2."),
        Device.PAD: N_("Press {pick} on tile 1, and then on tile 2."),
    }
    mark = dict.fromkeys(Device, N_("Move to the J, and press {submit}.")) | {
        Device.MOUSE: N_("Double-click the J.")
    }
    claim = {
        Device.MOUSE: N_("Drag tile 1 onto tile 2. Then drag from 3 to 4."),
        Device.KEYBOARD: N_("Swap tiles 1 and 2. Then type {word}, and press {submit}."),
        Device.PAD: N_("Swap tiles 1 and 2. Then hold {pick} on 3, steer to 4, and let go."),
    }
    cup = _board_with({33: "c", 34: "v", 35: "p", 56: "u", 90: BLANK, 99: BLANK})
    return [
        Exercise(
            tr("Swap for FOX"),
            tr("Swap two tiles. Each scores any word that it makes, turns red, and never moves again."),
            _board_with({33: "f", 34: "o", 35: "v", 56: "x"}),
            Play((56, 35)),
            swap,
            "fox",
        ),
        Exercise(
            tr("Mark JAM"),
            tr("A word that already stands scores when you mark one of its tiles."),
            _board_with({32: "v", 33: "j", 34: "a", 35: "m", 36: "v"}),
            Play((33, 33)),
            mark,
            "jam",
        ),
        Exercise(
            tr("A blank for QUIZ"),
            tr("A blank is whatever letter you need, and is worth no points."),
            _board_with({33: "q", 34: "v", 35: "i", 36: "z", 37: "v", 56: BLANK}),
            Play((56, 34)),
            swap,
            "quiz",
        ),
        Exercise(
            tr("Claim CUP"),
            tr("Claim your words is an option. A wrong claim costs its points, and Done ends the turn."),
            replace(cup, player_claims=True),
            (Play((56, 34)), Claim(Run(33, 1, 3))),
            claim,
            "cup",
        ),
    ]
