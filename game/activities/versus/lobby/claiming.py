"""Giving each person's seat a device again, after a kill or an unplugging."""

from collections.abc import Callable
from functools import partial

from game.activities.versus.devices import device_name, is_connected, welcome
from game.activities.versus.lobby.cursors import Cursor, draw_with_cursors
from game.activities.versus.lobby.panels import draw_caption, draw_entrant, draw_seat
from game.activities.versus.sitting import Sitting
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Device, Interrupted, Press, Source, Unplugged
from game.i18n import tr
from game.scenes.shell.dialog import Dialog
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import badge
from game.ui.tiles import SEAT_SKINS
from game.ui.widgets.buttons import BUTTON_HEIGHT, PushButton
from game.ui.widgets.group import WidgetGroup
from game.ui.widgets.widget import Widget

SEAT_WIDTH, GAP = 284, 14


def waiting_seats(sitting: Sitting) -> list[int]:
    """Those that play cannot go on without."""
    stage, seats = sitting.app.stage, enumerate(zip(sitting.party.entrants, sitting.sources, strict=True))
    waiting = [
        seat for seat, (entrant, source) in seats if not entrant.rival and not is_connected(stage, source)
    ]
    return waiting if not sitting.party.is_over and sitting.needs_devices else []


class Ready(Widget):
    """Where a seated device's cursor rests, so that a press meant for the board does nothing."""

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        canvas.draw(badge("tick", theme.GOLD), self.box.column(18, 24).centre)
        canvas.text(tr("Ready"), self.box.inset(46, 0), theme.LABEL, CENTRE)


class ClaimSeats(Dialog):
    def __init__(self, sitting: Sitting, then: Callable[[], None], title: str = "") -> None:
        """It closes and calls `then` as soon as nobody is waiting, which may be at once."""
        count = len(sitting.party.entrants)
        row = count * (SEAT_WIDTH + GAP) - GAP
        super().__init__(sitting.app, theme.GOLD, title or tr("Take your seats"), max(row + 64, 760), 540)
        self.sitting = sitting
        self.cursors: dict[Source, Cursor] = {}
        self._then = then
        self._boxes = Box.around(self.inside.row(96, 314).centre, row, 314).columns(count, GAP)
        self._acting = self.stage.input.last_used
        self._claimed: set[Source] = set()  # here, and so they may think again
        self._is_done = False
        box = Box.around(self.inside.row(430, BUTTON_HEIGHT).centre, 440, BUTTON_HEIGHT)
        self._leave = PushButton(self.stage, "menu", box, tr("Save and go to the menu"), self.app.to_menu)

    @property
    def cursor_group(self) -> WidgetGroup:
        return self.cursors.get(self.stage.input.last_used, self)

    def resume(self) -> None:
        self.is_on_top = True
        self._arrange()

    def on_action(self, action: Action) -> None:
        source = action.source
        if isinstance(action, Unplugged):
            self._arrange()
        if source is None or isinstance(action, Interrupted) or self._is_done:
            return
        self._acting = source
        if source not in self.cursors:
            self.cursors[source] = Cursor(self.stage, source)
            self._arrange()
        button = action.button if isinstance(action, Press) else None
        if button is Button.BACK or (button is Button.PAUSE and source.device is Device.KEYBOARD):
            self._back_out(source)
        else:
            self.cursors[source].handle(action)

    def prompts(self) -> list[Prompt]:
        source = self.stage.input.last_used
        if source not in self.cursors:  # an unplugging leaves the keyboard as the device in use
            return []
        can_go_back = source in self._claimed or source not in self.sitting.sources
        return super().prompts() if can_go_back else [self.choose_prompt(tr("Choose"))]

    def draw(self, canvas: Canvas) -> None:
        if not self._is_done:
            super().draw(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        note = tr("Choose your seat with the device that you will play on.")
        canvas.text(note, self.inside.row(50, 28), theme.BODY.tinted(theme.SOFT), CENTRE)
        sitting = self.sitting
        for seat, (box, entrant) in enumerate(zip(self._boxes, sitting.party.entrants, strict=True)):
            colour, device = SEAT_SKINS[seat].bottom, device_name(self.stage, sitting.sources[seat])
            draw_seat(canvas, box, colour)
            draw_entrant(canvas, box, entrant, sitting.names[seat], colour)
            draw_caption(canvas, box, entrant, device or ("" if entrant.rival else tr("Needs a device")))

    def draw_widgets(self, canvas: Canvas) -> None:
        draw_with_cursors(canvas, self.widgets, [*self.cursors.values()])

    def _arrange(self) -> None:
        sitting, stage = self.sitting, self.stage
        sitting.sources[:] = [source if is_connected(stage, source) else None for source in sitting.sources]
        waiting = waiting_seats(sitting)
        if not waiting:
            if not self._is_done:
                self._is_done = True
                self.close_then(self._then)()
            return
        rows = [box.inset(14, 0).row(186, BUTTON_HEIGHT) for box in self._boxes]
        ready = {seat: Ready(row) for seat, row in enumerate(rows) if seat not in waiting}
        claims, offers = [], []
        for seat in waiting:
            claim, give_up = partial(self._claim, seat), partial(self._give_to_a_rival, seat)
            colour, below = SEAT_SKINS[seat].bottom, rows[seat].moved(0, BUTTON_HEIGHT + 8)
            claims.append(
                PushButton(stage, f"claim-{seat}", rows[seat], tr("This is me"), claim, colour=colour)
            )
            offers.append(PushButton(stage, f"rival-{seat}", below, tr("Let a rival take over"), give_up))
        for seat, widget in ready.items():
            widget.id = f"ready-{seat}"
        self.widgets = [*claims, *offers, *ready.values(), self._leave]
        self.cursors = {
            source: cursor for source, cursor in self.cursors.items() if is_connected(stage, source)
        }
        for source, cursor in self.cursors.items():
            if source in sitting.sources:
                seat = sitting.sources.index(source)
                cursor.face, cursor.accent = sitting.party.entrants[seat].face, SEAT_SKINS[seat].bottom
                cursor.offer([ready[seat], *offers, self._leave], ready[seat])
            else:
                cursor.face, cursor.accent = "", "#ffffff"
                cursor.mark = str(stage.input.pads.slot(source.pad)) if source.device is Device.PAD else ""
                cursor.offer([*claims, *offers, self._leave], claims[0])

    def _claim(self, seat: int) -> None:
        if seat in waiting_seats(self.sitting):  # another device may have taken it during a click
            self.sitting.sources[seat] = self._acting
            self._claimed.add(self._acting)
            welcome(self.stage, self._acting)
            self._arrange()

    def _give_to_a_rival(self, seat: int) -> None:
        """The last person is never waiting, as one alone may use any device. So one always stays."""
        if seat in waiting_seats(self.sitting):
            self.sitting.give_to_a_rival(seat)
            self._arrange()

    def _back_out(self, source: Source) -> None:
        """Back is also a move on the board, so one stray press must not end the sitting."""
        sources = self.sitting.sources
        self.stage.audio.play("back")
        if source in self._claimed:
            self._claimed.remove(source)
            sources[sources.index(source)] = None
            self._arrange()
        elif source not in sources:
            self.app.to_menu()
