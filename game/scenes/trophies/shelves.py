"""The trophies on their shelves, and the row of prizes beneath them."""

from collections.abc import Callable, Mapping, Sequence

from game.core.parts.trophies import Standing, Trophy
from game.core.player.names import FACES
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Blurred, Picture, Silhouette
from game.engine.geometry import Box, Point
from game.engine.stage import Stage
from game.scenes.shell.trophy_banner import trophy_picture
from game.ui import emblems, theme, tiles
from game.ui.shapes import badge, draw_bar, draw_plate, outline, plate
from game.ui.tile_sets import skin_of
from game.ui.widgets.buttons import PushButton
from game.ui.widgets.grid import Showcase

ROWS = 4
UNEARNED = "#5b548f"


def prize_picture(prize: str, size: float) -> Picture:
    """No prize stands for the plain tiles."""
    if prize in FACES:
        return emblems.face(prize, size)
    return tiles.exact_tile("a", size * 0.9, skin_of(prize) or tiles.IVORY)


def draw_trophy(canvas: Canvas, trophy: Trophy, is_earned: bool, at: Point, size: float) -> None:
    picture = trophy_picture(trophy, size)
    if is_earned:
        canvas.draw(Blurred(plate(size * 0.8, size * 0.8, size * 0.4, theme.GOLD, 0.5), size * 0.2), at)
        canvas.draw(picture, at)
    else:
        canvas.draw(Silhouette(picture, UNEARNED), at)
        canvas.draw(picture, at, opacity=0.16)


class Shelves(Showcase):
    id = "shelves"

    def __init__(self, box: Box, trophies: Sequence[Trophy], standings: Mapping[str, Standing]) -> None:
        super().__init__(box, len(trophies), -(-len(trophies) // ROWS), ROWS, 6)
        self.trophies = trophies
        self.standings = standings

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        for first in self.cells[:: self.columns]:
            plank = Box(self.box.x - 6, first.bottom - 14, self.box.w + 12, 16)
            draw_plate(canvas, plank, 4, "#6e4326")
            draw_plate(canvas, plank.row(0, 4), 2, "#c58a4c")
        if is_hot:
            canvas.draw(outline(self.cursor_box, self.radius, theme.GOLD, 2), self.cursor_box.centre)
        for trophy, cell in zip(self.trophies, self.cells, strict=True):
            standing = self.standings[trophy.id]
            draw_trophy(canvas, trophy, bool(standing.day), cell.row(4, cell.h - 16).centre, cell.h - 22)
            if standing.best and not standing.day:
                bar = cell.row(cell.h - 9, 7).inset(18, 0)
                draw_bar(canvas, bar, standing.best / trophy.goal, theme.HINT)
            if trophy.prize:
                canvas.draw(prize_picture(trophy.prize, 30), (cell.right - 15, cell.y + 16))


class PrizeButton(PushButton):
    def __init__(self, stage: Stage, prize: str, box: Box, wear: Callable[[str], None]) -> None:
        super().__init__(stage, prize or "plain", box, "", lambda: wear(prize), panel="prizes")
        self.prize = prize
        self.is_worn = False

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        draw_plate(
            canvas, self.box, self.radius, "#ffffff", 0.2 if self.is_worn else 0.13 if is_hot else 0.06
        )
        canvas.draw(prize_picture(self.prize, 52), self.box.centre, opacity=1 if self.is_enabled else 0.4)
        if self.is_worn or not self.is_enabled:
            mark = badge("tick", theme.GOLD) if self.is_worn else badge("lock", theme.MUTED)
            canvas.draw(mark, (self.box.right - 10, self.box.y + 10))
