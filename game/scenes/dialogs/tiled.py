"""A dialog whose title is spelt in tiles, like the arcade's own name."""

from itertools import cycle

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Turned
from game.scenes.shell.dialog import Dialog
from game.ui import tiles

SKINS = (tiles.AMBER, tiles.SKY, tiles.RED, tiles.GREEN, tiles.LILAC)
TILTS = (-5, 3, -2, 5)


class TiledDialog(Dialog):
    def draw_title(self, canvas: Canvas) -> None:
        if canvas.is_high_contrast:
            super().draw_title(canvas)
            return
        count = len(self.title)
        pitch = min(54, (self.inside.w - 80) // count)
        row = self.inside.row(0, 44).inset((self.inside.w - pitch * count) / 2, 0)
        for letter, place, skin, tilt in zip(self.title, row.columns(count), cycle(SKINS), cycle(TILTS)):
            if not letter.isspace():
                canvas.draw(Turned(tiles.tile(letter, pitch - 4, skin), tilt), place.centre)
