"""A player for Growing Words: it builds whichever word is fewest turns away."""

from game.core.jobs import Job
from game.core.words.letters import EMPTY
from game.modes.growing.plans import Plan, every_run, turns_to_build
from game.modes.growing.rules import Attempt, Carry, Skip, State, missing_letters
from lexicon import Lexicon


def best_plan(state: State) -> Job[Plan]:
    places = {run.read(state.plot): run for run in every_run(len(state.listed[0]))}
    missing = {word: missing_letters(word, state.plot) for word in state.remaining}
    costs: dict[Plan, int] = {}
    for word in state.remaining:
        if missing[word] == min(missing.values()):
            turns, letters = min((turns_to_build(word, letters), letters) for letters in places)
            costs[Plan(word, places[letters])] = turns
            yield
    return min(costs, key=costs.__getitem__)


def step_towards(plan: Plan, plot: str) -> Attempt:
    gaps = plan.gaps(plot)
    # Letters that are in the way come first, since moving one into place does two jobs.
    spare = [*gaps, *(cell for cell in range(len(plot)) if cell not in plan.run.cells)]
    for origin in spare:
        for cell, letter in gaps.items():
            if plot[cell] == EMPTY and plot[origin] == letter:
                return Carry(origin, cell)
    in_the_way = [cell for cell in gaps if plot[cell] != EMPTY]
    room = [cell for cell in spare if plot[cell] == EMPTY and cell not in gaps]
    return Carry(in_the_way[0], room[0]) if in_the_way and room else Skip()


def next_attempt(state: State, lexicon: Lexicon) -> Job[Attempt | None]:
    return step_towards((yield from best_plan(state)), state.plot)
