"""Dutch: OpenTaal's words, with Wiktionary's meanings as FreeDict's WikDict dictionaries quote them.

It needs Debian's wdutch 1:2.20.19-2, and dict-freedict-nld-PAIR 2022.12.07-2 for each of PAIRS.
"""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from lexicon.language import language
from tools.languages.source import Entries, Item

WORD_LIST = Path("/usr/share/dict/dutch")
DICTIONARIES = Path("/usr/share/dictd")
# Each quotes the Dutch senses that it translates. The English, French and German pairs are GPL.
PAIRS = ("spa", "swe", "por", "rus", "fin", "pol", "lat", "bul", "ell", "ind", "lit")
PARTS = {"n": "n", "v": "v", "adj": "a", "adv": "r"}
LONGEST_GLOSS = 100
SHORTEST_HALF = 4  # shorter halves of a compound are mostly chance
SUFFIXES = ("ling", "ster", "schap", "rijk")  # these are also nouns
PARTICLES = "aan af bij door in mee na neer om op over terug toe uit vast voor weg"

_HEADING = re.compile(r"^(\S[^/\n]*?) /.*?(?:<(\w+)[^>]*>)?$", re.MULTILINE)
_NUMBERED = re.compile(r"(\d+)\. (.+)")
_CRUDE = re.compile(r"scheld|vulgair|pejoratief|beledig|seksue|geslachts(?:gem|de|org)|prostitu|achterlijk")


@cache
def spellings() -> frozenset[str]:
    """Names have capitals. Abbreviations that have a vowel are in removals.txt."""
    entries = _read(WORD_LIST).decode().splitlines()
    return frozenset(
        each for each in entries if each.isalpha() and each.islower() and re.search("[aeiouyéèê]", each)
    )


@cache
def senses() -> Entries:
    """Wiktionary's first senses first, and of those the one that most dictionaries translate."""
    votes: defaultdict[str, Counter[tuple[int, str, str]]] = defaultdict(Counter)
    for pair in PAIRS:
        text = gzip.decompress(_read(DICTIONARIES / f"freedict-nld-{pair}.dict.dz")).decode()
        fields = _HEADING.split(text)[1:]
        for word, part, body in zip(fields[::3], fields[1::3], fields[2::3], strict=True):
            if word in spellings() and part != "pn":
                votes[word].update((number, PARTS.get(part, "w"), gloss) for number, gloss in _glosses(body))
    return {
        word: [(part, gloss) for _, part, gloss in sorted(count, key=lambda each: (each[0], -count[each]))]
        for word, count in votes.items()
        if count
    }


def bases() -> Entries:
    """Regular forms by rule, the rest from simplemma, and failing those a compound's last half."""
    parts = _parts_of_speech()
    found: defaultdict[str, list[Item]] = defaultdict(list)
    lemmas = DefaultDictionaryFactory().get_dictionary("nl")
    for word in sorted(spellings()):
        if (base := lemmas.get(word, word)) != word and base in spellings():
            found[word].append((_kind_of_form(word, base, parts.get(base, "")), base))
    for base in sorted(parts):
        for part, word in _regular_forms(base, parts[base]):
            if word in spellings() and word != base and all(base != each for _, each in found[word]):
                found[word].append((part, base))
    for word in sorted(spellings() - parts.keys()):
        if not any(base in parts for _, base in found[word]):
            found[word] += _last_half(found[word][0][1] if found[word] else word, parts)
    return found


def _read(path: Path) -> bytes:
    if not path.exists():
        raise SystemExit(f"{path} is missing. Install the packages named in tools/languages/nl.py.")
    return path.read_bytes()


def _glosses(body: str) -> Iterator[tuple[int, str]]:
    """Translations are numbered just as senses are, so a sense is known by being in Dutch."""
    for line in body.strip().splitlines()[1:]:
        if (match := _NUMBERED.fullmatch(line)) and not _CRUDE.search(line):
            gloss = _shortened(match[2])
            words = re.findall(r"\w+", gloss.lower())
            dutch = sum(word in spellings() for word in words)
            if len(gloss) <= LONGEST_GLOSS and dutch > 0.6 * len(words) and (dutch > 1 or len(gloss) > 7):
                yield int(match[1]), gloss


