"""What the game offers is fit for a family, and with the setting on, so is what it accepts."""

from game.arcade.play.match import rehearsal
from game.arcade.play.seats import Seat
from game.core.jobs import finish
from game.core.player.preferences import FAMILY, VERIFY_ONLINE
from game.modes.cubes import BLOGGLE
from game.modes.prolixity import PROLIXITY
from game.modes.swap import SWAP
from game.modes.swap.rules import Play
from lexicon import shipped
from tests.modes.swap.test_swap_rules import board


def test_the_family_setting_refuses_a_hidden_word_and_asks_nobody_about_it(driver, keyboard, dictionary):
    assert not driver.app.settings[FAMILY]
    driver.app.change(VERIFY_ONLINE, True)
    keyboard.choose("Settings", "Words", "Family words", "Done")
    for game, letters in ((BLOGGLE, "shit xxxx xxxx xxxx"), (PROLIXITY, "shitxxxxaa")):
        session = driver.start(game, letters=letters).session
        keyboard.enter("shit")
        assert "Family words is on" in driver.text_shown() and not session.turn and not dictionary.asked
    driver.app.change(FAMILY, False)
    keyboard.enter("")
    assert session.score


def test_no_hint_offers_or_spells_out_a_delicate_word():
    for game, letters in ((BLOGGLE, "rape xxxd xxxx xxxx"), (PROLIXITY, "sextantvvv")):
        hints = finish(game.hints(game.rules.deal_letters({}, letters), shipped()))
        shown = [word.strip(",").lower() for hint in hints for word in hint.text.split() if word.isupper()]
        assert shown and all(map(shipped().is_polite, shown))


def test_the_demo_finds_no_delicate_word_by_itself():
    match = rehearsal(SWAP, board("sex"), [seat := Seat()])
    match.attempt(seat, Play((2, 2)))
    assert match.session.turn == 1 and match.words[seat] == []
