"""Word files in languages that have letters beyond a to z."""

from dataclasses import replace
from unicodedata import normalize

import pytest

from lexicon import append_word, lift_ban, read_word_file
from lexicon.conventions import WordFileHabits
from lexicon.language import english

PLAIN = replace(english(), word_files=WordFileHabits(headers=["wort"]))
SPANISH = replace(PLAIN, alphabet=PLAIN.alphabet + "ñ")
GERMAN = replace(PLAIN, alphabet=PLAIN.alphabet + "äöü")


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
@pytest.mark.parametrize(
    ("form", "encoding"), [("NFC", "utf-8"), ("NFD", "utf-8"), ("NFD", "utf-16"), ("NFC", "cp1252")]
)
def test_each_language_keeps_its_own_letters_however_they_are_saved(tmp_path, case, form, encoding):
    path = tmp_path / "words.txt"
    path.write_bytes(normalize(form, case("año\nüber\nstraße\ncafé\n-niño\n")).encode(encoding))
    for language, words, ban in [
        (english(), {"ano", "uber"}, "nino"),
        (SPANISH, {"año", "uber"}, "niño"),
        (GERMAN, {"ano", "über"}, "nino"),
    ]:
        found = read_word_file(path, language)
        assert found.words == {*words, "strasse", "cafe"} and found.banned == {ban}
    append_word(path, "ñandu", SPANISH)
    lift_ban(path, "niño", SPANISH)
    found = read_word_file(path, SPANISH)
    assert found.words == {"año", "uber", "strasse", "cafe", "ñandu"} and not found.banned


@pytest.mark.parametrize(
    "text",
    [
        "Bär, Öl, GRÜẞE",
        "Rang;Wort;Zahl\n1;Bär;9\n2;Öl;8\n3;Grüße;7",
        "3\nBär/PM\nÖl/SM\nGrüße/NM",
        "1. Bär - ein Tier\n2. Öl - ein Fett\n3. Grüße - gute Wünsche",
        "bär\nöl\ngrüße\nжизнь",
    ],
)
def test_layouts_are_read_with_umlauts_and_capitalised_nouns(tmp_path, text):
    (path := tmp_path / "words.txt").write_text(text, "utf-8")
    assert read_word_file(path, GERMAN).words == {"bär", "öl", "grüsse"}


def test_lifting_a_ban_leaves_the_word_that_only_looks_like_it(tmp_path):
    (path := tmp_path / "words.txt").write_text("-ano, -AÑO\n", "utf-8")
    lift_ban(path, "año", SPANISH)
    assert read_word_file(path, SPANISH).banned == {"ano"}
