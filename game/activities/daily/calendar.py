"""Choosing an earlier day: the tear-off page that shows the date, and the month that it opens."""

from collections.abc import Callable, Hashable
from datetime import date, timedelta
from functools import partial

from game.activities.daily.emblems import draw_medals, flame
from game.activities.daily.rules import Scorecard, scorecard
from game.core.jobs import Job
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.i18n import month_and_year, tr, weekday_initials
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_plate, draw_shadow, outline, plate
from game.ui.tiles import IVORY, RED
from game.ui.widgets.buttons import BUTTON_HEIGHT
from game.ui.widgets.group import PANEL_STEPS
from game.ui.widgets.widget import Widget

FIRST_MONTH = date(2000, 1, 1)
WEEK_PITCH = 72
FADED_INK = "#6f6450"


class DatePage(Widget):
    radius = 20

    def __init__(self, app: App, box: Box, day: Callable[[], date], choose: Callable[[], None]) -> None:
        super().__init__(box, panel="calendar")
        self.id = "calendar"
        self.label = tr("Calendar")
        self._app = app
        self._day = day
        self._choose = choose

    def activate(self) -> None:
        self._app.stage.audio.play("press")
        self._choose()

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        box, day = self.box, self._day()
        light, colour = (RED.top, RED.bottom) if day == self._app.dealer.today else ("#7562e0", "#4f3fb0")
        draw_shadow(canvas, box, self.radius)
        canvas.draw(sprite("calendar-page", box.w, box.h, light=light, colour=colour), box.centre)
        for x in (box.x + 60, box.right - 60):
            canvas.draw(plate(9, 34, 4.5, "#dfe3f2"), (x, box.y + 3))
        canvas.text(month_and_year(day), box.inset(12, 0).row(32, 36), theme.HEADING.sized(24), CENTRE)
        canvas.text(str(day.day), box.row(92, 108), theme.DISPLAY.sized(112).tinted(IVORY.ink), CENTRE)
        pill = box.inset(28, 0).row(208, 44)
        draw_plate(canvas, pill, 22, colour if is_hot else theme.SLATE)
        canvas.text(self.label, pill.inset(12, 0), theme.LABEL, CENTRE)


class DayCell(Widget):
    radius = 12

    def __init__(self, app: App, box: Box, day: date, choose: Callable[[], None]) -> None:
        super().__init__(box, panel="days")
        self.id = str(day)
        self.label = str(day.day)
        self.day = day
        self.card = Scorecard(app.roster.player, {})
        self._app = app
        self._choose = choose

    @property
    def is_focusable(self) -> bool:
        return self.day <= self._app.dealer.today

    def activate(self) -> None:
        if self.is_focusable:
            self._app.stage.audio.play("press")
            self._choose()

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        box, card, top = self.box, self.card, self.box.inset(10, 0).row(5, 26)
        is_paper = not canvas.is_high_contrast
        if not self.is_focusable:
            if is_paper:
                canvas.draw(outline(box, self.radius, IVORY.side, 1, 0.4), box.centre)
            canvas.text(self.label, top, theme.BODY.tinted(FADED_INK if is_paper else theme.MUTED))
            return
        fill = theme.blend(theme.SLATE, theme.VIOLET, 0.4) if card.finished else theme.SLATE
        ink = theme.TEXT
        if is_paper and not card.attempts:  # a day that was played is dark, to set off its medals
            is_weekend = self.day.weekday() >= 5
            fill, ink = ("#fbd9d0", RED.side) if is_weekend else (IVORY.bottom, IVORY.ink)
        elif is_paper:
            fill = theme.SLATE
        fill = theme.lighter(fill, 0.15) if is_hot else fill
        draw_plate(canvas, box, self.radius, fill, 1 if is_paper else 0.7)
        if is_paper:  # the cursor is pale, and needs a dark edge to show
            canvas.draw(
                outline(
                    box.inset(-2 if is_hot else 0),
                    self.radius,
                    IVORY.ink if is_hot else IVORY.side,
                    4 if is_hot else 1,
                ),
                box.centre,
            )
        if self.day == self._app.dealer.today:
            canvas.draw(outline(box, self.radius, RED.bottom if is_paper else theme.GOLD, 3), box.centre)
        canvas.text(self.label, top.column(0, 32), theme.LABEL.tinted(ink))
        if card.attempts:
            draw_medals(canvas, box.inset(8, 0).row(34, 26), card, self._app.games)
        if card.finished:
            canvas.text(str(card.total), top.column(-46, 46), theme.NOTE.tinted(theme.GOLD), RIGHT)
            if not card.is_late:
                canvas.draw(flame(20), top.column(32, 20).centre)


