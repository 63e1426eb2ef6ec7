"""WordNet 3.0's senses, without those that an innocent word must not show, and with its slips mended."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from lexicon import Lexicon
from tools.words.sources import CORRECTIONS, WORDNET_FOLDER, extract

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_NUMBERS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
ABUSIVE_USAGES = ("06717170", "06718862", "07124340")  # WordNet's disparagement, ethnic slur and obscenity
SAME_GLOSS = 0.9  # this alike, a gloss in Open English WordNet is a correction and not another sense


def records(path: Path) -> Iterator[str]:
    if not path.exists():
        raise SystemExit(f"No WordNet in {path.parent}. Install Debian's wordnet-base package.")
    return (line for line in path.read_text("ascii", "ignore").splitlines() if not line.startswith(" "))


def uses() -> Counter[tuple[str, str]]:
    """How often each word was met as each part of speech, in WordNet's tagged texts."""
    counts: Counter[tuple[str, str]] = Counter()
    for line in records(WORDNET_FOLDER / "cntlist.rev"):
        key, _, count = line.split()
        word, _, part = key.partition("%")
        counts[word, PART_NUMBERS[part[0]]] += int(count)
    return counts


def irregular_forms() -> dict[str, list[tuple[str, str]]]:
    """For each, the part of speech and the base."""
    forms = defaultdict(list)
    for part, name in FILES.items():
        for word, base, *_ in map(str.split, records(WORDNET_FOLDER / f"{name}.exc")):
            forms[word].append((part, base))
    return forms


def senses(lexicon: Lexicon) -> dict[str, dict[str, list[str]]]:
    """Each word's glosses by part of speech, in WordNet's order."""
    unfit = [
        line
        for line in (CORRECTIONS / "unfit-senses.txt").read_text("ascii").splitlines()
        if line and not line.startswith("#")
    ]
    # The words of a synset share its gloss, and glosses share their words.
    is_unfit = cache(re.compile("|".join(unfit)).search)
    is_hidden = cache(lexicon.is_hidden)
    newer = {word: glosses.split(" | ") for word, glosses in extract("glosses") if glosses.isascii()}
    found: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for part in FILES:
        for word, gloss, is_abusive in _glosses(part):
            if word in lexicon or re.fullmatch("[a-z]{2}", word):
                gloss = _mended(gloss, newer.get(word, []))
                has_hidden = any(map(is_hidden, re.findall("[a-z]{3,}", gloss.lower())))
                is_crude = is_abusive or has_hidden or (lexicon.is_polite(word) and is_unfit(gloss.lower()))
                if gloss and (lexicon.is_hidden(word) or not is_crude):
                    found[word].setdefault(part, []).append(gloss)
    return found


def _glosses(part: str) -> Iterator[tuple[str, str, bool]]:
    """Those of lower-case words alone. With capitals, WAS would be a state."""
    synsets = {}
    for line in records(WORDNET_FOLDER / f"data.{FILES[part]}"):
        fields, gloss = line.split(" | ", 1)
        offset, _, _, count, *rest = fields.split()
        members = {word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]}
        is_abusive = any(f";u {usage} n" in fields for usage in ABUSIVE_USAGES)
        synsets[offset] = members, _tidied(gloss), is_abusive
    for line in records(WORDNET_FOLDER / f"index.{FILES[part]}"):
        word, _, count, *rest = line.split()
        for members, gloss, is_abusive in (synsets[offset] for offset in rest[-int(count) :]):
            if word in members:
                yield word, gloss, is_abusive


def _tidied(gloss: str) -> str:
    return gloss.partition('"')[0].replace("`", "'").strip().rstrip(" ;:,(")


def _mended(gloss: str, newer: list[str]) -> str:
    candidates = [*map(_tidied, newer)]
    for each in () if gloss in candidates else candidates:
        likeness = SequenceMatcher(None, gloss, each, autojunk=False)
        if likeness.quick_ratio() >= SAME_GLOSS and likeness.ratio() >= SAME_GLOSS:
            return each
    return gloss
