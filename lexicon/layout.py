"""Guessing how a word file is laid out, from what most of its first lines look like."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from lexicon.base import Language
from lexicon.rows import DELIMITERS, ENTRY, LONGEST_ROW, NUMBER, Row, cells_of, row_of
from lexicon.text import blocks, content_of

GAMES_OWN_LINES = "# Added in Lexicade"  # single words below it have no say in the layout
SAMPLE_ROWS = 1000
HEADER_ROWS = 6  # a header may stand below a few titles
COLUMN_NAMES = ("word", "words", "headword", "lemma", "term", "entry", "spelling", "token")  # best first

AFFIXED = re.compile(r"([^\s/]+)/(\S+)")
_CAPITALISED = re.compile(r"[\r\n][A-Z]")
_NAME_WITH_POSSESSIVE = re.compile(r"[\r\n][A-Z][a-z]++(?:['’]s|/\w*M\w*)(?![^\r\n])")


class Header(NamedTuple):
    line: int
    delimiter: str = ""  # none, if it does not name the column of words
    column: int = 0


class Layout(NamedTuple):
    language: Language
    header: Header | None
    dashes_ban: bool  # `- moist` is a ban, not a bullet
    has_runs: bool  # `stew, quit, wine`
    has_notes: bool  # `stew  a dish`, or `1 stew 2313`
    has_spaced_notes: bool  # `stew a dish`
    has_affixes: bool  # `stew/SM`
    has_names: bool  # `Aaron` and `Aaron's`


class _Sample(NamedTuple):
    line: int
    content: str
    row: Row


def guess_layout(text: str, language: Language) -> Layout:
    dashes_ban = _dashes_ban(text, language)
    sample = list(islice(_sample(text, dashes_ban, language), SAMPLE_ROWS))
    rows = [each.row for each in sample]
    long_rows = [row for row in rows if not row.is_bare]
    has_notes = len(long_rows) * 2 > len(rows)
    return Layout(
        language,
        header=_named_header(sample, language) or _header_above_figures(sample),
        dashes_ban=dashes_ban,
        has_runs=_has_runs(long_rows, is_one_line=len(long_rows) == 1 and has_notes),
        has_notes=has_notes,
        has_spaced_notes=has_notes and _has_spaced_notes(long_rows),
        has_affixes=_has_affixes(rows),
        has_names=language.word_files.possessives and _has_names(text),
    )


def _lines(text: str) -> Iterator[str]:
    return (line for block in blocks(text) for line in block.splitlines())


def _sample(text: str, dashes_ban: bool, language: Language) -> Iterator[_Sample]:
    """The lines that have a say. Bans have none, because the game adds and removes them."""
    is_below_mark = False
    for number, line in enumerate(_lines(text), 1):
        is_below_mark = is_below_mark or line.strip() == GAMES_OWN_LINES
        if language.pattern(ENTRY).fullmatch(line) and (is_below_mark or line[0] == "-"):
            continue
        row = row_of(content := content_of(line), language)
        is_ban = language.fold(row.text[:1]) == "-" or (row.has_dash and dashes_ban)
        if row.text and (row.is_run or not is_ban):
            yield _Sample(number, content, row)


def _dashes_ban(text: str, language: Language) -> bool:
    """They are bullets, unless the list has begun without them."""
    if not any(dash + space in text for dash in "-–—−" for space in " \t\xa0"):
        return False
    has_begun = False
    for line in _lines(text):
        row = row_of(content_of(line), language)
        if row.has_dash:
            return has_begun
        has_begun = has_begun or (row.is_bare and row.first.isalpha() and not row.first.istitle())
    return False


def _named_header(sample: Sequence[_Sample], language: Language) -> Header | None:
    known = (*language.word_files.headers, *COLUMN_NAMES)
    for index, (line, content, _) in enumerate(sample[:HEADER_ROWS]):
        delimiter = next((each for each in DELIMITERS if each in content.strip()), None)
        if delimiter is None or NUMBER.search(content[:LONGEST_ROW]):
            continue
        names = [language.fold(cell) for cell in cells_of(content, delimiter)]
        column = next((names.index(name) for name in known if name in names), None)
        if column is None or sum(map(bool, names)) < 2 or any(len(name.split()) > 3 for name in names):
            continue
        above = [cells_of(each.content, delimiter) for each in sample[:index] if not each.row.is_bare]
        is_among_words = any(len(cells) > max(column, 1) and cells[column].isalpha() for cells in above)
        has_rows = any(delimiter in each.content for each in sample[index + 1 :])
        if not is_among_words and (has_rows or names[0] in ("id", "rank")):
            return Header(line, delimiter, column)
    return None


def _header_above_figures(sample: Sequence[_Sample]) -> Header | None:
    """The last of the few lines without figures that stand above a table which has them in every row."""
    rows = [each for each in sample if not each.row.is_bare]
    has_figures = [bool(NUMBER.search(each.content[:LONGEST_ROW])) for each in rows]
    last = max((index for index, found in enumerate(has_figures) if not found), default=HEADER_ROWS)
    if last < HEADER_ROWS and len(rows) - last - 1 > last + 1:
        return Header(rows[last].line)
    return None


def _has_runs(rows: Sequence[Row], is_one_line: bool) -> bool:
    """Rather than a table whose other columns happen to hold single words."""

    def is_long(row: Row) -> bool:
        count = len(row.language.pattern(ENTRY).findall(row.language.fold(row.text[:LONGEST_ROW])))
        return is_one_line or count >= 5 or (count >= 3 and (" " in row.text or len(runs) == 1))

    runs = [row for row in rows if row.is_run]
    with_commas = sum(bool(re.search("[,;\t]", row.text)) for row in rows)
    is_table = len(runs) > 1 and all("\t" in row.text for row in runs)
    return not is_table and len(runs) * 2 > with_commas and sum(map(is_long, runs)) * 2 >= len(runs)


def _has_spaced_notes(rows: Sequence[Row]) -> bool:
    """Rather than phrases, or a title above notes that are clearly set apart."""
    spaced = [row for row in rows if row.is_spaced]
    if len(spaced) * 2 <= len(rows):
        spaced = [row for row in spaced if not row.first.istitle()]
    return bool(spaced) and sum(row.seems_defined for row in spaced) * 2 >= len(spaced)


def _has_affixes(rows: Sequence[Row]) -> bool:
    """A Hunspell file opens with a count, and its flags do not look like the end of `and/or`."""
    affixed = [match for row in rows if (match := AFFIXED.fullmatch(row.first))]
    has_flags = any(match[1].islower() and match[2].isupper() for match in affixed)
    return bool(affixed) and (rows[0].text.isdigit() or has_flags)


def _has_names(text: str) -> bool:
    """One stray possessive does not make names of a list that is all capitalised."""
    possessives = sum(1 for _ in _NAME_WITH_POSSESSIVE.finditer(text))
    return possessives > 0 and possessives * 10 >= sum(1 for _ in _CAPITALISED.finditer(text))
