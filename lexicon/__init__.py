"""Sorted word lists, searched by bisection. Words are folded to their language's tiles, in lower case."""

from lexicon.base import Language, Lexicon
from lexicon.chunked import ChunkedLexicon
from lexicon.custom import AmendedLexicon, ListLexicon, PoliteLexicon
from lexicon.editing import append_word, lift_ban
from lexicon.errors import LexiconError
from lexicon.language import frozen, shipped
from lexicon.wordfile import WordFile, read_word_file

__all__ = [
    "AmendedLexicon",
    "ChunkedLexicon",
    "Language",
    "Lexicon",
    "LexiconError",
    "ListLexicon",
    "PoliteLexicon",
    "WordFile",
    "append_word",
    "frozen",
    "lift_ban",
    "read_word_file",
    "shipped",
]
