from game import cli, launch
from game.catalog import GAMES
from game.core.jobs import finish
from game.engine.input import clipboard
from game.scenes.results.race_result import RaceResult
from tests.support.ghosts import message_for, played_by_a_rival

BLOGGLE, PROLIXITY = GAMES["bloggle"], GAMES["prolixity"]


def test_one_device_alone_shares_a_ghost_pastes_it_and_sees_its_words_at_the_end(driver, hand):
    theirs = played_by_a_rival(driver.arcade, PROLIXITY, moves=2)
    words = [each.word.upper() for each in driver.arcade.records.words(theirs)]
    driver.app.play(theirs)
    driver.wait(0.1)
    hand.choose("Share", "Done", "Menu", "Challenge code", "Paste")
    driver.wait(0.1)
    hand.choose("Race the ghost")
    driver.wait(1)
    assert driver.session.ghost.result == theirs.score and not {*words} & {*driver.text_shown().split()}
    driver.screen.match.stop()
    driver.wait(2.5)
    assert isinstance(driver.screen, RaceResult) and "The ghost wins" in driver.text_shown()
    assert {row.word.upper() for row in driver.screen.words.items if row.icon} == {*words}
    hand.choose("Rematch")
    assert driver.session.ghost.result == theirs.score and not driver.session.is_over


def test_against_the_clock_the_ghost_climbs_and_the_lead_changes(driver, mouse):
    theirs = played_by_a_rival(driver.arcade, BLOGGLE, moves=3)
    driver.app.play(theirs)
    driver.wait(0.1)
    mouse.choose("Race yourself", "Race the ghost")
    ghost = driver.session.ghost
    driver.wait(1.6)
    driver.wait(ghost.climb[1][0] + 1)
    assert driver.screen.hud.ghost_tag.score == ghost.climb[1][1] > 0
    assert not any(word.upper() in driver.text_shown().split() for word, _ in ghost.words)
    while driver.session.score <= driver.screen.hud.ghost_tag.score:
        mouse.play(driver.bot_attempt())
    assert "You lead!" in driver.text_shown()


def test_after_a_race_the_player_may_race_their_new_ghost(driver, mouse):
    driver.app.play(played_by_a_rival(driver.arcade, PROLIXITY, moves=2))
    driver.wait(0.1)
    mouse.choose("Race yourself", "Race the ghost")
    driver.wait(2)
    mouse.play(driver.bot_attempt())
    mine = driver.session
    driver.screen.match.stop()
    driver.wait(3)
    mouse.choose("Race your new ghost")
    assert driver.session is not mine and driver.session.ghost.result == mine.score > 0


def test_a_game_that_has_lost_moves_says_that_it_has_no_ghost(driver, mouse):
    driver.app.play(played_by_a_rival(driver.arcade, BLOGGLE, moves=3))
    driver.wait(0.1)
    results = driver.screen
    driver.arcade.stores.database.execute("DELETE FROM moves WHERE turn > 1")
    mouse.choose("Race yourself")
    assert driver.screen is results and "it has no ghost" in driver.text_shown()


def test_a_ghost_that_is_cut_short_leaves_the_plain_challenge(driver, mouse):
    theirs = played_by_a_rival(driver.arcade, PROLIXITY, moves=1)
    clipboard.put(message_for(driver.arcade, theirs)[:-5])
    mouse.choose("Challenge code", "Paste")
    driver.wait(0.1)
    assert "cut short" in driver.text_shown()
    mouse.choose("Play the deal")
    assert (driver.session.to_beat, driver.session.ghost) == (theirs.score, None)


def test_a_whole_message_on_the_command_line_starts_its_race(arcade, tmp_path, monkeypatch):
    theirs, opened = played_by_a_rival(arcade, PROLIXITY, moves=1), []
    monkeypatch.setattr(launch, "play", lambda arcade, window, session: opened.append(session))
    cli.main(["--code", message_for(arcade, theirs), "--data-dir", str(tmp_path / "friend")])
    assert (opened[0].ghost, opened[0].practice) == (finish(arcade.records.ghost_of(theirs)), None)
