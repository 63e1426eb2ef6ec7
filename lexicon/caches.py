"""Whatever has been unpacked is kept within a budget, which every list of every language shares."""

from collections import deque
from collections.abc import Callable
from threading import Lock
from typing import Any, TypeVar
from weakref import ref

Key = TypeVar("Key")
Value = TypeVar("Value")

ENTRY_BYTES = 150  # a key, its slot and the note of its age
STRING_BYTES = 60  # besides its letters


class Budget:
    """The oldest entry goes first. The least used would be fairer, but would slow every look-up."""

    def __init__(self, limit: int) -> None:
        self.limit = limit  # in bytes
        self._spent = 0
        # Each entry's cache, key and size in turn. Tuples would give the garbage collector much more to do.
        self._entries: deque[Any] = deque()
        self._lock = Lock()  # the on-line check looks words up from its own thread

    def spend(self, cache: "Cache[Any, Any]", key: object, size: int) -> None:
        oldest = self._entries.popleft
        with self._lock:
            self._entries += ref(cache), key, size
            self._spent += size
            while self._spent > self.limit:
                owner, key, size = oldest(), oldest(), oldest()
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
FORKS = Budget(5_100_000)
GLOSSES = Budget(400_000)  # meanings and true spellings
