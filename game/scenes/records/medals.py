"""A display case for each game, with its medals on shelves."""

from collections.abc import Hashable

from game.arcade.progress.progress import Shelf
from game.core.jobs import Job
from game.core.medals import MEDALS, Medal
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Blurred, Collage, sprite
from game.engine.geometry import Box
from game.i18n import numeral, tr, tr_n
from game.scenes.records.page import PAGE, Page
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import BOTTOM_ROW
from game.scenes.shell.wording import ranked_figure
from game.ui import emblems, theme
from game.ui.furniture import draw_furniture
from game.ui.shapes import draw_plate, outline, plate

NOTE = BOTTOM_ROW.column(482, 476)  # between the buttons
SHELF_HEIGHT = 96
PLAQUE = "#1c0c10"
MOST_SHOWN = 4  # on one shelf


def hanging_medal(medal: Medal, accent: str) -> Collage:
    ribbon = sprite("ribbon", 40, 34, colour=accent, shade=theme.darker(accent, 0.35))
    return Collage(56, 80, ((ribbon, 0, -22), (emblems.medal(medal, 52), 0, 13)))


class MedalsPage(Page):
    @property
    def is_behind(self) -> bool:
        return self.app.surveys.is_behind or self.app.late_medals.is_behind

    @property
    def news(self) -> Hashable:
        return self.app.late_medals.revision

    def load(self) -> Job[None]:
        self.shelves = yield from self.app.progress.shelves()

    def draw(self, canvas: Canvas) -> None:
        boxes = PAGE.columns(len(self.shelves), 16)
        for cabinet, shelf, box in zip(self.app.cabinets, self.shelves, boxes, strict=True):
            self._draw_case(canvas, box, cabinet)
            for row, medal in enumerate(reversed(MEDALS)):
                place = box.inset(10, 0).row(64 + row * SHELF_HEIGHT, SHELF_HEIGHT)
                self._draw_shelf(canvas, place, medal, shelf.medals[medal], cabinet.accent)
            self._draw_plaque(canvas, box.inset(10).row(352, 100), cabinet, shelf)
        note = tr("Only games finished without help count here.")
        canvas.paragraph(note, NOTE, theme.SMALL.tinted(theme.SOFT), CENTRE, is_centred=True)

    def _draw_case(self, canvas: Canvas, box: Box, cabinet: Cabinet) -> None:
        if canvas.is_high_contrast:
            canvas.draw(outline(box, 20, cabinet.accent, 2, 0.8, fill="#000000"), box.centre)
        else:
            draw_furniture(canvas, "showcase", box.inset(-4))
            back = box.inset(8, 0).row(52, 3 * SHELF_HEIGHT + 6)
            canvas.draw(cabinet.poster(back.w, back.h), back.centre)
        sign = box.inset(4).row(0, 52)
        draw_plate(canvas, sign, 12, cabinet.accent)
        draw_plate(canvas, sign.inset(8, 0).row(4, 5), 2.5, "#ffffff", 0.35)
        canvas.text(cabinet.game.title, sign.inset(8, 0), theme.HEADING.sized(23).tinted(theme.NIGHT), CENTRE)

    def _draw_shelf(self, canvas: Canvas, box: Box, medal: Medal, count: int, accent: str) -> None:
        colour, (x, y) = emblems.MEDAL_COLOURS[medal], (box.x + 34, box.y + 44)
        shown = min(count, MOST_SHOWN)
        if not count:
            canvas.draw(outline(Box(0, 0, 50, 50), 25, colour, 2, fill=theme.NIGHT), (x, y + 11))
            canvas.draw(emblems.medal(medal, 44), (x, y + 11), opacity=0.3)
        elif not canvas.is_high_contrast:
            canvas.draw(
                Blurred(plate(40 + 19 * shown, 40, 20, colour, 0.4), 18), (x + 9 * (shown - 1), y + 8)
            )
        for index in reversed(range(shown)):
            canvas.draw(hanging_medal(medal, accent), (x + 19 * index, y))
        draw_plate(canvas, box.row(83, 11), 4, "#633e1e")
        draw_plate(canvas, box.row(82, 6), 3, "#b98550")
        label = box.column(-80, 76).row(22, 60)
        canvas.draw(outline(label, 6, colour, 2, fill=PLAQUE), label.centre)
        style = theme.TITLE.sized(30).tinted(colour if count else theme.MUTED)
        canvas.text(numeral(count), label.inset(4, 0).row(2, 34), style, CENTRE)
        canvas.text(medal.label, label.inset(2, 0).row(36, 20), theme.SMALL.tinted(theme.SOFT), CENTRE)

    def _draw_plaque(self, canvas: Canvas, box: Box, cabinet: Cabinet, shelf: Shelf) -> None:
        inside, game = box.inset(6), cabinet.game
        if not shelf.best:
            text = tr("Finish a game to start this shelf")
            canvas.paragraph(text, inside, theme.SMALL, CENTRE, is_centred=True)
            return
        options, value = shelf.best
        best = tr("Best {score}", score=ranked_figure(game, options, value))
        canvas.text(best, inside.row(2, 34), theme.HEADING.tinted(cabinet.accent), CENTRE)
        variant = game.describe(options) or tr("Standard")
        canvas.text(variant, inside.row(36, 24), theme.SMALL, CENTRE, is_excerpt=True)
        games = tr_n("{count} game finished", "{count} games finished", shelf.games)
        canvas.text(games, inside.row(61, 24), theme.NOTE, CENTRE)
