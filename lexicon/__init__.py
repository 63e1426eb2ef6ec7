"""Sorted word lists, searched by bisection. All words are lower-case a to z."""

from lexicon.base import Lexicon, LexiconError
from lexicon.chunked import ChunkedLexicon, frozen, shipped
from lexicon.custom import AmendedLexicon, ListLexicon, PoliteLexicon
from lexicon.editing import append_word, lift_ban
from lexicon.wordfile import WordFile, read_word_file

__all__ = [
    "AmendedLexicon",
    "ChunkedLexicon",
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
