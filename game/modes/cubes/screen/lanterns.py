"""Loggle's lanterns, one for each length of word. Every word adds oil, and the bonus lights it."""

from collections import Counter
from collections.abc import Mapping

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Sprite, sprite
from game.engine.geometry import Box, Point
from game.i18n import tr
from game.modes.cubes.rules import BONUS_WORDS, State
from game.ui import theme
from game.ui.shapes import outline

LENGTHS = range(3, 9)
LINE = Box(20, 526, 344, 110)
PLAQUE = Box(26, 602, 332, 76)
COLUMNS = dict(zip(LENGTHS, Box(40, 556, 304, 40).columns(len(LENGTHS)), strict=True))
TAG_RIM = "#b08450"
GLASS_HEIGHT, GLASS_FOOT = 40, 21  # in the sprite's own units


def lantern_at(length: int) -> Point:
    """Longer words have no lantern of their own, and borrow the last."""
    x, y = COLUMNS[min(length, LENGTHS[-1])].centre
    return (x, y + 2 - 5 * ((x - LINE.centre[0]) / 127) ** 2)  # the line sags


def lantern(words: int, size: float = 100) -> Sprite:
    oil = GLASS_HEIGHT * min(words / BONUS_WORDS, 1)
    return sprite("lantern", size, size, oil=oil, oil_top=GLASS_FOOT - oil, lit=int(words >= BONUS_WORDS))


def draw_lanterns(canvas: Canvas, state: State) -> None:
    canvas.draw(sprite("lantern-line", LINE.w, LINE.h), LINE.centre)
    counts = _counts(state)
    for length in LENGTHS:
        canvas.draw(lantern(counts[length]), lantern_at(length))


def draw_bonuses(canvas: Canvas, state: State, bonuses: Mapping[int, int]) -> None:
    """Each length on its lantern, and on the plaque its bonus, or the count towards it."""
    counts = _counts(state)

    def figure(length: int) -> str:
        return f"+{bonuses[length]}" if length in bonuses else f"{counts[length]}/{BONUS_WORDS}"

    for length, column in COLUMNS.items():
        ink = theme.GOLD if length in bonuses else theme.TEXT
        on_glass = theme.DARK if length in bonuses and canvas.shows_scenery else ink
        canvas.text(
            str(length), Box.around(lantern_at(length), 30, 30), theme.HEADING.tinted(on_glass), CENTRE
        )
        tag = column.inset(3, 0).row(48, 26)  # each on its own, so that neighbours do not read as one figure
        if not canvas.is_high_contrast:
            canvas.draw(outline(tag, 7, TAG_RIM, 1.5, fill=theme.NIGHT), tag.centre)
        canvas.text(figure(length), tag.inset(5, 0), theme.NOTE.sized(16).tinted(ink), CENTRE)
    latest = len(state.found[-1].text) if state.found else LENGTHS[0]
    caption = tr("{length}-LETTER BONUS", length=latest)
    canvas.text(f"{caption}  {figure(latest)}", PLAQUE.inset(24, 0).row(35, 22), theme.CAPTION, CENTRE)


def _counts(state: State) -> Counter[int]:
    return Counter(len(word.text) for word in state.found)
