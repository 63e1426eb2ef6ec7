"""The catalogues are whole, and what ships is what they say."""

from datetime import date

import pytest

from game.i18n import LOCALE, long_date, numeral, speak, tr_n
from tools import translations


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_no_entry_is_missing_or_stale(code):
    """`python3 tools/dev.py translations` brings the files up to date."""
    catalogue = translations.read(code)
    assert [*translations.faults(catalogue)] == []
    assert (LOCALE / f"{code}.mo").read_bytes() == translations.compiled(catalogue)


def test_each_kind_of_fault_is_found():
    catalogue = translations.read("fr")
    del catalogue["Resume"]
    catalogue.add("No screen says this", "Aucun")
    catalogue["Menu"].string = ""
    catalogue["Board {number}"].string = "Grille {numéro}"
    assert {*translations.faults(catalogue)} >= {
        "missing: 'Resume'",
        "stale: 'No screen says this'",
        "untranslated: 'Menu'",
        "wrong fields: 'Board {number}'",
    }


@pytest.mark.parametrize(
    ("code", "number", "day", "nothing"),
    [
        ("en", "12,345.5", "Friday 25 December 2026", "0 points"),
        ("fr", "12\xa0345,5", "vendredi 25 décembre 2026", "0 point"),
        ("de", "12.345,5", "Freitag, 25. Dezember 2026", "0 Punkte"),
        ("es", "12.345,5", "viernes, 25 de diciembre de 2026", "0 puntos"),
        ("nl", "12.345,5", "vrijdag 25 december 2026", "0 punten"),
    ],
)
def test_numbers_dates_and_plurals_follow_the_language(code, number, day, nothing):
    speak(code)
    assert numeral(12345.5) == number and long_date(date(2026, 12, 25)) == day
    assert tr_n("{count} point", "{count} points", 0) == nothing


def test_a_text_is_found_wherever_it_is_marked():
    source = """f"{tr_n('One', 'Many', 2)}" + tr(N_("Nested") if tr(name) else "")"""
    assert {text for _, text in translations.marked_texts(source)} == {("One", "Many"), "Nested"}
