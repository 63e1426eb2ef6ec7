"""Drawing in layout units, on whole pixels."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

import pygame

from game.engine.drawing.display import Display
from game.engine.drawing.loader import Loader
from game.engine.drawing.painter import Blit, Ground, Tint
from game.engine.drawing.pictures import SMALLEST_TEXT, Blurred, Picture, Sprite, Style, Text
from game.engine.drawing.raster import Rasteriser, render_ground
from game.engine.drawing.scenery import PLACES, Scenery
from game.engine.geometry import Box, Point

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.35
LARGER = 1.22
LARGE_ENOUGH = 24
RISE = 18
PANELS = (Sprite, Blurred)


@dataclass
class Accessibility:
    """How the player needs things drawn."""

    has_larger_text: bool = False
    inks: Mapping[str, str] = field(default_factory=dict)  # in high contrast: what replaces a dim colour


class Canvas:
    """Good for one size of window. A resize makes a new one."""

    def __init__(self, display: Display, accessibility: Accessibility) -> None:
        self._display = display
        self._painter = display.painter
        self._accessibility = accessibility
        self._rasteriser = Rasteriser(display.scale)
        self._origin: Point = display.origin
        self._opacity = 1.0
        self._is_arriving = False
        self._loader = Loader(display, self._rasteriser)
        self._scenery: Scenery | None = None
        self._shows_scenery = False  # in this frame
        self._is_live = False
        # Measuring new text is much of the work of drawing it.
        self._width = lru_cache(maxsize=768)(
            partial(self._loader.charged, self._rasteriser.text_renderer.width)
        )
        self._wrap = lru_cache(maxsize=64)(self._wrapped)
        self.bounds = display.bounds

    @property
    def is_behind(self) -> bool:
        """The last frame left some pictures, or some of its scenery, for the next."""
        return self.lacks_pictures or bool(
            self._shows_scenery and self._scenery and not self._scenery.is_whole
        )

    @property
    def lacks_pictures(self) -> bool:
        return self._loader.is_behind

    @property
    def lacks_essentials(self) -> bool:
        """The last frame has holes."""
        return self._loader.lacks_essentials

    @property
    def has_gpu(self) -> bool:
        """Without one, there is no time to fade the whole window, or to turn many pictures at once."""
        return self._painter.has_gpu

    @property
    def is_high_contrast(self) -> bool:
        return bool(self._accessibility.inks)

    @property
    def shows_scenery(self) -> bool:
        """Whether what is drawn now lies over a place."""
        return self._shows_scenery

    def large_fade(self, progress: float) -> float:
        """How far something that covers much of the window has faded in. Without a GPU it comes at once."""
        return progress if self.has_gpu else float(progress > 0)

    def begin_frame(self, is_live: bool = False, spent: float = 0) -> None:
        """A live frame has others after it, so it does not wait for its pictures or its scenery."""
        self._painter.begin_frame()
        self._loader.begin_frame(is_live, spent)
        self._is_live = is_live
        if not self._shows_scenery:
            self._scenery = None
            self._painter.scenery.clear()
        self._shows_scenery = False

    def prepare(self, draw: Callable[["Canvas"], None]) -> None:
        """Make a screen's pictures as fast as can be, with no thought for frames."""
        self.begin_frame(is_live=True)
        with self._loader.with_no_hurry():
            draw(self)

    def styled(self, style: Style) -> Style:
        """As this player sees it."""
        if style.colour in self._accessibility.inks:
            style = style.tinted(self._accessibility.inks[style.colour])
        return (
            style.sized(min(style.size * LARGER, LARGE_ENOUGH))
            if self._accessibility.has_larger_text and style.size < LARGE_ENOUGH
            else style
        )

    def width_of(self, string: str, style: Style) -> float:
        return self._width(string, self.styled(style))

    def wrap(self, string: str, width: float, style: Style) -> list[str]:
        return self._wrap(string, width, self.styled(style))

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
        painter, opacity = self._painter, opacity * self._opacity
        call = (picture, at, align, zoom, angle, opacity, self._origin)
        if blit := painter.by_call.get(call):
            painter.place(blit)
        elif blit := self._new_blit(picture, at, align, zoom, angle, opacity):
            blit.call, painter.by_call[call] = call, blit
            painter.place(blit)

    def text(
        self,
        string: str,
        box: Box,
        style: Style,
        align: float = LEFT,
        opacity: float = 1,
        is_excerpt: bool = False,
    ) -> None:
        """One line, which shrinks to the width of its box. An excerpt is meant to be cut short if need be."""
        self._line(string, box, self.styled(style), align, opacity, is_excerpt)

    def paragraph(
        self,
        string: str,
        box: Box,
        style: Style,
        align: float = LEFT,
        is_centred: bool = False,
        is_excerpt: bool = False,
    ) -> float:
        """Wrapped, and shrunk if need be to fit the box. Returns the height used."""
        style = self.styled(style)
        while True:
            lines, height = self._wrap(string, box.w, style), style.size * LINE_SPACING
            room = max(int(box.h / height + 0.05), 1)
            if len(lines) <= room or style.size <= SMALLEST_TEXT:
                break
            style = style.sized(max(style.size - 1, SMALLEST_TEXT))
        if len(lines) > room:
            lines = [*lines[: room - 1], " ".join(lines[room - 1 : room + 1])]
        top = (box.h - len(lines) * height) / 2 if is_centred else 0
        for index, line in enumerate(lines):
            self._line(line, box.row(top + index * height, height), style, align, 1, is_excerpt)
        return len(lines) * height

    def fill(self, box: Box, colour: str, opacity: float = 1) -> None:
        left, top = map(round, self._pixel((box.x, box.y)))
        right, bottom = map(round, self._pixel((box.right, box.bottom)))
        ink = pygame.Color(colour)
        ink.a = round(255 * opacity * self._opacity)
        self._painter.commands.append(Tint(tuple(ink), (left, top, right - left, max(bottom - top, 1))))

    def ground(self, ground: Sprite) -> None:
        """Fill the whole window."""
        self._painter.commands.append(
            Ground(self._loader.at_once(ground, render_ground), (0, 0, *self._painter.size))
        )

    def scenery(self, place: str) -> None:
        """Fill the whole window with a sprite from assets/sprites/places."""
        name = f"{PLACES}/{place}"
        if not self._scenery or self._scenery.name != name:
            self._scenery = Scenery(name, self._display, self._scenery)
        if not self._is_live:
            self._scenery.finish()
        elif not self._loader.was_behind:  # what stands on it comes first
            self._scenery.paint()
        self._scenery.draw(self._loader)
        self._shows_scenery = True

    @contextmanager
    def arriving(self, progress: float, is_new: bool) -> Iterator[None]:
        """A new screen has too many pictures for one frame. Nothing of it shows until all are made."""
        self._is_arriving, beneath = is_new, len(self._painter.commands)
        try:
            with self.layer(opacity=progress, dy=RISE * (1 - progress)):
                yield
            if is_new and self.lacks_essentials:
                del self._painter.commands[beneath:]
        finally:
            self._is_arriving = False

    @contextmanager
    def flourishes(self, may_wait: bool = True) -> Iterator[None]:
        """Nobody misses one that comes a frame or two late, so these pictures wait until there is time."""
        before, self._loader.is_patient = self._loader.is_patient, may_wait
        try:
            yield
        finally:
            self._loader.is_patient = before

    @contextmanager
    def layer(self, opacity: float = 1, dx: float = 0, dy: float = 0) -> Iterator[None]:
        """Fade or shift everything drawn inside."""
        before = self._origin, self._opacity
        self._origin, self._opacity = self._pixel((dx, dy)), self._opacity * opacity
        try:
            yield
        finally:
            self._origin, self._opacity = before

    def _new_blit(
        self, picture: Picture, at: Point, align: float, zoom: float, angle: float, opacity: float
    ) -> Blit[Any] | None:
        alpha = max(min(round(255 * opacity), 255), 0)
        if not (alpha or self._is_arriving):
            return None
        across = down = 0
        if isinstance(picture, PANELS) and zoom == 1 and not angle:
            picture, (across, down) = self._rasteriser.sliced(picture)
        is_sliced = bool(across or down)
        if self._is_arriving:
            image = self._loader.for_a_new_screen(picture)
        else:
            image = self._loader.for_play(picture, at, is_panel=is_sliced and isinstance(picture, Sprite))
        if image is None:
            return None
        width, height = round(image.width * zoom) + across, round(image.height * zoom) + down
        x, y = self._pixel(at)
        place = pygame.Rect(round(x - width * align), round(y - height / 2), width, height)
        return Blit(image, place, angle, alpha if width > 0 and height > 0 else 0, is_sliced)

    def _line(
        self, string: str, box: Box, style: Style, align: float, opacity: float, is_excerpt: bool
    ) -> None:
        if not string:
            return
        if self._is_arriving and self.lacks_essentials and not self._loader.has_time:
            return  # it could be neither made nor shown, and measuring it may open a font
        # Text that fits is the same picture in any box, which spares the cache.
        room = max(box.w, 1) if self._width(string, style) > box.w else 0
        text = Text(string, style, room, may_condense=not is_excerpt)
        self.draw(text, (box.x + box.w * align, box.y + box.h / 2), align=align, opacity=opacity)

    def _wrapped(self, string: str, width: float, style: Style) -> list[str]:
        lines: list[str] = []
        for written_line in string.split("\n"):
            first, *words = written_line.split(" ")
            lines.append(first)
            for word in words:
                if self._width(f"{lines[-1]} {word}", style) <= width:
                    lines[-1] += f" {word}"
                else:
                    lines.append(word)
        return lines

    def _pixel(self, point: Point) -> Point:
        scale = self._rasteriser.scale
        return (self._origin[0] + point[0] * scale, self._origin[1] + point[1] * scale)
