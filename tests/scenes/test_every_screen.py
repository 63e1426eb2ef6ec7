"""The self-test's tour visits every screen. These stop at each, and try it."""

import multiprocessing
import sys
from contextlib import closing

import pytest

from game.core.preferences import LARGE_TEXT
from game.modes.prolixity.table import TileRow
from game.scenes.menus.menu import Menu
from game.scenes.play.demo import Demo
from game.scenes.play.lesson import Lesson
from game.scenes.play.screen import PlayScreen
from game.ui.widgets.grid import Grid
from game.ui.widgets.widget import Target
from tests.support.driver import Driver
from tests.support.hands import Pad
from tests.support.inspection import Inspection, misfits


def reach_every_target(driver, pad):
    screen = driver.screen
    for widget in [] if isinstance(screen, Lesson | Demo) else [*screen.cursor_group.widgets]:
        if widget.is_focusable:
            pad.reach(Target(widget, widget.box))
        if widget.is_focusable and isinstance(widget, Grid):
            # The cursor skips the gaps in a rack.
            cells = [
                *filter(
                    widget.can_lift if isinstance(widget, TileRow) else lambda _: True,
                    range(len(widget.cells)),
                )
            ]
            for cell in cells[:1] + cells[-1:]:
                pad.reach(widget.target(cell))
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


@pytest.mark.parametrize(("size", "is_larger"), [((1024, 768), False), ((1280, 720), True)])
def test_no_text_leaves_its_box_or_runs_into_other_text(size, is_larger):
    with closing(Driver(None, size=size, skips_lessons=False)) as driver:
        driver.app.change(LARGE_TEXT, is_larger)
        assert Inspection(driver, lambda: misfits(driver)).run() == {}
