"""With a GPU or without, and painted whole or in patches, the picture is the same."""

import re
import zlib
from contextlib import closing, nullcontext
from io import BytesIO
from itertools import count
from unittest.mock import patch

import pygame
import pytest
from pygame._sdl2.video import Renderer

from game.assets import ASSETS, read_sprite
from game.core.jobs import finish
from game.engine.drawing import display, loader, presenter, texture_painter
from game.engine.drawing.offscreen import render_png
from game.engine.drawing.painter import Blit
from game.engine.drawing.patches import changed_areas
from game.engine.drawing.pictures import Blurred, Text, Turned, sprite
from game.engine.drawing.raster import Rasteriser, render_sprite
from game.engine.drawing.texture_painter import TexturePainter
from game.engine.geometry import Box
from game.modes.cubes import BLOGGLE
from game.scenes.shell.dialog import Message
from game.ui import theme
from game.ui.shapes import outline, plate
from tests.support.driver import Driver
from tests.support.hands import Mouse


def share_that_differs(one, other, by):
    one, other = (
        pygame.image.frombytes(pygame.image.tobytes(each, "RGB"), each.size, "RGB") for each in (one, other)
    )
    alike = pygame.mask.from_threshold(one, "black", (by, by, by, 255), other).count()
    return 1 - alike / (one.width * one.height)


def test_the_painter_for_a_gpu_shows_what_the_other_does(game, monkeypatch):
    def pictures():
        with closing(Driver(None, size=(960, 600))) as driver:
            mouse = Mouse(driver)
            driver.start(game, number=5)
            mouse.play(driver.bot_attempt())
            driver.wait(2)
            in_play = driver.picture()
            mouse.pause()
            driver.wait(1)
            return type(driver.display.painter), in_play, driver.picture()

    plain, *expected = pictures()
    monkeypatch.setattr(texture_painter, "Renderer", lambda window, **_: Renderer(window, accelerated=False))
    monkeypatch.setattr(display, "painter_for", TexturePainter)
    textured, *shown = pictures()
    assert plain is not textured
    assert all(share_that_differs(*pair, by=10) < 0.001 for pair in zip(expected, shown, strict=True))
    assert share_that_differs(*shown, by=10) > 0.2


def test_painting_only_the_changes_leaves_nothing_behind(driver, mouse, game):
    def check_frames(frames):
        for _ in range(frames):
            driver.wait(0.07)
            patched = driver.picture()
            driver.display.painter._painted = []
            assert share_that_differs(patched, driver.display.painter.snapshot(), by=1) == 0

    driver.app.play(driver.arcade.dealer.choose_board(game, {}, 5))
    check_frames(16)
    for target in driver.screen.hud.targets_for(driver.bot_attempt()):
        mouse.pick(target)
        check_frames(2)
    check_frames(10)
    mouse.pause()
    check_frames(4)


PANELS = sorted(
    path.relative_to(ASSETS / "sprites").with_suffix("").as_posix()
    for path in (ASSETS / "sprites").rglob("*.svg")
    if re.search("data-(ends|caps)", path.read_text("utf-8"))
)
FIGURES = {"radius": 20, "line": 4, "opacity": 1, "fill_opacity": 1, "floor": 200, "depth": 120, "stub": 90}


def panel_named(name):
    fields = set(re.findall(r"\{([a-z_]{2,})", read_sprite(name)))
    values = {field: FIGURES.get(field, f"#{zlib.crc32(field.encode()) % 2**24:06x}") for field in fields}
    return sprite(name, 520, 340, **values)


@pytest.mark.parametrize("name", PANELS)
def test_a_panel_made_without_its_middle_looks_as_it_does_drawn_whole(driver, name):
    panel = panel_named(name)
    quick = Rasteriser(2).surface(panel)
    whole = render_sprite(panel, quick.size)
    assert quick.size == (2 * panel.w, 2 * panel.h)
    assert share_that_differs(quick.premul_alpha(), whole.premul_alpha(), by=70) == 0


@pytest.mark.parametrize(
    "panel",
    [
        panel_named("stationery/card-room"),
        panel_named("tray"),
        plate(30, 400, 10, "#ffffff", 0.5),
        outline(Box(0, 0, 500, 300), 20, "#ffffff", 4),
        Blurred(outline(Box(0, 0, 500, 300), 20, "#ffffff", 4), 9),
    ],
)
def test_a_panel_painted_in_pieces_covers_what_it_would_in_one(driver, panel):
    canvas, painter = driver.loop.canvas, driver.display.painter
    canvas.begin_frame()
    canvas.fill(canvas.bounds, "#405060")
    expected = painter.snapshot()
    canvas.draw(panel, (640, 360))
    blit, whole = painter.commands[-1], Rasteriser(driver.display.scale).surface(panel)
    assert blit.is_sliced and blit.place.size == whole.size
    expected.blit(whole, blit.place)
    assert share_that_differs(painter.snapshot(), expected, by=12) == 0


