"""A rack at rest, with the word made from it, for the coach and the replay."""

from game.core.rules import language_in
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.modes.prolixity.rules import State, Word, tile_sum
from game.modes.prolixity.table import valued_tile
from game.ui import theme, tiles
from game.ui.furniture import draw_furniture
from game.ui.shapes import draw_shadow


def sketch(canvas: Canvas, box: Box, state: State, move: object) -> None:
    draw_furniture(canvas, "leather", box)
    word = move if isinstance(move, Word) else None
    size, language = box.w // 7, language_in(state)
    for row in range(2):
        shelf = Box.around((box.centre[0], box.y + box.h * (0.66 + 0.22 * row)), box.w * 0.88, size * 0.62)
        draw_shadow(canvas, shelf, 12, drop=5)
        canvas.draw(sprite("shelf", shelf.w, shelf.h), shelf.centre)
        for column in range(5):
            slot = row * 5 + column
            at = (box.centre[0] + (column - 2) * size * 1.14, shelf.y - size * 0.2)
            canvas.draw(
                valued_tile(language, state.rack[slot], size),
                at,
                opacity=0.7 if word and slot not in word.slots else 1,
            )
    if word:
        place = Box.around(box.row(0, box.h * 0.32).centre, box.w * 0.92, size)
        tiles.draw_word(canvas, word.text, place, tiles.LILAC)
        working = f"{tile_sum(word.text, language)} × {len(word.text)} = {word.points}"
        canvas.text(working, box.row(box.h * 0.28, box.h * 0.14), theme.HEADING.tinted(theme.GOLD), CENTRE)
