"""How Letter Swap presents itself."""

from dataclasses import replace

from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.i18n import N_, tr
from game.modes.swap import SWAP
from game.modes.swap.board import State
from game.modes.swap.hud import SwapHud
from game.modes.swap.rules import Play
from game.modes.swap.sketch import sketch
from game.modes.swap.view import SwapView
from game.scenes.shell.cabinet import Cabinet, Exercise, Tip
from game.ui.tiles import RED, WOOD, Diagram


def _board_with(letters: dict[int, str]) -> State:
    state: State = SWAP.rules.deal({}, 3)
    return replace(
        state, letters="".join(letters.get(cell, letter) for cell, letter in enumerate(state.letters))
    )


def _exercises() -> list[Exercise]:
    swap = {
        Device.MOUSE: N_("Drag tile 1, the X, onto tile 2."),
        Device.KEYBOARD: N_("Use the arrows. Press {pick} on tile 1, and then on tile 2."),
        Device.PAD: N_("Press {pick} on tile 1, and then on tile 2."),
    }
    mark = dict.fromkeys(Device, N_("Move to the J, and press {submit}.")) | {
        Device.MOUSE: N_("Double-click the J.")
    }
    fox, jam = _board_with({33: "f", 34: "o", 35: "v", 56: "x"}), _board_with({33: "j", 34: "a", 35: "m"})
    return [
        Exercise(
            tr("Swap for FOX"),
            tr("Swap two tiles to make a word. Both turn red, and never move again."),
            fox,
            Play((56, 35)),
            swap,
        ),
        Exercise(
            tr("Mark JAM"),
            tr("A word that already stands scores when you mark one of its tiles."),
            jam,
            Play((33, 33)),
            mark,
        ),
    ]


CABINET = Cabinet(
    SWAP,
    accent="#ff6b76",
    blurb=N_("One hundred tiles,\neach moves once"),
    art=Diagram(("awe", "rox", "tnd"), dict.fromkeys(range(3), RED), WOOD),
    exercises=_exercises,
    tips=(
        Tip(
            N_("Swap two tiles"),
            Diagram(("fox", "rne", "tak"), {2: RED, 8: RED}, WOOD),
            N_(
                "Make words of three or more letters, across or down. "
                "Both tiles turn red, and never move again."
            ),
        ),
        Tip(
            N_("Or mark one"),
            Diagram(("tjam",), {1: RED}, WOOD),
            N_(
                "Choose a tile twice to mark it. The words through it score, "
                "whatever stands before or after them."
            ),
        ),
        Tip(
            N_("Cross your words"),
            Diagram(
                (" z ", "zip", " p "), {4: RED}, WOOD, corners={1: "10", 3: "10", 4: "1", 5: "3", 7: "3"}
            ),
            N_(
                "A word is worth the sum of its tiles. Each new red tile can score one across and one down. "
                "In All Red, every move must make a word."
            ),
        ),
    ),
    view=SwapView,
    hud=SwapHud,
    sketch=sketch,
    daily_blurb=N_("Fifteen moves,\nfor the most points"),
    lesson_box=Box(968, 124, 272, 512),
    headline=lambda session: tr("Finished") if session.state.free else tr("All red!"),
)
