"""Rebuild the English words and meanings, and print how well they cover the words that players meet.

usage: python3 tools/dev.py words [--sample SEED]
"""

import random
from argparse import ArgumentParser

from game.modes.cubes import BLOGGLE
from lexicon import ChunkedLexicon
from lexicon.definitions import Dictionary
from lexicon.language import ENGLISH, language
from tools.words import build_definitions, build_lexicon
from tools.words.boards import words_on_boards

BOARDS = 200
SAMPLE = 200


def print_coverage(lexicon: ChunkedLexicon, dictionary: Dictionary) -> None:
    words = lexicon.starting_with("")
    common = [*filter(lexicon.is_common, words)]
    dealt = words_on_boards(BLOGGLE, lexicon, BOARDS, seed=0)
    defined = sum(count for word, count in sorted(dealt.items()) if dictionary.define(word))
    hidden, delicate = (sum(map(test, words)) for test in (lexicon.is_hidden, lexicon.is_delicate))
    print(f"{len(common):,} common, {hidden:,} hidden and {delicate:,} delicate words")
    with_a_meaning = sum(bool(dictionary.define(each)) for each in common)
    print(f"Common words with a meaning: {with_a_meaning / len(common):.2%}")
    print(f"Words on {BOARDS} fair boards with a meaning: {defined / dealt.total():.1%}")


def print_sample(lexicon: ChunkedLexicon, dictionary: Dictionary, seed: int) -> None:
    """Different common words to review, each as likely as it is to be met on a board."""
    met = [*filter(lexicon.is_common, words_on_boards(BLOGGLE, lexicon, BOARDS, seed).elements())]
    random.Random(seed).shuffle(met)
    for word in [*dict.fromkeys(met)][:SAMPLE]:
        print(word, "|", " | ".join(dictionary.lines(word)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--sample", type=int, metavar="SEED", help="print a sample to review, and build nothing"
    )
    seed = parser.parse_args().sample
    if seed is None:
        build_lexicon.build(language(ENGLISH).folder / "words")
        build_definitions.build(ChunkedLexicon(language(ENGLISH)), language(ENGLISH).folder / "meanings")
        print_coverage(ChunkedLexicon(language(ENGLISH)), Dictionary(language(ENGLISH)))
    else:
        print_sample(ChunkedLexicon(language(ENGLISH)), Dictionary(language(ENGLISH)), seed)


if __name__ == "__main__":
    main()
