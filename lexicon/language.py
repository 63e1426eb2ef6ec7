"""The languages that Lexicade plays in. Each is a folder in lexicon/languages, read when it is first used."""

from functools import cache, cached_property

from lexicon.base import Language, Lexicon
from lexicon.chunked import ChunkedLexicon
from lexicon.conventions import ENGLISH, FACTS_NAME, LANGUAGES_FOLDER
from lexicon.definitions import Dictionary
from lexicon.errors import LexiconError
from lexicon.messages import tr
from lexicon.spellings import Spellings

__all__ = ["CODES", "ENGLISH", "Language", "english", "frozen", "language", "offered", "shipped"]

CODES = (ENGLISH, "fr", "de", "es", "nl")  # challenge codes count on this order, so it only grows


class FolderLanguage(Language):
    @cached_property
    def lexicon(self) -> ChunkedLexicon:
        return ChunkedLexicon(self)

    @cached_property
    def frozen(self) -> ChunkedLexicon:
        return ChunkedLexicon(self, self.folder / "frozen")

    @cached_property
    def dictionary(self) -> Dictionary:
        return Dictionary(self)

    def spelling(self, word: str) -> str:
        return self._spellings.of(word)

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(self)


def offered() -> list[str]:
    """The codes whose folders are there. It reads none of them."""
    return [code for code in CODES if (LANGUAGES_FOLDER / code / FACTS_NAME).exists()]


@cache
def language(code: str, /) -> Language:
    """Shared, so that each chunk loads once."""
    if code not in CODES:
        raise LexiconError(tr("Lexicade has no words in the language {code}", code=code))
    return FolderLanguage.read(LANGUAGES_FOLDER / code)


def english() -> Language:
    return language(ENGLISH)


def shipped() -> Lexicon:
    """The English list."""
    return english().lexicon


def frozen() -> Lexicon:
    """The English list that dailies are chosen by."""
    return english().frozen
