"""A language's small facts, as its language.toml gives them. docs/languages.md explains each."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from lexicon.errors import damaged
from lexicon.text import fold

LANGUAGES_FOLDER = Path(__file__).with_name("languages")
FACTS_NAME = "language.toml"
ENGLISH = "en"
SHORTEST_STEM = 2


class Endings(NamedTuple):
    plurals: Sequence[str]
    family: Sequence[str]
    studied: Sequence[str]
    dropped: str = ""
    misleading: Sequence[str] = ()


class Lesson(NamedTuple):
    words: Sequence[str]
    example: str
    board: str = ""
    found: Sequence[str] = ()


class WordFileHabits(NamedTuple):
    headers: Sequence[str] = ()  # what a table calls its column of words, besides the English names
    possessives: bool = False  # whether Aaron's beside Aaron shows that capitals mark names


@dataclass(frozen=True, eq=False, repr=False)
class Conventions:
    folder: Path
    name: str  # in the language itself
    alphabet: str  # as people recite it; word lists are in the order of `sorted`, with Ñ and Ä after Z
    vowels: str
    dice: Mapping[str, str]  # "bloggle", "loggle" and "large": six faces a die, with a space between dice
    bag: str  # a letter for each of the 98 tiles
    swap_values: Mapping[str, int]
    rack_values: Mapping[str, int]
    endings: Endings
    forms: Mapping[str, Mapping[str, str]]
    lessons: Mapping[str, Lesson]  # by game
    word_files: WordFileHabits
    spelt_out: Mapping[str, str]  # two plain letters that people type for an accented one

    @classmethod
    def read(cls, folder: Path) -> Self:
        try:
            facts = tomllib.loads((folder / FACTS_NAME).read_text("utf-8"))
            tiles = facts["tiles"]
            return cls(
                folder,
                facts["name"],
                facts["alphabet"],
                facts["vowels"],
                dice={name: " ".join(dice.lower().split()) for name, dice in facts["dice"].items()},
                bag="".join(each[0] * int(each[1:]) for each in tiles["bag"].lower().split()),
                swap_values=_by_letter(tiles["swap_values"]),
                rack_values=_by_letter(tiles["rack_values"]),
                endings=Endings(**facts["endings"]),
                forms=facts["forms"],
                lessons={game: Lesson(**lesson) for game, lesson in facts["lessons"].items()},
                word_files=WordFileHabits(**facts.get("word_files", {})),
                spelt_out=facts.get("spelt_out", {}),
            )
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise damaged(f"{folder.name}/{FACTS_NAME}") from error

    def __repr__(self) -> str:
        return f"language({self.code!r})"

    @property
    def code(self) -> str:
        return self.folder.name

    @cached_property
    def extra_letters(self) -> str:
        """Those beyond a to z."""
        return "".join(letter for letter in self.alphabet if not letter.isascii())

    def fold(self, text: str) -> str:
        """Typed or written text as the tiles have it. Whatever is no letter of the alphabet may remain."""
        return fold(text, self.extra_letters)

    def upper(self, text: str) -> str:
        return text.upper()

    def can_spell(self, word: str) -> bool:
        """Whether it is all letters of the alphabet, and at least one."""
        return bool(word) and not word.strip(self.alphabet)

    def pattern(self, template: str) -> re.Pattern[str]:
        """A regular expression in which [a-z] stands for any letter of the alphabet."""
        return _compiled(template, self.extra_letters)

    def plurals_of(self, word: str) -> list[str]:
        """Guesses, which need not be words."""
        return [word + ending for ending in self.endings.plurals]

    def family_of(self, word: str) -> set[str]:
        """The word, and whatever a regular ending makes of it."""
        stem = word.removesuffix(self.endings.dropped)
        return {word, *self.plurals_of(word), *(stem + ending for ending in self.endings.family)}

    def ending_of(self, word: str) -> str:
        """The first of the studied endings that fits, or ""."""
        if word.endswith(tuple(self.endings.misleading)):
            return ""
        return next((each for each in self.endings.studied if word[SHORTEST_STEM:].endswith(each)), "")

    def targets(self, length: int) -> list[str]:
        """The words that Growing Words asks for, in order. Board numbers depend on them."""
        return [word for word in self._targets if len(word) == length]

    def table(self, name: str) -> Mapping[str, Any]:
        """What another TOML file in the folder holds. It is empty if there is none."""
        return _table(self.folder / f"{name}.toml")

    @cached_property
    def _targets(self) -> list[str]:
        try:
            text = (self.folder / "targets.txt").read_text("utf-8")
        except (OSError, ValueError) as error:
            raise damaged(f"{self.code}/targets.txt") from error
        return sorted({*self.fold(re.sub("#.*", "", text)).split()})


@cache
def _table(path: Path) -> Mapping[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    except (OSError, ValueError) as error:
        raise damaged(f"{path.parent.name}/{path.name}") from error


@cache
def _compiled(template: str, extra_letters: str) -> re.Pattern[str]:
    return re.compile(template.replace("[a-z]", f"[a-z{extra_letters}]"))


def _by_letter(letters_by_value: Mapping[str, str]) -> dict[str, int]:
    return {letter: int(value) for value, letters in letters_by_value.items() for letter in letters}
