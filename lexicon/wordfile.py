"""Word files as people save them: one word a line, "-word" to ban one, "#" to start a comment."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from lexicon.base import MAX_LETTERS, Language
from lexicon.language import english
from lexicon.layout import AFFIXED, Layout, guess_layout
from lexicon.remarks import Lines, Remark, notice
from lexicon.rows import ENTRY, Row, cells_of, row_of
from lexicon.text import (
    BLOCK_LENGTH,
    MAX_WORDS,
    blocks,
    content_of,
    decode,
    fold,
    has_stray_bytes,
    read_bytes,
    too_many_words,
    within_memory,
)

__all__ = ["WordFile", "fold", "read_word_file"]

_PLAIN_ENTRY = f"-?[a-z]{{1,{MAX_LETTERS}}}"
_PLAIN_BLOCK = f"(?:[a-z]{{0,{MAX_LETTERS}}}+[\r\n])*+"  # the bulk of a long list


def read_word_file(path: Path, language: Language | None = None) -> "WordFile":
    """Its words as the language's tiles have them. The default is English."""
    with within_memory(path):
        text, _ = decode(read_bytes(path), path)
        return WordFile(text, path, language or english())


class WordFile:
    def __init__(self, text: str, path: Path, language: Language) -> None:
        self.banned: set[str] = set()
        self.remarks: defaultdict[Remark, Lines] = defaultdict(Lines)
        self._batches: list[str] = []  # words joined by spaces, to save memory
        entries, count = self._entries(text, language), 0
        while batch := list(islice(entries, BLOCK_LENGTH)):
            if (count := count + len(batch)) > MAX_WORDS:
                raise too_many_words(path)
            self.banned.update(entry[1:] for entry in batch if entry[0] == "-")
            self._batches.append(" ".join([entry for entry in batch if entry[0] != "-"]))

    @property
    def words(self) -> frozenset[str]:
        return frozenset(self.each_word())

    def each_word(self) -> Iterable[str]:
        """With any repeats, for a file that may be too large to hold as a set."""
        words = chain.from_iterable(batch.split() for batch in self._batches)
        return (word for word in words if word not in self.banned) if self.banned else words

    def notices(self, name: str) -> list[str]:
        return [notice(remark, self.remarks[remark], name) for remark in Remark if remark in self.remarks]

    def _entries(self, text: str, language: Language) -> Iterator[str]:
        layout, number = guess_layout(text, language), 0
        plain_entry, plain_block = language.pattern(_PLAIN_ENTRY), language.pattern(_PLAIN_BLOCK)
        for block in blocks(text):
            folded_block = language.fold(block)
            folded_lines = folded_block.splitlines()
            if number and not layout.has_names and plain_block.fullmatch(folded_block):
                number += len(folded_lines)
                yield from filter(None, folded_lines)
                continue
            for line, folded in zip(block.splitlines(), folded_lines, strict=False):
                number += 1
                if plain_entry.fullmatch(folded) and not (layout.has_names and line[0].isupper()):
                    if number == 1 and folded in ("word", "words", *language.word_files.headers):
                        self.remarks[Remark.NOT_HEADER].add(number)
                    yield folded
                elif line:
                    remarks: set[Remark] = set()
                    yield from read_line(line, number, layout, remarks)
                    for remark in remarks:
                        self.remarks[remark].add(number)


def read_line(line: str, number: int, layout: Layout, remarks: set[Remark]) -> Iterator[str]:
    """Its words and bans. Whatever should be said about the line is added to `remarks`."""
    row = row_of(content := content_of(line), layout.language)
    if not row.text:
        return
    is_ban = row.has_dash and layout.dashes_ban
    for field in _fields(content, row, number, layout, remarks):
        entry = layout.language.fold(field)
        if not layout.language.pattern(ENTRY).fullmatch(entry):
            remarks.discard(Remark.FIRST_WORD)
            remarks.add(Remark.NO_WORD)
        elif len(entry.lstrip("-")) > MAX_LETTERS:
            remarks.add(Remark.TOO_LONG)
        elif layout.has_names and field[0].isupper() and not is_ban:
            remarks.add(Remark.NAME)
        else:
            if row.has_dash:
                remarks.add(Remark.DASH_AS_BAN if is_ban else Remark.DASH_AS_BULLET)
            if not line.isascii() and has_stray_bytes(line.partition("#")[0]):
                remarks.add(Remark.WINDOWS_1252)
            yield "-" + entry.lstrip("-") if is_ban else entry


def _fields(content: str, row: Row, number: int, layout: Layout, remarks: set[Remark]) -> Iterable[str]:
    """The parts of a line where words should be."""
    header, language = layout.header, layout.language
    if header and number <= header.line and not row.is_bare:
        remarks.add(Remark.HEADER)
        return ()
    if header and header.delimiter and number > header.line and header.delimiter in content.strip(" "):
        return cells_of(content, header.delimiter)[header.column : header.column + 1] or [""]
    if layout.has_affixes and (affixed := AFFIXED.fullmatch(row.first)):
        remarks.add(Remark.AFFIXES)
        return [affixed[1]]
    if layout.has_affixes and number == 1 and row.text.isdigit():
        return ()
    if row.is_bare:
        return [row.first]
    is_ban = language.fold(row.text[0]) == "-" or (row.has_dash and layout.dashes_ban)
    if (layout.has_runs or (is_ban and "-" in row.rest)) and row.is_run:
        remarks.add(Remark.EVERY_WORD)
        return (match[0] for match in language.pattern(ENTRY).finditer(language.fold(row.text)))
    if row.is_spaced:
        has_note = layout.has_spaced_notes or (is_ban and row.seems_defined)
    else:
        has_note = layout.has_notes or is_ban
    if not has_note:
        remarks.add(Remark.SEVERAL_WORDS)
        return ()
    if any(map(str.isalpha, row.rest)):
        remarks.add(Remark.FIRST_WORD)
    return [row.first]
