"""Rebuild lexicon/data from SCOWL 2020.12.07 (Debian's `scowl`) and lexicon/corrections.

usage: python3 -m tools.build_lexicon [--scowl DIR] [--output DIR]
"""

import argparse
import re
from pathlib import Path

from lexicon import packing, read_word_file
from lexicon.chunked import DATA_FOLDER
from lexicon.wordfile import fold

SCOWL_FOLDER = Path("/usr/share/dict/scowl")
CORRECTIONS = DATA_FOLDER.with_name("corrections")
HIGHEST_LEVEL = 80
HIGHEST_COMMON_LEVEL = 35
WORDS_PER_CHUNK = 2000


def read_scowl(folder: Path) -> dict[str, int]:
    """Each word, with the lowest level that lists it."""
    levels: dict[str, int] = {}
    for path in folder.glob("*-words.[0-9][0-9]"):
        level = int(path.suffix[1:])
        if level > HIGHEST_LEVEL:
            continue
        for entry in path.read_text("utf-8").split():
            word = fold(entry)
            if entry.islower() and re.fullmatch("[a-z]{3,}", word):
                levels[word] = min(level, levels.get(word, level))
    return levels


def correction(name: str) -> frozenset[str]:
    return read_word_file(CORRECTIONS / f"{name}.txt").words


def build(scowl: Path, output: Path) -> int:
    """Write the chunks and their index, and return the number of words."""
    levels = read_scowl(scowl)
    if not levels:
        raise SystemExit(f"No SCOWL lists in {scowl}. Install Debian's scowl package, or pass --scowl.")
    words = sorted((levels.keys() | correction("additions")) - correction("removals"))
    marks = {word: packing.COMMON for word, level in levels.items() if level <= HIGHEST_COMMON_LEVEL}
    marks |= dict.fromkeys(correction("hidden"), packing.HIDDEN)

    output.mkdir(parents=True, exist_ok=True)
    for stale in output.glob("*.bin"):
        stale.unlink()
    chunks = [words[start : start + WORDS_PER_CHUNK] for start in range(0, len(words), WORDS_PER_CHUNK)]
    for number, chunk in enumerate(chunks):
        (output / packing.chunk_name(number)).write_bytes(packing.pack_chunk(chunk, marks))
    (output / packing.INDEX_NAME).write_bytes("".join(chunk[0] + "\n" for chunk in chunks).encode("ascii"))
    return len(words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=SCOWL_FOLDER)
    parser.add_argument("--output", type=Path, default=DATA_FOLDER)
    arguments = parser.parse_args()
    count = build(arguments.scowl, arguments.output)
    size = sum(path.stat().st_size for path in arguments.output.iterdir())
    print(f"{count:,} words in {size:,} bytes")


if __name__ == "__main__":
    main()
