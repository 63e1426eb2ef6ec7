"""The player's own word file, and what the on-line dictionary has said."""

import sqlite3
from datetime import date
from pathlib import Path

from lexicon import AmendedLexicon, Lexicon, LexiconError, ListLexicon, append_word, read_word_file, shipped

FILE_NAME = "my-words.txt"


def open_lexicon(folder: Path, word_list: Path | None) -> tuple[AmendedLexicon, list[str]]:
    """Our list or the player's, amended by their word file, and what to tell them about either."""
    notices: list[str] = []
    base: Lexicon = shipped()
    if word_list:
        listed = read_word_file(word_list)
        if not listed.words:
            raise LexiconError(f"{word_list} holds no words; it needs one word a line")
        base = ListLexicon(listed.words, marked=base)
        notices += _skipped(word_list, listed.skipped_lines)
    path = folder / FILE_NAME
    if not path.exists():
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
    def __init__(self, folder: Path, connection: sqlite3.Connection, lexicon: AmendedLexicon) -> None:
        self._path = folder / FILE_NAME
        self._connection = connection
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
        """It counts from now on. Raises LexiconError if the word file cannot take it."""
        self._remember(word, is_word=True)
        self._lexicon.add(word)
        try:
            append_word(self._path, word)
        except OSError as error:
            raise LexiconError(f"cannot write {self._path}: {error.strerror}") from error

    def _remember(self, word: str, is_word: bool) -> None:
        with self._connection:
            row = (word, is_word, date.today().isoformat())
            self._connection.execute("INSERT OR REPLACE INTO lookups VALUES (?, ?, ?)", row)

    def _exists(self, condition: str, *values: str) -> bool:
        found = self._connection.execute(f"SELECT 1 FROM lookups WHERE {condition}", values)
        return found.fetchone() is not None
