"""One game of the day, as a ticket: what there is to play, or how it went."""

from collections.abc import Callable
from typing import Any

from game.activities.daily.rules import marks
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.engine.tween import Timer, Tween, spring
from game.i18n import tr
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.wording import result_in_words
from game.ui import emblems, theme
from game.ui.shapes import badge, draw_plate, outline
from game.ui.tiles import IVORY
from game.ui.widgets.widget import Widget

STUB = 116  # as wide as in the sprite
PULL = 8
PAPER = "#f2dfb4"


class Ticket(Widget):
    def __init__(self, stage: Stage, box: Box, cabinet: Cabinet, choose: Callable[[Cabinet], None]) -> None:
        super().__init__(box, panel="games")
        self.cabinet = cabinet
        self.id = cabinet.game.id
        self.label = cabinet.game.title
        self.attempt: Session[Any] | None = None
        self.stamp = Timer(stage.timeline, 0.4)  # its medal lands
        self._audio = stage.audio
        self._choose = choose
        self._pull = Tween(stage.timeline, 0)

    @property
    def is_finished(self) -> bool:
        return bool(self.attempt and self.attempt.is_over)

    @property
    def status(self) -> str:
        """What choosing it does."""
        return tr("Results") if self.is_finished else tr("Continue") if self.attempt else tr("Play")

    @property
    def cursor_box(self) -> Box:
        return self.box.moved(PULL, 0)

    def activate(self) -> None:
        self._audio.play("press")
        self._choose(self.cabinet)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        accent, box = self.cabinet.accent, self.box
        if canvas.is_high_contrast:
            top, bottom, title, ink = theme.NIGHT, theme.NIGHT, accent, theme.TEXT
        else:
            top, bottom = IVORY.top, theme.lighter(accent, 0.6) if is_hot else PAPER
            title, ink = theme.darker(accent, 0.6), IVORY.ink
        light = theme.lighter(accent, 0.4)
        paper = sprite("ticket", box.w, box.h, light=light, colour=accent, top=top, bottom=bottom)
        stub, inside = box.column(0, STUB - 4), box.column(STUB + 22, box.w - STUB - 38)
        with canvas.layer(dx=self._pull.to(PULL if is_hot else 0)):
            canvas.draw(paper, box.centre)
            self._draw_place(canvas, stub.inset(5))
            canvas.text(self.label, inside.column(0, 220).row(10, 34), theme.HEADING.tinted(title))
            if self.attempt and self.is_finished:
                canvas.draw(badge("tick", "#ffffff"), (stub.right - 6, stub.y + 16))
                self._draw_result(canvas, inside, self.attempt, ink)
            else:
                self._draw_offer(canvas, inside, is_hot, ink)

    def _draw_place(self, canvas: Canvas, frame: Box) -> None:
        if canvas.is_high_contrast:
            draw_plate(canvas, frame, 4, theme.NIGHT)
        else:
            canvas.draw(self.cabinet.glimpse(frame.w, frame.h), frame.centre)
        self.cabinet.art.draw(canvas, frame.column(2, 64).centre, 19)

    def _draw_offer(self, canvas: Canvas, box: Box, is_hot: bool, ink: str) -> None:
        accent, pill = self.cabinet.accent, box.column(-116, 116).row(12, 32)
        blurb = tr(self.cabinet.daily_blurb).replace("\n", " ")
        canvas.text(blurb, box.row(47, 24), theme.SMALL.tinted(ink))
        fill, lettering = (theme.DARK, theme.GOLD) if is_hot else (accent, theme.DARK)
        canvas.draw(outline(pill, 16, theme.darker(accent, 0.3), 2, fill=fill), pill.centre)
        canvas.text(self.status, pill.inset(8, 0), theme.NOTE.tinted(lettering), CENTRE)

    def _draw_result(self, canvas: Canvas, box: Box, session: Session[Any], ink: str) -> None:
        facts = [result_in_words(session)]
        if session.medals:
            facts.append(session.medal.label)
            canvas.text(
                f"+{marks(session)}", box.column(-142, 72).row(10, 34), theme.HEADING.tinted(ink), RIGHT
            )
            medal, zoom = emblems.medal(session.medal, 60), spring(self.stamp.progress)
            canvas.draw(medal, box.column(-60, 60).centre, zoom=zoom)
        if session.practice:
            facts.append(tr("Practice"))
        canvas.text(" · ".join(facts), box.column(0, box.w - 66).row(47, 24), theme.NOTE.tinted(ink))
