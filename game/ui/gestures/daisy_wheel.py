"""Typing on a controller: the stick points at one of eight petals, and a button takes a character from it."""

import math

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Aimed, Button, Device
from game.engine.input.reader import Input
from game.i18n import tr
from game.ui import theme
from game.ui.prompts import cap_width, draw_cap, symbol_for
from game.ui.shapes import draw_plate, outline

BUTTONS = (Button.PICK, Button.BACK, Button.SUBMIT, Button.CLEAR)
# Where the stick points for each petal. They stand in reading order round an empty middle.
PETALS = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))
LOYALTY = 0.08  # the petal in hand wins near-ties, so that a trembling thumb does not change it


class DaisyWheel:
    def __init__(self, box: Box, characters: str, accent: str, controls: Input) -> None:
        self.petal: int | None = None
        self._box = box
        self._characters = characters
        self._accent = accent
        self._controls = controls

    def aim(self, stick: Aimed) -> None:
        def nearness(petal: int) -> float:
            x, y = PETALS[petal]
            cosine = (x * stick.x + y * stick.y) / math.hypot(x, y) / math.hypot(stick.x, stick.y)
            return cosine + (LOYALTY if petal == self.petal else 0)

        self.petal = max(range(len(PETALS)), key=nearness) if stick.x or stick.y else None

    def character_for(self, button: Button) -> str:
        if self.petal is None or button not in BUTTONS:
            return ""
        return self._characters_of(self.petal)[BUTTONS.index(button)]

    def draw(self, canvas: Canvas) -> None:
        help_text = tr("Point the stick") if self.petal is None else tr("Press its button")
        canvas.paragraph(help_text, self._cell(0, 0).inset(10), theme.NOTE.tinted(theme.GOLD), CENTRE, True)
        for petal, (x, y) in enumerate(PETALS):
            box, is_aimed = self._cell(x, y), petal == self.petal
            draw_plate(canvas, box, 18, theme.SLATE, 1 if is_aimed else 0.6)
            if is_aimed:
                canvas.draw(outline(box, 18, self._accent, 4), box.centre)
            places = box.inset(12, 0).columns(len(BUTTONS))
            for character, button, place in zip(self._characters_of(petal), BUTTONS, places, strict=True):
                canvas.text(character, place.row(4, 36) if is_aimed else place, theme.HEADING, CENTRE)
                if is_aimed:
                    symbol = symbol_for(button, Device.PAD, self._controls)
                    draw_cap(
                        canvas, symbol, place.centre[0] - cap_width(canvas, symbol) / 2, place.bottom - 20
                    )

    def _characters_of(self, petal: int) -> str:
        return self._characters[petal * len(BUTTONS) :][: len(BUTTONS)]

    def _cell(self, x: int, y: int) -> Box:
        return self._box.columns(3, 8)[x + 1].row((y + 1) * self._box.h / 3, self._box.h / 3 - 6)
