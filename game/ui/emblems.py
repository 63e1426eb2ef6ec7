"""Faces and medals."""

from game.engine.drawing.pictures import Sprite, sprite
from game.ui import theme

MEDAL_COLOURS = ("#4a4580", "#e39b62", "#d5dbec", "#ffd24a")  # for none, bronze, silver and gold


def face(name: str, size: float) -> Sprite:
    return sprite(f"faces/{name}", size, size)


def ghost(size: float) -> Sprite:
    return sprite("ghost", size, size)


def medal(rank: int, size: float) -> Sprite:
    """From 1 for bronze to 3 for gold. It has as many stars, so that colour is not the only sign."""
    colour = MEDAL_COLOURS[rank]
    return sprite(
        "medal", size, size,
        light=theme.lighter(colour, 0.45), colour=colour, dark=theme.darker(colour, 0.55),
        one=int(rank == 1), two=int(rank == 2), three=int(rank == 3),
    )  # fmt: skip
