"""Small pictures that the daily's screens share."""

from collections.abc import Sequence

from game.activities.daily.rules import Scorecard
from game.core.game import Game
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Sprite, sprite
from game.engine.geometry import Box
from game.ui import theme
from game.ui.emblems import medal
from game.ui.shapes import icon, plate


def flame(size: float) -> Sprite:
    return sprite("flame", size, size)


def draw_medals(canvas: Canvas, box: Box, card: Scorecard, games: Sequence[Game]) -> None:
    """In a row: each game's medal, a tick if it won none, or a dot if it is not finished."""
    for game, place in zip(games, box.columns(len(games)), strict=True):
        session, size = card.attempts.get(game), place.w - 1
        if session and session.is_over:
            canvas.draw(medal(session.medal, size), place.centre)
            if not session.medal:
                canvas.draw(icon("tick", size * 0.7, theme.SOFT), place.centre)
        else:
            canvas.draw(plate(6, 6, 3, theme.MUTED, 0.6), place.centre)