def _shortened(gloss: str) -> str:
    gloss = re.sub(r"\s*\([^)]*\)|\s*\[[^\]]*\]|''+| \d+\.$", "", gloss).strip(" .,:;")
    gloss = re.sub(r"^[A-Z][a-z]+(?: [a-z]+){0,2}, (?=.{12})|^benaming voor ", "", gloss)  # a Latin name
    while len(gloss) > LONGEST_GLOSS and (
        match := re.fullmatch(r"(.{20,})(?:[,;.] | (?:die|dat|waar\w+) ).*", gloss)
    ):
        gloss = match[1].rstrip(",;")
    return gloss


def _parts_of_speech() -> dict[str, str]:
    """The letters of every word that has a sense, from Wiktionary or of our own."""
    parts = {word: "".join(part for part, _ in items) for word, items in senses().items()}
    for line in (language("nl").folder / "corrections/senses.txt").read_text("utf-8").splitlines():
        word, _, entry = line.partition(": ")
        parts[word] = "".join(re.findall(r"(?:^|\| )([nvarw])\. ", entry))
    return {word: letters for word, letters in parts.items() if letters}


def _kind_of_form(word: str, base: str, parts: str) -> str:
    if "v" in parts and base.endswith("n"):
        return "V"
    if "a" in parts and re.search("(e|er|st)$", word):
        return "A"
    if "n" in parts and re.search("(en|ën|s)$", word) and not word.endswith("jes"):
        return "N"
    return "X"


def _regular_forms(base: str, parts: str) -> Iterator[Item]:
    if "v" in parts and base.endswith("en"):
        stem = _closed(base[:-2])
        past = "t" if re.search("([tkfspx]|ch)en$", base) else "d"
        done = stem.removesuffix(past) + past
        forms = [stem, stem + "t", f"{stem}{past}e", f"{stem}{past}en", base + "d", base + "de"]
        forms += ["ge" + done, f"ge{done}e", *([done] if re.match("be|ver|ont|her", base) else [])]
        yield from (("V", form) for form in forms)
    if "a" in parts:
        yield from (("A", _opened(base) + ending) for ending in ("e", "er", "ere"))
        yield from (("A", base + ending) for ending in ("st", "ste"))
    if "n" in parts:
        yield "N", base + "s" if re.search("..(e[lmnr]?)$", base) else _opened(base) + "en"
        yield from (("X", base + ending) for ending in ("je", "jes", "tje", "tjes") if len(base + ending) > 5)


def _closed(stem: str) -> str:
    """As it is spelt with no ending: lez is lees, and bakk is bak."""
    if re.search(r"([^aeiou])\1$", stem):
        return stem[:-1]
    if not re.search("[aeiouj].*[^aeiou]e[lnr]$", stem) or re.match("(be|ver|ge)[^aeiou]+e.$", stem):
        stem = re.sub(r"(?<![aeiou])([aeou])([^aeiouwx])$", r"\1\1\2", stem)
    return re.sub("v$", "f", re.sub("z$", "s", stem))


def _opened(word: str) -> str:
    """As it is spelt before a vowel: kaas is kaz, and kat is katt."""
    if re.fullmatch("[^aeiou]*[aeiou][^aeioujwx]", word):
        return word + word[-1]
    word = re.sub("f$", "v", re.sub("(?<=[aeiouj]{2})s$", "z", word))
    return re.sub(r"([aeou])\1([^aeiou])$", r"\1\2", word)


def _last_half(word: str, parts: dict[str, str]) -> list[Item]:
    for cut in range(2, len(word) - SHORTEST_HALF + 1):
        first, last = word[:cut], word[cut:]
        is_a_verb = first in PARTICLES.split() and "v" in parts.get(last, "")
        is_a_noun = cut >= SHORTEST_HALF and "n" in parts.get(last, "") and last not in SUFFIXES
        is_joined = any(first.removesuffix(link) in parts for link in ("", "s", "en"))
        if is_a_verb or (is_a_noun and is_joined):
            return [("X", last)]
    return []
