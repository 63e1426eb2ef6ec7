"""Every word of a round, seat by seat."""

from functools import partial

from game.activities.versus.reveal.ceremony import seat_colour
from game.activities.versus.sitting import Sitting
from game.core.rules import Scored
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import numeral, tr
from game.scenes.dialogs.word_card import WordCard
from game.scenes.shell.dialog import Dialog
from game.ui import emblems, theme
from game.ui.shapes import draw_panel
from game.ui.widgets.lists import ListView
from game.ui.widgets.word_list import ROW_HEIGHT


class WordLists(Dialog):
    def __init__(self, sitting: Sitting, accent: str) -> None:
        count = len(sitting.names)
        super().__init__(sitting.app, accent, tr("All the words"), 300 * count + 20 * (4 - count), 640)
        self._result, self._names = sitting.party.results[-1], sitting.names
        self._faces = [entrant.face for entrant in sitting.party.entrants]
        self._columns = self.inside.row(54, 462).columns(count, 12)
        for seat, (column, words) in enumerate(zip(self._columns, self._result.words, strict=True)):
            box, colour = column.inset(10, 0).row(58, 11 * ROW_HEIGHT), seat_colour(seat)
            view = ListView[Scored](
                box, ROW_HEIGHT, partial(self._draw_word, colour), colour, on_choose=self._define
            )
            view.id = view.panel = f"words-{seat}"
            view.show(sorted(words, key=lambda each: (-each.points, -len(each.word), each.word)))
            self.widgets.append(view)
        self.add_button("close", Box.around(self.foot.centre, 260, self.foot.h), tr("Close"), self.go_back)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        for seat, column in enumerate(self._columns):
            draw_panel(canvas, column)
            head = column.inset(16, 0).row(8, 44)
            canvas.draw(emblems.face(self._faces[seat], 42), head.column(0, 42).centre)
            style = theme.HEADING.sized(22).tinted(seat_colour(seat))
            canvas.text(self._names[seat], head.column(50, head.w - 50), style)
            if not self._result.words[seat]:
                canvas.text(tr("No words"), column.inset(16), theme.BODY.tinted(theme.SOFT), CENTRE)

    def _define(self, scored: Scored) -> None:
        self.open(WordCard(self.app, self.accent, scored.word))

    def _draw_word(self, colour: str, canvas: Canvas, box: Box, scored: Scored, is_lit: bool) -> None:
        word, is_struck = as_shown(scored.word, self.app.language), scored.word in self._result.struck_out
        style = theme.LABEL.tinted(theme.SOFT if is_struck else theme.TEXT)
        points = "0" if is_struck else f"+{numeral(scored.points)}"
        room = box.w - 8 - canvas.width_of(points, style)
        canvas.text(word, box.column(0, room), style, is_excerpt=True)
        canvas.text(points, box, style if is_struck else style.tinted(colour), RIGHT)
        if is_struck:
            width = min(canvas.width_of(word, style), room)
            canvas.fill(Box(box.x - 3, box.centre[1] - 1, width + 6, 2.5), theme.WARNING)
