"""The player's own word file, and what the on-line dictionary has said."""

import os
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from game.i18n import tr
from game.storage.sqlite.database import Database
from lexicon import (
    AmendedLexicon,
    Lexicon,
    LexiconError,
    ListLexicon,
    append_word,
    lift_ban,
    read_word_file,
    shipped,
)
from lexicon.definitions import PARTS, Sense
from lexicon.text import within_memory

FILE_NAME = "my-words.txt"


def open_lexicon(folder: Path | None, word_list: Path | None) -> tuple[AmendedLexicon, list[str]]:
    """Our list or the player's, amended by their word file, and what to tell them about either."""
    base, notices = _open_list(word_list) if word_list else (shipped(), [])
    if folder is None or not os.path.lexists(path := folder / FILE_NAME):
        return AmendedLexicon(base, (), ()), notices
    try:
        with within_memory(path):
            mine = read_word_file(path)
            return AmendedLexicon(base, mine.each_word(), mine.banned), notices + mine.notices(path.name)
    except LexiconError as error:
        return AmendedLexicon(base, (), ()), [
            *notices,
            tr("Your own words are not in use: {why}.", why=error),
        ]


def _open_list(path: Path) -> tuple[Lexicon, list[str]]:
    with within_memory(path):
        listed = read_word_file(path)
        lexicon = ListLexicon(listed.each_word(), marked=shipped())
    if lexicon.is_empty:
        raise LexiconError(tr("{path} holds no words; it needs one word a line", path=path))
    return lexicon, listed.notices(path.name)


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

    def keep_senses(self, word: str, senses: Iterable[Sense]) -> None:
        lines = "\n".join(part + gloss for part, gloss in senses)
        self._execute("INSERT OR REPLACE INTO meanings VALUES (?, ?)", (word, lines))

    def kept_senses(self, word: str) -> tuple[Sense, ...]:
        rows = self._execute("SELECT senses FROM meanings WHERE word = ?", (word,))
        lines = (line for (senses,) in rows for line in str(senses).splitlines())
        return tuple(Sense(line[0], line[1:]) for line in lines if line[:1] in PARTS)

    def confirm(self, word: str) -> None:
        self._remember(word, is_word=True)
        self.add(word)

    def add(self, word: str) -> None:
        """It counts from now on, even if this raises LexiconError because the file cannot take it."""
        was_banned = word in self._lexicon.banned
        self._lexicon.add(word)
        if self._path and was_banned:
            lift_ban(self._path, word)
        if self._path and word not in self._lexicon.base:
            append_word(self._path, word)

    def ban(self, word: str) -> None:
        self._lexicon.ban(word)
        if self._path:
            append_word(self._path, f"-{word}")

    def _remember(self, word: str, is_word: bool) -> None:
        self._execute("INSERT OR REPLACE INTO lookups VALUES (?, ?, ?)", (word, is_word, str(date.today())))

    def _exists(self, condition: str, *values: str) -> bool:
        return bool(self._execute(f"SELECT 1 FROM lookups WHERE {condition}", values))
