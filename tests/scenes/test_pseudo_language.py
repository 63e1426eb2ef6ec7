"""Every screen in a made-up language that is 35% longer. No text may be untranslated or lack room."""

import ast
import math
import re
from contextlib import closing
from gettext import NullTranslations
from pathlib import Path
from unittest.mock import patch

import pytest

import game
from game.assets import ASSETS
from game.catalog import GAMES
from game.engine.input.actions import KEYBOARD, MOUSE, Device, Source
from game.i18n import tr, tr_n, use_translations
from lexicon.definitions import Dictionary
from lexicon.language import CODES, language
from tests.support.driver import Driver
from tests.support.inspection import Inspection, lines_drawn, misfits

# Lexend has each of these, and each is about as wide as the letter that it stands for.
ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "àþçďéťĝĥîĵķĺæñöþğŕšţûýŵżýžÀßÇĎÉĒĜĤÎĴĶĹŴÑÖÞØŔŠŢÛŸŴŻÝŽ",
)
GROWTH = 1.35
# Names of things, which no language changes: the games, the tour's players, and what is printed on a key.
NAMES = re.compile(
    "|".join(
        [
            *(word for each in GAMES.values() for word in each.title.split()),
            *(language(code).name for code in CODES),
            r"Player|Ada|\bBo\b|Qu",
        ]
    )
)


class PseudoLanguage(NullTranslations):
    def gettext(self, message):
        """Each word grows by repeating its last letters, so that a line still has places to wrap."""
        owed = 0.0

        def lengthened(match):
            nonlocal owed
            if match[0].startswith("{"):
                return match[0]
            word, owed = match[1], owed + len(match[0]) * (GROWTH - 1)
            extra = min(math.ceil(owed), len(word))
            owed -= extra
            return (word + word[len(word) - extra :]).translate(ACCENTED) + match[2]

        return re.sub(r"\{\w+\}|([A-Za-z]+)([^A-Za-z{]*)", lengthened, message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture
def pseudo_language():
    use_translations(PseudoLanguage())
    yield
    use_translations(NullTranslations())


def test_the_pseudo_language_is_longer_and_keeps_its_fields(pseudo_language):
    english = "Choose one to change it. If the new one is taken, the two trade places."
    assert len(tr(english)) >= GROWTH * len(english) and not re.search("[a-z]", tr(english))
    assert re.fullmatch(r"1,234 \w{9}", tr_n("{count} point", "{count} points", 1234))


def test_every_screen_is_translated_and_fits_on_every_device(pseudo_language):
    # The dictionary and the licences are data, and stay in English.
    data = set(re.findall("[A-Za-z]+", (ASSETS / "licences" / "credits.txt").read_text("utf-8")))
    senses, define = set(), Dictionary.define

    def defining(dictionary, word):
        meanings = define(dictionary, word)
        senses.update(re.findall("[A-Za-z]+", repr(meanings)))
        return meanings

    def faults():
        found, reader = set(), driver.app.stage.input
        for source in (KEYBOARD, Source(Device.PAD, 0), MOUSE):
            reader.last_used = source
            lines = [text.string for text, _, _ in lines_drawn(driver, driver.screen.draw)]
            allowed = data if hasattr(driver.screen, "notice") else senses
            for line in lines:
                # Words in capitals are the player's. The next test looks for captions among them.
                words = re.findall("[A-Za-z]*(?:[a-z][A-Za-z]|[A-Za-z][a-z])[A-Za-z]*", NAMES.sub("", line))
                if set(words) - allowed:
                    found.add(line)
            found |= misfits(driver)
        if not driver.screen.is_overlay:
            senses.clear()
        return found

    with (
        closing(Driver(None, size=(1280, 720), skips_lessons=False)) as driver,
        patch.object(Dictionary, "define", defining),
    ):
        Inspection(driver, faults).run()


def unmarked_text(node):
    """String literals that read as a label or a sentence, outside the calls that translate them."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "tr_n", "N_", "TypeVar"):
        return
    if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "for_deal":  # its salt
        return
    for quoted_type in {"returns", "annotation"} & {*node._fields}:
        setattr(node, quoted_type, None)
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if (
        isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and re.search(r"^[A-Z][A-Za-z]|[a-z]{2} [a-z]", node.value)
    ):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from unmarked_text(child)


def test_text_that_the_tour_never_shows_is_marked_too():
    package = Path(game.__file__).parent
    folders = ("activities", "arcade", "core", "modes", "scenes", "ui")
    found = {
        text
        for folder in folders
        for path in (package / folder).rglob("*.py")
        for text in unmarked_text(ast.parse(path.read_text("utf-8")))
        if NAMES.sub("", text).strip()
    }
    letters = re.compile(r"([A-Z]{6} ?)+|([a-z]{4} ?){4}|[A-Z]{8,10}|UVWXYZ.*")  # dice, boards and keyboards
    assert {text for text in found if not letters.fullmatch(text)} == {
        *("Regular", "SemiBold", "ExtraBold"),
        *("warm up", "growing brisk", "NFC", "NFD", "Qin", "OIL", '<path d="'),
        *("Lexicade", "Xbox", "PlayStation", "Nintendo", "Options", "Share", "Start", "View", "ZL", "ZR"),
    }
