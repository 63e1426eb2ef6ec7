"""A scene made of widgets, on a backdrop, with prompts at its foot."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.input.actions import Button, Device
from game.engine.scene import Scene
from game.engine.stage import Stage
from game.engine.tween import Timer, ease_out
from game.i18n import tr
from game.ui import theme
from game.ui.effects import Effects
from game.ui.prompts import Prompt, draw_prompts
from game.ui.widgets.group import WidgetGroup


class Screen(WidgetGroup, Scene):
    shows_prompts = True
    dimming = 0.74  # of what lies beneath an overlay

    def __init__(self, stage: Stage, accent: str = theme.VIOLET) -> None:
        super().__init__(stage, accent)
        self.effects = Effects(stage.timeline)
        self._entrance = Timer(stage.timeline, 0.2).start()
        self._is_new = True  # it has not yet been drawn whole

    @property
    def cursor_group(self) -> WidgetGroup:
        """The widgets that the player's cursor moves among."""
        return self

    def appear(self) -> None:
        self._entrance.start()
        self._is_new = True

    def on_button(self, button: Button) -> None:
        if button in (Button.BACK, Button.PAUSE):
            self.stage.audio.play("back")
            self.go_back()
        else:
            super().on_button(button)

    def go_back(self) -> None:
        self.stage.stack.pop()

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt(tr("Choose")), self.back_prompt(tr("Back"))]

    def choose_prompt(self, label: str) -> Prompt:
        return Prompt(Button.SUBMIT if self.device is Device.KEYBOARD else Button.PICK, label)

    def back_prompt(self, label: str) -> Prompt:
        return Prompt(Button.PAUSE if self.device is Device.KEYBOARD else Button.BACK, label)

    def draw(self, canvas: Canvas) -> None:
        arrival = ease_out(self._entrance.progress) if canvas.has_gpu else 1
        self.draw_backdrop(canvas)
        with canvas.arriving(arrival, self._is_new):
            self.draw_content(canvas)
            self.draw_widgets(canvas)
            self.draw_foreground(canvas)
        self._is_new = self._is_new and canvas.lacks_essentials
        if self._is_new and canvas.has_gpu:
            self._entrance.start()
        self.effects.draw(canvas)
        if self.is_on_top and self.shows_prompts:
            self.draw_foot(canvas)

    def scenery_picture(self) -> str:
        """A place can have several, such as one for each hour."""
        return self.scenery

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self.is_overlay:
            canvas.fill(canvas.bounds, theme.NIGHT, 0.9 if canvas.is_high_contrast else self.dimming)
        elif canvas.is_high_contrast:
            canvas.fill(canvas.bounds, "#000000")
        elif self.scenery:
            canvas.scenery(self.scenery_picture())
        else:
            canvas.ground(sprite("ground", 320, 180, glow=self.accent))

    def draw_foot(self, canvas: Canvas) -> None:
        prompts = self.prompts()
        if self.tabs and self.device is Device.PAD:
            prompts[-1:-1] = [
                Prompt(Button.PREVIOUS_PANEL, tr("Previous tab")),
                Prompt(Button.NEXT_PANEL, tr("Next tab")),
            ]
        draw_prompts(canvas, prompts, self.stage.input)

    def draw_content(self, canvas: Canvas) -> None:
        """Whatever lies beneath the widgets."""

    def draw_foreground(self, canvas: Canvas) -> None:
        """Whatever lies over them."""
