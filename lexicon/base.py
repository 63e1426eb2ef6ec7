"""What every word list can answer."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from lexicon.conventions import Conventions
from lexicon.definitions import Dictionary

AFTER_Z = "\uffff"  # and after every other letter, such as Ñ and Ü
COMMON = 3  # the least familiarity of a common word
MAX_LETTERS = 100  # solvers recurse once a letter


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
    language: Language
    revision = 0  # rises when the words change, for whatever remembers its answers

    @abstractmethod
    def __contains__(self, word: str) -> bool: ...

    @abstractmethod
    def starting_with(self, prefix: str) -> list[str]:
        """The words that begin with `prefix`, in order."""

    def branches(self, prefix: str) -> tuple[str, ...]:
        """The same words as lines of text, one for each next letter. A solver splits only those it needs."""
        return by_next_letter(self.starting_with(prefix), prefix)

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


def first_from(words: Sequence[str], prefix: str) -> str:
    """The first of the sorted `words` that is not before `prefix`, or "" past the end."""
    index = bisect_left(words, prefix)
    return words[index] if index < len(words) else ""


def slice_starting_with(words: Sequence[str], prefix: str) -> list[str]:
    return [*words[bisect_left(words, prefix) : bisect_left(words, prefix + AFTER_Z)]]


def by_next_letter(words: list[str], prefix: str) -> tuple[str, ...]:
    return tuple(" ".join(alike) for _, alike in groupby(words, itemgetter(slice(len(prefix) + 1))))
