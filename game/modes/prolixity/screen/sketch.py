"""A rack at rest, with the word made from it, for the coach and the replay."""

from game.core.rules import language_in
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.modes.prolixity.rules import State, Word, tile_sum
from game.modes.prolixity.screen.table import valued_tile
from game.ui import theme, tiles
from game.ui.furniture import draw_furniture
from game.ui.shapes import draw_plate, draw_shadow


def sketch(canvas: Canvas, box: Box, state: State, move: object) -> None:
    """In a wide box the rack stands on the desk, as in play. In a square it is folded on to two shelves."""
    word = move if isinstance(move, Word) else None
    if box.w > box.h:
        size = box.w // 11.6
        _draw_shelf(canvas, box.row(box.h - 50, size * 0.62), size, state, range(len(state.rack)), word)
        spelt, working = box.row(box.h * 0.24, size * 1.1), box.row(box.h * 0.5, 56)
    else:
        size, half = box.w // 7, len(state.rack) // 2
        for row in range(2):
            shelf = Box.around(
                (box.centre[0], box.y + box.h * (0.66 + 0.22 * row)), box.w * 0.88, size * 0.62
            )
            _draw_shelf(canvas, shelf, size, state, range(row * half, (row + 1) * half), word)
        spelt = Box.around(box.row(0, box.h * 0.32).centre, box.w * 0.92, size)
        working = box.row(box.h * 0.28, box.h * 0.14)
    if word:
        tiles.draw_word(canvas, word.text, spelt, tiles.LILAC)
        draw_furniture(
            canvas,
            "leather",
            Box.around(working.centre, 320 if box.w > box.h else 250, working.h).moved(0, 2),
        )
        product = f"{tile_sum(word.text, language_in(state))} × {len(word.text)} = {word.points}"
        canvas.text(product, working, theme.HEADING.tinted(theme.GOLD), CENTRE)


def _draw_shelf(
    canvas: Canvas, shelf: Box, size: float, state: State, slots: range, word: Word | None
) -> None:
    draw_shadow(canvas, shelf, 12, drop=5)
    canvas.draw(sprite("shelf", shelf.w, shelf.h), shelf.centre)
    for column, slot in enumerate(slots):
        x, y = shelf.centre[0] + (column - (len(slots) - 1) / 2) * size * 1.14, shelf.y - size * 0.1
        is_played = word is not None and slot in word.slots
        tile = valued_tile(language_in(state), state.rack[slot], size, is_lifted=is_played)
        canvas.draw(tile, (x, y - size * 0.26 * is_played))
        if is_played:
            draw_plate(canvas, Box.around((x, y + size * 0.38), size * 0.7, size * 0.12), 3, tiles.LILAC.top)
