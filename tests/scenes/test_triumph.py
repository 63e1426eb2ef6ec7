"""The head of the results, and the picture to share."""

from dataclasses import replace
from datetime import date
from itertools import count

import pygame
import pytest

from game.catalog import GAMES
from game.core.jobs import finish
from game.core.medals import Medals
from game.core.parts.coaching import Note, ReviewTab
from game.engine.drawing.offscreen import render_png
from game.scenes.results.coach import Coach
from game.scenes.results.postcard import SIZE, draw_postcard
from game.scenes.results.triumph import against_the_rivals
from game.storage.album import Album
from tests.support.ghosts import played_by_a_rival


@pytest.fixture
def session(driver):
    session = played_by_a_rival(driver.arcade, GAMES["bloggle"])
    session.medals = Medals(1, 2, 900)
    driver.app.play(session)
    driver.wait(1)
    return session


def test_the_results_stand_in_the_place_and_lead_with_the_triumph(driver, session):
    best, rarest = driver.screen.head.highlights
    words, familiarity = driver.app.records.words(session), driver.arcade.lexicon.familiarity
    assert best.points == max(each.points for each in words)
    assert familiarity((rarest or best).word) == min(familiarity(each.word) for each in words)
    assert driver.screen.scenery == "kitchen"
    assert "Silver You beat the Bear!" in driver.text_shown()
    score = session.score
    assert against_the_rivals(replace(session, medals=Medals(score + 2, 800, 900))) == "2 points from bronze!"
    assert against_the_rivals(replace(session, medals=Medals(700, 800, 900))) == "Next, catch the Rabbit!"
    assert against_the_rivals(replace(session, medals=Medals(score, 800, 900))) == "A dead heat"


def test_the_coach_opens_on_its_first_tab_that_has_rows(driver, session, monkeypatch):
    def coach(review, state, *_):
        review.tabs = [ReviewTab("Missed", "", []), ReviewTab("Found", "", [Note("ONE", "1", state)])]
        yield

    monkeypatch.setitem(vars(session.game), "coach", coach)
    driver.screen.open(Coach(driver.app, session))
    driver.wait(0.5)
    assert [note.text for note in driver.screen.notes.items] == ["ONE"]


def test_each_device_saves_a_picture_and_never_over_another(driver, session, hand, folder):
    taken = folder / f"lexicade-bloggle-{driver.app.dealer.today}.png"
    taken.write_text("mine")
    hand.choose("Share", "Save a picture")
    (saved,) = set(folder.glob("*.png")) - {taken}
    assert pygame.image.load(saved).size == (1200, 630) != driver.display.size
    assert taken.read_text() == "mine"
    assert f"Saved as {saved.name}" in driver.text_shown()


def test_a_picture_that_cannot_be_saved_says_why(driver, session, mouse, folder):
    driver.app.album.folders = [folder / "gone" / "away"]
    mouse.choose("Share", "Save a picture")
    assert "The picture could not be saved: " in driver.text_shown()
    assert not [*folder.rglob("*.png*")]


def test_the_data_folder_takes_what_the_pictures_folder_will_not(tmp_path, folder):
    pictures = tmp_path / "Pictures"
    assert Album(pictures, folder).add("one", b"1") == pictures / "one.png"
    assert Album(pictures / "one.png", folder).add("two", b"2") == folder / "two.png"
    assert (folder / "two.png").read_bytes() == b"2"


def test_only_a_dailys_picture_gives_no_word_away(driver, session, monkeypatch):
    def pictures():
        return [
            finish(render_png(SIZE, lambda canvas, each=each: draw_postcard(canvas, driver.app, [each])))
            for each in (session, replace(session, day=date(2026, 3, 1)))
        ]

    ordinary, daily = pictures()
    monkeypatch.setattr(driver.app.records, "words", lambda _: [])
    wordless, wordless_daily = pictures()
    assert ordinary != wordless and daily == wordless_daily


def test_the_coach_has_its_review_ready_as_the_results_open(driver, mouse):
    screen = driver.start(GAMES["bloggle"], number=5)
    mouse.play(driver.bot_attempt())
    screen.match.stop()
    driver.wait(1)
    driver.loop.stopwatch = count().__next__  # from here on there is no time for searches
    while driver.screen is screen:
        driver.loop.clock.sleep(0.1)
        driver.loop.advance()
    assert driver.screen.notes.items and "Looking…" not in driver.text_shown()
