"""The ghost beside the player's score: its name, its score so far, and who leads."""

from collections.abc import Callable
from typing import Any

from game.arcade.sharing.ghosts import lead
from game.core.ghost import Ghost
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.tween import Timer, Tween
from game.i18n import tr
from game.scenes.board.controls import BoardContext
from game.ui import emblems, theme
from game.ui.shapes import badge, draw_plate, outline

NEWS_SECONDS = 0.9
PICTURE = 36


class GhostTag:
    def __init__(self, context: BoardContext, ghost: Ghost, box: Box, figure: Callable[[int], str]) -> None:
        """`box` is about 130 by 56, and `figure` puts a score into words."""
        self._context, self._ghost, self._box, self._figure = context, ghost, box, figure
        self._session: Session[Any] = context.match.session
        self._rolling_score = Tween(context.stage.timeline, self.score, 0.4)
        self._news = Timer(context.stage.timeline, NEWS_SECONDS, is_motion=False)
        self._last_lead = lead(self._session)  # a tie leaves it as it was

    @property
    def score(self) -> int:
        session = self._session
        if session.is_settled and not session.is_timed:
            return self._ghost.score
        return self._ghost.score_at(session.progress)

    def update(self) -> None:
        margin = lead(self._session)
        if margin * self._last_lead < 0:
            self._news.start()
            self._context.stage.audio.play("great" if margin > 0 else "repeated")
            self._context.effects.sparks(self._box.centre, theme.GOLD if margin > 0 else theme.HINT, 12, 70)
        self._last_lead = margin or self._last_lead

    def draw(self, canvas: Canvas) -> None:
        if self._news.is_running:
            self._draw_news(canvas)
            return
        box, is_ahead = self._box, lead(self._session) < 0
        rim = theme.HINT if is_ahead else theme.MUTED
        line = 2 if is_ahead or canvas.is_high_contrast else 1
        canvas.draw(outline(box, 14, rim, line, fill=theme.NIGHT, fill_opacity=0.7), box.centre)
        canvas.draw(emblems.ghost(PICTURE), box.column(5, PICTURE).centre, opacity=1 if is_ahead else 0.7)
        if is_ahead:
            canvas.draw(badge("star", theme.HINT), (box.x + 4, box.y + 4))
        words = box.column(PICTURE + 10, box.w - PICTURE - 16)
        name = tr("Ghost") if self._ghost.name == self._session.player else self._ghost.name
        canvas.text(name, words.row(4, 20), theme.SMALL.tinted(theme.SOFT), is_excerpt=True)
        figure = self._figure(round(self._rolling_score.to(self.score)))
        canvas.text(figure, words.row(23, 30), theme.HEADING.tinted(theme.HINT))

    def _draw_news(self, canvas: Canvas) -> None:
        """It takes the tag's own place, so that it covers nothing."""
        is_mine = self._last_lead > 0
        draw_plate(canvas, self._box, 14, theme.GOLD if is_mine else theme.HINT)
        text, style = tr("You lead!") if is_mine else tr("Ghost leads"), theme.LABEL.tinted(theme.DARK)
        canvas.paragraph(text, self._box.inset(6, 2), style, CENTRE, is_centred=True)
