"""How a collected word looks: its tiles, its star and its gem."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.scenes.journal.book import SEPIA, inked
from game.ui import theme
from game.ui.shapes import draw_panel, draw_plate, icon
from game.ui.tiles import IVORY, SKY, tile
from lexicon import Lexicon

# Every word shares the pictures of these few sizes, so scrolling makes no new ones.
TILE_SIZES = (48, 34, 26, 20)
GAP = 2
STAR = icon("star", 26, "#b8620a")
EMPTY_STAR = icon("empty-star", 26, "#8f7048")
GEM = icon("gem", 24, "#1c7fc0")


def is_rare(word: str, lexicon: Lexicon) -> bool:
    """A rude word is not common either, but it earns no praise."""
    return word in lexicon and lexicon.is_polite(word) and not lexicon.is_common(word)


def draw_tiles(canvas: Canvas, word: str, box: Box, is_rare: bool) -> float:
    """From the bottom left of the box. Returns the width used."""
    size = next((each for each in TILE_SIZES if each <= box.h and (each + GAP) * len(word) <= box.w), 0)
    if not size:
        canvas.text(word.upper(), box, inked(canvas, theme.LABEL), is_excerpt=True)
        return box.w
    tray = box.row(box.h - size, size).column(0, (size + GAP) * len(word) - GAP).inset(-2)
    draw_plate(canvas, tray, size / 4, SEPIA)  # ivory would be lost on cream
    for index, letter in enumerate(word):
        face = tile(letter, size, SKY if is_rare else IVORY)
        canvas.draw(face, box.row(box.h - size, size).column(index * (size + GAP), size).centre)
    return (size + GAP) * len(word)


def draw_case(canvas: Canvas, box: Box) -> None:
    """A panel that is dark enough to read over the scenery."""
    if not canvas.is_high_contrast:
        draw_plate(canvas, box, 20, theme.PANEL, 0.93)
    draw_panel(canvas, box)
