"""Expands Debian's hunspell-es into every form that it accepts, each with its base."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/hunspell")
GENDER_AND_NUMBER = "GS"
CONJUGATIONS = "DEIRX"  # and every flag beyond ASCII, which joins pronouns to a verb


class Affix(NamedTuple):
    strip: str
    add: str
    flags: str  # of the word that it makes
    condition: re.Pattern[str]


class Form(NamedTuple):
    spelling: str
    part: str = ""  # "N" for gender and number, "V" for a verb's form, and "" for a word in its own right
    base: str = ""


def entries() -> Iterator[tuple[str, str]]:
    """Each headword, names among them, and its flags."""
    for line in _lines("es_ES.dic")[1:]:
        word, _, flags = line.strip().partition("/")
        yield word, flags


def forms() -> Iterator[Form]:
    for word, flags in entries():
        if word.islower() and word.isalpha():
            yield from _with_suffixes(word, flags)
            for prefix in (each for flag in flags for each in _affixes("PFX").get(flag, ())):
                if prefix.condition.match(word):
                    yield from _with_suffixes(prefix.add + word.removeprefix(prefix.strip), flags)


def _with_suffixes(word: str, flags: str) -> Iterator[Form]:
    yield Form(word)
    for flag in flags:
        for suffix in _affixes("SFX").get(flag, ()):
            if not word.endswith(suffix.strip) or not suffix.condition.search(word):
                continue
            made = word.removesuffix(suffix.strip) + suffix.add
            if flag in CONJUGATIONS or not flag.isascii():
                yield from (Form(each.spelling, "V", word) for each in _with_suffixes(made, suffix.flags))
            elif flag in GENDER_AND_NUMBER:
                yield from (Form(each.spelling, "N", word) for each in _with_suffixes(made, suffix.flags))
            else:
                yield from _with_suffixes(made, suffix.flags)


@cache
def _affixes(kind: str) -> dict[str, list[Affix]]:
    affixes = defaultdict(list)
    for line in _lines("es_ES.aff"):
        match line.split():
            case [first, flag, strip, added, condition, *_] if first == kind:
                add, _, flags = added.partition("/")
                pattern = re.compile(condition + "$" if kind == "SFX" else condition)
                affixes[flag].append(Affix(strip.strip("0"), add.strip("0"), flags, pattern))
    return affixes


def _lines(name: str) -> list[str]:
    if not (FOLDER / name).exists():
        raise SystemExit(f"No {name} in {FOLDER}. Install Debian's hunspell-es package.")
    return (FOLDER / name).read_text("utf-8").splitlines()
