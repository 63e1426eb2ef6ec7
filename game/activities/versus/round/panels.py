"""Each seat's corner of the screen: who it is, its score, the word in its hand, and its last words."""

from typing import Any

from game.activities.versus.match import ContestMatch, Opponent
from game.arcade.play.seats import Seat
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.tween import Timer, Tween, spring
from game.i18n import numeral, tr
from game.scenes.board.controls import Controls
from game.ui import emblems, theme
from game.ui.effects import shake
from game.ui.prompts import cap_width, draw_cap, symbol_for
from game.ui.shapes import draw_plate, draw_ring, icon, outline
from game.ui.tiles import SEAT_SKINS, draw_word

WIDTH, TOP, BOTTOM, GAP = 328, 24, 660, 20
HALF = (BOTTOM - TOP - GAP) / 2
HEAD, ROW = 190, 38
MOST_TILES = 9  # a longer word is written out, as its tiles would be too small to read


def panel_boxes(count: int) -> list[Box]:
    """The even seats are on the left. A seat that has a side to itself takes all of it."""
    return [
        Box(
            928 if seat % 2 else 24,
            TOP + seat // 2 * (HALF + GAP),
            WIDTH,
            HALF if seat >= 2 or seat + 2 < count else BOTTOM - TOP,
        )
        for seat in range(count)
    ]


def draw_waiting(canvas: Canvas, box: Box, place: int, face: str, name: str, status: str) -> None:
    """A seat that is looking away while the pad is passed."""
    box = box.row(0, HALF)
    colour, middle = SEAT_SKINS[place].bottom, Box.around(box.centre, box.w - 40, 190)
    canvas.draw(outline(box, 22, colour, 2, 0.5, fill=theme.PANEL), box.centre)
    canvas.draw(emblems.face(face, 110), middle.row(0, 110).centre, opacity=0.6)
    canvas.text(name, middle.row(120, 34), theme.HEADING.tinted(colour), CENTRE)
    canvas.text(status, middle.row(158, 28), theme.BODY.tinted(theme.SOFT), CENTRE)


class SeatPanel:
    def __init__(self, match: ContestMatch[Any], controls: Controls[Any], box: Box, caption: str) -> None:
        self.box = box
        self.well = box.inset(18, 0).row(102, 62)
        self.caption = caption
        self.controls = controls
        self._match = match
        self._seat: Seat = controls.seat
        self._index = match.seats.index(self._seat)
        self._colour = controls.skin.bottom
        self._score = Tween(controls.stage.timeline, match.contest.scores[self._index], 0.4)
        self._hop = Timer(controls.stage.timeline, 0.4)

    def cheer(self) -> None:
        self._hop.start()

    def draw(self, canvas: Canvas, mood: emblems.Mood) -> None:
        is_in_turn = self._match.turn is self._seat and not self._match.is_stopped
        # A tall panel grows with its words, and until then leaves the scenery in view.
        card = self.box.row(
            0, min(max(HEAD + ROW * (len(self._match.words[self._seat]) + 1), HALF), self.box.h)
        )
        canvas.draw(outline(card, 22, self._colour, 3, fill=theme.PANEL), card.centre)
        if is_in_turn:
            draw_ring(canvas, card, 22)  # white, as every seat has a rim of its own colour
        self._draw_head(canvas, mood)
        self._draw_well(canvas, is_in_turn)
        self._draw_words(canvas)

    def _draw_head(self, canvas: Canvas, mood: emblems.Mood) -> None:
        scores, head = self._match.contest.scores, self.box.inset(18, 0).row(16, 76)
        score = numeral(round(self._score.to(scores[self._index])))
        hop = 1 - spring(self._hop.progress)
        canvas.draw(emblems.face(self._seat.face, 72, mood), head.column(0, 66).moved(0, -14 * hop).centre)
        if 0 < scores[self._index] == max(scores):
            canvas.draw(icon("star", 32, theme.GOLD), (self.box.x + 26, self.box.y + 4))
        figure = theme.DISPLAY.sized(46 if len(score) < 4 else 34)
        room = min(canvas.width_of(score, figure) + 8, 110)
        text = head.column(76, head.w - 76 - room)
        canvas.text(self._seat.name, text.row(10, 30), theme.HEADING.sized(22).tinted(self._colour))
        canvas.text(self.caption, head.column(76, head.w - 76).row(48, 22), theme.SMALL.tinted(theme.SOFT))
        canvas.text(score, head.column(-room, room).row(0, 50), figure, RIGHT)

    def _draw_well(self, canvas: Canvas, is_in_turn: bool) -> None:
        controls, inside = self.controls, self.well.inset(8)
        draw_plate(canvas, self.well, 14, theme.NIGHT)
        word = controls.word_in_hand if controls.is_on_top else ""
        with canvas.layer(dx=shake(controls.shake.progress)):
            if len(word) > MOST_TILES:
                canvas.text(word.upper(), inside, theme.HEADING.tinted(self._colour), CENTRE, is_excerpt=True)
            elif word:
                draw_word(canvas, word, inside, controls.skin)
            elif controls.message:
                style = theme.NOTE.tinted(controls.message_colour)
                canvas.paragraph(controls.message, inside, style, CENTRE, is_centred=True, is_excerpt=True)
            elif self._needs_prompting():
                self._draw_prompt(canvas, inside)
            else:
                style = theme.LABEL.tinted(self._colour) if is_in_turn else theme.BODY.tinted(theme.MUTED)
                canvas.text(self._waiting_text(is_in_turn), inside, style, CENTRE)

    def _needs_prompting(self) -> bool:
        """The strip at the foot of the screen can speak for only one device."""
        match, seat = self._match, self._seat
        return (
            match.turn is None
            and match.may_move(seat)
            and not (isinstance(seat, Opponent) or match.words[seat])
        )

    def _draw_prompt(self, canvas: Canvas, box: Box) -> None:
        prompt, style = self.controls.prompts()[0], theme.SMALL.tinted(theme.SOFT)
        symbol = symbol_for(prompt.control, self.controls.source, self.controls.stage.input)
        width = min(cap_width(canvas, symbol) + 10 + canvas.width_of(prompt.label, style), box.w)
        cap = draw_cap(canvas, symbol, box.centre[0] - width / 2, box.centre[1])
        canvas.text(prompt.label, cap._replace(x=cap.right + 9, w=width - cap.w - 9), style)

    def _waiting_text(self, is_in_turn: bool) -> str:
        if not self._match.may_move(self._seat):
            return ""
        if isinstance(self._seat, Opponent):
            return tr("Thinking…")
        return tr("Your turn") if is_in_turn else ""

    def _draw_words(self, canvas: Canvas) -> None:
        """Beneath a word in hand, what the seat is being told takes the first line."""
        controls, words = self.controls, self._match.words[self._seat]
        area = self.box.inset(26, 0).row(178, self.box.h - HEAD)
        rows = [area.row(index * ROW, ROW) for index in range(int(area.h // ROW))]
        if controls.word_in_hand and controls.message:
            style = theme.NOTE.tinted(controls.message_colour)
            canvas.text(controls.message, rows.pop(0), style, CENTRE, is_excerpt=True)
        for order, (row, scored) in enumerate(zip(rows, reversed(words), strict=False)):
            ink = theme.TEXT if order else self._colour
            canvas.text(
                as_shown(scored.word, controls.language),
                row.column(0, row.w - 70),
                theme.LABEL.tinted(ink),
                is_excerpt=True,
            )
            canvas.text(
                f"+{numeral(scored.points)}", row.column(-70, 70), theme.LABEL.tinted(self._colour), RIGHT
            )
