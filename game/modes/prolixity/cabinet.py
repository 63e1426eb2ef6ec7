"""How Prolixity presents itself."""

from game.core.session import Session
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import RANKED_AFTER_WORDS, State
from game.modes.prolixity.table import SKINS
from game.modes.prolixity.view import ProlixityScreen
from game.scenes.app import App
from game.scenes.cabinet import Cabinet, Lesson
from game.scenes.results import WordResults
from game.ui.tiles import LILAC, Diagram


def _results(app: App, session: Session[State]) -> WordResults[State]:
    state = session.state
    ranked = "–" if state.ranked_total is None else f"{state.ranked_total:,}"
    facts = {
        "Level": str(state.level),
        "Words": f"{state.words:,}",
        f"After {RANKED_AFTER_WORDS} words": ranked,
    }
    return WordResults(app, session, "Run over", facts)


CABINET = Cabinet(
    PROLIXITY,
    accent="#b088ff",
    blurb="Ten tiles, no clock,\nevery word kept",
    art=Diagram(("wor", "dpl", "ays"), dict.fromkeys(range(4), LILAC)),
    lessons=(
        Lesson(
            "Spell from the rack",
            Diagram((" cat ", "r...s"), dict.fromkeys((1, 2, 3), LILAC)),
            "Play tiles to make a word of 3 to 10 letters. "
            "Drag one tile onto another to swap them while you think.",
        ),
        Lesson(
            "Sum times length",
            Diagram(("mix",), {0: SKINS[5], 2: SKINS[10]}, corners={0: "5", 1: "1", 2: "10"}),
            "Tiles are worth 1, 5 or 10. Add them up, and multiply by the length: MIX is 16 × 3 = 48.",
        ),
        Lesson(
            "Mind what you keep",
            Diagram(("ing..",), {}),
            "Tiles that you do not use stay for the next word. Redraw costs 5%. "
            "Your total after 25 words is ranked, and the run goes on.",
        ),
    ),
    play=ProlixityScreen,
    results=_results,
    new_game_label="New run",
)
