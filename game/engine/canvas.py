"""Drawing in layout units, on whole pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from game.engine.display import Display
from game.engine.geometry import Box, Point
from game.engine.pictures import Picture, Sprite, Style, Text
from game.engine.raster import Rasteriser, render_ground

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.35


class Canvas:
    """Good for one size of window. A resize makes a new one."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._rasteriser = Rasteriser(display.scale)
        self._origin: Point = display.origin
        self._opacity = 1.0
        self.bounds = display.bounds
        self.width_of = lru_cache(maxsize=1024)(self._rasteriser.lettering.width)

    def draw(
        self,
        picture: Picture,
        at: Point,
        *,
        align: float = CENTRE,
        zoom: float = 1,
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        """Centred on `at`. Zoom and angle are for things in motion: at rest, ask for the true size."""
        alpha = round(255 * opacity * self._opacity)
        if alpha <= 0:
            return
        texture = self._display.texture(picture, lambda: self._rasteriser.surface(picture))
        width, height = round(texture.width * zoom), round(texture.height * zoom)
        if width > 0 and height > 0:
            x, y = self._pixel(at)
            texture.alpha = min(alpha, 255)
            texture.draw(None, (round(x - width * align), round(y - height / 2), width, height), angle)

    def text(self, string: str, box: Box, style: Style, align: float = LEFT, opacity: float = 1) -> None:
        """One line, which always fits the width of its box."""
        if string:
            at = (box.x + box.w * align, box.y + box.h / 2)
            self.draw(Text(string, style, box.w), at, align=align, opacity=opacity)

    def paragraph(self, string: str, box: Box, style: Style, align: float = LEFT) -> float:
        """Wrapped from the top of the box. Returns the height used."""
        lines = self.wrap(string, box.w, style)
        height = style.size * LINE_SPACING
        room = max(int(box.h / height + 0.01), 1)
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
        for index, line in enumerate(lines):
            self.text(line, box.row(index * height, height), style, align)
        return len(lines) * height

    def wrap(self, string: str, width: float, style: Style) -> list[str]:
        lines: list[str] = []
        for written_line in string.split("\n"):
            first, *words = written_line.split(" ")
            lines.append(first)
            for word in words:
                if self.width_of(f"{lines[-1]} {word}", style) <= width:
                    lines[-1] += f" {word}"
                else:
                    lines.append(word)
        return lines

    def fill(self, box: Box, colour: str, opacity: float = 1) -> None:
        left, top = map(round, self._pixel((box.x, box.y)))
        right, bottom = map(round, self._pixel((box.right, box.bottom)))
        self._display.fill((left, top, right - left, max(bottom - top, 1)), colour, opacity * self._opacity)

    def ground(self, ground: Sprite) -> None:
        """Fill the whole window."""
        size = (max(self._display.size[0], 1), max(self._display.size[1], 1))
        self._display.texture(ground, lambda: render_ground(ground, size)).draw()

    @contextmanager
    def layer(self, opacity: float = 1, dx: float = 0, dy: float = 0) -> Iterator[None]:
        """Fade or shift everything drawn inside."""
        before = self._origin, self._opacity
        self._origin, self._opacity = self._pixel((dx, dy)), self._opacity * opacity
        try:
            yield
        finally:
            self._origin, self._opacity = before

    def _pixel(self, point: Point) -> Point:
        scale = self._rasteriser.scale
        return (self._origin[0] + point[0] * scale, self._origin[1] + point[1] * scale)
