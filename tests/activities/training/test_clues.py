"""A clue tells the meaning, and never the word."""

import re

import pytest

from game.activities.training.clues import clue_for
from lexicon import shipped
from lexicon.definitions import dictionary
from lexicon.language import english
from tools.words.inflections import regular_bases


@pytest.mark.parametrize(
    ("word", "secret", "kept"),
    [
        ("geese", "goose", "water bird"),
        ("went", r"\bgo\b", "travel"),
        ("lain", r"\blie\b", "resting"),
        ("dying", r"\bdie\b", "stop living"),
        ("unkind", "kind", "humane"),
        ("sadness", "sad", "emotions"),
    ],
)
def test_the_stem_is_blanked_and_the_meaning_kept(word, secret, kept):
    assert not re.search(secret, clue_for(word, shipped().language))
    assert kept in clue_for(word, shipped().language)


def test_thousands_of_common_words_are_not_given_away():
    listed = [word for letter in "bgkuw" for word in shipped().starting_with(letter) if len(word) < 7]
    words = [*filter(shipped().is_common, listed)]
    assert len(words) > 2000
    without_meaning = 0
    for word in words:
        clue = clue_for(word, shipped().language)
        if clue.startswith("Made of"):
            without_meaning += 1
            continue
        secrets = {word, *(meaning.form.split()[-1] for meaning in dictionary().define(word) if meaning.form)}
        for shown in re.findall("[a-z]{3,}", clue.lower()):
            assert secrets.isdisjoint({shown, *(base for _, base in regular_bases(shown))}), (word, clue)
            assert len(word) < 4 or word not in shown, (word, clue)
    assert without_meaning < len(words) / 50


def test_a_word_with_no_meaning_is_clued_by_its_letters_out_of_order():
    assert clue_for("zqxa", shipped().language) == "Made of A Q X Z"
    assert clue_for("aqxz", shipped().language) == "Made of Z X Q A"


def test_a_part_of_the_word_is_not_shown_as_a_gap_for_the_answer():
    assert "the shore of a [part of the answer] or ocean" in clue_for("seaboard", english())
