"""The rack: a row on its shelf, or a wheel for a stick to aim at."""

import math

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input.steering import STICK_ENGAGES
from game.modes.prolixity.rules import RACK_SIZE
from game.modes.prolixity.screen.table import GAP, Table, TileRow
from game.ui import theme
from game.ui.shapes import draw_shadow, outline

SECTOR = 360 / RACK_SIZE
STICKINESS = 7  # degrees past its edge that a slot keeps the aim, so that a trembling thumb does not slip
ORBIT, TILE_SIZE = 0.368, 0.175  # as shares of the wheel's width


def slot_aimed_at(x: float, y: float, held: int) -> int:
    """The first slot is at the top. A stick on its way back to the centre keeps the one that it `held`."""
    degrees = math.degrees(math.atan2(x, -y))
    astray = abs((degrees - held * SECTOR + 180) % 360 - 180)
    if math.hypot(x, y) < STICK_ENGAGES or astray < SECTOR / 2 + STICKINESS:
        return held
    return round(degrees / SECTOR) % RACK_SIZE


class Rack(TileRow):
    """The wheel is only another place for its cells, so tiles, hints and the cursor all follow."""

    is_wheel = False
    _aimed_at, _held = -1.0, 0

    def aim(self, x: float, y: float, now: float) -> None:
        # The two axes are reported one at a time. Only where they stand at the end of a frame counts.
        if now != self._aimed_at:
            self._aimed_at, self._held = now, self.cursor
        before, self.cursor = self.cursor, slot_aimed_at(x, y, self._held)
        if self.cursor != before:
            self._sound("move")

    def form_wheel(self, table: Table) -> None:
        (x, y), orbit = table.wheel.centre, table.wheel.w * ORBIT
        self.is_wheel, self.box, self.cell_size = True, table.wheel, round(table.wheel.w * TILE_SIZE)
        self.radius = self.cell_size * 0.18
        turns = (math.radians(slot * SECTOR) for slot in range(RACK_SIZE))
        centres = ((x + orbit * math.sin(turn), y - orbit * math.cos(turn)) for turn in turns)
        self.cells = [Box.around(centre, self.cell_size, self.cell_size) for centre in centres]

    def form_row(self, table: Table) -> None:
        self.is_wheel = False
        self.lay_out(table.rack, RACK_SIZE, 1, GAP)

    def draw_stand(self, canvas: Canvas, table: Table, accent: str) -> None:
        """What the tiles lie on."""
        if self.is_wheel:
            self._draw_wheel(canvas, accent)
        else:
            draw_shadow(canvas, table.shelf, 12)
            canvas.draw(sprite("shelf", table.shelf.w, table.shelf.h), table.shelf.centre)
        for cell in self.cells:
            canvas.draw(
                outline(cell.inset(2), self.radius, "#ffffff", 2, 0.14, theme.NIGHT, 0.45), cell.centre
            )

    def _draw_wheel(self, canvas: Canvas, accent: str) -> None:
        box = self.box
        draw_shadow(canvas, box, box.w / 2)
        canvas.draw(sprite("wheel", box.w, box.h), box.centre)
        canvas.draw(
            sprite("wheel-pointer", box.w, box.h, degrees=self.cursor * SECTOR, colour=accent), box.centre
        )
        if tile := self._tiles()[self.cursor]:
            canvas.text(tile.letter.upper(), box, theme.DISPLAY.sized(box.w / 6), CENTRE)
