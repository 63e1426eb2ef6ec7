"""How Growing Words presents itself."""

from game.core.session import Session
from game.modes.growing import GROWING
from game.modes.growing.rules import State
from game.modes.growing.view import GrowingScreen
from game.scenes.app import App
from game.scenes.cabinet import Cabinet, Lesson
from game.scenes.results import WordResults
from game.ui.tiles import GREEN, Diagram


def _results(app: App, session: Session[State]) -> WordResults[State]:
    facts = {"Levels cleared": str(session.state.level - 1)}
    return WordResults(app, session, "Game over" if session.state.stopped else "Overgrown!", facts)


CABINET = Cabinet(
    GROWING,
    accent="#5fd068",
    blurb="Build the list before\nthe plot overgrows",
    art=Diagram(("g..", "ro.", ".w."), {}, GREEN),
    lessons=(
        Lesson(
            "Move one letter",
            Diagram(("fro.", "....", "..g."), dict.fromkeys(range(3), GREEN)),
            "A turn moves any letter to any empty cell. There is no clock, so take your time.",
        ),
        Lesson(
            "Build the list",
            Diagram(("frog", "....", "n..e"), dict.fromkeys(range(4), GREEN)),
            "A listed word, across or down, is harvested. "
            "Words with a spark can be spelt from the plot right now.",
        ),
        Lesson(
            "Beat the weeds",
            Diagram(("tb.s", "aenl", "r.od"), {}),
            "Letters sprout after every turn that clears no word. "
            "Clear all 25 for the next level. A full plot ends the game.",
        ),
    ),
    play=GrowingScreen,
    results=_results,
)
