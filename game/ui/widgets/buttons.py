"""Buttons, and the widgets that choose a value."""

from collections.abc import Callable, Mapping, Sequence

from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import Style, sprite
from game.engine.geometry import Box, Point
from game.engine.stage import Stage
from game.engine.tween import Timer
from game.ui import theme
from game.ui.shapes import draw_plate, icon, outline
from game.ui.widgets.widget import Target, Widget

BUTTON_HEIGHT = 54
SIDE = 5


class PushButton(Widget):
    def __init__(
        self,
        stage: Stage,
        id: str,
        box: Box,
        label: str,
        action: Callable[[], object],
        *,
        colour: str = theme.SLATE,
        icon: str = "",
        panel: str = "",
    ) -> None:
        super().__init__(box, panel)
        self.id = id
        self.label = label
        self.colour = self.shown_colour = colour
        self.plain_colour = theme.SLATE  # what it is made of while it is not lit
        self.icon = icon
        self.is_enabled = True
        self._action = action
        self._audio = stage.audio
        self._rebound = Timer(stage.timeline, 0.14)
        self._is_held = False

    @property
    def target(self) -> Target:
        return Target(self, self.box)

    def activate(self) -> None:
        if self.is_enabled:
            self._rebound.start()
            self._audio.play("press")
            self._action()

    def press(self, at: Point, time: float) -> None:
        self._is_held = True

    def drag(self, at: Point) -> None:
        self._is_held = self.box.holds(at)

    def release(self, at: Point) -> None:
        self._is_held = False
        super().release(at)

    def cancel(self) -> None:
        self._is_held = False

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        is_plain = self.shown_colour == theme.SLATE
        colour = self.plain_colour if is_plain else self.shown_colour
        colour = theme.lighter(colour, 0.1) if is_hot and self.is_enabled else colour
        ink = theme.TEXT if is_plain else theme.DARK
        body = sprite(
            "button", self.box.w, self.box.h,
            top=theme.lighter(colour, 0.05), bottom=colour, side=theme.darker(colour, 0.42),
            edge=theme.lighter(colour, 0.2 if is_plain else 0.55),
        )  # fmt: skip
        dip = 3 * (1 if self._is_held else 1 - self._rebound.progress)
        with canvas.layer(opacity=1 if self.is_enabled else 0.45, dy=dip):
            canvas.draw(body, self.box.centre)
            if canvas.is_high_contrast:
                canvas.draw(outline(self.box, self.radius, "#ffffff", 2), self.box.centre)
            face = self.box.row(0, self.box.h - SIDE).inset(8, 0)
            if self.icon and not self.label:
                canvas.draw(icon(self.icon, 24, ink), face.centre)
            elif self.icon:
                canvas.draw(icon(self.icon, 22, ink), face.column(6, 24).centre)
                face = face.column(32, face.w - 36)
            canvas.text(self.label, face, theme.LABEL.tinted(ink), CENTRE)


class Row(Widget):
    """A labelled line in a form."""

    def __init__(self, stage: Stage, id: str, box: Box, label: str, note: str = "", panel: str = "") -> None:
        super().__init__(box, panel)
        self.id = id
        self.label = label
        self.note = note
        self.is_dim = False  # it has no effect, as the other rows stand
        self._audio = stage.audio
        self._inside = box.inset(16, 0)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        draw_plate(canvas, self.box, self.radius, "#ffffff", 0.11 if is_hot else 0.05)
        canvas.text(
            self.label,
            self._inside.column(0, self._inside.w - self._value_width()),
            theme.BODY,
            opacity=0.4 if self.is_dim else 1,
        )

    def _value_width(self) -> float:
        return 230


class Field(Row):
    """Shows a value that is changed somewhere else."""

    def __init__(
        self, stage: Stage, id: str, box: Box, label: str, value: Callable[[], str], edit: Callable[[], None]
    ) -> None:
        super().__init__(stage, id, box, label)
        self._value = value
        self._edit = edit

    def activate(self) -> None:
        self._audio.play("press")
        self._edit()

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        super().draw(canvas, is_hot)
        canvas.text(self._value(), self._inside.column(-230, 200), theme.LABEL, RIGHT, is_excerpt=True)
        canvas.draw(icon("right", 20, theme.MUTED), self._inside.column(-24, 28).centre)


