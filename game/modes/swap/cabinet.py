"""How Letter Swap presents itself."""

from game.core.session import Session
from game.modes.swap import SWAP
from game.modes.swap.board import State
from game.modes.swap.view import SwapScreen
from game.scenes.app import App
from game.scenes.cabinet import Cabinet, Lesson
from game.scenes.results import WordResults
from game.scenes.wording import clock_face
from game.ui.tiles import RED, WOOD, Diagram


def _results(app: App, session: Session[State]) -> WordResults[State]:
    facts = {"Red tiles": str(len(session.state.red)), "Time": clock_face(session.seconds_played)}
    return WordResults(app, session, "Finished" if session.state.free else "All red!", facts)


CABINET = Cabinet(
    SWAP,
    accent="#ff6b76",
    blurb="One hundred tiles,\neach moves once",
    art=Diagram(("awe", "rox", "tnd"), dict.fromkeys(range(3), RED), WOOD),
    lessons=(
        Lesson(
            "Swap two tiles",
            Diagram(("fox", "rne", "dik"), {2: RED, 8: RED}, WOOD),
            "Make words of three or more letters, across or down. Both tiles turn red, and never move again.",
        ),
        Lesson(
            "Or mark one",
            Diagram(("tjam",), {1: RED}, WOOD),
            "Choose a tile twice to mark it. The words through it score, "
            "whatever stands before or after them.",
        ),
        Lesson(
            "Cross your words",
            Diagram(
                (" z ", "zip", " p "), {4: RED}, WOOD, corners={1: "10", 3: "10", 4: "1", 5: "3", 7: "3"}
            ),
            "A word is worth the sum of its tiles. Each new red tile can score one across and one down. "
            "In All Red, every move must make a word.",
        ),
    ),
    play=SwapScreen,
    results=_results,
)
