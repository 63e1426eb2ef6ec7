"""Text, set at the screen's true size."""

from collections import OrderedDict, defaultdict
from pathlib import Path

import pygame

from game.engine.drawing.fonts import font_file
from game.engine.drawing.pictures import NARROWEST, SMALLEST_TEXT, Style, Text

CAP_HEIGHT = 0.7  # of Lexend, in ems
SIZES_KEPT = {"Regular": 3, "SemiBold": 5, "ExtraBold": 9}  # about 170 KB each


class TextRenderer:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        # A font forgets its glyphs when its size changes, so each size has its own.
        self._fonts: dict[Path, OrderedDict[int, pygame.Font]] = defaultdict(OrderedDict)

    def width(self, string: str, style: Style) -> float:
        """In layout units."""
        return sum(advance for _, advance in self._runs(string, style)) / self._scale

    def render(self, text: Text) -> pygame.Surface:
        string, style = self.fit(text)
        runs = self._runs(string, style)
        font = self._font(style, string)
        em = font.point_size
        image = pygame.Surface(
            (max(round(sum(advance for _, advance in runs)), 1), 2 * round(em * 0.75)), pygame.SRCALPHA
        )
        # Clear pixels take the ink's colour, or scaling and turning would give letters a dark fringe.
        image.fill((*pygame.Color(style.colour)[:3], 0))
        baseline = round((image.height + em * CAP_HEIGHT) / 2)
        x = 0.0
        for run, advance in runs:
            if font.size(run)[0]:
                glyphs = font.render(run, True, style.colour)
                image.blit(glyphs, (round(x + (advance - glyphs.width) / 2), baseline - font.get_ascent()))
            x += advance
        if text.underlined:
            image.fill(style.colour, (0, baseline + round(em * 0.14), image.width, max(round(em * 0.075), 1)))
        room = round(text.room * self._scale)
        if style.size <= SMALLEST_TEXT and image.width > room > 0:
            return pygame.transform.smoothscale(image, (room, image.height))
        return image

    def fit(self, text: Text) -> tuple[str, Style]:
        string, style = text.string, text.style
        while text.room and len(string) > 1 and (width := self.width(string, style)) > text.room:
            if style.size > SMALLEST_TEXT:
                size = max(min(style.size * text.room / width, style.size - 1), SMALLEST_TEXT)
                style = style.fitted(size)
            elif width * NARROWEST <= text.room and text.may_condense:
                break
            else:
                string = string[: min(int(len(string) * text.room / width), len(string) - 2)] + "…"
        return string, style

    def _runs(self, string: str, style: Style) -> list[tuple[str, float]]:
        """The pieces to set side by side, each with its width in pixels."""
        font = self._font(style, string)
        if not string.isprintable():  # SDL refuses a NUL, or the stray bytes that a path may hold
            string = "".join(each if each.isprintable() else " " for each in string)
        if not (style.tracking or style.fixed_digits):
            return [(string, font.size(string)[0])]
        return [
            (
                each,
                font.size("0" if style.fixed_digits and each.isdigit() else each)[0]
                + style.tracking * self._scale,
            )
            for each in string
        ]

    def _font(self, style: Style, string: str) -> pygame.Font:
        file, pixels = font_file(style.weight, string), max(round(style.size * self._scale), 2)
        fonts = self._fonts[file]
        if pixels in fonts:
            fonts.move_to_end(pixels)
        elif len(fonts) < SIZES_KEPT[style.weight]:
            fonts[pixels] = pygame.Font(file, pixels)
        else:  # resizing the oldest is far quicker than opening another
            _, fonts[pixels] = fonts.popitem(last=False)
            fonts[pixels].point_size = pixels
        return fonts[pixels]
