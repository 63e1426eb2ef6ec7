from dataclasses import replace
from gettext import NullTranslations
from unittest.mock import patch

import pygame

from game.activities.versus.reveal.standings import Standings
from game.activities.versus.reveal.wins_screen import WinsScreen
from game.activities.versus.rules import Entrant
from game.core.parts.contest import Handicap
from game.core.player.names import MAX_NAME_LENGTH
from game.core.player.preferences import LARGE_TEXT, REDUCED_MOTION
from game.i18n import use_translations
from tests.activities.versus.reveal.endings import CUP, exits, played, players, reveal, show
from tests.scenes.test_pseudo_language import PseudoLanguage
from tests.support.inspection import misfits


def test_the_reveal_tells_all_and_a_rematch_is_one_press(driver, hand):
    ada, bo = players(driver.app, "Ada", "Bo")
    played(driver.app, [bo, ada], (5, 1))
    doubled = replace(bo, handicap=Handicap(multiplier=2))
    taken = reveal(driver, played(driver.app, [ada, doubled], (3, 6)))
    text = driver.text_shown()
    for part in ("Bo wins!", "Won by 3 points", "×2", "2 words", "3 words", "BEST WORD +4", "0–2", "calm"):
        assert part in text
    hand.choose("Rematch")
    hand.choose("Change seats")
    assert taken == ["rematch", "lobby"]
    hand.choose("Menu")
    assert len(driver.app.stage.stack.scenes) == 1


def test_mashing_does_nothing_and_does_not_hold_up_another_seat(driver, pad, keyboard):
    taken = reveal(driver, played(driver.app, players(driver.app, "Ada", "Bo"), (3, 6)), seconds=0.1)

    def mash(times):
        for _ in range(times):
            pad.tap("A", "B")
            driver.wait(0.2)

    mash(4)
    assert "Bo wins!" not in driver.text_shown()
    keyboard.confirm()
    keyboard.confirm()
    assert "Bo wins!" in driver.text_shown()
    mash(4)
    assert not taken
    keyboard.confirm()
    assert taken == ["rematch"]


def test_reduced_motion_shows_it_at_once_with_one_fanfare(driver, keyboard):
    driver.app.change(REDUCED_MOTION, True)
    with patch.object(driver.app.stage.audio, "play") as play:
        taken = reveal(driver, played(driver.app, players(driver.app, "Ada", "Bo"), (3, 2)), seconds=0.1)
        keyboard.confirm()
    assert "Ada wins!" in driver.text_shown()
    assert [call.args[0] for call in play.call_args_list] == ["fanfare"]
    assert not taken


def test_ties_and_a_hidden_word(driver):
    guests = [Entrant(name, "owl") for name in ("Ada", "Bo", "Cy")]
    assert driver.app.word_book.lexicon.is_hidden("shit")
    for scores, headline in {(0, 0, 0): "It's a draw!", (4, 1, 4): "Ada and Cy tie!"}.items():
        reveal(driver, played(driver.app, guests, scores), missed="shit")
        text = driver.text_shown()
        assert headline in text
        assert "NOBODY FOUND" not in text
        assert "HEAD TO HEAD" not in text


def test_struck_out_words_are_listed_but_do_not_count(driver, pad):
    reveal(driver, played(driver.app, players(driver.app, "Ada", "Bo"), (2, 1), struck_out=("wired",)))
    assert "2 words 1 struck out BEST WORD +1" in driver.text_shown()
    pad.choose("All the words")
    assert "DREAM +2 MATE +1 WIRED 0 MATE +1 RIOT +1" in driver.text_shown()
    pad.confirm()
    assert driver.screen.word == "dream"


def test_a_cup_goes_by_the_standings_to_a_podium_that_can_be_shared(driver, pad):
    app, rounds = driver.app, [(1, 2, 0), (2, 1, 0), (1, 1, 0), (1, 1, 0), (0, 0, 9)]
    seats = players(app, "Ada", "Bo", "Cy")
    taken = reveal(driver, played(app, seats, rounds[0], games=CUP))
    pad.confirm()
    driver.wait(2)
    text = driver.text_shown()
    assert all(row in text for row in ("1st Bo +4 4", "2nd Ada +2 2", "3rd Cy +0 0", "Round 2 of 5"))
    assert app.games[1].contest.rule in text
    pad.confirm()
    assert taken == ["next_round"]

    taken = reveal(driver, played(app, seats, *rounds, games=CUP))
    pad.confirm()
    driver.wait(3)
    text = driver.text_shown()
    assert "Ada and Bo share the cup!" in text
    assert text.count("1st · 14 points") == 2
    assert "3rd · 8 points" in text
    pad.confirm()
    assert taken == ["rematch"]


def test_the_standings_open_a_cup_with_nothing_to_skip(driver, keyboard):
    taken = []
    show(driver, Standings(played(driver.app, players(driver.app, "Ada", "Bo"), games=CUP), exits(taken)))
    assert "Round 1 of 5" in driver.text_shown()
    keyboard.confirm()
    assert taken == ["next_round"]


def test_the_wins_of_nobody_and_of_twelve(driver, keyboard, mouse):
    show(driver, WinsScreen(driver.app))
    assert "No wins yet" in driver.text_shown()
    last, *others = players(driver.app, "Zed", *(f"P{index}" for index in range(11)))
    for other in others:
        played(driver.app, [last, other], (1, 2))
    show(driver, WinsScreen(driver.app))
    assert "Zed 1 0 0" in driver.text_shown()
    for _ in others:
        keyboard.step(0, 1)
    mouse.click(driver.screen.opponents.box.centre)
    for turn in (1, 1, -1):
        driver.post(pygame.MOUSEWHEEL, x=0, y=turn, flipped=False)
        driver.wait()
    text = driver.text_shown()
    assert "Zed against…" in text
    assert "P9 0 1 0" in text


def test_all_fits_with_long_names_in_a_longer_language_and_larger_text(driver, keyboard):
    app = driver.app
    app.change(LARGE_TEXT, True)
    app.change(REDUCED_MOTION, True)
    seats = players(app, *(letter * MAX_NAME_LENGTH for letter in "MNOW"))
    rounds = [(12345, 12345, 3, 0)] * 5
    use_translations(PseudoLanguage())
    try:
        reveal(driver, played(app, seats, rounds[0], struck_out=("mate",)), seconds=0.6)
        assert not misfits(driver)
        keyboard.step(1, 0)
        keyboard.confirm()
        assert not misfits(driver)
        for count in range(1, 6):
            reveal(driver, played(app, seats, *rounds[:count], games=CUP), seconds=0.6)
            keyboard.confirm()
            assert not misfits(driver)
        show(driver, WinsScreen(app))
        assert not misfits(driver)
    finally:
        use_translations(NullTranslations())
