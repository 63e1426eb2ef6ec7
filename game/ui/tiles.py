"""Letter tiles and cubes."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import SMALLEST_TEXT, Blurred, Collage, Picture, Style, Text, Turned, sprite
from game.engine.geometry import Box, Point
from game.ui.shapes import plate
from game.ui.theme import NIGHT, lighter


class Skin(NamedTuple):
    top: str
    bottom: str
    side: str
    ink: str
    pattern: str = ""  # a sprite in tile-sets/, laid over the face


IVORY = Skin("#fffdf4", "#ece0c6", "#b3a179", "#27204d")
AMBER = Skin("#ffdb7d", "#ffb02e", "#b86f08", "#2f1e05")
SKY = Skin("#b0e9ff", "#4cc4f5", "#1a80b0", "#06283a")
RED = Skin("#d23644", "#c22a3e", "#7f1627", "#ffffff")
GREEN = Skin("#b0f39b", "#5fd068", "#278c3a", "#0c2e12")
LILAC = Skin("#dcc6ff", "#b088ff", "#6c46c8", "#22104d")
PINK = Skin("#ffc4e4", "#ff8ac6", "#c2448a", "#3a0a24")
SILVER = Skin("#eaf1ff", "#b4c6e8", "#697ea9", "#1a2342")
WOOD = Skin("#f5dcae", "#e3bc7b", "#a37839", "#38240c")

SEAT_SKINS = (AMBER, SKY, GREEN, PINK)

TileMaker: TypeAlias = Callable[..., Picture]  # a board's way to draw its tiles, which a host may replace

FACE_RISE = 0.045  # the face's centre is above the tile's, because the side shows beneath it


_worn: dict[Skin, Skin] = {}


def wear(skin: Skin | None) -> None:
    """From now on it takes the place of the plain tiles, whose colour means nothing."""
    _worn.clear()
    if skin:
        _worn.update({IVORY: skin, WOOD: skin})


def worn(skin: Skin) -> Skin:
    return _worn.get(skin, skin)


def tile(letter: str, size: float, skin: Skin = IVORY, **marks: Any) -> Collage:
    """In the player's own set, if it is a plain one. `marks` are those of `exact_tile`."""
    return exact_tile(letter, size, worn(skin), **marks)


@lru_cache(maxsize=256)
def exact_tile(
    letter: str,
    size: float,
    skin: Skin = IVORY,
    *,
    turn: int | None = None,
    corner: str = "",
    badge: Picture | None = None,
    is_lifted: bool = False,
    give_way: float = 0.07,
) -> Collage:
    """With a `turn`, in quarters, the letter is underlined to show which way is up."""
    body = sprite(
        "tile", size, size, top=skin.top, bottom=skin.bottom, side=skin.side, edge=lighter(skin.top, 0.7)
    )
    shadow = Blurred(
        plate(size * 0.96, size * 0.96, size * 0.2, "#000000", 0.5), size * (0.13 if is_lifted else 0.07)
    )
    parts: list[tuple[Picture, float, float]] = [
        (shadow, 0, size * (0.22 if is_lifted else 0.06)),
        (body, 0, 0),
    ]
    if skin.pattern:
        parts.append((sprite(f"tile-sets/{skin.pattern}", size, size), 0, 0))
    rise = -size * FACE_RISE
    if letter:
        is_crowded = len(letter) > 1 and turn is not None and bool(corner)
        share = 0.54 if len(letter) == 1 else 0.37 if is_crowded else 0.44
        style = Style(max(size * share, SMALLEST_TEXT), "ExtraBold", skin.ink)
        text = Text(letter.capitalize(), style, underlined=turn is not None)
        # On a small tile the letter makes room for the figure in its corner, by this share of its size.
        shift = -size * give_way if corner and size < 70 else 0
        if turn is None:
            tail = -size * 0.06 if shift and letter.upper() == "Q" and len(corner) > 1 else 0
            parts.append((text, shift + tail, rise + shift + tail))
        else:
            underlined = Collage(size * 0.86, size * 0.7, ((text, 0, -size * 0.04),))
            shift = -size * 0.07 if is_crowded else 0
            parts.append((Turned(underlined, 90 * turn), shift, rise + shift))
    if corner:
        style = Style(max(size * 0.21, SMALLEST_TEXT), "SemiBold", skin.ink)
        inset = size * 0.07 + style.size * (0.04 + 0.28 * len(corner))
        parts.append((Text(corner, style), size / 2 - inset, size * 0.35 - style.size * 0.38))
    if badge:
        parts.append((badge, size * 0.32, -size * 0.29))
    width, height = (1.38, 1.82) if is_lifted else (1.26 if badge else 1.18, 1.3)
    return Collage(size * width, size * height, tuple(parts))


class Diagram(NamedTuple):
    """Tiles as an illustration. In `rows`, "." is an empty cell, a space is nothing, and "Q" is Qu."""

    rows: Sequence[str]
    skins: Mapping[int, Skin]  # by cell, counted row by row
    plain: Skin = IVORY
    turns: str = ""
    corners: Mapping[int, str] | None = None

    def draw(self, canvas: Canvas, centre: Point, size: float) -> None:
        pitch, columns = size * 1.115, len(self.rows[0])
        for cell, letter in enumerate("".join(self.rows)):
            row, column = divmod(cell, columns)
            at = (
                centre[0] + (column - (columns - 1) / 2) * pitch,
                centre[1] + (row - (len(self.rows) - 1) / 2) * pitch,
            )
            if letter == ".":
                canvas.draw(plate(size, size, size * 0.18, NIGHT, 0.45), at)
            elif letter != " ":
                turn = int(self.turns[cell]) if self.turns else None
                corner = (self.corners or {}).get(cell, "")
                face = {"Q": "qu", "?": ""}.get(letter, letter)
                canvas.draw(tile(face, size, self.skins.get(cell, self.plain), turn=turn, corner=corner), at)


def draw_word(canvas: Canvas, word: str, box: Box, skin: Skin) -> None:
    """In a row of tiles, as large as the box allows."""
    Diagram((word,), {}, skin).draw(canvas, box.centre, min(box.w / len(word) // 1.115, box.h))
