"""A long search is a generator that yields every millisecond or so, so that frames can come between."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Job: TypeAlias = Generator[None, None, T]


def finish(job: Job[T]) -> T:
    """Run a job to its end without pausing."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result
