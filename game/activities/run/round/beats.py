"""The script of the show: what is seen to happen to each word, in what order, and for how long."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from math import prod
from typing import NamedTuple

from game.activities.run.tally import Change, Step, Tally
from game.activities.run.wording import figure, multiple
from game.i18n import N_, numeral, tr, tr_n

LONGEST_SHOW = 3.6  # seconds. One that would take longer is played faster
PRAISE = ((2, N_("Astounding!")), (1, N_("Magnificent!")), (0.6, N_("Superb!")), (0.35, N_("Great!")))


class Part(Enum):
    TILE = auto()  # one tile is added up
    ACT = auto()  # the keeper or a charm acts
    PRODUCT = auto()  # letters and mult are multiplied
    FLIGHT = auto()  # and that flies into the score


SECONDS = {Part.TILE: 0.09, Part.ACT: 0.46, Part.PRODUCT: 0.42, Part.FLIGHT: 0.3}


class Beat(NamedTuple):
    tally: Tally
    part: Part
    letters: int
    mult: int
    tiles: Sequence[int] = ()  # those that lift
    steps: Sequence[Step] = ()  # so far. In an act, the last is the one being shown
    seconds: float = 0


def script(tallies: Sequence[Tally]) -> list[Beat]:
    beats = [beat for tally in tallies for beat in _beats(tally)]
    length = sum(SECONDS[beat.part] for beat in beats)
    pace = min(LONGEST_SHOW / length, 1 if len(tallies) == 1 else 0.7) if beats else 1
    return [beat._replace(seconds=SECONDS[beat.part] * pace) for beat in beats]


def at_rest(tally: Tally) -> Beat:
    """A word with all of its steps done."""
    return Beat(tally, Part.PRODUCT, tally.letters, tally.mult, steps=tally.steps)


def praise(points: int, target: int) -> tuple[int, str]:
    """A rank from 0 to 4 by the share of the target, and what to call it."""
    for index, (share, word) in enumerate(PRAISE):
        if points * 100 >= target * round(share * 100):
            return len(PRAISE) - index, tr(word)
    return 0, ""


def measure(points: int, target: int) -> str:
    """What the praise is for."""
    if points >= 2 * target:
        return tr("{n}× the target", n=multiple(points, target))
    return tr("{n}% of the target", n=points * 100 // target)


def deeds(steps: Sequence[Step]) -> dict[int, Step]:
    """All that each slot did, as one step. A charm's growth is told only if it did nothing else."""
    done: dict[int, Step] = {}
    for (slot, change), run in groupby(steps, lambda step: (step.slot, step.change)):
        alike = [*run]
        amount = (prod if change is Change.TIMES else sum)(step.amount for step in alike)
        if change is not Change.GROWTH or slot not in done:
            done[slot] = alike[-1]._replace(amount=amount)
    return done


def amount_of(step: Step) -> str:
    whole = int(step.amount)
    if step.change is Change.TIMES:
        return "×" + (numeral(round(step.amount, 2), "g") if whole < 1000 else figure(whole))
    return ("−" if whole < 0 else "+") + figure(abs(whole))


def label_of(step: Step) -> str:
    amount, count = amount_of(step), abs(int(step.amount))
    match step.change:
        case Change.LETTERS:
            return tr_n("{amount} letter point", "{amount} letter points", count, amount=amount)
        case Change.MULT | Change.TIMES:
            return tr("{amount} mult", amount=amount)
        case Change.TICKETS:
            return tr_n("{amount} ticket", "{amount} tickets", count, amount=amount)
        case Change.GROWTH:
            return tr("Grows")
        case Change.VOID:
            return tr("No score")


def short_label_of(step: Step, characters: int) -> str:
    """The bare amount, where its label would be too long."""
    label = label_of(step)
    return (
        label if len(label) <= characters or step.change in (Change.GROWTH, Change.VOID) else amount_of(step)
    )


def _beats(tally: Tally) -> Iterator[Beat]:
    for tile in range(len(tally.word)):
        yield Beat(tally, Part.TILE, sum(tally.values[: tile + 1]), tile + 1, [tile])
    for index, step in enumerate(tally.steps):
        yield Beat(tally, Part.ACT, step.letters, step.mult, step.tiles, tally.steps[: index + 1])
    yield at_rest(tally)
    if tally.points:
        yield at_rest(tally)._replace(part=Part.FLIGHT)
