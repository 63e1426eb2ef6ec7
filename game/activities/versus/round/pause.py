"""The pause menu of a round. It belongs to the seat that opened it."""

from collections.abc import Callable, Sequence

from game.arcade.seats import Seat
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.input.actions import Action, Unplugged
from game.i18n import tr
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.settings import SettingsScreen
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.dialog import Confirm, Dialog
from game.ui import emblems, theme
from game.ui.prompts import Prompt
from game.ui.widgets.buttons import BUTTON_HEIGHT

PITCH = 64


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


class RoundPause(SeatDialog):
    def __init__(
        self,
        app: App,
        cabinet: Cabinet,
        seats: Sequence[Seat],
        opener: Seat | None,
        leave: Callable[[], None] | None,
        finish: Callable[[], None] | None,
    ) -> None:
        """`leave` gives the opener's seat to a rival, and `finish` ends a leg."""
        rows: list[tuple[str, str, Callable[[], None]]] = [
            ("resume", tr("Resume"), self.go_back),
            ("help", tr("How to play"), lambda: self.open(HowToPlay(app, cabinet, tips=cabinet.shared_tips))),
            ("settings", tr("Settings"), lambda: self.open(SettingsScreen(app, self.accent))),
        ]
        if leave:
            rows.append(("leave", tr("Give my seat to a rival"), lambda: self._ask_to_leave(leave)))
        if finish:
            rows.append(("finish", tr("End my turn"), self.close_then(finish)))
        rows.append(("menu", tr("Menu"), app.to_menu))
        title = tr("{name} paused", name=opener.name) if opener else tr("Paused")
        super().__init__(app, cabinet.accent, title, 560, 136 + PITCH * len(rows))
        self._opener = opener
        self.others = [seat for seat in seats if opener and seat is not opener]
        for index, (id, label, action) in enumerate(rows):
            self.add_button(id, self.inside.row(90 + index * PITCH, BUTTON_HEIGHT), label, action)

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt(tr("Choose")), self.back_prompt(tr("Resume"))]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        if self._opener:
            canvas.draw(emblems.face(self._opener.face, 72), (self.box.x + 8, self.box.y + 8))
        if self.app.recorder.is_saving:
            canvas.text(tr("The match is saved"), self.inside.row(46, 28), theme.SMALL.sized(18), CENTRE)

    def _ask_to_leave(self, leave: Callable[[], None]) -> None:
        assert self._opener
        text = tr("{name} leaves for good, and a rival plays on from their score.", name=self._opener.name)
        confirm = ConfirmLeaving(self.app, self.accent, tr("Leave the match?"), text, tr("Leave"), leave)
        confirm.others = self.others
        self.open(confirm)
