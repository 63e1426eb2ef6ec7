"""The coach's notes, one to a row."""

from collections.abc import Callable

from game.core.parts.coaching import Note
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.scenes.results.stationery import inks_for
from game.ui import theme
from game.ui.shapes import icon
from game.ui.widgets.lists import ListView

ROW_HEIGHT = 36


class NoteList(ListView[Note]):
    def __init__(self, box: Box, accent: str, on_choose: Callable[[Note], None] | None = None) -> None:
        super().__init__(box, ROW_HEIGHT, self._draw_note, accent, on_choose=on_choose, keeps_highlight=True)
        self.thumb_colour = "#8a7a66"  # it shows on paper and on black

    def _draw_note(self, canvas: Canvas, box: Box, note: Note, is_lit: bool) -> None:
        inks = inks_for(canvas, self._accent)
        style = (theme.LABEL if is_lit else theme.BODY).tinted(
            inks.dim if note.is_dim and not is_lit else inks.text
        )
        figure = theme.LABEL.tinted(inks.figure)
        canvas.text(note.figure, box, figure, RIGHT)
        room = box.w - 10 - canvas.width_of(note.figure, figure)
        if note.is_ticked:
            room -= 26
            canvas.draw(icon("tick", 20, inks.figure), box.column(room + 4, 24).centre)
        if note.aside:
            own = min(canvas.width_of(note.text, style) + 1, room * 0.54)
            canvas.text(
                note.aside,
                box.column(own + 10, room - own - 10),
                theme.BODY.sized(18).tinted(inks.gold),
                RIGHT,
                is_excerpt=True,
            )
            room = own
        canvas.text(note.text, box.column(0, room), style, is_excerpt=True)
