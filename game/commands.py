"""The subcommands that only print. None of them imports pygame."""

import json
import sys
from contextlib import closing
from math import isqrt
from pathlib import Path

from game.core.game import Game
from game.core.jobs import finish
from game.storage.database import FILE_NAME, Database
from game.storage.export import COLUMNS, played_words, write_csv
from game.storage.my_words import open_lexicon
from lexicon import Lexicon
from lexicon.definitions import dictionary
from lexicon.wordfile import fold


class CommandError(Exception):
    """The message is fit to show."""


def solve(game: Game, letters: str, as_json: bool, folder: Path, word_list: Path | None) -> None:
    points = game.rules.solve(letters, _lexicon(folder, word_list))
    words = sorted(points, key=lambda word: (-points[word], word))
    total = sum(points.values())
    if as_json:
        print(
            json.dumps({"words": [{"word": word, "points": points[word]} for word in words], "total": total})
        )
        return
    for word in words:
        print(word, points[word])
    print(f"{len(words)} words, {total} points")


def deal(game: Game, number: int, as_json: bool) -> None:
    opening = game.rules.deal({}, number)
    letters, targets = game.rules.letters(opening), game.rules.targets(opening)
    if as_json:
        print(json.dumps({"letters": letters, "targets": targets}))
        return
    side = isqrt(len(letters))
    width = side if side * side == len(letters) else len(letters)
    for start in range(0, len(letters), width):
        print(" ".join(letters[start : start + width]))
    if targets:
        print("\n" + " ".join(targets))


def define(text: str, folder: Path, word_list: Path | None) -> bool:
    """Returns whether it is a word."""
    word = fold(text.strip())
    if word not in _lexicon(folder, word_list):
        print(f"lexicade: {text!r} is not in the word list", file=sys.stderr)
        return False
    meanings = dictionary().define(word)
    if not meanings:
        print(f"{word}: a word, but the dictionary has no definition of it")
    for meaning in meanings:
        print(f"{word}: {meaning.form}" if meaning.form else word)
        for sense in meaning.senses:
            print(f"  {sense.part}: {sense.gloss}")
    return True


def export(folder: Path, output: Path | None) -> None:
    with closing(Database(folder if (folder / FILE_NAME).exists() else None, _warn)) as database:
        if database.is_newer:
            raise CommandError(f"{folder} was saved by a newer Lexicade; export it with that version")
        if output is None:
            finish(write_csv(COLUMNS, played_words(database), sys.stdout))
            return
        if output.resolve().parent == folder.resolve() and output.suffix != ".csv" and output.exists():
            raise CommandError(f"{output} is one of Lexicade's own files; choose another")
        with output.open("w", encoding="utf-8", newline="") as file:
            finish(write_csv(COLUMNS, played_words(database), file))


def _lexicon(folder: Path, word_list: Path | None) -> Lexicon:
    lexicon, notices = open_lexicon(folder, word_list)
    for notice in notices:
        _warn(notice)
    return lexicon


def _warn(notice: str) -> None:
    print(f"lexicade: {notice}", file=sys.stderr)
