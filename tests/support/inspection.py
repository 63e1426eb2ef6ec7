"""Stopping at every screen of the self-test's tour, and reading its text."""

import os
from contextlib import nullcontext
from functools import lru_cache
from itertools import combinations
from pprint import pformat
from unittest.mock import patch

import pygame

from game.engine.drawing.canvas import CENTRE
from game.engine.drawing.text_renderer import CAP_HEIGHT, TextRenderer
from game.scenes.play.lesson import Lesson
from game.selftest.players import meet_the_player
from game.selftest.route import ACTIVITIES, visit_everything
from tests.support.extremes import visit_the_extremes
from tools.headless import Rig

SCREENS = 80


class Inspection(Rig):
    def __init__(self, driver, inspect):
        super().__init__(driver.arcade, driver.app, driver.loop)
        self.faults = {}
        self._inspect = inspect

    def look(self, name):
        super().look(name)
        self.faults[name] = self._inspect()

    def run(self):
        """LEXICADE_TOUR=versus,run inspects only those activities' screens, which is much quicker."""
        if parts := os.environ.get("LEXICADE_TOUR"):
            self.wait(0.1)
            meet_the_player(self)
            for game in self.app.games:
                self.app.roster.note_lesson(game)
            for part in parts.split(","):
                ACTIVITIES[part](self)
        else:
            passed = {line.partition(": ok")[0] for line in visit_everything(self)}
            assert passed >= {"versus", "run", "training", *(game.id for game in self.app.games)}
            visit_the_extremes(self)
            assert len(self.faults) >= SCREENS
        faults = {name: fault for name, fault in self.faults.items() if fault}
        assert not faults, pformat(faults)


@lru_cache(maxsize=1)
def _renderer_for(canvas, scale):
    """A new one would have to read every glyph again."""
    return TextRenderer(scale)


def lines_drawn(driver, draw_screen):
    """Each line of text as it was asked for and as it was set, with the rectangle that it covers."""
    renderer = _renderer_for(driver.loop.canvas, driver.display.scale)
    for picture, (x, y), options in driver.text_drawn_by(lambda: draw_screen(driver.loop.canvas)):
        string, style = renderer.fit(picture)
        width, height = min(renderer.width(string, style), picture.room or 1e9), style.size * CAP_HEIGHT
        left = x - width * options.get("align", CENTRE)
        yield picture, string, pygame.FRect(left, y - height / 2, width, height)


def misfits(driver):
    """The top screen's lines that are cut short, leave the window, or run into each other."""
    screen, window = driver.screen, pygame.FRect(*driver.loop.canvas.bounds)
    is_lesson = isinstance(screen, Lesson)  # its card is meant to cover part of the panels
    with patch.object(screen.hud, "draw") if is_lesson else nullcontext():
        layers = [[*lines_drawn(driver, screen.draw)]]
    layers += [[*lines_drawn(driver, screen.hud.draw)]] if is_lesson else []
    found = set()
    for lines in layers:
        for text, string, place in lines:
            if (text.may_condense and string != text.string) or not window.contains(place):
                found.add(text.string)
        found |= {(one[1], other[1]) for one, other in combinations(lines, 2) if one[2].colliderect(other[2])}
    return found
