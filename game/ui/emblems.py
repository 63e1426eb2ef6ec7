"""Faces and medals."""

from enum import Enum

from game.engine.drawing.pictures import Sprite, sprite
from game.ui import theme

MEDAL_COLOURS = ("#4a4580", "#e39b62", "#d5dbec", "#ffd24a")  # for none, bronze, silver and gold


class Mood(Enum):
    """Each value is a placeholder, which a face's SVG puts in `display` on the parts of that expression."""

    CALM = "calm"
    PLEASED = "pleased"
    DISMAYED = "dismayed"
    THINKING = "thinking"


def portrait(name: str, size: float, mood: Mood) -> Sprite:
    return sprite(name, size, size, **{each.value: "inline" if each is mood else "none" for each in Mood})


def face(name: str, size: float, mood: Mood = Mood.CALM) -> Sprite:
    """Only the rivals' faces have expressions. The others stay calm."""
    return portrait(f"faces/{name}", size, mood)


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
