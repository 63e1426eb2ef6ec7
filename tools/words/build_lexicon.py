"""The English words, from SCOWL 2020.12.07, word frequencies and the corrections."""

from pathlib import Path

from lexicon import packing
from tools.words.familiarity import familiarities
from tools.words.sources import correction, scowl_levels, write_chunks

WORDS_PER_CHUNK = 2000


def build(output: Path) -> None:
    words = sorted((scowl_levels("*-words").keys() | correction("additions")) - correction("removals"))
    marks = {word: packing.FAMILIARITY_MARKS[level].strip() for word, level in familiarities(words).items()}
    marks |= dict.fromkeys(correction("delicate"), packing.DELICATE)
    marks |= dict.fromkeys(correction("hidden"), packing.HIDDEN)
    write_chunks(output, words, WORDS_PER_CHUNK, lambda chunk: packing.pack_chunk(chunk, marks))
