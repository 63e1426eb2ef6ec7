"""The self-test's tour visits every screen. These stop at each, and try it."""

import multiprocessing
import sys
from contextlib import closing

import pytest

from game.activities.run.counter_screen.screen import CounterScreen
from game.modes.prolixity.screen.table import TileRow
from game.scenes.menus.menu import Menu
from game.scenes.play.demo import Demo
from game.scenes.play.lesson import Lesson
from game.ui.widgets.grid import Grid
from game.ui.widgets.widget import Target
from tests.support.driver import Driver
from tests.support.hands import Pad
from tests.support.inspection import Inspection, misfits


def reach_every_target(driver, pad):
    screen = driver.screen
    has_cursor = screen.cursor_group.focus and not isinstance(screen, Lesson | Demo)
    for widget in [*screen.cursor_group.widgets] if has_cursor else []:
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
    for presses in range(24):
        if isinstance(driver.screen, Lesson):
            pad.pause()
        elif isinstance(driver.screen, CounterScreen) or (
            hasattr(driver.screen, "match") and not isinstance(driver.screen, Demo)
        ):
            pad.pause()
            pad.choose("Menu")
        elif presses == 20 and not isinstance(driver.screen, Menu):  # Back pauses, or gives up a seat
            pad.back() if hasattr(driver.screen, "campaign") else pad.tap("Y")
            pad.choose("Menu")
        elif not isinstance(driver.screen, Menu):
            driver.wait(0.6)  # some screens ignore a press that follows play closely
            pad.back()
    assert isinstance(driver.screen, Menu)


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_pad_reaches_every_target_and_leaves_and_no_text_lacks_room():
    """One test, since the tour itself takes most of the time."""

    def try_it():
        pad = Pad(driver)
        reach_every_target(driver, pad)
        back_out(driver, pad)

    def faults():
        found = set()
        for is_larger in (True, False):
            driver.app.stage.accessibility.has_larger_text = is_larger
            found |= misfits(driver)
        fork = multiprocessing.get_context("fork").Process(target=try_it)  # so that the tour can go on
        fork.start()
        fork.join()
        return found | ({"a pad is stuck"} if fork.exitcode else set())

    with closing(Driver(None, size=(1024, 768), skips_lessons=False)) as driver:
        Inspection(driver, faults).run()
