"""Words planted in boards and racks."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.catalog import GAMES
from game.core.jobs import finish
from lexicon import shipped
from lexicon.language import language

DUE = ("quiet", "garden", "danger", "lamp", "range", "wrist", "moist", "thorn", "plank", "grade")


def plant(game, words, number):
    return finish(
        game.planter.plant(game.sprint.deal(number, language("en")), words, shipped(), Random(number))
    )


def play(game, state, word):
    attempt = game.planter.attempt_on(game.planter.cells_of(state, word))
    return game.rules.judge(state, attempt, shipped()).text


@pytest.mark.parametrize("id", ["bloggle", "loggle", "prolixity"])
def test_three_words_are_planted_and_only_the_letters_change(id):
    game = GAMES[id]
    for number in range(1, 7):
        dealt = game.sprint.deal(number, language("en"))
        state, words = plant(game, Random(number).sample(DUE, len(DUE)), number)
        assert len(words) == 3
        assert [play(game, state, word) for word in words] == [*words]
        assert 3 <= sum(letter in "aeiou" for letter in game.rules.letters(state)) <= 8
        field = "rack" if id == "prolixity" else "faces"
        assert (
            replace(state, **{field: getattr(dealt, field)})
            == dealt
            == game.sprint.deal(number, language("en"))
        )


def test_no_word_is_planted_in_a_straight_line():
    game = GAMES["bloggle"]
    for number in range(1, 7):
        state, _ = plant(game, ["jump"], number)
        path = game.planter.cells_of(state, "jump")
        assert len({end - start for start, end in pairwise(path)}) > 1


def test_a_word_that_fills_the_tray_is_planted_alone():
    game = GAMES["bloggle"]
    state, words = plant(game, ["responsibilities", "jazz", "mock"], 1)
    assert words == ("responsibilities",)
    assert play(game, state, words[0]) == words[0]


def test_each_game_knows_what_it_cannot_hold():
    tray, rack = GAMES["bloggle"].planter, GAMES["prolixity"].planter
    words = ("at", "qat", "strawberries", "misunderstandings")
    assert [*filter(tray.fits, words)] == ["strawberries"]
    assert [*filter(rack.fits, words)] == ["qat"]
