"""Rivals' and keepers' expressions, and the events that bring them on."""

from itertools import combinations
from unittest.mock import patch

import pytest

from game.activities.run.keepers import KEEPERS
from game.activities.run.pictures import keeper_face
from game.activities.versus.reveal.podium import Podium
from game.activities.versus.reveal.standings import Standings
from game.activities.versus.rules import rival_entrant
from game.core.parts.rivals import BEAR, FOX, FROG, RIVALS
from game.core.player.preferences import REDUCED_MOTION
from game.engine.drawing.pictures import Sprite
from game.engine.drawing.raster import Rasteriser
from game.engine.input.actions import KEYBOARD
from game.modes.cubes import BLOGGLE
from game.modes.cubes.rules import Word
from game.modes.prolixity import PROLIXITY
from game.ui.emblems import Mood, face
from tests.activities.run.test_pictures import unlike_pixels
from tests.activities.versus.parties import seat_party
from tests.activities.versus.reveal.endings import CUP, exits, played, reveal, show
from tests.support.run_rounds import open_round, prepare


def moods_shown(driver, name):
    canvas = driver.loop.canvas
    with patch.object(canvas, "draw", wraps=canvas.draw) as draw:
        driver.loop.draw()
    pictures = [call.args[0] for call in draw.call_args_list]
    faces = [each for each in pictures if isinstance(each, Sprite) and each.name.endswith(f"/{name}")]
    # Small ones only mark whose cursor or line it is.
    return {Mood(mood) for each in faces for mood, shown in each.values if shown == "inline" and each.w > 60}


def test_every_mood_of_every_rival_and_keeper_looks_different():
    rasteriser = Rasteriser(1)
    sets = [[face(rival.id, 64, mood) for mood in Mood] for rival in RIVALS]
    sets += [[keeper_face(id, 64, mood) for mood in Mood if mood is not Mood.THINKING] for id in KEEPERS]
    for pictures in sets:
        for one, other in combinations(map(rasteriser.surface, pictures), 2):
            assert unlike_pixels(one, other) > 150, pictures[0].name


def test_a_face_without_the_expression_stays_calm():
    surface = Rasteriser(1).surface
    assert not unlike_pixels(surface(face("cat", 64, Mood.DISMAYED)), surface(face("cat", 64)))
    assert not unlike_pixels(
        surface(keeper_face("mime", 64, Mood.THINKING)), surface(keeper_face("mime", 64))
    )


def test_a_rival_thinks_loses_its_word_scores_and_is_overtaken(driver):
    seat_party(driver, [BLOGGLE], KEYBOARD, FROG)
    match = driver.screen.match
    person, frog = match.seats
    driver.wait(2)
    assert moods_shown(driver, "frog") == {Mood.THINKING}
    assert match.attempt(person, frog.attempt) is None
    assert moods_shown(driver, "frog") == {Mood.DISMAYED}
    driver.wait(2)
    assert moods_shown(driver, "frog") == {Mood.THINKING}
    match.play(frog, Word("aaa", (0, 1, 2), 50))
    assert moods_shown(driver, "frog") == {Mood.PLEASED}
    match.play(person, Word("bbb", (0, 1, 2), 1))
    assert moods_shown(driver, "frog") == {Mood.PLEASED}
    match.play(person, Word("ccc", (0, 1, 2), 99))
    assert moods_shown(driver, "frog") == {Mood.DISMAYED}


def test_the_ceremonies_please_the_first_and_dismay_the_last(driver):
    def moods():
        return [mood for name in ("fox", "bear", "frog") for mood in moods_shown(driver, name)]

    entrants, judged = [*map(rival_entrant, (FOX, BEAR, FROG))], [Mood.PLEASED, Mood.CALM, Mood.DISMAYED]
    reveal(driver, played(driver.app, entrants, (9, 5, 1)), seconds=0.5)
    assert moods() == [Mood.CALM] * 3
    driver.wait(3)
    assert moods() == judged
    for ceremony, games in ((Standings, CUP), (Podium, CUP[:1])):
        show(driver, ceremony(played(driver.app, entrants, (9, 5, 1), games=games), exits([])), 3)
        assert moods() == judged


@pytest.mark.parametrize(
    ("keeper", "stage", "target", "mood"),
    [
        ("taxman", 2, 10**6, Mood.PLEASED),
        ("leveller", 2, 10**6, Mood.PLEASED),
        ("taxman", 0, 10**6, Mood.CALM),
        ("collector", 2, 10**6, Mood.CALM),
        ("taxman", 2, 1, Mood.DISMAYED),
    ],
)
def test_a_keeper_reacts_to_a_word(driver, mouse, keeper, stage, target, mood):
    screen = open_round(driver, PROLIXITY, target=target, stage=stage, keeper=keeper, tickets=3)
    last = prepare(mouse, screen)
    assert moods_shown(driver, keeper) == {Mood.CALM}
    mouse.pick(last)
    screen.show.skip()
    driver.wait(0.5)
    assert moods_shown(driver, keeper) == {mood}


def test_a_keeper_enjoys_a_missed_target(driver, mouse):
    screen = open_round(driver, PROLIXITY, keeper="hare")
    while not screen.match.has_result:
        mouse.pick(prepare(mouse, screen))
        screen.show.skip()
        driver.wait(0.5)
    assert moods_shown(driver, "hare") == {Mood.PLEASED}


@pytest.mark.parametrize("is_still", [False, True])
def test_passing_a_medal_dismays_its_rival_for_a_moment(driver, is_still):
    driver.app.change(REDUCED_MOTION, is_still)
    screen = driver.start(BLOGGLE, number=48213)
    screen.match.play(screen.match.seats[0], Word("aaa", (0, 1, 2), screen.session.medals.bronze))
    driver.wait(0.5)
    assert moods_shown(driver, "rabbit") == {Mood.DISMAYED}
    driver.wait(2)
    assert not moods_shown(driver, "rabbit")
