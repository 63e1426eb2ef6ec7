"""Every word can be typed, whether or not the keyboard has its letters."""

from dataclasses import replace

import pygame
import pytest

from game.arcade.play.seats import Seat
from game.core.options import LANGUAGE
from game.modes.cubes import BLOGGLE
from game.modes.growing import GROWING
from game.modes.prolixity import PROLIXITY
from game.modes.swap import SWAP
from game.modes.swap.board import Turn
from tests.scenes.test_seats import hosted


def seated(driver, game, state):
    return hosted(driver, game, state, [Seat()]).view.in_turn


def typed(driver, controls, *texts):
    """Each text is one event, as a dead key's letter is."""
    for text in texts:
        driver.post(pygame.TEXTINPUT, text=text)
    driver.wait()
    return controls.word_in_hand


@pytest.mark.parametrize(
    ("game", "both", "only_accented"),
    [(BLOGGLE, "caxx ñnxx axxx xxxx", "caxx ñxxx axxn xxxx"), (PROLIXITY, "cañnaxxxxx", "cañaxxxxxx")],
    ids=["cubes", "rack"],
)
def test_a_plain_letter_reaches_its_twin_and_an_apostrophe_insists(driver, game, both, only_accented):
    controls = seated(driver, game, game.rules.deal_letters({LANGUAGE.key: "es"}, both))
    assert typed(driver, controls, *"cán") == "can"
    assert controls.message == "Type ' to make it Ñ"
    for keys in ("cana", "can'a", "CAÑA", ("c", "a", "n\u0303", "a"), "can\u0303a"):
        controls.clear()
        assert typed(driver, controls, *keys) == ("cana" if keys == "cana" else "caña")
    controls = seated(driver, game, game.rules.deal_letters({LANGUAGE.key: "es"}, only_accented))
    assert typed(driver, controls, *"can'a") == "caña"
    controls.clear()
    assert typed(driver, controls, *"cana") == "caña"


def test_a_chain_turns_to_the_accented_cube_when_a_later_letter_needs_it(driver):
    state = BLOGGLE.rules.deal_letters({LANGUAGE.key: "de"}, "ufüs xxxs xxxx xxxx")
    controls = seated(driver, BLOGGLE, state)
    assert [typed(driver, controls, text) for text in ("fu", "ß")] == ["fu", "füss"]


def test_letter_swap_finds_and_claims_a_tile_with_an_accent(driver):
    deal = SWAP.rules.deal({LANGUAGE.key: "de"}, 1)
    state = replace(deal, letters="tür".ljust(100, "x"))
    controls = seated(driver, SWAP, state)
    typed(driver, controls, "u")
    assert controls.board.cursor == 1
    controls = seated(driver, SWAP, replace(state, player_claims=True, red=(0,), last=Turn(0, 0, ())))
    assert typed(driver, controls, *"tur") == "tür"
    assert controls.claim() and controls.state.score == 8


def test_growing_words_finds_a_letter_with_an_accent(driver):
    state = replace(GROWING.rules.deal({LANGUAGE.key: "es"}, 1), plot="...ñ".ljust(144, "."))
    controls = seated(driver, GROWING, state)
    typed(driver, controls, "n")
    assert controls.board.cursor == 3


@pytest.mark.parametrize(("game", "letters"), [(BLOGGLE, "röte xoxx feue xüxr"), (PROLIXITY, "röteofeuer")])
def test_a_german_e_makes_an_umlaut_unless_a_word_goes_on_with_it(driver, game, letters):
    controls = seated(driver, game, game.rules.deal_letters({LANGUAGE.key: "de"}, letters))
    assert typed(driver, controls, *"roete") == "röte"
    controls.clear()
    assert typed(driver, controls, *"feuer") == "feuer"
