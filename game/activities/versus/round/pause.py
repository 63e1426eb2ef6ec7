"""The pause menu of a round. It belongs to the seat that opened it."""

from collections.abc import Callable, Sequence

from game.activities.versus.help import how_to_play
from game.activities.versus.sitting import Sitting
from game.arcade.play.seats import Seat
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Action, Unplugged
from game.i18n import tr
from game.scenes.dialogs.pause_menu import PauseMenu
from game.scenes.shell.dialog import Confirm, Dialog
from game.ui import emblems
from game.ui.widgets.group import Command


class SeatDialog(Dialog):
    """The other seats cannot work it."""

    others: Sequence[Seat] = ()

    def on_action(self, action: Action) -> None:
        if isinstance(action, Unplugged):
            self.go_back()  # or it might be left with nobody to close it
        elif not any(seat.hears(action.source) for seat in self.others):
            super().on_action(action)


class ConfirmLeaving(SeatDialog, Confirm):
    pass


class RoundPause(SeatDialog, PauseMenu):
    def __init__(
        self,
        sitting: Sitting,
        seats: Sequence[Seat],
        opener: Seat | None,
        leave: Callable[[], None] | None,
        finish: Callable[[], None] | None,
    ) -> None:
        """`leave` gives the opener's seat to a rival, and `finish` ends a leg."""
        app = sitting.app
        rows: list[list[Command]] = []
        if leave:
            rows.append([("leave", tr("Give my seat to a rival"), lambda: self._ask_to_leave(leave))])
        if finish:
            rows.append([("finish", tr("End my turn"), self.close_then(finish))])
        note = tr("The match is saved") if app.recorder.is_saving else ""
        super().__init__(
            app,
            app.cabinet(sitting.game).accent,
            lambda: self.open(how_to_play(sitting)),
            rows,
            note,
        )
        self._opener = opener
        if opener:
            self.title = tr("{name} paused", name=opener.name)
            self.others = [seat for seat in seats if seat is not opener]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        if self._opener:
            canvas.draw(emblems.face(self._opener.face, 72), (self.box.x + 8, self.box.y + 8))

    def _ask_to_leave(self, leave: Callable[[], None]) -> None:
        assert self._opener
        text = tr("{name} leaves for good, and a rival plays on from their score.", name=self._opener.name)
        confirm = ConfirmLeaving(self.app, self.accent, tr("Leave the match?"), text, tr("Leave"), leave)
        confirm.others = self.others
        self.open(confirm)
