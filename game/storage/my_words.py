"""The player's own word file, and what the on-line dictionary has said."""

import os
from datetime import date
from pathlib import Path

from game.storage.database import Database
from lexicon import (
    AmendedLexicon,
    Lexicon,
    LexiconError,
    ListLexicon,
    append_word,
    read_word_file,
    remove_word,
    shipped,
)

FILE_NAME = "my-words.txt"


def open_lexicon(folder: Path | None, word_list: Path | None) -> tuple[AmendedLexicon, list[str]]:
    """Our list or the player's, amended by their word file, and what to tell them about either."""
    notices: list[str] = []
    base: Lexicon = shipped()
    if word_list:
        listed = read_word_file(word_list)
        if not listed.words:
            raise LexiconError(f"{word_list} holds no words; it needs one word a line")
        base = ListLexicon(listed.words, marked=base)
        notices += _skipped(word_list, listed.skipped_lines)
    if folder is None or not os.path.exists(path := folder / FILE_NAME):  # noqa: PTH110 - this one never raises
        return AmendedLexicon(base, (), ()), notices
    try:
        mine = read_word_file(path)
    except LexiconError as error:
        return AmendedLexicon(base, (), ()), [*notices, f"Your own words are not in use: {error}."]
    return AmendedLexicon(base, mine.words, mine.banned), notices + _skipped(path, mine.skipped_lines)


def _skipped(path: Path, lines: int) -> list[str]:
    count = "1 line holds" if lines == 1 else f"{lines:,} lines hold"
    return [f"{path.name}: {count} no usable word."] if lines else []


class MyWords:
    def __init__(self, folder: Path | None, database: Database, lexicon: AmendedLexicon) -> None:
        self._path = folder and folder / FILE_NAME
        self._execute = database.execute
        self._lexicon = lexicon

    def is_added_by_hand(self, word: str) -> bool:
        if word in self._lexicon.base or word not in self._lexicon:
            return False
        return not self._exists("word = ? AND is_word", word)

    def was_refused_today(self, word: str) -> bool:
        return self._exists("word = ? AND NOT is_word AND day = ?", word, date.today().isoformat())

    def remember_refusal(self, word: str) -> None:
        self._remember(word, is_word=False)

    def confirm(self, word: str) -> None:
        self._remember(word, is_word=True)
        self.add(word)

    def add(self, word: str) -> None:
        """It counts from now on, even if this raises LexiconError because the file cannot take it."""
        was_banned = word in self._lexicon.banned
        self._lexicon.add(word)
        self._edit(remove=f"-{word}" if was_banned else "", append="" if word in self._lexicon.base else word)

    def ban(self, word: str) -> None:
        self._lexicon.ban(word)
        self._edit(remove="", append=f"-{word}")

    def _edit(self, remove: str, append: str) -> None:
        try:
            if self._path and remove:
                remove_word(self._path, remove)
            if self._path and append:
                append_word(self._path, append)
        except OSError as error:
            raise LexiconError(f"cannot write {self._path}: {error.strerror}") from error

    def _remember(self, word: str, is_word: bool) -> None:
        self._execute("INSERT OR REPLACE INTO lookups VALUES (?, ?, ?)", (word, is_word, str(date.today())))

    def _exists(self, condition: str, *values: str) -> bool:
        return bool(self._execute(f"SELECT 1 FROM lookups WHERE {condition}", values))
