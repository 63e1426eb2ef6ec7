"""The arcade's own screens, and what comes from outside, in other languages."""

import json
from gettext import NullTranslations

import pytest

from game.arcade.sharing.challenge import code_for
from game.arcade.sharing.ghost_line import read_message
from game.catalog import GAMES
from game.cli import main
from game.core.jobs import finish
from game.core.options import LANGUAGE, in_language
from game.core.player.preferences import SCREEN_LANGUAGE
from game.i18n import speak, use_translations
from game.launch import system_language
from game.scenes.play.demo import DemoDeal
from lexicon.language import language, offered
from tests.storage.test_by_language import play
from tests.support.ghosts import message_for, played_by_a_rival


def pick(hand, option, code):
    row = next(each for each in hand.driver.screen.widgets if each.id == option.key)
    hand.turn_to(row, offered().index(code))
    hand.driver.wait()


def test_the_two_languages_are_chosen_apart_and_kept(driver, hand, monkeypatch, request):
    class Shouting(NullTranslations):
        def gettext(self, message):
            return {"Quit": "QUIT"}.get(message, message)

    request.addfinalizer(lambda: speak("en"))
    monkeypatch.setattr("game.scenes.shell.app.speak", lambda code: use_translations(Shouting()))
    hand.choose("English")
    pick(hand, LANGUAGE, "de")
    assert "tür" in driver.app.word_book.lexicon and driver.app.settings[SCREEN_LANGUAGE] == "en"
    pick(hand, SCREEN_LANGUAGE, "fr")
    hand.choose("Done")
    assert driver.widget("Deutsch") and driver.widget("QUIT")
    driver.restart()
    assert (driver.app.language.code, driver.app.settings[SCREEN_LANGUAGE]) == ("de", "fr")


@pytest.mark.parametrize(
    ("named", "code"), [("fr_CA.UTF-8", "fr"), ("it:nl:en", "nl"), ("fry", "en"), ("C", "en")]
)
def test_the_system_language_is_the_first_that_we_have(monkeypatch, named, code):
    monkeypatch.setenv("LANGUAGE", named)
    assert system_language() == code


def test_a_ghost_and_its_code_bring_their_language(driver, keyboard):
    arcade, game = driver.arcade, GAMES["bloggle"]
    arcade.word_book.switch_to("es")
    session = played_by_a_rival(arcade, game, in_language({}, language("es")))
    message = message_for(arcade, session)
    arcade.word_book.switch_to("en")
    challenge, ghost, _ = finish(read_message(message, arcade.games, arcade.lexicon))
    assert ghost.score == session.score > 0 and driver.app.language.code == "en"
    keyboard.choose("Challenge code")
    keyboard.enter(code_for(session, arcade.games))
    assert driver.session.opening == challenge.deal().opening == session.opening
    assert driver.app.language.code == "es" and "Español" in driver.app.notices.showing
    driver.app.to_menu()
    driver.wait()
    assert driver.widget("Español")


def test_the_journal_finds_an_accented_letter_from_a_plain_one(driver, mouse, keyboard):
    play(driver.arcade, "es", "caña", "cana", "cafe")
    mouse.choose("Word journal")
    keyboard.type("án")
    driver.wait(0.1)
    assert driver.screen.shelves.items == ["cana", "caña"]
    mouse.choose("Search", "Ñ", "Done")
    driver.wait(0.1)
    assert driver.screen.shelves.items == ["caña"]
    keyboard.type("\bf")
    driver.wait(0.1)
    assert "café" in driver.text_shown()


def test_the_demo_plays_in_the_words_language(driver):
    driver.app.change(LANGUAGE, "fr")
    driver.app.stage.stack.push(DemoDeal(driver.app, driver.app.cabinets[0]))
    driver.wait(0.2)
    assert driver.screen.match.session.language.code == "fr"


def test_commands_follow_the_flag_wherever_it_stands(folder, capsys):
    def run(*arguments):
        assert main(["--data-dir", str(folder), *arguments]) == 0
        return capsys.readouterr().out

    (folder / "settings.json").write_text(json.dumps({LANGUAGE.key: "de"}))
    assert run("define", "HAUS", "--language", "de").startswith("Haus\n")
    assert "año" in run("--language", "es", "solve", "AÑOS" * 4).split()
    for deal in (["5"], ["--daily", "2026-03-01"]):
        english, spanish = (run("deal", "bloggle", *deal, "--language", code) for code in ("en", "es"))
        assert run("deal", "bloggle", *deal) == english != spanish
    with pytest.raises(SystemExit, match="2"):
        run("define", "cat", "--language", "xx")
    assert len(capsys.readouterr().err.splitlines()) == 1
