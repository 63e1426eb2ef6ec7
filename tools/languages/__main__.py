"""Build a language's folder from its module in tools/languages, and measure it.

usage: python3 tools/dev.py languages CODE [--freeze | --propose | --measure | --review COUNT]
"""

from argparse import ArgumentParser
from collections import Counter
from importlib import import_module
from statistics import median

from lexicon import Language, LexiconError
from lexicon.language import CODES, ENGLISH, language
from tools.languages.meanings import Meanings
from tools.languages.source import Source
from tools.languages.tiles import common_words_on_boards, proposal
from tools.languages.words import Words

BOARDS = 100


def build(source: Source, freeze: bool = False) -> None:
    folder, words = source.language.folder, Words(source)
    words.write(folder)
    Meanings(source, words).write(folder)
    if freeze or not (folder / "frozen").exists():
        words.freeze(folder)
    print(f"{len(words.common):,} common words")
    if strays := sorted(words.impolite - words.spellings.keys()):
        print("Hidden or delicate, but not in the list:", *strays)


def measure(chosen: Language) -> None:
    common = [*filter(chosen.lexicon.is_common, chosen.lexicon.starting_with(""))]
    defined = sum(bool(chosen.dictionary.define(word)) for word in common)
    print(f"{len(common):,} common words, {defined / len(common):.1%} with a meaning")
    for name, dice in chosen.dice.items():
        counts = [*map(len, common_words_on_boards(chosen, dice, BOARDS))]
        print(f"{name}: the median of {BOARDS} unfiltered boards holds {median(counts):g} common words")


def review(chosen: Language, count: int) -> None:
    boards = common_words_on_boards(chosen, chosen.dice["bloggle"], BOARDS * 3)
    for word, _ in Counter(word for board in boards for word in sorted(board)).most_common(count):
        print(chosen.spelling(word), "|", " | ".join(chosen.dictionary.lines(word)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=CODES)
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--freeze", action="store_true", help="rebuild frozen/ too, which changes the dailies")
    task.add_argument("--propose", action="store_true", help="print dice and tiles to suit the built words")
    task.add_argument("--measure", action="store_true", help="count meanings, and common words on boards")
    task.add_argument("--review", type=int, metavar="COUNT", help="print the words most often on boards")
    arguments = parser.parse_args()
    chosen = language(arguments.code)
    if arguments.propose:
        print(*proposal(chosen), sep="\n")
    elif arguments.measure:
        measure(chosen)
    elif arguments.review:
        review(chosen, arguments.review)
    elif chosen.code == ENGLISH:
        parser.error("English is built by: python3 tools/dev.py words")
    else:
        build(Source(chosen, import_module(f"tools.languages.{chosen.code}")), arguments.freeze)


if __name__ == "__main__":
    try:
        main()
    except LexiconError as error:
        raise SystemExit(f"{error} ({error.__cause__!r})") from error
