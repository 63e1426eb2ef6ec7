"""The subcommands that only print. None of them imports pygame."""

import json
import sys
from contextlib import closing
from math import isqrt
from pathlib import Path

from game.core.rules import Game
from game.storage import database
from game.storage.export import played_words, write_csv
from game.storage.my_words import open_lexicon


def solve(game: Game, letters: str, as_json: bool, folder: Path, word_list: Path | None) -> None:
    lexicon, notices = open_lexicon(folder, word_list)
    points = game.rules.solve(letters, lexicon)
    for notice in notices:
        print(f"lexicade: {notice}", file=sys.stderr)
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


def export(folder: Path, output: Path | None) -> None:
    rows = []
    if (folder / database.FILE_NAME).exists():
        with closing(database.connect(folder)) as connection:
            rows = list(played_words(connection))
    if output is None:
        write_csv(rows, sys.stdout)
        return
    if output.resolve().parent == folder.resolve() and output.name.startswith(database.FILE_NAME):
        raise database.StorageError(f"{output} is where your games are saved; choose another file")
    with output.open("w", encoding="utf-8", newline="") as file:
        write_csv(rows, file)
