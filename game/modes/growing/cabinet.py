"""How Growing Words presents itself."""

from dataclasses import replace

from game.core.letters import EMPTY, IN_ENGLISH
from game.core.lines import Run
from game.core.session import Session
from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.i18n import N_, tr
from game.modes.growing import GROWING
from game.modes.growing.hud import GrowingHud
from game.modes.growing.options import BRISK
from game.modes.growing.rules import CELLS, Carry, Seedling, State
from game.modes.growing.sketch import sketch
from game.modes.growing.sprint_board import GrowingSprintBoard
from game.modes.growing.together.view import SharedView
from game.modes.growing.view import GrowingView
from game.scenes.shell.cabinet import Cabinet, Exercise, Tip
from game.ui.tiles import AMBER, GREEN, Diagram
from lexicon import Language

LESSON_WORDS = ("bee", "cat", "dog", "hen", "owl", "sun")
LESSON_LETTERS = {9: "h", 22: "w", 48: "b", 70: "l", 85: "e", 104: "u", 111: "a", 130: "c", 133: "s"}


def _headline(session: Session[State]) -> str:
    state = session.state
    if state.is_won:
        return tr("You win!")
    return tr("Game over") if state.stopped else tr("Overgrown!") if state.remaining else tr("Harvested!")


def _exercise(
    heading: str, text: str, word: str, run: Run, loose: int, sprouting: int | None = None
) -> Exercise:
    """The word stands in the run, but its last letter is at `loose`, and one may be still `sprouting`."""
    standing = dict(zip(run.cells, word[:-1], strict=False))
    seedlings = [Seedling(cell, letter) for cell, letter in ((46, "e"), (99, "o"), (126, "g"))]
    if sprouting is not None:
        seedlings[0] = Seedling(sprouting, standing.pop(sprouting))
    letters = {**LESSON_LETTERS, **standing, loose: word[-1]}
    plot = "".join(letters.get(cell, EMPTY) for cell in range(CELLS))
    state = replace(
        GROWING.rules.deal({BRISK.key: True}, 1),
        listed=LESSON_WORDS,
        remaining=LESSON_WORDS,
        plot=plot,
        seedlings=tuple(seedlings),
    )
    how = dict.fromkeys(Device, N_("Press {pick} on letter 1, and then on cell 2."))
    how[Device.MOUSE] = N_("Drag letter 1 to cell 2, to spell {word}.")
    return Exercise(heading, text, state, Carry(loose, run.cells[-1]), how, word)


def _exercises(language: Language = IN_ENGLISH) -> list[Exercise]:
    return [
        _exercise(
            tr("Finish CAT"),
            tr("Move any letter to any empty cell, to spell a word from the list."),
            "cat",
            Run(28, 1, 3),
            56,
        ),
        _exercise(
            tr("Now SUN, downwards"),
            tr("After a turn that clears no word, letters sprout. A full plot ends the game."),
            "sun",
            Run(15, 12, 3),
            66,
        ),
        _exercise(
            tr("Let the O of DOG sprout"),
            tr("Seedlings show where the next letters will sprout. Build round one to save a turn."),
            "dog",
            Run(52, 1, 3),
            79,
            sprouting=53,
        ),
    ]


TIPS = (
    Tip(
        N_("Build the list"),
        Diagram(("fro.", "....", "..g."), dict.fromkeys(range(3), GREEN)),
        N_(
            "Move any letter to any empty cell. Spell a listed word, across or down. "
            "Words with a spark can be spelt right now."
        ),
    ),
    Tip(
        N_("Beat the weeds"),
        Diagram(("tb.s", "aenl", "r.od"), dict.fromkeys((1, 6, 8), AMBER)),
        N_(
            "Letters sprout after a turn that clears no word, and a full plot ends the game. "
            "A brisk game shows the next ones, and five levels win it."
        ),
    ),
    Tip(
        N_("Reap the points"),
        Diagram(("fig.", "..e.", "..m."), dict.fromkeys((0, 1, 2, 6, 10), GREEN)),
        N_(
            "A word pays 10 × its letters × the sprouts a turn, and two at once pay double. "
            "A cleared level pays its empty cells × the sprouts."
        ),
    ),
)

CABINET = Cabinet(
    GROWING,
    accent="#5fd068",
    scenery="garden",
    blurb=N_("Build the list before\nthe plot overgrows"),
    art=Diagram(("g..", "ro.", ".w."), {}, GREEN),
    exercises=_exercises,
    tips=TIPS,
    shared_tips=(
        TIPS[0],
        Tip(
            N_("Three moves a turn"),
            Diagram(("pla.",), dict.fromkeys(range(3), GREEN)),
            N_("Longer words pay more, but the next seat can take one that you leave unfinished."),
        ),
        Tip(
            N_("Save a move"),
            Diagram(("s.ed",), {1: AMBER}),
            N_("End a turn early to keep one move for the next. Seedlings sprout when a turn ends."),
        ),
    ),
    view=GrowingView,
    shared_view=SharedView,
    hud=GrowingHud,
    sprint_board=GrowingSprintBoard,
    sketch=sketch,
    daily_blurb=N_("One level:\ntwenty-five words"),
    lesson_box=Box(700, 462, 540, 194),
    headline=_headline,
)
