"""Whatever has been unpacked is kept within a budget, which every list of every language shares."""

from collections import deque
from collections.abc import Callable
from threading import Lock
from typing import Any, TypeVar
from weakref import ref

Key = TypeVar("Key")
Value = TypeVar("Value")

ENTRY_BYTES = 200  # a key, its slot and the note of its age
STRING_BYTES = 60  # besides its letters


class Budget:
    """The oldest entry goes first. The least used would be fairer, but would slow every look-up."""

    def __init__(self, limit: int) -> None:
        self.limit = limit  # in bytes
        self._spent = 0
        self._entries: deque[tuple[ref[Cache[Any, Any]], object, int]] = deque()
        self._lock = Lock()  # the on-line check looks words up from its own thread

    def spend(self, cache: "Cache[Any, Any]", key: object, size: int) -> None:
        with self._lock:
            self._entries.append((ref(cache), key, size))
            self._spent += size
            while self._spent > self.limit:
                owner, key, size = self._entries.popleft()
                self._spent -= size
                if (holder := owner()) is not None:
                    holder.pop(key, None)


class Cache(dict[Key, Value]):
    """A dictionary that loads what it lacks."""

    def __init__(self, budget: Budget, load: Callable[[Key], Value], size_of: Callable[[Value], int]) -> None:
        self._budget = budget
        self._load = load
        self._size_of = size_of

    def __missing__(self, key: Key) -> Value:
        self[key] = value = self._load(key)
        self._budget.spend(self, key, ENTRY_BYTES + self._size_of(value))
        return value


CHUNKS = Budget(1_900_000)  # inflated, with their pages still packed. All of English fits
PAGES = Budget(900_000)
FORKS = Budget(5_300_000)
GLOSSES = Budget(400_000)  # meanings and true spellings
