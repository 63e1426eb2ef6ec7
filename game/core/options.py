"""A choice that the player can make. Screens and the settings file are built from these."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar, cast

from game.i18n import N_, tr
from lexicon.language import CODES, ENGLISH, Language, language

T = TypeVar("T", bound=int | str)

Options: TypeAlias = Mapping[str, int | str]

ON_OFF = {False: N_("Off"), True: N_("On")}


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    """Its texts are marked with N_."""

    key: str
    label: str
    default: T
    choices: Mapping[T, str]  # each value, and what the screen calls it, which may hold {value}
    note: str = ""
    is_always_named: bool = False  # in the title of a game or a top ten, even at its default
    for_newcomers: T | None = None  # chosen at a first launch; the default keeps old games' meaning
    needs: "Option[Any] | None" = None  # it applies only while that one is at its default
    is_shown: bool = True  # on setup screens, and in titles

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def name_of(self, value: T) -> str:
        return tr(self.choices[value], value=value)

    def allows(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.choices

    def applies(self, options: Options) -> bool:
        return self.needs is None or self.needs.of(options) == self.needs.default

    def of(self, options: Options) -> T:
        return cast(T, options.get(self.key, self.default))


# The last option of every game, so that top tens and challenge codes carry it.
LANGUAGE = Option("words.language", N_("Words"), ENGLISH, dict.fromkeys(CODES, "{value}"), is_shown=False)


def language_of(options: Options) -> Language:
    return language(LANGUAGE.of(options))


def in_language(options: Options, words: Language) -> Options:
    """The same options for that language. Like any default, English is left unsaid."""
    others = {key: value for key, value in options.items() if key != LANGUAGE.key}
    return others | departures([LANGUAGE], {LANGUAGE.key: words.code})


def switch(key: str, label: str, default: bool, note: str = "") -> Option[bool]:
    return Option(key, label, default, ON_OFF, note)


def departures(declared: Iterable[Option[Any]], values: Options) -> dict[str, int | str]:
    """The values that differ from their defaults. Stored this way, records survive a new option."""
    return {
        option.key: option.of(values)
        for option in declared
        if option.applies(values) and option.of(values) != option.default
    }
