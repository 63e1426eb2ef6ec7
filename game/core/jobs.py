"""A long search is a generator that yields every millisecond or so, so that frames can come between."""

from collections.abc import Callable, Generator, Iterable
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Answer = TypeVar("Answer")

Job: TypeAlias = Generator[None, None, T]


def finish(job: Job[T]) -> T:
    """Run a job to its end without pausing."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result


def ask_each(question: Callable[[T], Answer], things: Iterable[T]) -> Job[dict[T, Answer]]:
    """One in each step, since any word's look-up may have to unpack its page."""
    answers = {}
    for thing in things:
        answers[thing] = question(thing)
        yield
    return answers


def sift(test: Callable[[T], bool], things: Iterable[T]) -> Job[list[T]]:
    """Those that pass, in order."""
    return [thing for thing, passes in (yield from ask_each(test, things)).items() if passes]


def first(test: Callable[[T], bool], things: Iterable[T]) -> Job[T | None]:
    """The first to pass."""
    for thing in things:
        if test(thing):
            return thing
        yield
    return None


class Jobs:
    """A queue of jobs, which run one after another, a step at a time."""

    def __init__(self) -> None:
        self.finished = 0
        self._waiting: dict[str, tuple[Job[Any], Callable[[Any], None] | None]] = {}

    def start(
        self, name: str, job: Job[T], then: Callable[[T], None] | None = None, is_urgent: bool = False
    ) -> None:
        """It replaces any unfinished job of the same name."""
        entry = {name: (job, then)}
        self._waiting = (entry if is_urgent else {}) | self._waiting | entry

    def cancel(self, name: str) -> None:
        self._waiting.pop(name, None)

    def step(self) -> bool:
        """Returns whether there was anything to do."""
        if not self._waiting:
            return False
        name, (job, then) = next(iter(self._waiting.items()))
        try:
            next(job)
        except StopIteration as end:
            del self._waiting[name]
            self.finished += 1
            if then:
                then(end.value)
        return True
