"""The game's own changes to a word file. Each starts from what the file holds now, and is checked first."""

import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lexicon.base import MAX_LETTERS, Language
from lexicon.errors import LexiconError
from lexicon.language import english
from lexicon.layout import GAMES_OWN_LINES, guess_layout
from lexicon.messages import tr
from lexicon.text import decode, encode, padding, read_bytes, within_memory
from lexicon.wordfile import WordFile, read_line

_SIGNED_FIELD = re.compile(r"[-–−]([^\s,;|\"/:=(\[#.]+)")


def append_word(path: Path, entry: str, language: Language | None = None) -> None:
    """Add a word or a ban in the file's own encoding and line ends, leaving every other byte as it is."""
    language = language or english()
    if len(entry.lstrip("-")) > MAX_LETTERS:
        raise LexiconError(
            tr("{path} cannot hold a word of over {max_letters} letters", path=path, max_letters=MAX_LETTERS)
        )
    with _editing(path):
        data = read_bytes(path) if path.exists() else b""
        text, encoding = decode(data, path)
        line_end = next((end for end in ("\r\n", "\r") if end in text), "\n")
        opening = "" if text.lstrip("\ufeff")[-1:] in ("", "\n", "\r") else line_end
        if guess_layout(text + opening + entry, language) != guess_layout(text, language):
            opening += GAMES_OWN_LINES + line_end
        addition = padding(data, encoding) + encode(opening + entry + line_end, encoding)
        decode(data + addition, path)  # the file must stay within the limits
        _append(path, addition)


def lift_ban(path: Path, word: str, language: Language | None = None) -> None:
    language = language or english()
    with _editing(path):
        if not path.exists():
            return
        data = read_bytes(path)
        text, encoding = decode(data, path)
        before = WordFile(text, path, language)
        if word not in before.banned:
            return
        for edited in _without_ban(text, word, language):
            new_data = encode(edited, encoding)
            after = WordFile(decode(new_data, path)[0], path, language)
            if after.banned == before.banned - {word} and after.words - {word} == before.words:
                _replace(path.resolve(), data, new_data)
                return
        raise LexiconError(
            tr("lifting the ban would change how {path} is read; take it out by hand", path=path)
        )


def _without_ban(text: str, word: str, language: Language) -> Iterator[str]:
    """Ways to write the text: without the ban's lines, or else with only its minus sign gone."""
    fold = language.fold
    layout, body = guess_layout(text, language), text.removeprefix("\ufeff")
    shortened, unsigned = [text.removesuffix(body)], [text.removesuffix(body)]
    for number, line in enumerate(body.splitlines(keepends=True), 1):
        entries = set(read_line(line.splitlines()[0], number, layout, set()))
        if f"-{word}" in entries:
            line = _SIGNED_FIELD.sub(lambda field: field[1] if fold(field[1]) == word else field[0], line)
        unsigned.append(line)
        # A table's row holds more of the player's work than the ban.
        if entries != {f"-{word}"} or (layout.header and fold(line.strip()) != word):
            shortened.append(line)
    yield "".join(shortened)
    yield "".join(unsigned)


@contextmanager
def _editing(path: Path) -> Iterator[None]:
    try:
        with within_memory(path):
            yield
    except OSError as error:
        raise LexiconError(tr("cannot write {path}: {why}", path=path, why=error.strerror)) from error


def _append(path: Path, addition: bytes) -> None:
    with path.open("ab", buffering=0) as file:
        size = file.tell()
        if file.write(addition) < len(addition):
            file.truncate(size)  # half a word would be read as another word
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _replace(path: Path, old_data: bytes, new_data: bytes) -> None:
    path.open("ab").close()  # a read-only file is not to be replaced
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(new_data)
            file.flush()
            os.fsync(file.fileno())
        shutil.copymode(path, draft)
        if read_bytes(path) != old_data:
            raise LexiconError(
                tr("{path} was changed by another program just now, and is left as it is", path=path)
            )
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
