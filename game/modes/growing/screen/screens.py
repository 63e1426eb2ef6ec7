"""Growing Words' screens, tips and lesson."""

from collections.abc import Callable
from dataclasses import replace
from itertools import permutations

from game.core.options import in_language
from game.core.session import Session
from game.core.words.letters import EMPTY
from game.core.words.lines import Run
from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.i18n import N_, tr
from game.modes.growing import GROWING
from game.modes.growing.options import BRISK
from game.modes.growing.rules import CELLS, Carry, Seedling, State
from game.modes.growing.screen.hud import GrowingHud
from game.modes.growing.screen.sketch import sketch
from game.modes.growing.screen.sprint_board import GrowingSprintBoard
from game.modes.growing.screen.together.view import SharedView
from game.modes.growing.screen.view import GrowingView
from game.scenes.shell.cabinet import Exercise, Screens, Tip
from game.ui.tiles import AMBER, GREEN, Diagram, Skin
from lexicon import Language

LESSON_CELLS = (9, 22, 48, 70, 85, 104, 111, 130, 133)  # of stray letters
SEEDLING_CELLS = (46, 99, 126)


def _headline(session: Session[State]) -> str:
    state = session.state
    if state.is_won:
        return tr("You win!")
    return tr("Finished") if state.stopped else tr("Overgrown!") if state.remaining else tr("Harvested!")


def _exercise(
    language: Language, heading: str, text: str, word: str, run: Run, loose: int, sprouting: int | None = None
) -> Exercise:
    """The word stands in the run, but its last letter is at `loose`, and one may be still `sprouting`."""
    standing = dict(zip(run.cells, word[:-1], strict=False))
    listed = tuple(sorted(language.lessons[GROWING.id].words))
    strays = "".join(listed)
    seedlings = [*map(Seedling, SEEDLING_CELLS, strays[1::2])]
    if sprouting is not None:
        seedlings[0] = Seedling(sprouting, standing.pop(sprouting))
    letters = {**dict(zip(LESSON_CELLS, strays[::2], strict=False)), **standing, loose: word[-1]}
    plot = "".join(letters.get(cell, EMPTY) for cell in range(CELLS))
    state = replace(
        GROWING.rules.deal(in_language({BRISK.key: True}, language), 1),
        listed=listed,
        remaining=listed,
        plot=plot,
        seedlings=tuple(seedlings),
    )
    how = dict.fromkeys(Device, N_("Press {pick} on letter 1, and then on cell 2."))
    how[Device.MOUSE] = N_("Drag letter 1 to cell 2, to spell {word}.")
    return Exercise(heading, text, state, Carry(loose, run.cells[-1]), how, word)


def _exercises(language: Language) -> list[Exercise]:
    across, down, sprouting, *_ = language.lessons[GROWING.id].words
    return [
        _exercise(
            language,
            tr("Finish {word}", word=across.upper()),
            tr("Move any letter to any empty cell, to spell a word from the list."),
            across,
            Run(28, 1, 3),
            56,
        ),
        _exercise(
            language,
            tr("Now {word}, downwards", word=down.upper()),
            tr("After a turn that clears no word, letters sprout. A full plot ends the game."),
            down,
            Run(15, 12, 3),
            66,
        ),
        _exercise(
            language,
            tr("Let the {letter} of {word} sprout", letter=sprouting[1].upper(), word=sprouting.upper()),
            tr("Seedlings show where the next letters will sprout. Build round one to save a turn."),
            sprouting,
            Run(52, 1, 3),
            79,
            sprouting=53,
        ),
    ]


def _spelt(rows: tuple[str, ...], skins: dict[int, Skin]) -> Callable[[Language], Diagram]:
    """The numbers in the rows stand for the letters of the language's example."""
    return lambda language: Diagram(
        [row.format(*language.lessons[GROWING.id].example) for row in rows], skins
    )


def _two_at_once(language: Language) -> Diagram:
    across, down = next(
        (one, other) for one, other in permutations(language.targets(3), 2) if one[-1] == other[0]
    )
    return Diagram((f"{across}.", f"..{down[1]}.", f"..{down[2]}."), dict.fromkeys((0, 1, 2, 6, 10), GREEN))


TIPS = (
    Tip(
        N_("Build the list"),
        _spelt(("{0}{1}{2}.", "....", "..{3}."), dict.fromkeys(range(3), GREEN)),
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
        _two_at_once,
        N_(
            "A word pays 10 × its letters × the sprouts a turn, and two at once pay double. "
            "A cleared level pays its empty cells × the sprouts."
        ),
    ),
)

SCREENS = Screens(
    exercises=_exercises,
    tips=TIPS,
    shared_tips=(
        TIPS[0],
        Tip(
            N_("Three moves a turn"),
            _spelt(("{0}{1}{2}.",), dict.fromkeys(range(3), GREEN)),
            N_("Longer words pay more, but the next seat can take one that you leave unfinished."),
            needs_company=True,
        ),
        Tip(
            N_("Save a move"),
            _spelt(("{0}.{2}{3}",), {1: AMBER}),
            N_("End a turn early to keep one move for the next. Seedlings sprout when a turn ends."),
        ),
    ),
    view=GrowingView,
    shared_view=SharedView,
    hud=GrowingHud,
    sprint_board=GrowingSprintBoard,
    sketch=sketch,
    lesson_box=Box(700, 474, 540, 194),
    headline=_headline,
)