class Stepper(Row):
    """One of several choices. Left and right step through them, and picking goes round."""

    def __init__(
        self,
        stage: Stage,
        id: str,
        box: Box,
        label: str,
        choices: Sequence[str],
        chosen: Callable[[], int],
        choose: Callable[[int], None],
        note: str = "",
    ) -> None:
        super().__init__(stage, id, box, label, note)
        self._choices = choices
        self._chosen = chosen
        self._choose = choose
        self._dial = self._inside.column(-226, 230) if label else box.inset(8, 0)
        self.less, self.more = self._dial.column(0, 36), self._dial.column(-36, 36)

    def activate(self) -> None:
        self._audio.play("press")
        self._choose((self._chosen() + 1) % len(self._choices))

    def step(self, dx: int, dy: int) -> bool:
        if dx and 0 <= self._chosen() + dx < len(self._choices):
            self._choose(self._chosen() + dx)
            self._audio.play("press")
        return not dy

    def release(self, at: Point) -> None:
        if self.less.inset(-12, 0).holds(at):
            self.step(-1, 0)
        elif self.more.inset(-12, 0).holds(at):
            self.step(1, 0)
        else:
            super().release(at)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        super().draw(canvas, is_hot)
        chosen = self._chosen()
        canvas.text(
            self._choices[chosen], self._dial.inset(34, 0), theme.LABEL, CENTRE, 0.4 if self.is_dim else 1
        )
        canvas.draw(icon("left", 22), self.less.centre, opacity=1 if chosen else 0.25)
        canvas.draw(
            icon("right", 22), self.more.centre, opacity=1 if chosen < len(self._choices) - 1 else 0.25
        )


class Checkbox(Row):
    takes_submit = False

    def __init__(
        self,
        stage: Stage,
        id: str,
        box: Box,
        label: str,
        is_ticked: Callable[[], bool],
        tick: Callable[[bool], None],
        accent: str,
        note: str = "",
        compact: Style | None = None,
    ) -> None:
        super().__init__(stage, id, box, label, note)
        self._is_ticked = is_ticked
        self._tick = tick
        self._accent = accent
        self._compact = compact

    def activate(self) -> None:
        self._audio.play("press")
        self._tick(not self._is_ticked())

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        if self._compact:
            square = Box.around(self.box.column(2, 26).centre, 23, 23)
            style = self._compact.tinted(theme.TEXT) if is_hot else self._compact
            canvas.text(self.label, self.box.column(36, self.box.w - 36), style)
        else:
            square = Box.around(self._inside.column(-28, 28).centre, 24, 24)
            super().draw(canvas, is_hot)
        if self._is_ticked():
            canvas.draw(outline(square, 6, self._accent, 2, fill=self._accent), square.centre)
            canvas.draw(icon("tick", 19, theme.DARK), square.centre)
        else:
            canvas.draw(outline(square, 6, theme.MUTED, 2), square.centre)

    def _value_width(self) -> float:
        return 40


class Tabs(Widget):
    radius = 12

    def __init__(
        self,
        stage: Stage,
        box: Box,
        labels: Mapping[str, str],
        on_change: Callable[[], None],
        chosen: int = 0,
    ) -> None:
        """`labels` are by id."""
        super().__init__(box)
        self.labels = labels
        self.chosen = chosen
        self.plain_colour = theme.SLATE
        self._audio = stage.audio
        self._on_change = on_change

    @property
    def cursor_box(self) -> Box:
        return self.tab_box(self.chosen)

    @property
    def chosen_id(self) -> str:
        return [*self.labels][self.chosen]

    def tab_box(self, index: int) -> Box:
        return self.box.columns(len(self.labels), 6)[index]

    def activate(self) -> None:
        self.step(1, 0)

    def step(self, dx: int, dy: int) -> bool:
        if dx:
            self._choose((self.chosen + dx) % len(self.labels))
        return not dy

    def release(self, at: Point) -> None:
        if self.box.holds(at):
            self._choose(int((at[0] - self.box.x) / self.box.w * len(self.labels)))

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        draw_plate(canvas, self.cursor_box, self.radius, theme.lighter(self.plain_colour, 0.08))
        for index, label in enumerate(self.labels.values()):
            style = theme.LABEL.sized(18).tinted(theme.TEXT if index == self.chosen else theme.MUTED)
            canvas.text(label, self.tab_box(index).inset(6, 0), style, CENTRE)

    def _choose(self, index: int) -> None:
        self.chosen = index
        self._audio.play("press")
        self._on_change()
