"""One game of the day, as a ticket: what there is to play, or how it went."""

from collections.abc import Callable
from typing import Any

from game.activities.daily.rules import marks
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import Turned, sprite
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.engine.tween import Timer, Tween, spring
from game.i18n import tr
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.wording import result_in_words
from game.ui import emblems, theme
from game.ui.shapes import badge, draw_plate, outline
from game.ui.tiles import tile
from game.ui.widgets.widget import Widget

STUB = 84  # as wide as in the sprite
PULL = 8


class Ticket(Widget):
    def __init__(
        self, stage: Stage, box: Box, number: int, cabinet: Cabinet, choose: Callable[[Cabinet], None]
    ) -> None:
        super().__init__(box, panel="games")
        self.cabinet = cabinet
        self.id = cabinet.game.id
        self.label = cabinet.game.title
        self.attempt: Session[Any] | None = None
        self.stamp = Timer(stage.timeline, 0.4)  # its medal lands
        self._number = number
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
        paper = sprite(
            "ticket", box.w, box.h, light=theme.lighter(accent, 0.4), colour=accent,
            top=theme.blend(theme.DARK, accent, 0.3 if is_hot else 0.18), bottom=theme.DARK,
            rim=accent if is_hot or canvas.is_high_contrast else theme.blend(theme.DARK, accent, 0.45),
        )  # fmt: skip
        stub, inside = box.column(0, STUB - 4), box.column(STUB + 18, box.w - STUB - 34)
        with canvas.layer(dx=self._pull.to(PULL if is_hot else 0)):
            canvas.draw(paper, box.centre)
            canvas.draw(Turned(tile(str(self._number), 50), 5 if self._number % 2 else -5), stub.centre)
            canvas.text(self.label, inside.column(0, 240).row(10, 34), theme.HEADING.tinted(accent))
            if self.attempt and self.is_finished:
                canvas.draw(badge("tick", "#ffffff"), (stub.x + 62, stub.y + 18))
                self._draw_result(canvas, inside, self.attempt)
            else:
                self._draw_offer(canvas, inside, is_hot)

    def _draw_offer(self, canvas: Canvas, box: Box, is_hot: bool) -> None:
        accent, pill = self.cabinet.accent, box.column(-116, 116).row(12, 32)
        blurb = tr(self.cabinet.daily_blurb).replace("\n", " ")
        canvas.text(blurb, box.row(47, 24), theme.SMALL.tinted(theme.SOFT))
        if is_hot:
            draw_plate(canvas, pill, 16, accent)
        else:
            canvas.draw(outline(pill, 16, accent, 2), pill.centre)
        canvas.text(
            self.status, pill.inset(8, 0), theme.NOTE.tinted(theme.DARK if is_hot else accent), CENTRE
        )

    def _draw_result(self, canvas: Canvas, box: Box, session: Session[Any]) -> None:
        facts = [result_in_words(session)]
        if session.medals:
            facts.append(session.medal.label)
            canvas.text(f"+{marks(session)}", box.column(-148, 76).row(10, 34), theme.HEADING, RIGHT)
            medal, zoom = emblems.medal(session.medal, 60), spring(self.stamp.progress)
            canvas.draw(medal, box.column(-60, 60).centre, zoom=zoom)
        if session.practice:
            facts.append(tr("Practice"))
        canvas.text(" · ".join(facts), box.column(0, box.w - 66).row(47, 24), theme.NOTE)
