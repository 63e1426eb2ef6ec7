"""The player's own word file, and what the on-line dictionary has said."""

import os
from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path

from game.i18n import tr
from game.storage.sqlite.database import Database
from lexicon import (
    AmendedLexicon,
    Language,
    Lexicon,
    LexiconError,
    ListLexicon,
    append_word,
    lift_ban,
    read_word_file,
)
from lexicon.definitions import PARTS, Sense
from lexicon.language import ENGLISH, language
from lexicon.text import within_memory

FILE_NAME = "my-words.txt"


def file_name(language: Language) -> str:
    return FILE_NAME if language.code == ENGLISH else f"my-words-{language.code}.txt"


def open_lexicon(
    folder: Path | None, word_list: Path | None, code: str = ENGLISH
) -> tuple[AmendedLexicon, list[str]]:
    """Our list or the player's, amended by their word file, and what to tell them about either."""
    words = language(code)
    base, notices = _open_list(word_list, words) if word_list else (words.lexicon, [])
    if folder is None or not os.path.lexists(path := folder / file_name(words)):
        return AmendedLexicon(base, (), ()), notices
    try:
        with within_memory(path):
            mine = read_word_file(path, words)
            return AmendedLexicon(base, mine.each_word(), mine.banned), notices + mine.notices(path.name)
    except LexiconError as error:
        return AmendedLexicon(base, (), ()), [
            *notices,
            tr("Your own words are not in use: {why}.", why=error),
        ]


def _open_list(path: Path, words: Language) -> tuple[Lexicon, list[str]]:
    with within_memory(path):
        listed = read_word_file(path, words)
        lexicon = ListLexicon(listed.each_word(), marked=words.lexicon)
    if lexicon.is_empty:
        raise LexiconError(tr("{path} holds no words; it needs one word a line", path=path))
    return lexicon, listed.notices(path.name)


class MyWords:
    """In one language at a time. `word_list` stands in for the list of the language that it starts in."""

    def __init__(
        self,
        folder: Path | None,
        database: Database,
        tell: Callable[[str], None],
        code: str,
        word_list: Path | None,
    ) -> None:
        self._folder = folder
        self._database = database
        self._execute = database.execute
        self._tell = tell
        self._word_lists = {code: word_list}
        self.open(code)

    @property
    def language(self) -> Language:
        return self.lexicon.language

    @property
    def has_other_list(self) -> bool:
        return self._word_lists.get(self.language.code) is not None

    def open(self, code: str) -> None:
        """The stores follow. If it raises LexiconError, nothing has changed."""
        self.lexicon, notices = open_lexicon(self._folder, self._word_lists.get(code), code)
        self._database.language = code
        folder = None if self._database.is_newer else self._folder
        self._path = folder and folder / file_name(self.language)
        for notice in notices:
            self._tell(notice)

    def is_added_by_hand(self, word: str) -> bool:
        if word in self.lexicon.base or word not in self.lexicon:
            return False
        return not self._exists("word = ? AND is_word", word)

    def was_refused_today(self, word: str) -> bool:
        return self._exists("word = ? AND NOT is_word AND day = ?", word, date.today().isoformat())

    def remember_refusal(self, word: str) -> None:
        self._remember(word, is_word=False)

    def keep_senses(self, word: str, senses: Iterable[Sense]) -> None:
        lines = "\n".join(part + gloss for part, gloss in senses)
        self._execute("INSERT OR REPLACE INTO meanings VALUES (?, ?, ?)", (word, self.language.code, lines))

    def kept_senses(self, word: str) -> tuple[Sense, ...]:
        rows = self._execute(
            f"SELECT senses FROM meanings WHERE word = ? AND {self._database.in_language}", (word,)
        )
        lines = (line for (senses,) in rows for line in str(senses).splitlines())
        return tuple(Sense(line[0], line[1:]) for line in lines if line[:1] in PARTS)

    def confirm(self, word: str) -> None:
        self._remember(word, is_word=True)
        self.add(word)

    def add(self, word: str) -> None:
        """It counts from now on, even if this raises LexiconError because the file cannot take it."""
        was_banned = word in self.lexicon.banned
        self.lexicon.add(word)
        if self._path and was_banned:
            lift_ban(self._path, word, self.language)
        if self._path and word not in self.lexicon.base:
            append_word(self._path, word, self.language)

    def ban(self, word: str) -> None:
        self.lexicon.ban(word)
        if self._path:
            append_word(self._path, f"-{word}", self.language)

    def _remember(self, word: str, is_word: bool) -> None:
        self._execute(
            "INSERT OR REPLACE INTO lookups VALUES (?, ?, ?, ?)",
            (word, self.language.code, is_word, str(date.today())),
        )

    def _exists(self, condition: str, *values: str) -> bool:
        return bool(
            self._execute(f"SELECT 1 FROM lookups WHERE {self._database.in_language} AND {condition}", values)
        )
