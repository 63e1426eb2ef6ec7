"""When the loop draws, sleeps and lets the screensaver start."""

from itertools import count
from unittest.mock import patch

import pygame
import pytest

from game.engine import sdl
from game.engine.clock import SystemClock
from game.engine.loop import REST, TICK, UNATTENDED_AFTER
from game.engine.tween import Timer
from game.modes.cubes import BLOGGLE


@pytest.fixture(autouse=True)
def _whole_menu(driver):
    driver.wait(1)
    driver.picture()


def frames_in(driver, seconds):
    loop, start = driver.loop, driver.loop.clock.now()
    count = 0
    while loop.clock.now() - start < seconds:
        loop.wait()
        loop.frame()
        count += 1
    return count


def test_oversleeping_does_not_slow_the_frame_rate(driver):
    sleep = driver.loop.clock.sleep
    Timer(driver.app.stage.timeline, 9).start()
    with patch.object(driver.loop.clock, "sleep", lambda seconds: sleep(seconds + 0.003)):
        assert frames_in(driver, 2) in (120, 121)


@pytest.mark.parametrize(("vsync_blocks", "rates"), [(True, range(143, 146)), (False, range(144, 155))])
def test_with_a_gpu_the_screen_sets_the_pace(driver, monkeypatch, vsync_blocks, rates):
    clock, painter = driver.loop.clock, driver.display.painter
    monkeypatch.setattr(painter, "has_gpu", True)
    monkeypatch.setattr(sdl, "refresh_rate", lambda window: 144)
    if vsync_blocks:
        monkeypatch.setattr(
            painter, "present", lambda: clock.sleep(1 / 144 - (clock.now() + 1e-7) % (1 / 144) + 1e-7)
        )
    Timer(driver.app.stage.timeline, 9).start()
    assert frames_in(driver, 1) in rates


def test_a_still_screen_rests_and_loses_no_ticks(driver):
    frames_in(driver, 3)
    before = driver.app.stage.timeline.now
    assert frames_in(driver, 5 - TICK) == 5 / REST
    assert driver.app.stage.timeline.now - before == pytest.approx(5)


def test_input_that_ends_a_rest_is_animated_from_its_start(driver):
    frames_in(driver, 3)
    driver.loop.wait()
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    menu = driver.screen
    driver.loop.frame()
    assert driver.screen is not menu and driver.screen._entrance.progress < 0.1


def test_timed_play_never_rests(driver):
    driver.start(BLOGGLE, number=5)
    driver.picture()
    frames_in(driver, 2)
    assert frames_in(driver, 3) >= 180


def test_waiting_ends_with_an_event_and_leaves_it_to_be_read(driver):
    driver.post(pygame.QUIT)
    SystemClock().wait_for_input(3600)
    driver.wait()
    assert driver.screen is None


@pytest.mark.parametrize(
    "event", ["RENDER_TARGETS_RESET", "WINDOWFOCUSGAINED", "WINDOWRESTORED", "WINDOWEXPOSED"]
)
def test_a_window_that_may_have_lost_its_picture_is_shown_whole(driver, event):
    frames_in(driver, 2)
    driver.post(getattr(pygame, event))
    with patch.object(driver.display.painter, "_show") as show:
        driver.loop.frame()
    assert pygame.Rect((0, 0), driver.display.size) in show.call_args.args[0]


def test_the_screensaver_may_start_only_when_nobody_is_playing(driver, keyboard):
    def is_allowed():
        driver.loop.frame()
        return pygame.display.get_allow_screensaver()

    driver.start(BLOGGLE, number=5)
    assert not is_allowed()
    keyboard.tap(pygame.K_ESCAPE)
    assert is_allowed()
    keyboard.choose("Menu")
    assert not is_allowed()
    driver.post(pygame.WINDOWMINIMIZED)
    assert is_allowed()
    driver.post(pygame.WINDOWFOCUSGAINED)
    keyboard.choose("Settings")
    assert not is_allowed()
    driver.wait(UNATTENDED_AFTER + 1)
    assert is_allowed()


def test_waiting_for_vsync_takes_no_time_from_a_search(driver, monkeypatch):
    def search():
        while True:
            steps.append(clock.sleep(0.001))
            yield

    steps, clock, painter = [], driver.loop.clock, driver.display.painter
    monkeypatch.setattr(painter, "has_gpu", True)
    monkeypatch.setattr(painter, "present", lambda: clock.sleep(TICK))
    driver.loop.stopwatch = clock.now
    driver.screen.jobs.start("search", search())
    driver.post(pygame.WINDOWEXPOSED)
    driver.loop.frame()
    assert len(steps) >= 4


def test_a_long_frame_spares_a_search_its_step_but_a_slow_machine_does_not(driver):
    def search():
        while True:
            steps.append(loop.frames)
            yield

    steps, loop = [], driver.loop
    driver.draw_until_whole()
    loop.stopwatch = loop.clock.now
    loop.frame()
    loop.frames, loop.stopwatch = 0, count().__next__
    driver.screen.jobs.start("search", search())
    driver.screen.work = driver.screen.jobs.step
    for _ in range(9):
        loop.frame()
    assert steps == [4, 8]


def test_the_first_frame_of_a_launch_has_all_of_the_menu_but_its_flourishes(driver, monkeypatch):
    def note_and_quit():
        lacked.append(driver.loop.canvas.lacks_essentials)
        driver.post(pygame.QUIT)

    driver.restart()
    lacked = []
    monkeypatch.setattr(driver.display.painter, "present", note_and_quit)
    driver.loop.run()
    assert lacked == [False]
