"""Rebuild lexicon/data from SCOWL 2020.12.07 (Debian's `scowl`) and lexicon/corrections.

usage: python3 -m tools.build_lexicon [--scowl DIR] [--output DIR]
"""

import argparse
import re
from collections.abc import Callable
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
    write_chunks(output, words, WORDS_PER_CHUNK, lambda chunk: packing.pack_chunk(chunk, marks))
    return len(words)


def write_chunks(output: Path, words: list[str], size: int, pack: Callable[[list[str]], bytes]) -> None:
    output.mkdir(parents=True, exist_ok=True)
    for stale in output.glob("*.bin"):
        stale.unlink()
    for number, start in enumerate(range(0, len(words), size)):
        (output / packing.chunk_name(number)).write_bytes(pack(words[start : start + size]))
    (output / packing.INDEX_NAME).write_bytes("".join(word + "\n" for word in words[::size]).encode("ascii"))


def report(count: int, output: Path) -> None:
    print(f"{count:,} words in {sum(path.stat().st_size for path in output.iterdir()):,} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=SCOWL_FOLDER)
    parser.add_argument("--output", type=Path, default=DATA_FOLDER)
    arguments = parser.parse_args()
    report(build(arguments.scowl, arguments.output), arguments.output)


if __name__ == "__main__":
    main()
