"""From a word file's bytes to its lines, within the limits on its size."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from lexicon.errors import LexiconError
from lexicon.messages import tr

MAX_BYTES = 50_000_000
MAX_WORDS = 5_000_000
BLOCK_LENGTH = 65_536

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_LINE_END = re.compile(r"\r\n?|\n")
_PLAIN_FORMS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "–": "-", "−": "-"})


class _FoldedCharacters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFKD", chr(code).casefold().translate(_PLAIN_FORMS))
        self[code] = "".join(part for part in parts if not unicodedata.combining(part))
        return self[code]


@cache
def _folding(kept: str) -> _FoldedCharacters:
    return _FoldedCharacters({ord(each): letter for letter in kept for each in (letter, letter.upper())})


def fold(text: str, kept: str = "") -> str:
    """Lower case, with no accents but those of the `kept` letters."""
    if text.isascii():
        return text.lower()
    return (unicodedata.normalize("NFC", text) if kept else text).translate(_folding(kept))


@contextmanager
def within_memory(path: Path) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise LexiconError(tr("there is not enough memory to read {path}", path=path)) from None


def too_many_words(path: Path) -> LexiconError:
    return LexiconError(
        tr(
            "{path} has over {max_words} words or lines, too many for a word list",
            path=path,
            max_words=MAX_WORDS,
        )
    )


def read_bytes(path: Path) -> bytes:
    """Stops soon after the limit, which `decode` enforces."""
    data = bytearray()
    try:
        with path.open("rb") as file:
            while len(data) <= MAX_BYTES and (part := file.read(BLOCK_LENGTH)):
                data += part
    except OSError as error:
        raise LexiconError(tr("cannot read {path}: {why}", path=path, why=error.strerror)) from error
    return bytes(data)


def decode(data: bytes, path: Path) -> tuple[str, str]:
    """The text and the name of its encoding. Stray bytes are carried along, so `encode` gives them back."""
    if len(data) > MAX_BYTES:
        raise LexiconError(
            tr("{path} is over {size} MB, too large for a word list", path=path, size=MAX_BYTES // 1000000)
        )
    encoding = _encoding_of(data)
    text = (data + padding(data, encoding)).decode(encoding, _errors(encoding))
    if _CONTROL_CHARACTER.search(text):
        raise LexiconError(tr("{path} is not a text file; save it as plain text, one word a line", path=path))
    if (text.count("\n") or text.count("\r")) > MAX_WORDS:
        raise too_many_words(path)
    return text, encoding


def encode(text: str, encoding: str) -> bytes:
    return text.encode(encoding, _errors(encoding))


def padding(data: bytes, encoding: str) -> bytes:
    """Half a character would garble all that follows it. This completes it as one that is no letter."""
    return b"\x1a" if encoding != "utf-8" and len(data) % 2 else b""


def blocks(text: str) -> Iterator[str]:
    """Runs of whole lines, so that millions of lines are never held at once."""
    start = 1 if text.startswith("\ufeff") else 0
    while start < len(text):
        line_end = _LINE_END.search(text, start + BLOCK_LENGTH)
        end = line_end.end() if line_end else len(text)
        yield text[start:end]
        start = end


def has_stray_bytes(line: str) -> bool:
    return bool(_STRAY_BYTE.search(line))


def content_of(line: str) -> str:
    """Without its comment, and read as Windows-1252 if it is not UTF-8: files get saved as each in turn."""
    line = line.partition("#")[0]
    if line.isascii():
        return line.replace("\x1a", " ")
    if has_stray_bytes(line):
        line = re.sub("[\ud800-\udc7f\udd00-\udfff]", "?", line)
        line = encode(line, "utf-8").decode("cp1252", "replace")
    return re.sub("[\ufeff\u200b\x1a\xa0]", " ", line)


def _errors(encoding: str) -> str:
    return "surrogateescape" if encoding == "utf-8" else "surrogatepass"


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each Latin letter.
    start = data[:400]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if len(start) > 1 and high_bytes.count(0) > len(high_bytes) * 0.8:
            return encoding
    return "utf-8"
