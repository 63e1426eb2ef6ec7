"""The subcommands that only print. None of them imports pygame."""

import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing, nullcontext
from datetime import date
from math import isqrt
from pathlib import Path
from typing import Any

from game.activities.daily.rules import daily_number
from game.core.game import Game
from game.core.jobs import finish
from game.core.options import Options, in_language
from game.storage.export import COLUMNS, languages_played, played_words, write_csv
from game.storage.files import replacing
from game.storage.my_words import open_lexicon
from game.storage.sqlite.backups import FILE_NAME
from game.storage.sqlite.recovery import gather
from game.storage.sqlite.schema import NewerFormatError
from lexicon import Language, Lexicon
from lexicon.definitions import PARTS, as_lines


class CommandError(Exception):
    """The message is fit to show."""


def solve(game: Game, letters: str, is_common_only: bool, as_json: bool, lexicon: Lexicon) -> None:
    points = game.rules.solve(letters, lexicon)
    if is_common_only:
        points = {word: points[word] for word in filter(lexicon.is_common, points)}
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


def deal_daily(game: Game, day: date, language: Language, as_json: bool) -> None:
    deal(game, in_language(game.daily_options, language), finish(daily_number(game, day, language)), as_json)


def deal(game: Game, options: Options, number: int, as_json: bool) -> None:
    opening = game.rules.deal(options, number)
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


def define(text: str, as_json: bool, lexicon: Lexicon) -> bool:
    """Returns whether it is a word."""
    language = lexicon.language
    word = language.fold(text.strip())
    if word not in lexicon:
        print(f"lexicade: {text!r} is not in the word list", file=sys.stderr)
        return False
    meanings = language.dictionary.define(word)
    if as_json:
        grade = "hidden" if lexicon.is_hidden(word) else "common" if lexicon.is_common(word) else "rare"
        print(json.dumps({"word": word, "grade": grade, "senses": as_lines(meanings)}))
        return True
    spelling = language.spelling(word)
    if not meanings:
        print(f"{spelling}: a word, but the dictionary has no definition of it")
    for meaning in meanings:
        print(f"{spelling}: {meaning.form}" if meaning.form else spelling)
        for sense in meaning.senses:
            print(f"  {PARTS[sense.part]}: {sense.gloss}")
    return True


def export(folder: Path, output: Path | None, code: str) -> bool:
    """Returns whether every word was there to write. It changes nothing in the data folder."""
    try:
        found = gather(folder)
    except NewerFormatError:
        raise CommandError(f"{folder} was saved by a newer Lexicade; export it with that version") from None
    with closing(found.connection):
        rows, played_in = played_words(found.connection, code), languages_played(found.connection)
        is_elsewhere = bool(played_in) and code not in played_in
        if output is None:
            finish(write_csv(COLUMNS, rows, sys.stdout))
        else:
            may_replace = found.is_whole and found.copies > 0 and not is_elsewhere
            _write_export(folder, output, rows, may_replace)
    if is_elsewhere:
        _warn(f"every word was played in another language; add --language {'|'.join(played_in)}")
    if found.failure:
        _warn(f"words may be missing, because part of {folder} cannot be read ({found.failure})")
    elif not found.is_whole:
        _warn(f"words are missing, because {folder / FILE_NAME} is damaged and no backup has them")
    elif not found.copies:
        _warn(f"there are no saved games in {folder}")
    elif not found.is_intact:
        _warn(f"{folder / FILE_NAME} is damaged or missing, so the backups have filled in")
    return found.is_whole


def _write_export(folder: Path, output: Path, rows: Iterable[Sequence[Any]], may_replace: bool) -> None:
    if output.is_file():
        if output.resolve().parent == folder.resolve() and output.suffix != ".csv":
            raise CommandError(f"{output} is one of Lexicade's own files; choose another")
        if not may_replace and output.stat().st_size > len(",".join(COLUMNS)) + 1:
            raise CommandError(f"{output} is left as it is, because {folder} lacks some or all saved games")
    is_a_device = output.exists() and not output.is_file()
    try:
        with (
            nullcontext(output) if is_a_device else replacing(output) as path,
            path.open("w", encoding="utf-8", newline="") as file,
        ):
            finish(write_csv(COLUMNS, rows, file))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"cannot write {output}: {error.strerror}") from error


def lexicon_in(folder: Path, word_list: Path | None, code: str) -> Lexicon:
    lexicon, notices = open_lexicon(folder, word_list, code)
    for notice in notices:
        _warn(notice)
    return lexicon


def _warn(notice: str) -> None:
    print(f"lexicade: {notice}", file=sys.stderr)
