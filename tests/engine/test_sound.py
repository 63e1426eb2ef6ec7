from array import array
from itertools import pairwise
from unittest.mock import patch

import pygame
import pytest

from game.catalog import GAMES, cabinets
from game.core.parts.rivals import OWL
from game.core.player.preferences import MUSIC_VOLUME
from game.engine.audio import CHANNELS, Audio
from game.engine.music import DUCKED, HALL, LIFTED, RESTING, SOUNDS
from game.ui.screen import Screen
from tests.activities.versus.parties import seat_party
from tests.support.run_rounds import open_round
from tools.sounds.notation import Part, notes

BLOGGLE = GAMES["bloggle"]


@pytest.fixture
def audio(driver):
    audio = driver.app.stage.audio
    driver.app.change(MUSIC_VOLUME, 100)
    audio.start()
    driver.wait_for(pygame_is_playing)
    driver.wait(1)
    return audio


def pygame_is_playing():
    return pygame.mixer.get_init() and pygame.mixer.music.get_busy()


def heard():
    """The music's volume, and whether the drums are playing."""
    volume = pytest.approx(pygame.mixer.music.get_volume(), abs=0.01)
    return volume, pygame.mixer.Channel(CHANNELS).get_busy()


def visit(driver, scenery, is_overlay=False):
    screen = Screen(driver.app.stage)
    screen.scenery, screen.is_overlay = scenery, is_overlay
    driver.app.stage.stack.push(screen)


def test_a_piece_starts_only_when_the_place_changes(driver, audio):
    places = [cabinet.scenery for cabinet in cabinets()]
    with patch("pygame.mixer.music.load", wraps=pygame.mixer.music.load) as load:
        for place in places:
            for scenery, is_overlay in (place, False), (place, False), ("", True):
                visit(driver, scenery, is_overlay)
                driver.wait(1.5)
        for scenery in "skyline", "":
            visit(driver, scenery)
            driver.wait(1.5)
    assert [call.args[0].stem for call in load.call_args_list] == [*places, HALL]
    assert pygame_is_playing()


def test_one_piece_fades_out_before_the_next_fades_in(driver, audio):
    visit(driver, "garden")
    volumes = {HALL: [], "garden": []}
    for _ in range(60):
        driver.wait()
        volumes[audio.music.piece].append(pygame.mixer.music.get_volume())
    falling, rising = volumes.values()
    assert falling == sorted(falling, reverse=True) and len(set(falling)) > 10 and falling[-1] == 0
    assert rising == sorted(rising) and len(set(rising)) > 10 and heard() == (RESTING, False)
    with patch("pygame.mixer.music.set_volume") as set_volume:
        driver.wait(1)
    assert not set_volume.called


def test_the_last_seconds_lift_it_until_a_pause(driver, audio, keyboard):
    driver.start(BLOGGLE, number=1)
    driver.wait(driver.session.seconds_left - 12)
    assert heard() == (RESTING, False)
    driver.wait(4)
    assert heard() == (LIFTED, True)
    keyboard.pause()
    driver.wait(1.5)
    assert heard() == (RESTING, False)


def test_the_last_seconds_of_versus_lift_it(driver, audio, keyboard):
    keyboard.type("a")
    seat_party(driver, [BLOGGLE], driver.app.stage.input.last_used, OWL)
    driver.wait(3)
    assert heard() == (RESTING, False)
    driver.wait(driver.screen.match.seconds_left - 8)
    assert heard() == (LIFTED, True)


@pytest.mark.parametrize(("stage", "expected"), [(0, (RESTING, False)), (2, (LIFTED, True))])
def test_a_keeper_lifts_it(driver, audio, stage, expected):
    open_round(driver, BLOGGLE, stage=stage, **({"keeper": "thief"} if stage else {}))
    driver.wait(2)
    assert heard() == expected


@pytest.mark.parametrize(("effects_volume", "expected"), [(1, DUCKED), (0, RESTING)])
def test_it_ducks_under_a_fanfare_that_can_be_heard(driver, audio, effects_volume, expected):
    audio.effects_volume = effects_volume
    audio.play("fanfare")
    driver.wait(1)
    assert heard() == (expected, False)
    driver.wait(2)
    assert heard() == (RESTING, False)


def test_music_that_is_turned_off_is_not_even_decoded(driver, audio):
    driver.app.change(MUSIC_VOLUME, 0)
    driver.wait()
    assert heard() == (0, False)
    driver.wait(1)
    assert not pygame_is_playing()
    driver.app.change(MUSIC_VOLUME, 50)
    driver.wait(1)
    assert pygame_is_playing() and heard() == (RESTING / 2, False)


def test_an_effect_is_never_the_same_take_twice_running(audio):
    channels, takes, volumes = [*map(pygame.mixer.Channel, range(CHANNELS))], [], set()
    for _ in range(12):
        pygame.mixer.stop()
        audio.play("good")
        takes += filter(None, (channel.get_sound() for channel in channels))
        volumes.add(max(channel.get_volume() for channel in channels if channel.get_busy()))
    assert all(take is not last for last, take in pairwise(takes))
    assert len(set(takes)) == 3 and len(volumes) > 3


def test_the_music_is_long_and_light_and_no_mix_can_clip(audio):
    def peak(sound):
        samples = array("h", sound.get_raw())
        return max(max(samples), -min(samples))

    effects = [peak(pygame.mixer.Sound(path)) for path in SOUNDS.glob("*.wav")]
    assert min(effects) > 1000
    for name in [HALL, *(cabinet.scenery for cabinet in cabinets())]:
        piece, drums = (pygame.mixer.Sound(SOUNDS / kind / f"{name}.ogg") for kind in ("music", "lifts"))
        assert piece.get_length() >= 60 and len(piece.get_raw()) % len(drums.get_raw()) == 0
        assert peak(piece) + peak(drums) + CHANNELS * max(effects) < 32768
    assert sum(path.stat().st_size for path in SOUNDS.rglob("*.ogg")) <= 2_500_000


def test_a_score_follows_its_chords_and_must_fill_its_bars():
    played = notes(Part("bass", "R:2 F N", 0), "C | Am G", 4)
    assert [note.pitches for note in played] == [[36], [43], [44], [45], [50], [35]]
    with pytest.raises(ValueError, match="'C5:3' has 3 quavers, and should have 4"):
        list(notes(Part("flute", "C5:3", 0), "C", 4))


@pytest.mark.parametrize(("sound_driver", "opens"), [("dummy", True), ("no such driver", False)])
def test_where_failing_would_stop_the_window_a_device_is_looked_for_first(monkeypatch, sound_driver, opens):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", sound_driver)
    monkeypatch.setattr("game.engine.audio.IS_SLOW_TO_FAIL", True)
    with patch.object(pygame.mixer, "init", wraps=pygame.mixer.init) as init:
        sound = Audio()
        sound.start()
        sound.close()
    assert init.called == bool(pygame.mixer.get_init()) == opens
    pygame.mixer.quit()