def test_a_screen_that_is_short_of_time_shows_no_fragments_and_ends_whole(driver, monkeypatch):
    driver.picture()
    driver.wait(1)
    expected = driver.picture()
    monkeypatch.setattr(loader, "NEW_PICTURES_IN_A_FRAME", 0.0005)
    driver.restart()
    monkeypatch.setattr(loader, "FOR_A_NEW_SCREEN", 0)
    for _ in range(3):
        driver.loop.frame()
    assert driver.loop.canvas.lacks_pictures
    assert len(driver.display.painter.commands) < 14  # the place and the prompts, but none of the menu
    driver.wait(1)
    driver.draw_until_whole()
    assert share_that_differs(expected, driver.display.painter.snapshot(), by=1) == 0


def test_in_play_a_picture_that_is_late_leaves_the_last_one_up(driver, keyboard, monkeypatch):
    cube = driver.start(BLOGGLE, letters="stew qina herm dzol").hud.controls.board.cells[0]
    keyboard.type("w")
    driver.wait(1)
    at = driver.pixel((cube.x + cube.w * 0.85, cube.centre[1]))
    plain = driver.picture().get_at(at)
    keyboard.tap(pygame.K_BACKSPACE)
    keyboard.type("s")
    driver.wait(1)
    with patch.multiple(loader, NEW_PICTURES_IN_A_FRAME=0, OVERTIME=9):
        driver.loop.frame()
    assert driver.display.painter.snapshot().get_at(at) == plain and driver.loop.needs_drawing
    driver.draw_until_whole()
    assert driver.display.painter.snapshot().get_at(at) != plain


def test_a_dialog_dims_the_window_at_once(driver, keyboard):
    driver.start(BLOGGLE, number=5)
    driver.picture()
    keyboard.tap(pygame.K_ESCAPE)
    at_once = driver.colour_at((4, 4))
    driver.wait(1)
    assert driver.colour_at((4, 4)) == at_once


def test_pictures_of_different_kinds_never_share_a_texture():
    star = sprite("icon-star", 24, 24, colour="#ffffff")
    assert len({Blurred(star, 5), Turned(star, 5)}) == 2


def test_in_play_text_is_made_in_overtime_rather_than_be_late(driver, keyboard):
    driver.start(BLOGGLE, letters="stew qina herm dzol")
    driver.picture()
    driver.app.stage.timeline.has_reduced_motion = True  # the flourishes may wait
    keyboard.enter("ten")
    with patch.multiple(loader, NEW_PICTURES_IN_A_FRAME=-1, OVERTIME=9):
        driver.loop.frame()
    pictures = [each.call[0] for each in driver.display.painter.commands if getattr(each, "call", ())]
    hurried = [picture for picture in pictures if isinstance(picture, Text)]
    assert " ".join(text.string for text in hurried) == driver.text_shown()


@pytest.mark.parametrize(
    ("is_flourish", "overtime", "is_on_time"), [(False, 9, True), (True, 9, False), (False, -1, False)]
)
def test_a_frame_with_no_time_puts_off_flourishes_and_after_overtime_all(
    driver, is_flourish, overtime, is_on_time
):
    def is_shown():
        canvas.begin_frame(is_live=True)
        with canvas.flourishes() if is_flourish else nullcontext():
            canvas.draw(plate(40, 30, 7, "#123456"), (100, 100))
        return bool(driver.display.painter.commands)

    canvas = driver.loop.canvas
    with patch.multiple(loader, NEW_PICTURES_IN_A_FRAME=0, OVERTIME=overtime):
        assert is_shown() == is_on_time != canvas.is_behind
    assert is_shown() and not canvas.is_behind


def test_a_picture_that_comes_to_the_front_is_all_that_is_painted_again():
    image = pygame.Surface((10, 10))
    first, *others = (Blit(image, pygame.Rect(200 * index, 0, 10, 10)) for index in range(5))
    assert changed_areas([first, *others], [*others, first], {}) == [first.place]


def test_a_ring_that_comes_or_goes_repaints_only_its_rim(driver):
    def painted(*pictures):
        canvas.begin_frame()
        canvas.fill(canvas.bounds, "#405060")
        for picture in pictures:
            canvas.draw(picture, (640, 360))
        painter.expose()
        painter.present()
        return shown.pop()[1:]

    canvas, painter, shown = driver.loop.canvas, driver.display.painter, []
    painter._show = shown.append
    painted()
    bare, middle = painter.snapshot(), driver.pixel((640, 360))
    for pictures in ([outline(Box(0, 0, 900, 600), 20, "#ffffff", 4)], []):
        patches = painted(*pictures)
        assert patches and not any(patch.collidepoint(middle) for patch in patches)
        assert (share_that_differs(bare, painter.snapshot(), by=1) > 0) == bool(pictures)


