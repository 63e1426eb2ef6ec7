"""A charm's card. The menu shows two, so this needs none of the charms themselves."""

from typing import NamedTuple

from game.activities.run.families import Family
from game.engine.drawing.pictures import Collage, Picture, sprite
from game.ui.theme import NIGHT, blend, darker, lighter

ACCENT = "#ff8fd6"  # the Run's own colour
CARD_WIDTH = 0.84  # of its height


class Suit(NamedTuple):
    colour: str
    sign: str  # an SVG path within 5 units of the origin, so that colour is not all that tells a family


SUITS = {
    Family.SHAPE: Suit("#5cc8f5", "M0-4.4 4.8 3.6H-4.8z"),
    Family.SEQUENCE: Suit("#ff9a52", "M-5-4 0 0V-4L5.5 0 0 4V0L-5 4z"),
    Family.GROWTH: Suit("#72d97a", "M-4 4Q-5.5-4.5 4.2-4.2Q4.5 5.5-4 4z"),
    Family.TICKETS: Suit("#ffd54f", "M-5.5-3.4H5.5V-1.5a1.5 1.5 0 0 0 0 3V3.4H-5.5V1.5a1.5 1.5 0 0 0 0-3z"),
    Family.TOOLS: Suit("#b4c4dc", "M-5 3.2-1-.8Q-1.5-5.5 3-4.8L1-2.6 2.6-1 4.8-3Q5.5 1.5.8 1L-3.2 5z"),
    Family.GAME: Suit("#ff8088", "M-4-4h3.4v3.4H-4zM.6-4H4v3.4H.6zM-4 .6h3.4V4H-4zM.6 .6H4V4H.6z"),
    Family.LORE: Suit("#b99aff", "M-5.4-3.8-.6-2.4V4.2L-5.4 2.8zM5.4-3.8 .6-2.4V4.2L5.4 2.8z"),
    Family.CHARMS: Suit("#ff8fd6", "M0-5.2Q1-1 5.2 0 1 1 0 5.2-1 1-5.2 0-1-1 0-5.2z"),
}


def card(charm_id: str, family: Family, height: float) -> Picture:
    colour, sign = SUITS[family]
    width = height * CARD_WIDTH
    frame = sprite(
        "run/card", width, height, sign=sign, colour=colour, light=lighter(colour, 0.55),
        shade=darker(colour, 0.25), glow=blend(colour, NIGHT, 0.25), depth=blend(colour, "#140c38", 0.76),
    )  # fmt: skip
    figure = sprite(f"charms/{charm_id}", height * 0.74, height * 0.74)
    return Collage(width, height, ((frame, 0, 0), (figure, 0, -height * 0.05)))
