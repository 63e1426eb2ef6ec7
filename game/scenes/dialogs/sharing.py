"""Giving a result to a friend."""

from collections.abc import Sequence
from typing import Any

from game.arcade.challenge import Challenge, write_code
from game.core.game import Game
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.input import clipboard
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.wording import result_in_words
from game.ui import theme
from game.ui.shapes import draw_well
from game.ui.widgets.buttons import BUTTON_HEIGHT

ROW_PITCH = 62


def code_for(session: Session[Any], games: Sequence[Game]) -> str:
    assert session.number is not None
    return write_code(Challenge(session.game, session.options, session.number, session.result), games)


def share_text(sessions: Sequence[Session[Any]], games: Sequence[Game]) -> str:
    """It names no word and no letter."""
    day = sessions[0].day
    lines = [tr("Lexicade daily, {day}", day=day) if day else "Lexicade"]
    for each in sessions:
        fields = {"game": each.game.title, "result": result_in_words(each), "code": code_for(each, games)}
        if each.practice:
            lines.append(tr("{game}: {result} (practice). Beat it: {code}", **fields))
        else:
            lines.append(tr("{game}: {result}. Beat it: {code}", **fields))
    return "\n".join(lines)


class Share(Dialog):
    """It shows the codes too, for a friend in the same room."""

    def __init__(self, app: App, accent: str, sessions: Sequence[Session[Any]]) -> None:
        is_copied = clipboard.put(share_text(sessions, app.games))
        super().__init__(
            app, accent, tr("Copied") if is_copied else tr("Share"), 880, 226 + ROW_PITCH * len(sessions)
        )
        self._sessions = sessions
        done = self.inside.row(self.inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT).inset(270, 0)
        self.add_button("done", done, tr("Done"), self.go_back, primary=True)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        note = tr("With the code, a friend plays the same deal, and has your score to beat.")
        canvas.text(note, self.inside.row(48, 28), theme.SMALL.sized(18), CENTRE)
        for index, session in enumerate(self._sessions):
            row, accent = self.inside.row(94 + index * ROW_PITCH, 52), self.app.cabinet(session.game).accent
            draw_well(canvas, row, accent)
            row = row.inset(20, 0)
            canvas.text(session.game.title, row.column(0, 190), theme.LABEL.tinted(accent))
            canvas.text(result_in_words(session), row.column(196, 170), theme.BODY)
            canvas.text(
                code_for(session, self.app.games),
                row.column(-400, 400),
                theme.HEADING._replace(tracking=1),
                RIGHT,
            )
