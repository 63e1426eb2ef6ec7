"""A scene made of widgets. The pointer and the cursor both come down to one of them."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box, Point
from game.engine.input import actions
from game.engine.input.actions import Action, Button, Device
from game.engine.scene import Scene
from game.engine.stage import Stage
from game.engine.tween import Glide, Timer, ease_out
from game.ui import theme
from game.ui.effects import Effects
from game.ui.prompts import Prompt, draw_prompts
from game.ui.shapes import draw_ring
from game.ui.widgets.buttons import Tabs
from game.ui.widgets.focus import neighbour, next_panel
from game.ui.widgets.widget import Widget

RING_MARGIN = 5
PANEL_STEPS = {Button.NEXT_PANEL: 1, Button.PREVIOUS_PANEL: -1}


class Screen(Scene):
    focus_follows_pointer = True
    shows_prompts = True

    def __init__(self, stage: Stage, accent: str = theme.VIOLET) -> None:
        self.stage = stage
        self.accent = accent
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self.effects = Effects(stage.timeline)
        self.is_on_top = False
        self._hovered: Widget | None = None
        self._pressed: Widget | None = None
        self.tabs: Tabs | None = None  # a controller's bumpers turn them
        self._ring: Glide | None = None
        self._entrance = Timer(stage.timeline, 0.2).start()

    @property
    def device(self) -> Device:
        return self.stage.input.device

    def appear(self) -> None:
        self._entrance.start()

    def resume(self) -> None:
        self.is_on_top = True
        self.focus = self.focus or next((each for each in self.widgets if each.is_focusable), None)

    def suspend(self) -> None:
        self.is_on_top = False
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
                self.on_button(button)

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
        if button in (Button.BACK, Button.PAUSE):
            self.stage.audio.play("back")
            self.go_back()
        elif self.focus and button in (Button.PICK, Button.SUBMIT):
            self.focus.activate()
        elif self.tabs and button in PANEL_STEPS and self.device is Device.PAD:
            self.tabs.step(PANEL_STEPS[button], 0)
        elif self.focus and button in PANEL_STEPS:
            self.stage.audio.play("move")
            self.focus = next_panel(self.widgets, self.focus, PANEL_STEPS[button])

    def go_back(self) -> None:
        self.stage.stack.pop()

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt("Choose"), self.back_prompt("Back")]

    def choose_prompt(self, label: str) -> Prompt:
        return Prompt(Button.SUBMIT if self.device is Device.KEYBOARD else Button.PICK, label)

    def back_prompt(self, label: str) -> Prompt:
        return Prompt(Button.PAUSE if self.device is Device.KEYBOARD else Button.BACK, label)

    def draw(self, canvas: Canvas) -> None:
        arrival = ease_out(self._entrance.progress)
        self.draw_backdrop(canvas, arrival)
        with canvas.arriving(arrival):
            self.draw_content(canvas)
            hot = (
                self.focus if self.focus_follows_pointer or self.device is not Device.MOUSE else self._hovered
            )
            for widget in self.widgets:
                widget.draw(canvas, is_hot=self.is_on_top and widget is hot)
            if self.is_on_top and self.focus and self.device is not Device.MOUSE:
                self._draw_ring(canvas, self.focus)
            self.draw_foreground(canvas)
        self.effects.draw(canvas)
        if self.is_on_top and self.shows_prompts:
            self.draw_foot(canvas)

    def draw_backdrop(self, canvas: Canvas, arrival: float) -> None:
        if self.is_overlay:
            canvas.fill(canvas.bounds, theme.NIGHT, (0.9 if canvas.is_high_contrast else 0.74) * arrival)
        elif canvas.is_high_contrast:
            canvas.fill(canvas.bounds, "#000000")
        else:
            canvas.ground(sprite("ground", 320, 180, glow=self.accent))

    def draw_foot(self, canvas: Canvas) -> None:
        prompts = self.prompts()
        if self.tabs and self.device is Device.PAD:
            prompts[-1:-1] = [
                Prompt(Button.PREVIOUS_PANEL, "Previous tab"),
                Prompt(Button.NEXT_PANEL, "Next tab"),
            ]
        draw_prompts(canvas, prompts, self.stage.input)

    def draw_content(self, canvas: Canvas) -> None:
        """Whatever lies beneath the widgets."""

    def draw_foreground(self, canvas: Canvas) -> None:
        """Whatever lies over them."""

    def _draw_ring(self, canvas: Canvas, widget: Widget) -> None:
        box = widget.cursor_box.inset(-RING_MARGIN)
        self._ring = self._ring or Glide(self.stage.timeline, box.centre, 0.08)
        draw_ring(canvas, Box.around(self._ring.to(box.centre), box.w, box.h), widget.radius + RING_MARGIN)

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
