"""What one line of a word file looks like, taken alone."""

import csv
import re
from typing import NamedTuple

from lexicon.base import Language

LONGEST_ROW = 2000  # only a run of words is read further than this
DELIMITERS = ("\t", ";", ",", "|", "  ")

ENTRY = r"-?[a-z]+"  # for `Language.pattern`
NUMBER = re.compile(r"(?<![^\s,;|\"])[-+]?\d[\d.%]*(?![^\s,;|\"])")
_EDGES = ' \t,;|"'
_BULLET = re.compile(r"[•◦▪●‣·]\s*|[*+]\s+|\*(?=\w+$)|\(?\d+[.):](?!\d)\s*")
_DASH = re.compile(r"[-–—−]\s+")
_FIGURES = re.compile(r"(?:[^\s,;|\d]*\d[^\s,;|]*[\s,;|\"]+)+")
_FIRST = re.compile(r"[^\s,;|\":=(\[]*")
_CLEAR_BREAK = re.compile(r"\s*[\t,;|\":=(\[]|\s\s|\s(?:[-–—]\s|[-+]?\d|(?:n|v|adj|adv|noun|verb)\b)")
_RUN = r"-?[a-z]++(?:[ \"]*+[,;\t][\s,;\"]*+-?[a-z]++)++\.?"


class Row(NamedTuple):
    """`3. stew  a dish` has the text `stew  a dish`, the first field `stew` and the rest `  a dish`."""

    text: str
    first: str
    rest: str
    has_dash: bool
    follows_figures: bool  # such as a rank, a count or a date
    language: Language

    @property
    def is_bare(self) -> bool:
        return not self.rest and not self.follows_figures

    @property
    def is_run(self) -> bool:
        """Whether it is all single words, as `stew, quit, wine` is."""
        return bool(self.language.pattern(_RUN).fullmatch(self.language.fold(self.text)))

    @property
    def is_spaced(self) -> bool:
        """Whether just a space ends the first word, so that it may be the start of a phrase."""
        if not self.rest or _CLEAR_BREAK.match(self.rest):
            return False
        is_headword = self.first.isupper() and not self.rest.split()[0].isupper()
        return not is_headword

    @property
    def seems_defined(self) -> bool:
        """Most phrases are two words, and begin with a common one."""
        word = self.language.fold(self.first).lstrip("-")
        return len(re.split(r"[\t,;|\d]", self.rest)[0].split()) > 1 or (
            len(word) > 2 and word not in self.language.frozen
        )


def row_of(content: str, language: Language) -> Row:
    text = content.strip().strip(_EDGES).strip()
    dash = _DASH.match(text)
    if marker := dash or _BULLET.match(text):
        text = text[marker.end() :].lstrip(_EDGES)
    start = text[:LONGEST_ROW].rstrip()
    if figures := _FIGURES.match(start):
        start = start[figures.end() :]
    first = match[0] if (match := _FIRST.match(start)) else ""
    return Row(text, first, start[len(first) :], bool(dash), bool(figures), language)


def cells_of(content: str, delimiter: str) -> list[str]:
    start = content[:LONGEST_ROW]
    if delimiter == "  ":
        return re.split(r"\s\s+", start.strip())
    return [cell.strip() for cell in next(csv.reader([start], delimiter=delimiter, skipinitialspace=True))]
