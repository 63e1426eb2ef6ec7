"""Giving a result to a friend."""

from collections.abc import Sequence
from typing import Any

from game.arcade.sharing.challenge import code_for
from game.core.game import Game
from game.core.jobs import Job
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.input import clipboard
from game.i18n import tr
from game.scenes.results.code_ticket import LARGE_TICKET, SMALL_TICKET, draw_ticket
from game.scenes.results.postcard import best_of, save_postcard
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.wording import result_in_words, with_language
from game.ui import emblems, theme
from game.ui.figures import draw_figure

GAP = 10
MEDAL_EMOJI = "⚪🥉🥈🥇"


def share_text(sessions: Sequence[Session[Any]], games: Sequence[Game], closing: Sequence[str] = ()) -> str:
    """It names no word and no letter. `closing` lines follow those of the games."""
    day = sessions[0].day
    lines = [with_language(tr("Lexicade daily, {day}", day=day) if day else "Lexicade", sessions[0].language)]
    for each in sessions:
        fields = {"game": each.game.title, "result": result_in_words(each), "code": code_for(each, games)}
        if each.practice:
            line = tr("{game}: {result} (practice). Beat it: {code}", **fields)
        else:
            line = tr("{game}: {result}. Beat it: {code}", **fields)
        lines.append(f"{MEDAL_EMOJI[each.medal]} {each.medal.label} · {line}" if each.medals else line)
    return "\n".join([*lines, *closing])


class Share(Dialog):
    """It shows the codes too, for a friend in the same room."""

    def __init__(self, app: App, sessions: Sequence[Session[Any]], closing: Sequence[str] = ()) -> None:
        """A game that is shared by itself takes its ghost along."""
        self._ghost: str | None = ""
        self._pitch = GAP + (LARGE_TICKET if len(sessions) == 1 else SMALL_TICKET)
        height = 330 + self._pitch * len(sessions)
        cabinet = app.cabinet(best_of(sessions).game)
        super().__init__(app, cabinet.accent, tr("Challenge a friend"), 1040, height)
        self._sessions = sessions
        self._closing = closing
        self._outcome = "", theme.TEXT  # of saving a picture, and its ink
        buttons = self.foot.inset(200, 0)
        done, picture = buttons.columns(2, 18)
        self.add_button("done", done, tr("Done"), self.go_back)
        self.add_button("picture", picture, tr("Save a picture"), self._ask_for_picture)
        self.furnish(cabinet)
        self._is_copied = False
        self._copy()
        if len(sessions) == 1 and not closing:
            self.jobs.start("ghost", app.records.ghost_line(sessions[0], app.games), self._add_ghost)
        for session in sessions:
            if session.medals is None:  # the screen beneath has stopped working them out
                self.jobs.start(
                    f"medals {session.id}", app.records.set_medals(session), lambda _: self._copy()
                )

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        note = tr("With the code, a friend plays the same deal, and has your score to beat.")
        canvas.text(note, self.inside.row(48, 28), theme.BODY.sized(18), CENTRE)
        if self._is_copied:
            copied = tr("It is copied, ready to paste into a message.")
            canvas.text(copied, self.inside.row(76, 28), theme.NOTE.tinted(theme.GOLD), CENTRE)
        for index, session in enumerate(self._sessions):
            box = self.inside.row(116 + index * self._pitch, self._pitch - GAP)
            draw_ticket(canvas, box, self.app, session, code_for(session, self.app.games))
        foot = self.inside.row(116 + len(self._sessions) * self._pitch, 30)
        canvas.text(" · ".join(self._closing), foot, theme.LABEL, CENTRE)
        outcome, ink = self._outcome
        below = foot.row(32, 56).inset(124, 0)
        canvas.paragraph(outcome, below, theme.NOTE.tinted(ink), CENTRE, is_centred=True, is_excerpt=True)
        self._draw_senders(canvas)
        if self._ghost is None:
            note = tr("This game is too long for its ghost to fit in a message. The code still works.")
            canvas.text(note, foot, theme.NOTE.tinted(theme.GOLD), CENTRE)
        elif self._ghost:
            note = tr("The message carries your ghost too. A friend pastes all of it to race you.")
            canvas.text(note, foot, theme.NOTE.tinted(theme.HINT), CENTRE)

    def _draw_senders(self, canvas: Canvas) -> None:
        """The player, and their ghost if it goes too."""
        session, floor = best_of(self._sessions), self.inside.bottom + 6
        face, feet = self.app.roster.face_of(session.player), (self.inside.x + 62, floor)
        draw_figure(canvas, feet, 70, face, self.accent, is_cheering=True)
        if self._ghost:
            canvas.draw(emblems.ghost(110), (self.inside.right - 62, floor - 60))

    def _add_ghost(self, line: str | None) -> None:
        self._ghost = line
        self._copy()

    def _ask_for_picture(self) -> None:
        self.jobs.start("picture", self._save_picture())

    def _save_picture(self) -> Job[None]:
        """It waits for the medals, which belong in it."""
        for session in self._sessions:
            yield from self.app.records.set_medals(session)
        try:
            path = yield from save_postcard(self.app, self._sessions, self._closing)
        except OSError as error:
            why = error.strerror or tr("there is no folder to keep it in")
            self._outcome = tr("The picture could not be saved: {why}", why=why), theme.WARNING
        else:
            self._outcome = tr("Saved as {name} in {folder}", name=path.name, folder=path.parent), theme.GOLD

    def _copy(self) -> None:
        closing = ["👻 " + tr("Race my ghost: {ghost}", ghost=self._ghost)] if self._ghost else self._closing
        self._is_copied = clipboard.put(share_text(self._sessions, self.app.games, closing))
