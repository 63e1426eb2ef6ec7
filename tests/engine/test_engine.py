from unittest.mock import patch

import pygame
import pytest

from game.core.player.preferences import FULLSCREEN
from game.engine.drawing.pictures import SMALLEST_TEXT, Text
from game.engine.drawing.text_renderer import TextRenderer
from game.engine.input.actions import Device
from game.engine.scene import Scene, SceneStack
from game.modes.cubes import BLOGGLE
from game.scenes.play.pause import Pause
from game.ui import theme
from tests.support.hands import Pad


@pytest.fixture
def screen(driver):
    return driver.start(BLOGGLE, letters="stew qina herm dzol")


@pytest.mark.parametrize("frames_per_second", [2, 24, 60, 144])
def test_ten_seconds_is_600_ticks_at_any_frame_rate(driver, screen, frames_per_second):
    before = screen.session.ticks
    for _ in range(10 * frames_per_second):
        driver.wait(1 / frames_per_second)
    assert screen.session.ticks - before == 600


def test_an_hours_sleep_pauses_and_costs_no_time(driver, screen):
    before = screen.session.ticks
    driver.loop.clock.sleep(3600)
    driver.wait()
    assert isinstance(driver.screen, Pause) and screen.session.ticks == before


def test_losing_focus_pauses_and_drops_a_drag_unsubmitted(driver, screen, mouse):
    mouse.down(screen.hud.controls.board.cells[0].centre)
    mouse.move(screen.hud.controls.board.cells[3].centre)
    driver.post(pygame.WINDOWFOCUSLOST)
    mouse.up((0, 0))
    assert isinstance(driver.screen, Pause) and screen.session.score == 0


def test_a_still_screen_is_not_redrawn_and_input_shows_in_the_next_frame(driver, keyboard):
    def frames_drawn_in(count):
        with patch.object(driver.loop, "draw", wraps=driver.loop.draw) as draw:
            for _ in range(count):
                driver.loop.clock.sleep(1 / 60)
                driver.loop.frame()
        return draw.call_count

    frames_drawn_in(90)
    driver.draw_until_whole()
    assert frames_drawn_in(60) == 0
    driver.post(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0)
    assert frames_drawn_in(1) == 1


def test_scene_changes_wait_for_the_commit():
    class Noting(Scene):
        def resume(self):
            notes.append(("resume", self))

        def suspend(self):
            notes.append(("suspend", self))

    notes, stack, (first, second, third) = [], SceneStack(), (Noting(), Noting(), Noting())
    stack.push(first)
    assert stack.top is None and stack.commit()
    stack.push(second)
    stack.replace(third)
    stack.commit()
    assert stack.scenes == [first, third]
    assert notes == [("resume", first), ("suspend", first), ("resume", third)]


def test_prompts_follow_the_device_last_used(driver, screen, mouse, keyboard):
    pad = Pad(driver)
    assert screen.device is Device.PAD
    seen = []
    for act in (lambda: keyboard.type("s"), lambda: mouse.click((5, 5)), lambda: pad.tap("Y")):
        act()
        seen.append((screen.device, screen.prompts()[0].label))
    assert seen == [
        (Device.KEYBOARD, "Type a word"),
        (Device.MOUSE, "Trace a word"),
        (Device.PAD, "Pick, or hold to trace"),
    ]


def test_unplugging_pauses_only_for_the_pad_in_use_and_a_new_pad_works(driver, screen, pad):
    spare = Pad(driver)
    pad.tap("A")
    spare.unplug()
    assert driver.screen is screen
    pad.unplug()
    assert isinstance(driver.screen, Pause)
    pad.plug_in()
    pad.tap("A")
    assert driver.screen is screen


def test_the_stick_has_a_dead_zone_and_eight_ways(screen, pad):
    visited = []
    for x, y in ((0.2, -0.2), (0.7, 0.7), (0.9, 0.2), (0.45, 0), (0.9, 0), (0, 0), (-0.7, 0.7)):
        pad.tilt(x, y)
        visited.append(screen.hud.controls.board.cursor)
    assert visited == [0, 5, 5, 5, 5, 5, 8]


def test_the_cursor_wraps_and_speeds_up_when_held(driver, screen, pad):
    pad.tap("DPAD_LEFT", "DPAD_UP")
    assert screen.hud.controls.board.cursor == 15
    pad.hold("DPAD_RIGHT")
    moved_at = []
    for tick in range(90):
        before = screen.hud.controls.board.cursor
        driver.wait()
        moved_at += [tick] * (screen.hud.controls.board.cursor != before)
    assert moved_at[0] > 15 and moved_at[-1] - moved_at[-2] < moved_at[1] - moved_at[0]


@pytest.mark.parametrize("size", [(1024, 768), (1720, 720), (333, 555)])
def test_after_a_resize_the_ground_fills_the_window_and_clicks_still_land(driver, screen, mouse, size):
    driver.display.window.size = size
    driver.wait()
    picture = driver.picture()
    assert picture.size == size and max(picture.get_at((size[0] - 1, 0))[:3]) > 40
    mouse.click(screen.hud.controls.board.cells[15].centre)
    assert screen.hud.controls.chain.word == "l"


def test_f11_and_alt_enter_switch_fullscreen_and_the_choice_is_kept(driver, keyboard):
    keyboard.tap(pygame.K_F11)
    assert driver.display.is_fullscreen
    keyboard.tap(pygame.K_RETURN, pygame.KMOD_LALT)
    assert not driver.display.is_fullscreen
    driver.restart()
    assert driver.arcade.settings[FULLSCREEN] is False


def test_text_shrinks_to_fit_but_never_below_16(driver):
    text_renderer = TextRenderer(1)
    for room in (300, 170, 60):
        text = Text("W" * 10, theme.TITLE, room)
        assert text_renderer.render(text).width <= room and text_renderer.fit(text)[1].size >= SMALLEST_TEXT


def test_without_a_sound_device_play_goes_on(driver, screen, keyboard, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver.app.stage.audio.start()
    driver.app.stage.audio.close()
    keyboard.enter("ten")
    assert pygame.mixer.get_init() is None and screen.session.score == 1


def test_a_name_in_another_script_is_drawn_in_a_font_of_the_system(driver):
    if not pygame.font.match_font("dejavusans"):
        pytest.skip("needs a font with Cyrillic")
    drawn = [TextRenderer(1).render(Text(letter, theme.TITLE)) for letter in "ЖЯ"]
    assert len({pygame.image.tobytes(each, "RGBA") for each in drawn}) == 2
