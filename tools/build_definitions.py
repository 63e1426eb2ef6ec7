"""Rebuild lexicon/meanings from WordNet 3.0 (Debian's `wordnet-base`) and lexicon/corrections/glosses.txt.

usage: python3 -m tools.build_definitions [--wordnet DIR] [--output DIR]
"""

import argparse
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from lexicon import shipped
from lexicon.definitions import MEANINGS_FOLDER
from tools.build_lexicon import CORRECTIONS, report, write_chunks

WORDNET_FOLDER = Path("/usr/share/wordnet")
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_NUMBERS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
WORDS_PER_CHUNK = 500
SENSES_OF_A_COMMON_WORD = 3  # or one for each part of speech, if that is more
SENSES_OF_A_RARE_WORD = 2
ABUSIVE_USAGES = ("06717170", "06718862", "07124340")  # WordNet's disparagement, ethnic slur and obscenity
OFFENSIVE = re.compile(
    "offensive (term|name|word)|obscene (term|word)|derogatory|(unattractive|ugly) .*woman"
)


def records(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("ascii", "ignore").splitlines() if not line.startswith(" "))


def read_glosses(folder: Path, part: str) -> dict[str, list[str]]:
    """Each lower-case word's glosses, in WordNet's order. With capitals, WAS would be a state."""
    synsets = {}
    for line in records(folder / f"data.{FILES[part]}"):
        fields, gloss = line.split(" | ", 1)
        offset, _, _, count, *rest = fields.split()
        members = {word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]}
        is_abusive = any(f";u {usage} n" in fields for usage in ABUSIVE_USAGES)
        synsets[offset] = (
            members,
            is_abusive,
            gloss.partition('"')[0].replace("`", "'").strip().rstrip(" ;:,("),
        )
    glosses = {}
    for line in records(folder / f"index.{FILES[part]}"):
        word, _, count, *rest = line.split()
        if word in shipped() or re.fullmatch("[a-z]{2}", word):
            senses = (synsets[offset] for offset in rest[-int(count) :])
            glosses[word] = [
                gloss
                for members, is_abusive, gloss in senses
                if word in members and is_fit(word, gloss, is_abusive)
            ]
    return glosses


def is_fit(word: str, gloss: str, is_abusive: bool) -> bool:
    """An innocent word does not lead to a slur or an obscenity."""
    is_crude = (
        is_abusive
        or OFFENSIVE.search(gloss)
        or any(map(shipped().is_hidden, re.findall("[a-z]{3,}", gloss.lower())))
    )
    return bool(gloss) and (shipped().is_hidden(word) or not is_crude)


def entries(folder: Path) -> dict[str, list[str]]:
    uses: Counter[tuple[str, str]] = Counter()
    for line in records(folder / "cntlist.rev"):
        key, _, count = line.split()
        word, _, part = key.partition("%")
        uses[word, PART_NUMBERS[part[0]]] += int(count)

    # Each sense has a rank: every part of speech gets its first before any gets its second.
    ranked: dict[str, list[tuple[int, int, str]]] = defaultdict(list)
    for part in FILES:
        for word, glosses in read_glosses(folder, part).items():
            ranked[word] += [(order, -uses[word, part], part + gloss) for order, gloss in enumerate(glosses)]
    found: dict[str, list[str]] = defaultdict(list)
    for word, senses in ranked.items():
        senses.sort(key=lambda sense: sense[:2])
        wanted = SENSES_OF_A_COMMON_WORD if shipped().is_common(word) else SENSES_OF_A_RARE_WORD
        kept = senses[: max(wanted, sum(order == 0 for order, _, _ in senses))]
        found[word] = [
            text for _, _, text in sorted(kept, key=lambda sense: (sense[1], sense[2][0], sense[0]))
        ]

    for part, name in FILES.items():
        for line in records(folder / f"{name}.exc"):
            word, base, *_ = line.split()
            if word in shipped() and word != base and base in ranked:
                leads = uses[base, part] > 5 * sum(uses[word, each] for each in FILES)
                found[word].insert(0 if leads else len(found[word]), part.upper() + base)
    for line in (CORRECTIONS / "glosses.txt").read_text("ascii").splitlines():
        if not line.startswith("#"):
            word, _, gloss = line.partition(": ")
            found[word].insert(0, "w" + gloss)
    return {word: senses for word, senses in found.items() if senses}


def build(wordnet: Path, output: Path) -> int:
    if not (wordnet / "data.noun").exists():
        raise SystemExit(
            f"No WordNet in {wordnet}. Install Debian's wordnet-base package, or pass --wordnet."
        )
    senses = entries(wordnet)

    def pack(words: list[str]) -> bytes:
        return zlib.compress("\n".join("\t".join([word, *senses[word]]) for word in words).encode("ascii"), 9)

    write_chunks(output, sorted(senses), WORDS_PER_CHUNK, pack)
    return len(senses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=WORDNET_FOLDER)
    parser.add_argument("--output", type=Path, default=MEANINGS_FOLDER)
    arguments = parser.parse_args()
    report(build(arguments.wordnet, arguments.output), arguments.output)


if __name__ == "__main__":
    main()
