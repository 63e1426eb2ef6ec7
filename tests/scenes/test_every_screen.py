"""The self-test's tour visits every screen. These stop at each, and try it."""

import multiprocessing
import sys
from contextlib import closing
from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

from game.engine.drawing.canvas import CENTRE
from game.engine.drawing.pictures import Text
from game.engine.drawing.text_renderer import CAP_HEIGHT, TextRenderer
from game.scenes.menus.menu import Menu
from game.scenes.play.demo import Demo
from game.scenes.play.lesson import Lesson
from game.scenes.play.screen import PlayScreen
from game.scenes.sandbox import Sandbox
from game.selftest.route import visit_everything
from game.selftest.tour import Tour
from game.storage.settings import LARGE_TEXT
from game.ui.widgets.grid import Grid
from game.ui.widgets.widget import Target
from tests.support.driver import Driver
from tests.support.extremes import visit_the_extremes
from tests.support.hands import Pad

SCREENS = 80


class Inspection(Tour):
    def __init__(self, driver, inspect):
        super().__init__(driver.app, driver.loop)
        self.faults = {}
        self._inspect = inspect

    def look(self, name):
        super().look(name)
        self.faults[name] = self._inspect()

    def run(self):
        visit_everything(self)
        visit_the_extremes(self)
        assert len(self.faults) >= SCREENS
        return {name: fault for name, fault in self.faults.items() if fault}


def reach_every_target(driver, pad):
    screen = driver.screen
    for widget in [] if isinstance(screen, Lesson | Demo) else [*screen.widgets]:
        if widget.is_focusable:
            pad.reach(Target(widget, widget.box))
        if widget.is_focusable and isinstance(widget, Grid):
            pad.reach(widget.target(0))
            pad.reach(widget.target(len(widget.cells) - 1))
    assert driver.screen is screen


def back_out(driver, pad):
    """Back first takes back the letters of an entry. In play it does only that, so there Pause leads out."""
    for _ in range(20):
        if isinstance(driver.screen, Lesson):
            pad.pause()
        elif isinstance(driver.screen, PlayScreen):
            pad.pause()
            pad.choose("Menu")
        elif not isinstance(driver.screen, Menu):
            pad.back()
    assert isinstance(driver.screen, Menu)


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_every_target_can_be_reached_with_a_pad_and_back_leads_out():
    def try_it():
        pad = Pad(driver)
        reach_every_target(driver, pad)
        back_out(driver, pad)

    def in_a_fork():
        """So that the tour goes on from where it was."""
        fork = multiprocessing.get_context("fork").Process(target=try_it)
        fork.start()
        fork.join()
        return fork.exitcode

    with closing(Driver(None, size=(320, 180), skips_lessons=False)) as driver:
        assert Inspection(driver, in_a_fork).run() == {}


def lines_that_overlap(driver):
    """On the top screen alone. A lesson's card is meant to cover part of the screen within it."""
    canvas, text_renderer, lines = driver.loop.canvas, TextRenderer(driver.display.scale), []
    with patch.object(canvas, "draw", wraps=canvas.draw) as draw:
        (driver.screen.play if isinstance(driver.screen, Sandbox) else driver.screen).draw(canvas)
    for (picture, (x, y)), options in draw.call_args_list:
        if isinstance(picture, Text):
            string, style = text_renderer.fit(picture)
            width, height = text_renderer.width(string, style), style.size * CAP_HEIGHT
            left = x - width * options.get("align", CENTRE)
            lines.append((string, pygame.FRect(left, y - height / 2, width, height)))
    return {(one[0], other[0]) for one, other in combinations(lines, 2) if one[1].colliderect(other[1])}


@pytest.mark.parametrize(("size", "is_larger"), [((1024, 768), False), ((1280, 720), True)])
def test_no_text_leaves_its_box_or_runs_into_other_text(size, is_larger):
    def clipped():
        found = driver.loop.canvas.clipped | lines_that_overlap(driver)
        driver.loop.canvas.clipped.clear()
        return found

    with closing(Driver(None, size=size, skips_lessons=False)) as driver:
        driver.app.change(LARGE_TEXT, is_larger)
        assert Inspection(driver, clipped).run() == {}
