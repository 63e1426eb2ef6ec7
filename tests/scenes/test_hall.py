"""The menu: where it starts, and how far that is from an unfinished game."""

from dataclasses import replace
from types import SimpleNamespace

from game.activities.daily.screen import Daily
from game.activities.run.front.starting import start_ordinary
from game.modes.cubes import LOGGLE
from game.modes.prolixity import PROLIXITY
from game.scenes.menus.cabinet_button import cabinet_buttons
from game.scenes.menus.setup import Setup


def age_every_game(driver):
    """Games are dated to the second, and a test plays several in one."""
    database = driver.arcade.stores.database
    database.transaction(
        lambda: database.execute("UPDATE sessions SET played_at = '2020-01-01T12:00:00+00:00'")
    )


def test_a_returning_player_is_one_press_from_their_game_and_another_from_its_setup(driver, hand):
    session = driver.start(PROLIXITY).session
    hand.play(driver.bot_attempt())
    driver.app.to_menu()
    driver.wait()
    assert f"Continue · {session.score}" in driver.text_shown()
    hand.open_options("Prolixity")
    assert isinstance(driver.screen, Setup)
    hand.back()
    hand.choose("Prolixity")
    assert driver.session.state == session.state != session.opening


def test_the_cursor_starts_on_the_game_played_last_even_if_it_was_begun_first(driver, keyboard):
    chosen = driver.start(PROLIXITY, number=12).session
    driver.start(PROLIXITY)
    driver.start(LOGGLE)
    age_every_game(driver)
    driver.app.play(chosen)
    driver.wait(1)
    keyboard.play(driver.bot_attempt())
    driver.restart()
    keyboard.confirm()
    assert driver.session.id == chosen.id


def test_an_unfinished_daily_is_one_press_away_and_leads_back_to_the_daily_five(driver, keyboard):
    keyboard.choose("Daily five", "Prolixity")
    driver.wait(1)
    daily = driver.session
    driver.restart()
    assert driver.screen.focus.id == "daily"
    keyboard.confirm()
    driver.wait()
    assert driver.session.id == daily.id and isinstance(driver.app.stage.stack.scenes[1], Daily)


def test_an_unfinished_run_is_one_press_away(driver, keyboard):
    driver.start(LOGGLE)
    age_every_game(driver)
    start_ordinary(driver.app, 0, driver.app.saves.keep)
    driver.wait()
    driver.restart()
    assert driver.screen.focus.id == "run"
    keyboard.confirm()
    assert not {"Menu", "Front", "Welcome"} & {type(driver.screen).__name__}


def test_each_newcomer_is_shown_where_to_start_until_they_have_played(driver):
    assert "Start here" in driver.text_shown()
    driver.app.roster.change_player("Ann")
    driver.start(LOGGLE)
    driver.restart()
    assert "Start here" not in driver.text_shown() and driver.screen.focus.id == LOGGLE.id
    driver.app.roster.change_player("Bob")
    driver.screen.resume()
    assert "Start here" in driver.text_shown() and driver.screen.focus.is_signposted


def test_a_sixth_cabinet_fits_beside_the_others(driver):
    sixth = replace(driver.app.cabinets[0], game=SimpleNamespace(id="sixth", title="Sixth"))
    boxes = [each.box for each in cabinet_buttons(driver.app.stage, [*driver.app.cabinets, sixth], print)]
    edges = [0, *(edge for box in boxes for edge in (box.x, box.right)), 1280]
    assert edges == sorted(edges)
