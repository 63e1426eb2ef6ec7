"""Sorted word lists, searched by bisection. All words are lower-case a to z."""

from lexicon.base import Lexicon, LexiconError
from lexicon.chunked import ChunkedLexicon, frozen, shipped
from lexicon.custom import AmendedLexicon, ListLexicon
from lexicon.wordfile import WordFile, append_word, read_word_file, remove_word

__all__ = [
    "AmendedLexicon",
    "ChunkedLexicon",
    "Lexicon",
    "LexiconError",
    "ListLexicon",
    "WordFile",
    "append_word",
    "frozen",
    "read_word_file",
    "remove_word",
    "shipped",
]
