"""How text reaches the player: through gettext, and with dates and lists in the words of its language."""

from collections.abc import Iterable
from datetime import date
from gettext import GNUTranslations, NullTranslations

from game.assets import ASSETS
from lexicon.messages import N_, numeral, tr, tr_n, use_translations

__all__ = [
    "N_",
    "long_date",
    "month_and_year",
    "numeral",
    "one_of",
    "short_date",
    "speak",
    "tr",
    "tr_n",
    "use_translations",
    "weekday_initials",
]

LOCALE = ASSETS / "locale"

# Not strftime's, which follow the system's locale and not the game's language.
_MONTHS = N_("January February March April May June July August September October November December")
_SHORT_MONTHS = N_("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
_WEEKDAYS = N_("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
_SHORT_WEEKDAYS = N_("Mo Tu We Th Fr Sa Su")


def speak(code: str) -> None:
    """From now on. The screens are English in a language that has no catalogue."""
    try:
        with (LOCALE / f"{code}.mo").open("rb") as catalogue:
            use_translations(GNUTranslations(catalogue))
    except OSError:
        use_translations(NullTranslations())


def short_date(day: date) -> str:
    month = tr(_SHORT_MONTHS).split()[day.month - 1]
    return tr("{day} {month} {year}", day=day.day, month=month, year=str(day.year))


def long_date(day: date) -> str:
    weekday, month = tr(_WEEKDAYS).split()[day.weekday()], tr(_MONTHS).split()[day.month - 1]
    return tr("{weekday} {day} {month} {year}", weekday=weekday, day=day.day, month=month, year=str(day.year))


def month_and_year(day: date) -> str:
    return tr("{month} {year}", month=tr(_MONTHS).split()[day.month - 1], year=str(day.year))


def weekday_initials(day: date) -> str:
    return tr(_SHORT_WEEKDAYS).split()[day.weekday()]


def one_of(names: Iterable[str]) -> str:
    """Such as "J, K or Q"."""
    *others, last = names
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last
