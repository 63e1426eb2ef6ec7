"""Three players, each with one device. All that they do goes through SDL's event queue."""

from collections import deque

import pygame

from game.ui.widgets.buttons import Stepper, Tabs
from game.ui.widgets.focus import neighbour
from game.ui.widgets.grid import Grid
from game.ui.widgets.lists import ListView
from game.ui.widgets.widget import Target
from tools.virtual_pad import VirtualPad

DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0))


def ways_out(widget):
    """A grid keeps the cursor, a stepper keeps left and right, and nobody steps through a long list."""
    if isinstance(widget, Grid):
        return ()
    if isinstance(widget, Stepper | Tabs):
        return DIRECTIONS[:2]
    return DIRECTIONS[2:] if isinstance(widget, ListView) and len(widget.items) > 12 else DIRECTIONS


class Hand:
    group = None  # the widgets under its own cursor, on a screen with several cursors

    def __init__(self, driver):
        self.driver = driver

    def choose(self, *labels):
        """Each is a label, a tab, or the name of an icon."""
        for label in labels:
            tabs = self.driver.screen.tabs
            if tabs and label in tabs.labels.values():
                self.turn_to(tabs, [*tabs.labels.values()].index(label))
            else:
                widget = self.driver.widget(label)
                self.pick(Target(widget, widget.box))
            self.driver.loop.frame()

    def open_options(self, label):
        """On the menu: the setup of a game or an activity, even if it has something to continue."""
        self._ask_for_options(self.driver.widget(label))
        self.driver.loop.frame()

    def turn_to(self, tabs, index):
        self.pick(Target(tabs, tabs.tab_box(index)))

    def pick_row(self, rows, index):
        self.pick(Target(rows, rows.row_box(index)))

    def enter(self, text):
        self.choose(*text, "Done")

    def play(self, attempt):
        for target in self.driver.screen.hud.targets_for(attempt):
            self.pick(target)


class Mouse(Hand):
    def move(self, point):
        self.driver.post(pygame.MOUSEMOTION, pos=self.driver.pixel(point), rel=(0, 0), buttons=(0, 0, 0))
        self.driver.wait()

    def down(self, point, button=pygame.BUTTON_LEFT):
        self.driver.post(pygame.MOUSEBUTTONDOWN, pos=self.driver.pixel(point), button=button)
        self.driver.wait()

    def up(self, point, button=pygame.BUTTON_LEFT):
        self.driver.post(pygame.MOUSEBUTTONUP, pos=self.driver.pixel(point), button=button)
        self.driver.wait()

    def click(self, *points, button=pygame.BUTTON_LEFT):
        for point in points:
            self.down(point, button)
            self.up(point, button)

    def drag(self, first, *points):
        self.down(first)
        for point in points:
            self.move(point)
        self.up(points[-1])

    def pick(self, target):
        self.move(target.box.centre)
        self.click(target.box.centre)

    def _ask_for_options(self, widget):
        buttons = {each.id: each for each in self.driver.screen.widgets}
        self.pick(Target(widget, buttons.get(f"{widget.id}-options", widget).box))

    def back(self):
        self.click((5, 5), button=pygame.BUTTON_RIGHT)

    def pause(self):
        self.choose("pause")


class CursorHand(Hand):
    def pick(self, target):
        self.reach(target)
        self.confirm()

    def turn_to(self, tabs, index):
        self.reach(Target(tabs, tabs.tab_box(index)))

    def reach(self, target):
        screen = self.group or self.driver.cursor_group
        for _ in range(400):
            if screen.focus is not target.widget:
                route = None if isinstance(screen.focus, Grid) else self._route(screen, target.widget)
                if isinstance(screen.focus, Grid) and screen.tabs:  # the bumpers would turn those
                    route = (1, 0) if target.box.x >= screen.focus.box.right else (0, -1)
                elif screen.focus is screen.tabs:
                    route = route or (0, 1)
                self.step(*route) if route else self.next_panel()
            elif target.box == target.widget.box or target.box.holds(screen.focus.cursor_box.centre):
                return
            else:
                here, there = screen.focus.cursor_box.centre, target.box.centre
                dx, dy = (round(end - start) for start, end in zip(here, there, strict=True))
                self.step(*((0, 1 if dy > 0 else -1) if abs(dy) > 8 else (1 if dx > 0 else -1, 0)))
        raise AssertionError(f"cannot reach {target} on {type(screen).__name__}")

    def _route(self, screen, goal):
        """The first step of the shortest way."""
        queue, seen = deque([(screen.focus, None)]), {screen.focus}
        while queue:
            widget, first = queue.popleft()
            if widget is goal:
                return first
            for direction in ways_out(widget):
                if (following := neighbour(screen.widgets, widget, *direction)) not in seen:
                    seen.add(following)
                    queue.append((following, first or direction))
        return None


class Keyboard(CursorHand):
    def tap(self, key, mod=0, text=""):
        self.driver.post(pygame.KEYDOWN, key=key, mod=mod)
        if text:
            self.driver.post(pygame.TEXTINPUT, text=text)
        self.driver.post(pygame.KEYUP, key=key, mod=mod)
        self.driver.wait()

    def type(self, text):
        """Every letter comes from the key where QWERTY has Q, so only text input can get it right."""
        for character in text:
            if character == "\n":
                self.tap(pygame.K_RETURN)
            elif character == "\b":
                self.tap(pygame.K_BACKSPACE)
            else:
                self.tap(pygame.K_SPACE if character == " " else pygame.K_q, text=character)

    def enter(self, text):
        self.type(text + "\n")

    def step(self, dx, dy, mod=0):
        keys = (pygame.K_DOWN, pygame.K_UP, pygame.K_RIGHT, pygame.K_LEFT)
        self.tap(keys[DIRECTIONS.index((dx, dy))], mod)

    def confirm(self):
        self.type(" ")

    def submit(self):
        self.type("\n")

    def _ask_for_options(self, widget):
        self.reach(Target(widget, widget.box))
        self.type("o")

    def next_panel(self):
        self.tap(pygame.K_TAB)

    def back(self):
        self.tap(pygame.K_ESCAPE)

    pause = back


class Pad(CursorHand):
    def __init__(self, driver):
        super().__init__(driver)
        self.plug_in()

    def plug_in(self, *usb_id):
        self._pad = VirtualPad(*usb_id)
        self.driver.wait()

    def unplug(self):
        self._pad.unplug()
        self.driver.wait()

    def hold(self, name, is_down=True):
        self._pad.set_button(getattr(pygame, f"CONTROLLER_BUTTON_{name}"), is_down)
        self.driver.wait()

    def tap(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, False)

    def axis(self, axis, position):
        self._pad.set_axis(axis, position)
        self.driver.wait()

    def tilt(self, x, y):
        self._pad.set_axis(pygame.CONTROLLER_AXIS_LEFTX, x)
        self.axis(pygame.CONTROLLER_AXIS_LEFTY, y)

    def step(self, dx, dy):
        self.tap("DPAD_" + ("DOWN", "UP", "RIGHT", "LEFT")[DIRECTIONS.index((dx, dy))])

    def confirm(self):
        self.tap("A")

    def submit(self):
        self.tap("X")

    def _ask_for_options(self, widget):
        self.reach(Target(widget, widget.box))
        self.submit()

    def next_panel(self):
        self.tap("RIGHTSHOULDER")

    def back(self):
        self.tap("B")

    def pause(self):
        self.tap("START")
