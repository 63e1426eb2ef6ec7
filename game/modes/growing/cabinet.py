"""How Growing Words presents itself."""

from dataclasses import replace

from game.core.letters import EMPTY
from game.core.lines import Run
from game.core.session import Session
from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.i18n import N_, tr
from game.modes.growing import GROWING
from game.modes.growing.hud import GrowingHud
from game.modes.growing.rules import Carry, State
from game.modes.growing.sketch import sketch
from game.modes.growing.view import GrowingView
from game.scenes.shell.cabinet import Cabinet, Exercise, Tip
from game.ui.tiles import GREEN, Diagram


def _headline(session: Session[State]) -> str:
    state = session.state
    return tr("Game over") if state.stopped else tr("Overgrown!") if state.remaining else tr("Harvested!")


def _exercise(heading: str, text: str, word: str, run: Run, loose: int) -> Exercise:
    """All of the word stands in the run but its last letter, which is at `loose`."""
    state: State = GROWING.rules.deal({}, 1)
    words = tuple(sorted([word, *[each for each in state.listed if each != word][:24]]))
    letters = {**dict(zip(run.cells, word[:-1] + EMPTY, strict=True)), loose: word[-1]}
    plot = "".join(letters.get(cell, letter) for cell, letter in enumerate(state.plot))
    how = dict.fromkeys(Device, N_("Press {pick} on letter 1, and then on cell 2."))
    how[Device.MOUSE] = N_("Drag the {word} to the empty cell.")
    return Exercise(
        heading,
        text,
        replace(state, listed=words, remaining=words, plot=plot),
        Carry(loose, run.cells[-1]),
        how,
        word[-1],
    )


def _exercises() -> list[Exercise]:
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
    ]


CABINET = Cabinet(
    GROWING,
    accent="#5fd068",
    blurb=N_("Build the list before\nthe plot overgrows"),
    art=Diagram(("g..", "ro.", ".w."), {}, GREEN),
    exercises=_exercises,
    tips=(
        Tip(
            N_("Move one letter"),
            Diagram(("fro.", "....", "..g."), dict.fromkeys(range(3), GREEN)),
            N_("A turn moves any letter to any empty cell. There is no clock, so take your time."),
        ),
        Tip(
            N_("Build the list"),
            Diagram(("frog", "....", "n..e"), dict.fromkeys(range(4), GREEN)),
            N_(
                "A listed word, across or down, is harvested. "
                "Words with a spark can be spelt from the plot right now."
            ),
        ),
        Tip(
            N_("Beat the weeds"),
            Diagram(("tb.s", "aenl", "r.od"), {}),
            N_(
                "Letters sprout after every turn that clears no word. "
                "Clear all 25 for the next level. A full plot ends the game."
            ),
        ),
    ),
    view=GrowingView,
    hud=GrowingHud,
    sketch=sketch,
    daily_blurb=N_("One level:\ntwenty-five words"),
    lesson_box=Box(700, 462, 540, 194),
    headline=_headline,
)
