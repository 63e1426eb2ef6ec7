"""Word files as people save them: one word a line, "-word" to ban one, "#" to start a comment."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from lexicon.base import LexiconError

MAX_BYTES = 50_000_000

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_FIELD = re.compile(r"[^\s,;\"\ufeff\u200b\x1a]+")
_ENTRY = re.compile(r"-?[a-z]+")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "–": "-", "−": "-"})


@dataclass(frozen=True)
class WordFile:
    words: frozenset[str]
    banned: frozenset[str]
    skipped_lines: int  # lines that say something, but hold no usable word


def fold(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def read_word_file(path: Path) -> WordFile:
    text, _ = _read(path)
    rows = [(fields[0], len(fields) > 1) for line in text.splitlines() if (fields := _fields(line))]
    # Tournament lists put a definition after each word. In any other file such a line is a title.
    has_definitions = sum(has_more for _, has_more in rows) * 2 > len(rows)
    entries = [
        first for first, has_more in rows if (has_definitions or not has_more) and _ENTRY.fullmatch(first)
    ]
    banned = frozenset(entry[1:] for entry in entries if entry[0] == "-")
    words = frozenset(entry for entry in entries if entry[0] != "-") - banned
    return WordFile(words, banned, skipped_lines=len(rows) - len(entries))


def append_word(path: Path, word: str) -> None:
    """Add a line in the file's own encoding and line ends, leaving every other byte as it is."""
    text, encoding = _read(path) if path.exists() else ("", "utf-8")
    line_end = next((end for end in ("\r\n", "\r") if end in text), "\n")
    is_on_a_new_line = text.lstrip("\ufeff")[-1:] in ("", "\n", "\r")
    with path.open("ab") as file:
        if encoding.startswith("utf-16") and file.tell() % 2:
            file.write(b"\xff")  # half a character would garble all that follows it
        file.write((("" if is_on_a_new_line else line_end) + word + line_end).encode(encoding))


def remove_word(path: Path, word: str) -> None:
    """Take out the lines that hold just this word or ban, and keep the rest as they are."""
    text, encoding = _read(path)
    mark = "\ufeff" * text.startswith("\ufeff")
    lines = text.removeprefix(mark).splitlines(keepends=True)
    kept = mark + "".join(line for line in lines if _fields(line)[:1] != [word])
    draft = path.with_suffix(".tmp")
    draft.write_bytes(kept.encode(encoding, _errors(encoding)))
    draft.replace(path)


def _fields(line: str) -> list[str]:
    return _FIELD.findall(fold(line.partition("#")[0]))


def _read(path: Path) -> tuple[str, str]:
    """The file's text and the name of its encoding."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise LexiconError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise LexiconError(f"{path} is over {MAX_BYTES // 1_000_000} MB, too large for a word list")
    encoding = _encoding_of(data)
    text = data.decode(encoding, _errors(encoding))
    if _CONTROL_CHARACTER.search(text):
        raise LexiconError(f"{path} is not a text file; save it as plain text, one word a line")
    return text, encoding


def _errors(encoding: str) -> str:
    """A stray byte is carried along, so that it is written back as it was. UTF-16 has no way to do that."""
    return "replace" if encoding.startswith("utf-16") else "surrogateescape"


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each Latin letter.
    start = data[:400]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if len(start) > 1 and high_bytes.count(0) > len(high_bytes) * 0.8:
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
