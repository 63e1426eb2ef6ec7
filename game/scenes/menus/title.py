"""The arcade's name, in tiles on the wall."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Turned
from game.engine.tween import Timeline, Timer, spring
from game.ui.tiles import AMBER, GREEN, IVORY, LILAC, RED, SKY, tile

NAME = "LEXICADE"
SKINS = (AMBER, IVORY, SKY, IVORY, RED, IVORY, GREEN, LILAC)
TILTS = (-5, 3, -2, 4, -3, 2, -4, 5)


class Title:
    def __init__(self, timeline: Timeline, drops_in: bool) -> None:
        self._drops = [Timer(timeline, 0.5) for _ in NAME]
        for index, drop in enumerate(self._drops if drops_in else ()):
            drop.start(index * 0.05)

    def draw(self, canvas: Canvas) -> None:
        for index, (letter, skin, tilt, drop) in enumerate(zip(NAME, SKINS, TILTS, self._drops, strict=True)):
            away = 1 - spring(drop.progress) if drop.is_running else 0
            at = (381 + index * 74, 84 + tilt * 0.7 - 160 * away)
            canvas.draw(Turned(tile(letter, 68, skin), tilt), at, angle=away * tilt * 24)
