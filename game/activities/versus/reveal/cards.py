"""A seat's card at the reveal: who it is, its score, and its best word."""

from typing import NamedTuple

from game.activities.versus.moods import mood_at
from game.activities.versus.reveal.ceremony import draw_board, draw_crown, seat_colour
from game.activities.versus.rules import Entrant, Result, places
from game.core.rules import Scored
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.tween import spring
from game.i18n import numeral, tr, tr_n
from game.scenes.shell.wording import ordinal
from game.ui import emblems, theme
from game.ui.shapes import draw_plate, draw_ring
from game.ui.tiles import SEAT_SKINS, Skin, draw_word

ROW = Box(24, 172, 1232, 288)
WIDEST, GAP = 400, 20
SMALLEST_PITCH = 26  # of tiles that can still be read


def card_boxes(count: int) -> list[Box]:
    return Box.around(ROW.centre, min(ROW.w, count * (WIDEST + GAP) - GAP), ROW.h).columns(count, GAP)


def draw_tiles(canvas: Canvas, word: str, box: Box, skin: Skin) -> None:
    """A word too long for one row of tiles takes two, and one too long for those is written out."""
    half = (len(word) + 1) // 2
    if len(word) * SMALLEST_PITCH <= box.w:
        draw_word(canvas, word, box, skin)
    elif half * SMALLEST_PITCH <= box.w:
        draw_word(canvas, word[:half], box.row(-3, box.h / 2 + 1), skin)
        draw_word(canvas, word[half:], box.row(box.h / 2 + 2, box.h / 2 + 1), skin)
    else:
        canvas.text(word.upper(), box, theme.HEADING.tinted(skin.bottom), CENTRE, is_excerpt=True)


class SeatCard(NamedTuple):
    box: Box
    seat: int
    name: str
    entrant: Entrant
    result: Result

    @property
    def counted(self) -> list[Scored]:
        return [each for each in self.result.words[self.seat] if each.word not in self.result.struck_out]

    @property
    def has_won(self) -> bool:
        """Nobody has, if all are level."""
        return min(self.result.scores) < max(self.result.scores) == self.result.scores[self.seat]

    def draw(self, canvas: Canvas, worded: float, counted: float, judged: float) -> None:
        """Each figure is the progress of one part of the build-up."""
        box, colour, scores = self.box, seat_colour(self.seat), self.result.scores
        place, inside = places(scores)[self.seat], box.inset(18, 0)
        with canvas.layer(dy=-6 * spring(judged) if self.has_won else 0):
            draw_board(canvas, box, colour, 3)
            if self.has_won:
                draw_ring(canvas, box, 22, colour, judged)
            mood = mood_at(scores, self.seat) if judged else emblems.Mood.CALM
            canvas.draw(emblems.face(self.entrant.face, 96, mood), (box.centre[0], box.y + 6))
            if self.has_won:
                draw_crown(canvas, (box.centre[0], box.y - 36), 56, judged)
            style = theme.HEADING.sized(22).tinted(theme.GOLD if self.has_won else theme.SOFT)
            canvas.text(ordinal(place), inside.row(14, 30).column(0, 76), style, opacity=judged)
            self._draw_multiplier(canvas, inside.row(14, 30).column(-56, 56))
            canvas.text(self.name, inside.row(56, 32), theme.HEADING.tinted(colour), CENTRE)
            # All climb at one pace, so the winner's is the last to stop.
            score = min(scores[self.seat], round(max(scores) * counted))
            figure = theme.DISPLAY.sized(64)._replace(fixed_digits=True)
            canvas.text(numeral(score), inside.row(86, 68), figure, CENTRE)
            with canvas.layer(opacity=worded):
                self._draw_words(canvas, inside, worded)

    def _draw_multiplier(self, canvas: Canvas, box: Box) -> None:
        if (multiplier := self.entrant.handicap.multiplier) > 1:
            draw_plate(canvas, box, 15, theme.GOLD)
            canvas.text(f"×{multiplier}", box, theme.LABEL.tinted(theme.DARK), CENTRE)

    def _draw_words(self, canvas: Canvas, inside: Box, worded: float) -> None:
        words, well, caption = self.counted, inside.row(208, 64), inside.inset(4, 0).row(182, 24)
        count = tr_n("{count} word", "{count} words", len(words))
        if struck := len(self.result.words[self.seat]) - len(words):
            count += " · " + tr("{count} struck out", count=struck)
        canvas.text(count, inside.row(152, 26), theme.BODY.sized(18).tinted(theme.SOFT), CENTRE)
        draw_plate(canvas, well, 14, theme.NIGHT)
        if not words:
            canvas.text(tr("No best word"), well.inset(8), theme.BODY.tinted(theme.MUTED), CENTRE)
            return
        best = max(words, key=lambda each: (each.points, len(each.word)))
        canvas.text(tr("BEST WORD"), caption.column(0, caption.w - 80), theme.CAPTION)
        points = theme.LABEL.tinted(seat_colour(self.seat))
        canvas.text(f"+{numeral(best.points)}", caption.column(-80, 80), points, RIGHT)
        with canvas.layer(dy=-18 * (1 - spring(worded))):
            draw_tiles(canvas, best.word, well.inset(6, 8), SEAT_SKINS[self.seat])