def test_a_picture_for_a_file_reads_back_as_it_was_drawn(driver):
    def draw(canvas):
        canvas.fill(canvas.bounds, "#102030")
        canvas.fill(Box(0, 0, 640, 360), "#c08040")

    image = pygame.image.load(BytesIO(finish(render_png((320, 180), draw))))
    corners = [image.get_at(at).hex[:7] for at in ((0, 0), (159, 89), (160, 89), (159, 90), (319, 179))]
    assert image.size == (320, 180) and corners == 2 * ["#c08040"] + 3 * ["#102030"]


def frames_shown(driver, monkeypatch):
    """What reaches the window from now on, in frames that have time for one new picture each."""
    shown, painter = [], driver.display.painter
    monkeypatch.setattr(painter, "_show", lambda areas: areas and shown.append(painter._screen.copy()))
    for name, seconds in (("NEW_PICTURES_IN_A_FRAME", 1e-9), ("FOR_A_NEW_SCREEN", 0), ("OVERTIME", 0)):
        monkeypatch.setattr(loader, name, seconds)
    return shown


def on_show(driver):
    driver.wait(1)
    driver.draw_until_whole()
    return driver.display.painter.snapshot()


def press_to_open(driver, dialog):
    menu = driver.screen
    menu.go_back = lambda: menu.open(dialog)
    driver.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)


def test_a_change_of_screen_that_nobody_asked_for_does_not_blink(driver, monkeypatch):
    on_show(driver)
    shown = frames_shown(driver, monkeypatch)
    monkeypatch.setattr(presenter, "MOST_FRAMES_HELD", 10**9)
    driver.screen.open(Message(driver.app, "A title", "Some text"))
    driver.draw_until_whole()
    (whole,) = shown
    assert share_that_differs(whole, driver.picture(), by=1) == 0


def test_a_screen_that_is_left_stays_up_dimmed_until_the_next_is_whole(driver, monkeypatch):
    menu = on_show(driver)
    shown = frames_shown(driver, monkeypatch)
    monkeypatch.setattr(presenter, "MOST_FRAMES_HELD", 10**9)
    press_to_open(driver, Message(driver.app, "A title", "Some text"))
    driver.loop.frame()
    (dimmed,) = shown
    darker = menu.copy()
    darker.fill((231, 231, 231), special_flags=pygame.BLEND_RGB_MULT)
    assert share_that_differs(dimmed, darker, by=4) == 0 < share_that_differs(dimmed, menu, by=4)
    driver.draw_until_whole()
    assert len(shown) == 2
    assert share_that_differs(shown[1], driver.picture(), by=1) == 0


def test_a_screen_that_was_slow_to_make_dims_the_last_before_it_draws(driver, monkeypatch):
    menu = on_show(driver)
    shown, message = frames_shown(driver, monkeypatch), Message(driver.app, "A title", "Some text")
    driver.loop.stopwatch = count(0, 1).__next__
    press_to_open(driver, message)
    with patch.object(message, "draw") as draw:
        driver.loop.frame()
    (dimmed,) = shown
    assert not draw.called and share_that_differs(dimmed, menu, by=2) > 0.5
    driver.draw_until_whole()
    assert share_that_differs(shown[-1], driver.picture(), by=1) == 0


def test_a_page_with_holes_is_shown_only_if_it_is_very_late(driver, monkeypatch):
    on_show(driver)
    shown, screen = frames_shown(driver, monkeypatch), driver.screen
    monkeypatch.setattr(presenter, "MOST_FRAMES_HELD", 3)
    screen.draw_foreground = lambda canvas: [
        canvas.text(f"line {line}", Box(500, 20 * line, 200, 20), theme.BODY) for line in range(9)
    ]
    driver.post(pygame.WINDOWEXPOSED)
    for _ in range(3):
        driver.loop.frame()
    assert not shown
    driver.loop.frame()
    assert shown and driver.loop.canvas.lacks_essentials


def test_with_a_gpu_too_a_screen_that_is_left_stays_up_dimmed(monkeypatch):
    class Watched(Renderer):
        def present(self):
            shown.append(self.to_surface())

    shown = []
    monkeypatch.setattr(texture_painter, "Renderer", lambda window, **_: Watched(window, accelerated=False))
    monkeypatch.setattr(display, "painter_for", TexturePainter)
    with closing(Driver(None)) as driver:
        menu = on_show(driver)
        shown.clear()
        monkeypatch.setattr(loader, "NEW_PICTURES_IN_A_FRAME", 0)
        press_to_open(driver, Message(driver.app, "A title", "Some text"))
        driver.loop.frame()
    (dimmed,) = shown
    menu.fill((231, 231, 231), special_flags=pygame.BLEND_RGB_MULT)
    assert share_that_differs(dimmed, menu, by=4) == 0
