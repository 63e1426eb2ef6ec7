"""Bring the catalogues in assets/locale up to date with the code, compile them, and list what is wrong.

usage: python3 tools/dev.py translations [CODE ...]
"""

import ast
import sys
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, mofile, pofile

from game.i18n import LOCALE
from lexicon.language import CODES, ENGLISH

ROOT = Path(__file__).resolve().parent.parent
TEXTS_TAKEN = {"tr": 1, "N_": 1, "tr_n": 2}
TRANSLATED = [code for code in CODES if code != ENGLISH]


@cache
def template() -> Catalog:
    """A comment that starts "Translators:" goes with the text beneath it."""
    catalogue = Catalog()
    for path in sorted([*(ROOT / "game").rglob("*.py"), *(ROOT / "lexicon").rglob("*.py")]):
        source, place = path.read_text("utf-8"), path.relative_to(ROOT).as_posix()
        for line, text in sorted(marked_texts(source), key=lambda found: found[0]):
            _, _, note = source.splitlines()[line - 2].partition("# Translators: ")
            catalogue.add(text, locations=[(place, 0)], auto_comments=[note] if note else [])
    return catalogue


def marked_texts(source: str) -> Iterator[tuple[int, str | tuple[str, ...]]]:
    """With their lines. Babel's own extractor misses a call inside an f-string or inside another."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        count = TEXTS_TAKEN.get(getattr(call.func, "id", ""), 0)
        texts = tuple(str(each.value) for each in call.args[:count] if isinstance(each, ast.Constant))
        if texts:
            yield call.lineno, texts if count > 1 else texts[0]


def read(code: str) -> Catalog:
    with (LOCALE / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, locale=code, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def faults(catalogue: Catalog) -> Iterator[str]:
    wanted = {message.id for message in template() if message.id}
    messages = {message.id: message for message in catalogue if message.id}
    yield from (f"missing: {text!r}" for text in wanted - messages.keys())
    yield from (f"stale: {text!r}" for text in messages.keys() - wanted)
    for text, message in messages.items():
        if message.fuzzy or not all(_forms(message.string)):
            yield f"untranslated: {text!r}"
        elif not _keeps_its_fields(message):
            yield f"wrong fields: {text!r}"


def update(code: str) -> list[str]:
    path = LOCALE / f"{code}.po"
    catalogue = read(code) if path.exists() else Catalog(code, project="Lexicade", fuzzy=False)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # a percent sign is only that
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(code)))
    return [f"{code}: {fault}" for fault in faults(read(code))]


def _forms(text: object) -> list[str]:
    return [*text] if isinstance(text, tuple | list) else [str(text or "")]


def _keeps_its_fields(message: Message) -> bool:
    """The singular may say "one" in words."""

    def fields(text: str) -> set[str]:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}

    wanted, optional = fields(_forms(message.id)[-1]), {"count"} if message.pluralizable else set()
    return all(wanted - optional <= fields(form) <= wanted | optional for form in _forms(message.string))


def main() -> int:
    LOCALE.mkdir(exist_ok=True)
    found = [fault for code in sys.argv[1:] or TRANSLATED for fault in update(code)]
    print(*found[:50], f"{len(template()):,} texts, {len(found):,} faults", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
