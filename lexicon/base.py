"""What every word list can answer."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from sys import getsizeof
from typing import TypeAlias

from lexicon.caches import FORKS, STRING_BYTES, Cache
from lexicon.conventions import Conventions
from lexicon.definitions import Dictionary

AFTER_Z = "\uffff"  # and after every other letter, such as Ñ and Ü
COMMON = 3  # the least familiarity of a common word
MAX_LETTERS = 100  # solvers recurse once a letter
CROWD = 600  # about as many words as can be unpacked at once without holding up a frame

# The words that begin with a prefix, by their next letter. A branch gives the rest of each word with a
# capital and then a space, so that "ca" has " S Tle " under "t", for cat, cats and cattle. The key "" says
# that the prefix is a word. A crowded prefix has empty branches, which stand for the forks one letter on.
Fork: TypeAlias = dict[str, str]


class Language(Conventions, ABC):
    """Its conventions and its words. `lexicon.language.language` opens one."""

    @property
    @abstractmethod
    def lexicon(self) -> "Lexicon": ...

    @property
    @abstractmethod
    def frozen(self) -> "Lexicon":
        """The common words as they were first released. Dailies are chosen by it, so it is never rebuilt."""

    @property
    @abstractmethod
    def dictionary(self) -> Dictionary: ...

    @abstractmethod
    def spelling(self, word: str) -> str:
        """A folded word as it is truly written, with its accents and capitals. Any other stays as it is."""


class Lexicon(ABC):
    revision = 0  # rises when the words change, for whatever remembers its answers

    def __init__(self, language: Language) -> None:
        self.language = language
        self.forks: Cache[str, Fork] = Cache(FORKS, self._fork, _size_of)  # by prefix, for the solvers

    @abstractmethod
    def __contains__(self, word: str) -> bool: ...

    @abstractmethod
    def starting_with(self, prefix: str) -> list[str]:
        """The words that begin with `prefix`, in order."""

    @abstractmethod
    def has_prefix(self, prefix: str) -> bool:
        """Whether any word begins with it, even a banned one. It is quick however many do."""

    @abstractmethod
    def is_crowded(self, prefix: str) -> bool:
        """Whether more than about CROWD words begin with it."""

    @abstractmethod
    def scan(self, longest: int) -> Iterator[dict[str, int]]:
        """Every word of up to `longest` letters with its familiarity, a few at a time."""

    @abstractmethod
    def familiarity(self, word: str) -> int:
        """From 0 to 7, for a word that everyone uses. It is 0 for a hidden or a delicate word."""

    def is_common(self, word: str) -> bool:
        """Whether most adults know the word, and the game may offer it."""
        return self.familiarity(word) >= COMMON

    def is_polite(self, word: str) -> bool:
        """Whether the game may show it unasked."""
        return not (self.is_hidden(word) or self.is_delicate(word))

    @abstractmethod
    def is_delicate(self, word: str) -> bool:
        """Whether it is a proper word that would make a parent wince, such as those about sex."""

    @abstractmethod
    def is_hidden(self, word: str) -> bool:
        """Whether it is a slur or an obscenity: scored when played, but never shown unasked."""

    def _fork(self, prefix: str) -> Fork:
        if not self.is_crowded(prefix):
            return _by_next_letter(self.starting_with(prefix), prefix)
        letters = sorted(self.language.alphabet)
        return dict.fromkeys(["", *letters] if prefix in self else letters, "")


def first_from(words: Sequence[str], prefix: str) -> str:
    """The first of the sorted `words` that is not before `prefix`, or "" past the end."""
    index = bisect_left(words, prefix)
    return words[index] if index < len(words) else ""


def slice_starting_with(words: Sequence[str], prefix: str) -> list[str]:
    return [*words[bisect_left(words, prefix) : bisect_left(words, prefix + AFTER_Z)]]


def rests_in(branch: str) -> list[str]:
    """What each word of a fork's branch adds to the branch's letter."""
    return branch[:-1].lower().split(" ")


def _by_next_letter(words: list[str], prefix: str) -> Fork:
    fork = {"": ""} if words and words[0] == prefix else {}
    start, length = len(fork), len(prefix) + 1
    while start < len(words):
        stem = words[start][:length]
        end = bisect_left(words, stem + AFTER_Z, start)
        fork[stem[-1]] = (" ".join(words[start:end])[length:].replace(" " + stem, " ") + " ").title()
        start = end
    return fork


def _size_of(fork: Fork) -> int:
    return getsizeof(fork) + sum(map(len, fork.values())) + STRING_BYTES * len(fork)
