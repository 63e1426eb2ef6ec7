"""A tiny language, built as the real ones are and read back as the game reads it."""

import re
from types import SimpleNamespace

import pytest

from lexicon import AmendedLexicon, ListLexicon, PoliteLexicon
from lexicon.language import ENGLISH, FolderLanguage, language
from tools.languages.__main__ import build
from tools.languages.source import Source
from tools.languages.tiles import apportion, letter_shares, propose_dice

MANY = [f"añ{first}{second}é" for first in "bcdñü" for second in "abcdefghijklmnñopqrstuü"]
WORDS = [
    "año",
    "años",
    "ano",
    "anos",
    "azul",
    "über",
    "Straße",
    "élève",
    "élevé",
    "élèves",
    "tu",
    "a-b",
    *MANY,
]
MODULE = SimpleNamespace(
    spellings=lambda: WORDS,
    bases=lambda: {"años": [("N", "año")], "anos": [("N", "ano")], "élèves": [("N", "élève")]},
    senses=lambda: {"año": [("n", "un ano"), ("n", "doce meses")], "élève": [("n", "qui étudie")]},
    zipf=lambda spelling: 1 if spelling in [*MANY, "élevé"] else 4,
)


@pytest.fixture
def built(tmp_path):
    facts = (language(ENGLISH).folder / "language.toml").read_text("utf-8")
    (tmp_path / "corrections").mkdir()
    for name, text in {
        "language.toml": re.sub('(alphabet = ".*n)(.*)"', r'\1ñ\2ü"', facts),
        "targets.txt": "AÑO  # a comment",
        "corrections/delicate.txt": "ano+",
        "corrections/senses.txt": "über: w. höher als",
    }.items():
        (tmp_path / name).write_text(text, "utf-8")
    build(Source(FolderLanguage.read(tmp_path), MODULE))
    return FolderLanguage.read(tmp_path)


def test_every_kind_of_list_finds_letters_beyond_z(built):
    words = sorted({built.fold(word) for word in WORDS} - {"tu", "a-b"})
    listed = ListLexicon(words, built.lexicon)
    amended = AmendedLexicon(ListLexicon(words[::2], listed), [*words[1::2], "añü"], ["añü"])
    for lexicon in (built.lexicon, listed, amended, PoliteLexicon(built.lexicon)):
        assert lexicon.language is built and all(word in lexicon for word in words)
        for prefix in ("", "a", "añ", "añü", "añb", "ü"):
            expected = [word for word in words if word.startswith(prefix)]
            assert lexicon.starting_with(prefix) == expected


def test_words_have_their_true_spellings_meanings_and_marks(built):
    assert [*map(built.spelling, ["strasse", "eleve", "azul", "zzz"])] == ["Straße", "élève", "azul", "zzz"]
    assert [built.spelling(built.fold(word)) for word in MANY] == MANY
    assert built.dictionary.lines("eleves") == ["plural of élève: qui étudie"]
    assert built.dictionary.lines("años") == ["plural of año: doce meses"]
    assert built.dictionary.lines("über") == ["höher als"]
    assert built.lexicon.is_delicate("anos") and built.targets(3) == ["año"]
    assert built.frozen.starting_with("") == ["azul", "año", "años", "eleve", "eleves", "strasse", "über"]


def test_a_rebuild_leaves_the_frozen_list_alone(built):
    (built.folder / "corrections" / "removals.txt").write_text("azul")
    build(Source(built, MODULE))
    again = FolderLanguage.read(built.folder)
    assert "azul" in again.frozen and "azul" not in again.lexicon


def test_proposed_dice_and_tiles_have_every_letter(built):
    shares = letter_shares(built)
    dice = propose_dice(shares, built.vowels, 16, seed=0).split()
    assert [*map(len, dice)] == [6] * 16 and set("".join(dice)) == set(built.alphabet)
    bag = apportion(shares, 98)
    assert sum(bag.values()) == 98 and max(bag, key=bag.get) == "e"
