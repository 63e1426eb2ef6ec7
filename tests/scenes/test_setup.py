from dataclasses import replace

from game.catalog import GAMES
from game.core.jobs import finish
from game.core.player.preferences import LARGE_TEXT
from game.scenes.menus.setup import Setup
from game.scenes.results.race_result import RaceResult
from tests.support.ghosts import played_by_a_rival
from tests.support.inspection import misfits


def shown(driver, screen):
    driver.app.stage.stack.push(screen)
    driver.wait(0.5)
    assert not misfits(driver)
    return driver.text_shown()


def test_an_empty_top_ten_invites_until_it_has_a_score(driver):
    app, game = driver.app, GAMES["bloggle"]
    app.change(LARGE_TEXT, True)
    empty = shown(driver, Setup(app, app.cabinet(game)))
    assert "First place is waiting" in empty and "SCORE" not in empty
    played_by_a_rival(driver.arcade, game)
    scored = shown(driver, Setup(app, app.cabinet(game)))
    assert "First place is waiting" not in scored and "SCORE" in scored and "The Fox" in scored


def test_a_player_is_told_apart_from_their_own_ghost(driver):
    session = played_by_a_rival(driver.arcade, GAMES["bloggle"])
    ghost = finish(driver.app.records.ghost_of(session))
    ghost = replace(ghost, words=(*ghost.words, ("zebra", 2)))
    text = shown(driver, RaceResult(driver.app, replace(session, ghost=ghost), ghost))
    assert f"{session.player}’s ghost" in text and "1 word that you missed" in text
