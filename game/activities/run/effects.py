"""The few kinds of thing that a charm or a keeper does, and the few ways of saying when."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeAlias

from game.activities.run.letter_sets import letter_sets
from game.activities.run.tally import Change, Tally
from game.core.parts.sprint import Trait
from lexicon.language import language

# How many times something acts on a word: a count, a yes or no, or the runs of letters that set it off.
Trigger: TypeAlias = Callable[[Tally], int | list[range]]

VOWEL, CONSONANT = "[<vowels>]", "[^<vowels>]"


class Effect(NamedTuple):
    figure: float  # the {n} of its sentence
    act: Callable[[Tally], None]
    grows: Change | None = None  # what its charge adds to


def always(tally: Tally) -> int:
    return 1


def spelt(pattern: str) -> Trigger:
    """Once for each match of a regular expression, in which <name> stands for a set of letters."""

    @cache
    def regex_in(code: str) -> re.Pattern[str]:
        return re.compile(re.sub(r"<(\w+)>", lambda name: letter_sets(language(code))[name[1]], pattern))

    return lambda tally: [range(*match.span()) for match in regex_in(tally.run.language).finditer(tally.word)]


def trait(kind: Trait) -> Trigger:
    return lambda tally: tally.find.traits.get(kind, 0)


def plus_letters(n: int, trigger: Trigger = always) -> Effect:
    return _adding(Change.LETTERS, n, trigger)


def plus_mult(n: int, trigger: Trigger = always) -> Effect:
    return _adding(Change.MULT, n, trigger)


def plus_tickets(n: int, trigger: Trigger = always) -> Effect:
    return _adding(Change.TICKETS, n, trigger)


def times_mult(n: float, trigger: Trigger = always) -> Effect:
    def act(tally: Tally) -> None:
        count, tiles = _counted(trigger, tally)
        for _ in range(count):
            tally.change(Change.TIMES, n, tiles)

    return Effect(n, act)


def grows(change: Change, n: int, trigger: Trigger = always) -> Effect:
    """It gains n for good each time, and gives all that it has gained to every word.

    For `Change.TIMES` the gain is in tenths.
    """
    gain = _adding(Change.GROWTH, n, trigger)

    def act(tally: Tally) -> None:
        if tally.slot == tally.acting:  # being repeated does not feed it again
            gain.act(tally)
        if charge := tally.charges[tally.acting]:
            tally.change(change, 1 + charge / 10 if change is Change.TIMES else charge)

    return Effect(n / 10 if change is Change.TIMES else n, act, change)


def voids(trigger: Trigger) -> Effect:
    def act(tally: Tally) -> None:
        count, tiles = _counted(trigger, tally)
        if count:
            tally.change(Change.VOID, 0, tiles)

    return Effect(0, act)


def _adding(change: Change, n: int, trigger: Trigger) -> Effect:
    def act(tally: Tally) -> None:
        count, tiles = _counted(trigger, tally)
        if count:
            tally.change(change, n * count, tiles)

    return Effect(n, act)


def _counted(trigger: Trigger, tally: Tally) -> tuple[int, list[int]]:
    result = trigger(tally)
    if isinstance(result, int):
        return int(result), []
    return len(result), [tile for run in result for tile in run]
