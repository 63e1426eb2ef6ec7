"""A game's place fills the window, and costs a still screen nothing."""

from contextlib import closing
from threading import Event

import pygame
import pytest
from pygame._sdl2.video import Renderer

from game.catalog import cabinets
from game.engine.drawing import display, scenery, texture_painter
from game.engine.drawing.raster import render_view
from game.engine.drawing.scenery import view_for
from game.engine.drawing.texture_painter import TexturePainter
from game.engine.geometry import Box
from game.ui.screen import Screen
from tests.engine.test_painters import share_that_differs
from tests.support.driver import Driver
from tools.places.__main__ import FOLDER, svg_of
from tools.places.__main__ import PLACES as DRAWN

PLACES = [cabinet.scenery for cabinet in cabinets()]
WINDOWS = {
    "4:3": (1280, 960),
    "5:4": (1280, 1024),
    "16:10": (1280, 800),
    "16:9": (1280, 720),
    "21:9": (1720, 720),
}


def bounds_of(shape):
    return Box.around((640, 360), *shape)


def visit(driver, place):
    screen = Screen(driver.app.stage)
    screen.scenery, screen.shows_prompts = place, False
    driver.app.stage.stack.push(screen)
    driver.wait(1)


def test_each_game_has_a_place_of_its_own():
    assert len({*PLACES}) == len(cabinets())


@pytest.mark.parametrize("place", [*PLACES, "prize-counter"])
def test_a_place_fills_every_shape_of_window(driver, place):
    for shape in [*WINDOWS.values(), (2560, 720), (1280, 2276)]:
        picture = render_view(f"places/{place}", view_for(bounds_of(shape)), (160, 90))
        assert pygame.mask.from_surface(picture, 250).count() == 160 * 90, shape


@pytest.mark.parametrize("place", DRAWN)
def test_a_place_is_as_its_source_draws_it(place):
    assert (FOLDER / f"{place}.svg").read_text("utf-8") == svg_of(place)


@pytest.mark.parametrize("shape", WINDOWS)
def test_a_place_stays_where_the_layout_expects_it(shape):
    assert view_for(bounds_of(WINDOWS[shape])) == bounds_of(WINDOWS[shape])


@pytest.mark.parametrize("has_gpu", [False, True])
def test_a_place_painted_in_strips_ends_as_it_is_drawn_whole_and_then_rests(has_gpu, monkeypatch):
    if has_gpu:
        monkeypatch.setattr(
            texture_painter, "Renderer", lambda window, **_: Renderer(window, accelerated=False)
        )
        monkeypatch.setattr(display, "painter_for", TexturePainter)
    with closing(Driver(None, size=(800, 500))) as driver:
        visit(driver, "study")
        painter, loop = driver.display.painter, driver.loop
        loop.frame()
        assert not painter.scenery and loop.needs_drawing
        driver.draw_until_whole()
        assert len(painter.scenery) > 1 and not loop.needs_drawing
        whole = render_view("places/study", driver.display.bounds, driver.display.size)
        assert share_that_differs(driver.picture(), whole, by=12) < 0.002


def test_without_a_gpu_a_place_is_copied_rather_than_blended(driver):
    visit(driver, "garden")
    driver.picture()
    assert driver.display.painter.scenery[0].image.get_alpha() is None


def test_a_place_is_let_go_once_it_is_left(driver):
    visit(driver, "garden")
    driver.picture()
    garden = driver.display.painter.scenery[0]
    driver.screen.go_back()
    driver.wait(1)
    driver.picture()
    assert driver.display.painter.scenery[0] is not garden
    driver.app.stage.accessibility.inks = {"#888888": "#ffffff"}
    driver.picture()
    driver.picture()
    assert not driver.display.painter.scenery


def test_a_new_view_of_a_place_is_painted_behind_the_last_and_then_replaces_it(driver):
    visit(driver, "garden/noon")
    noon, painter = driver.colour_at((640, 200)), driver.display.painter
    driver.screen.scenery = "garden/night"
    last = painter.scenery[0]
    driver.loop.draw(is_live=True)
    assert painter.scenery[0] is last
    assert painter.snapshot().get_at(driver.pixel((640, 200))) == noon
    driver.draw_until_whole()
    assert painter.scenery[0] is not last
    assert painter.snapshot().get_at(driver.pixel((640, 200))).grayscale().r < noon.grayscale().r / 2


def test_high_contrast_has_no_scenery(driver):
    visit(driver, "garden")
    assert pygame.transform.average_color(driver.picture())[:3] != (0, 0, 0)
    driver.app.stage.accessibility.inks = {"#888888": "#ffffff"}
    assert pygame.transform.average_color(driver.picture())[:3] == (0, 0, 0)


@pytest.mark.parametrize("last", ["garden/noon", ""])
def test_the_last_frame_stays_up_until_a_glimpse_of_the_next_place_is_ready(driver, monkeypatch, last):
    def on_show():
        return driver.display.window.get_surface().get_at(driver.pixel((640, 200)))

    visit(driver, last)
    driver.draw_until_whole()
    before, blurred, is_free = on_show(), scenery._blurred, Event()
    monkeypatch.setattr(scenery, "_blurred", lambda *view: is_free.wait(60) and blurred(*view))
    driver.screen.scenery = "study"
    driver.post(pygame.WINDOWEXPOSED)
    driver.loop.frame()
    meanwhile = on_show()
    is_free.set()
    driver.draw_until_whole()
    assert meanwhile == before != on_show()