class Calendar(Dialog):
    def __init__(self, app: App, accent: str, day: date, choose: Callable[[date], None]) -> None:
        super().__init__(app, accent, "", 980, 640)
        self._choose = choose
        self._cells: list[DayCell] = []
        top = self.inside.row(-4, 50).inset(190, 0)
        foot = self.inside.row(self.inside.h - BUTTON_HEIGHT + 6, BUTTON_HEIGHT)
        self._earlier = self.add_button(
            "earlier", top.column(0, 64), "", partial(self._turn, -1), icon="left", panel="months"
        )
        self._later = self.add_button(
            "later", top.column(-64, 64), "", partial(self._turn, 1), icon="right", panel="months"
        )
        today = self.close_then(lambda: choose(app.dealer.today))
        self.add_button("today", foot.column(-332, 160), tr("Today"), today, panel="more")
        self.add_button("back", foot.column(-160, 160), tr("Back"), self.go_back, panel="more")
        self._buttons = [*self.widgets]
        self._legend = foot.column(0, foot.w - 350)
        self._show(day.replace(day=1))
        self.focus = self._cells[day.day - 1]

    def watched(self) -> Hashable:
        return super().watched(), self.app.dealer.today

    def on_button(self, button: Button) -> None:
        if button in PANEL_STEPS and self.device is Device.PAD:
            (self._later if PANEL_STEPS[button] > 0 else self._earlier).activate()
        else:
            super().on_button(button)

    def prompts(self) -> list[Prompt]:
        prompts = super().prompts()
        if self.device is Device.PAD:
            prompts[1:1] = [
                Prompt(Button.PREVIOUS_PANEL, tr("Previous month")),
                Prompt(Button.NEXT_PANEL, tr("Next month")),
            ]
        return prompts

    def draw_content(self, canvas: Canvas) -> None:
        if canvas.is_high_contrast:
            super().draw_content(canvas)
        else:
            self._draw_paper(canvas)
        ink = theme.MUTED if canvas.is_high_contrast else RED.side
        for cell in self._cells[:7]:
            heading = cell.box._replace(y=self.inside.y + 60, h=26)
            canvas.text(weekday_initials(cell.day), heading, theme.CAPTION.tinted(ink), CENTRE)
        canvas.draw(flame(28), self._legend.column(0, 28).centre)
        note = tr("Played on the day. An earlier day wins medals and a total, but adds nothing to a streak.")
        canvas.paragraph(
            note, self._legend.column(38, self._legend.w - 38), theme.SMALL.tinted(ink), is_centred=True
        )

    def _draw_paper(self, canvas: Canvas) -> None:
        box = self.box
        draw_shadow(canvas, box, 20, drop=16)
        canvas.draw(sprite("furniture/wall-calendar", box.w, box.h), box.centre)
        canvas.draw(sprite("furniture/perforation", box.w - 20, 2), (box.centre[0], box.y + 85))
        for x in (box.x + 70, box.x + 150, box.right - 150, box.right - 70):
            canvas.draw(plate(18, 18, 9, theme.DARK), (x, box.y + 22))
            canvas.draw(plate(10, 38, 5, "#dfe3f2"), (x, box.y + 6))
        canvas.text(self.title, self.inside.row(-4, 44), theme.TITLE, CENTRE)

    def _turn(self, months: int) -> None:
        """The cursor keeps its day of the month, as nearly as it can."""
        before = self.focus
        self._show((self.month + timedelta(31 if months > 0 else -1)).replace(day=1))
        if isinstance(before, DayCell):
            nearest_first = reversed(self._cells[: before.day.day])
            self.focus = next((cell for cell in nearest_first if cell.is_focusable), self._earlier)

    def _show(self, month: date) -> None:
        self.month, self.title, self._cells = month, month_and_year(month), []
        for day in (month + timedelta(days) for days in range(31)):
            if day.month == month.month:
                week = self.inside.row(88 + (month.weekday() + day.day - 1) // 7 * WEEK_PITCH, WEEK_PITCH - 6)
                choose = self.close_then(partial(self._choose, day))
                self._cells.append(DayCell(self.app, week.columns(7, 6)[day.weekday()], day, choose))
        self.widgets = [*self._buttons[:2], *self._cells, *self._buttons[2:]]
        self._earlier.is_enabled = month > FIRST_MONTH
        self._later.is_enabled = self._cells[-1].day < self.app.dealer.today
        self.jobs.start("cards", self._read_cards(), lambda _: self._set_missing_medals(), is_urgent=True)

    def _read_cards(self) -> Job[None]:
        for cell in self._cells:
            cell.card = scorecard(self.app.dailies, self.app.roster.player, cell.day)
            yield

    def _set_missing_medals(self) -> None:
        """A job for each, so that the month fills in as they end."""
        for session in (each for cell in self._cells for each in cell.card.finished if each.medals is None):
            self.jobs.start(f"medals {session.id}", self.app.records.set_medals(session), is_urgent=True)
