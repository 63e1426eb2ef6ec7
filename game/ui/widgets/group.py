"""Widgets under one cursor. A screen has one such group, and so has each seat at a board."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box, Point
from game.engine.input import actions
from game.engine.input.actions import Action, Button, Device
from game.engine.stage import Stage
from game.engine.tween import Glide
from game.ui import theme
from game.ui.shapes import draw_ring
from game.ui.widgets.buttons import PushButton, Tabs
from game.ui.widgets.focus import neighbour, next_panel
from game.ui.widgets.widget import Widget

Command: TypeAlias = tuple[str, str, Callable[[], object]]  # a button's id, its label and its action

RING_MARGIN = 5
PANEL_STEPS = {Button.NEXT_PANEL: 1, Button.PREVIOUS_PANEL: -1}


class WidgetGroup:
    """The pointer and the cursor both come down to one of its widgets."""

    focus_follows_pointer = True

    def __init__(self, stage: Stage, accent: str) -> None:
        self.stage = stage
        self.accent = accent
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self.tabs: Tabs | None = None  # a controller's bumpers turn them
        self.is_on_top = False
        self._hovered: Widget | None = None
        self._pressed: Widget | None = None
        self._ring: Glide | None = None
        self._has_had_back = False  # a key that is still held from the screen before erases nothing

    @property
    def device(self) -> Device:
        return self.stage.input.device

    @property
    def shows_cursor(self) -> bool:
        return self.device is not Device.MOUSE

    @property
    def hot(self) -> Widget | None:
        """The widget that the pointer or the cursor is on."""
        if not self.is_on_top:
            return None
        return self.focus if self.focus_follows_pointer or self.device is not Device.MOUSE else self._hovered

    @property
    def enter_button(self) -> PushButton | None:
        """The one that Enter presses, which alone is highlighted. On a board, that is its primary button."""
        return self.focus if isinstance(self.focus, PushButton) else None

    @property
    def has_text_to_erase(self) -> bool:
        """While it has, a held Backspace repeats."""
        return False

    def add_button(
        self,
        id: str,
        box: Box,
        label: str,
        action: Callable[[], object],
        *,
        primary: bool = False,
        icon: str = "",
        panel: str = "",
    ) -> PushButton:
        colour = self.accent if primary else theme.SLATE
        button = PushButton(self.stage, id, box, label, action, colour=colour, icon=icon, panel=panel)
        self.widgets.append(button)
        return button

    def add_buttons(self, boxes: Iterable[Box], commands: Iterable[Command], panel: str = "") -> None:
        for box, (id, label, action) in zip(boxes, commands, strict=True):
            self.add_button(id, box, label, action, panel=panel)

    def paint(self, colour: str) -> None:
        """A dark colour that belongs in the place, for its tabs and for the buttons that are not lit."""
        for widget in self.widgets:
            if isinstance(widget, PushButton | Tabs):
                widget.plain_colour = colour

    def resume(self) -> None:
        self.is_on_top = True
        self.focus = self.focus or next((each for each in self.widgets if each.is_focusable), None)

    def suspend(self) -> None:
        self.is_on_top = self._has_had_back = False
        self._hovered = None
        self._cancel_press()

    def handle(self, action: Action) -> None:
        if action.device is not Device.MOUSE:
            self._cancel_press()
        match action:
            case actions.PointerMoved(at) if self._pressed:
                self._pressed.drag(at)
            case actions.PointerMoved(at):
                self._point_at(at)
            case actions.PointerPressed(at, time):
                self._cancel_press()
                self._pressed = self._point_at(at)
                if self._pressed:
                    self._pressed.press(at, time)
            case actions.PointerReleased(at) if self._pressed:
                pressed, self._pressed = self._pressed, None
                pressed.release(at)
            case actions.Scrolled(rows):
                for widget in self.widgets:
                    widget.scroll(rows)
            case actions.Step():
                self.on_step(action)
            case actions.Typed(character):
                self.on_typed(character)
            case actions.Press(button):
                self._has_had_back |= button is Button.BACK
                self.on_button(button)
            case actions.BackRepeated() if self._has_had_back and self.has_text_to_erase:
                self.on_button(Button.BACK)

    def on_step(self, step: actions.Step) -> None:
        if self.focus:
            before = self.focus.cursor_box
            if not self.focus.step(step.dx, step.dy):
                self.focus = neighbour(self.widgets, self.focus, step.dx, step.dy)
            if self.focus.cursor_box != before:
                self.stage.audio.play("move")

    def on_typed(self, character: str) -> None:
        """A character came from the keyboard, in whatever layout it has."""

    def on_button(self, button: Button) -> None:
        if self.focus and button in (Button.PICK, Button.SUBMIT):
            self.focus.activate()
        elif self.tabs and button in PANEL_STEPS and self.device is Device.PAD:
            self.tabs.step(PANEL_STEPS[button], 0)
        elif self.focus and button in PANEL_STEPS:
            self.stage.audio.play("move")
            self.focus = next_panel(self.widgets, self.focus, PANEL_STEPS[button])

    def draw_widgets(self, canvas: Canvas) -> None:
        chosen = self.enter_button
        for widget in self.widgets:
            if isinstance(widget, PushButton):
                usual = theme.SLATE if chosen or self.focus_follows_pointer else widget.colour
                widget.shown_colour = self.accent if widget is chosen else usual
            widget.draw(canvas, is_hot=widget is self.hot)
        if self.is_on_top and self.focus and self.shows_cursor:
            box = self.focus.cursor_box.inset(-RING_MARGIN)
            self._ring = self._ring or Glide(self.stage.timeline, box.centre, 0.08)
            box = Box.around(self._ring.to(box.centre), box.w, box.h)
            self.draw_cursor(canvas, box, self.focus.radius + RING_MARGIN)

    def draw_cursor(self, canvas: Canvas, box: Box, radius: float) -> None:
        draw_ring(canvas, box, radius)

    def _point_at(self, at: Point) -> Widget | None:
        self._hovered = next((each for each in reversed(self.widgets) if each.box.holds(at)), None)
        if self._hovered:
            self._hovered.hover(at)
            if self.focus_follows_pointer and self._hovered.is_focusable:
                self.focus = self._hovered
        return self._hovered

    def _cancel_press(self) -> None:
        if self._pressed:
            self._pressed.cancel()
            self._pressed = None
