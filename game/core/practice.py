"""Why a game is not ranked. The names are stored; the words are shown."""

from enum import StrEnum


class Practice(StrEnum):
    LETTERS = "letters chosen by hand"
    OTHER_LIST = "another word list"
    OWN_WORD = "a word added by hand"
    SEEN = "a deal seen before"
    UNDO = "a move undone"
    JUDGE = "you are the judge"
    HINT = "a hint taken"
    COPY = "continued from a copy"
