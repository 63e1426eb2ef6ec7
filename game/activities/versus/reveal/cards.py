"""A seat's card at the reveal: who it is, its score, and its best word."""

from typing import NamedTuple

from game.activities.versus.moods import mood_at
from game.activities.versus.reveal.ceremony import seat_colour
from game.activities.versus.rules import Entrant, Result, places
from game.core.rules import Scored
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.tween import spring
from game.i18n import numeral, tr, tr_n
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.wording import ordinal
from game.ui import emblems, theme
from game.ui.figures import draw_figure
from game.ui.shapes import draw_panel, draw_plate
from game.ui.tiles import SEAT_SKINS, Skin, draw_word

ROW = Box(24, 172, 1232, 288)
WIDEST, GAP = 400, 20
COUNTER_TOP = 168  # of the panel that a seat stands on, from the top of its card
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

    def draw(self, canvas: Canvas, cabinet: Cabinet, worded: float, counted: float, judged: float) -> None:
        """Each figure is the progress of one part of the build-up."""
        box, scores = self.box, self.result.scores
        head = min(box.w * 0.27, 108)
        cabinet.draw_panel(canvas, box.row(COUNTER_TOP, box.h - COUNTER_TOP + 6))
        draw_figure(
            canvas,
            (box.x + head * 0.8, box.y + COUNTER_TOP + 4),
            head,
            self.entrant.face,
            seat_colour(self.seat),
            mood=mood_at(scores, self.seat) if judged else emblems.Mood.CALM,
            is_cheering=self.has_won and judged > 0,
            crowned=judged if self.has_won else 0,
        )
        banner = box.column(head * 1.6, box.w - head * 1.6 - 8).row(-44, COUNTER_TOP + 36)
        with canvas.layer(dy=-6 * spring(judged) if self.has_won else 0):
            self._draw_banner(canvas, banner, worded, counted, judged)
        with canvas.layer(opacity=worded):
            self._draw_words(canvas, box.inset(18, 0), worded)

    def _draw_banner(self, canvas: Canvas, box: Box, worded: float, counted: float, judged: float) -> None:
        skin, scores, inside = SEAT_SKINS[self.seat], self.result.scores, box.inset(14, 0)
        ink = theme.TEXT if canvas.is_high_contrast else skin.ink
        if canvas.is_high_contrast:
            draw_panel(canvas, box)
        else:
            colours = {"top": skin.top, "bottom": skin.bottom, "side": skin.side}
            cloth = sprite("banner", box.w, box.h, middle=box.w / 2, **colours)
            canvas.draw(cloth, box.centre)
        place, style = ordinal(places(scores)[self.seat]), theme.HEADING.tinted(ink)
        room = inside.w - (48 if self.entrant.handicap.multiplier > 1 else 0)
        canvas.text(place, inside.row(16, 28).column(0, room), style.sized(22), CENTRE, opacity=judged)
        self._draw_multiplier(canvas, inside.row(16, 28).column(-44, 44))
        canvas.text(self.name, inside.row(44, 32), style, CENTRE)
        # All climb at one pace, so the winner's is the last to stop.
        score = min(scores[self.seat], round(max(scores) * counted))
        figure = theme.DISPLAY.sized(64).tinted(ink)._replace(fixed_digits=True)
        canvas.text(numeral(score), inside.row(74, 68), figure, CENTRE)
        lines = [tr_n("{count} word", "{count} words", len(self.counted))]
        if struck := len(self.result.words[self.seat]) - len(self.counted):
            lines.append(tr("{count} struck out", count=struck))
        for index, line in enumerate(lines):
            canvas.text(
                line, inside.row(138 + index * 20, 22), theme.NOTE.tinted(ink), CENTRE, opacity=worded
            )

    def _draw_multiplier(self, canvas: Canvas, box: Box) -> None:
        if (multiplier := self.entrant.handicap.multiplier) > 1:
            draw_plate(canvas, box, 15, theme.GOLD)
            canvas.text(f"×{multiplier}", box, theme.LABEL.tinted(theme.DARK), CENTRE)

    def _draw_words(self, canvas: Canvas, inside: Box, worded: float) -> None:
        words, well, caption = self.counted, inside.row(210, 64), inside.inset(4, 0).row(184, 24)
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
