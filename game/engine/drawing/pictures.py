"""Descriptions of things to draw, in layout units. Being hashable, each is the key to its own texture."""

from typing import Literal, NamedTuple, TypeAlias

from game.engine.geometry import Box

SMALLEST_TEXT = 16
NARROWEST = 0.8  # Lexend is a wide typeface, and still reads well at this share of its width


class Style(NamedTuple):
    size: float
    weight: str  # Regular, SemiBold or ExtraBold
    colour: str
    tracking: float = 0
    fixed_digits: bool = False  # so that a clock does not wobble

    def tinted(self, colour: str) -> "Style":
        return Style(self.size, self.weight, colour, self.tracking, self.fixed_digits)

    def sized(self, size: float) -> "Style":
        return Style(size, self.weight, self.colour, self.tracking, self.fixed_digits)

    def fitted(self, size: float) -> "Style":
        """Shrunk as a whole, spacing and all."""
        return self._replace(size=size, tracking=self.tracking * (size / self.size) ** 2)


class Text(NamedTuple):
    """One line, centred on its capitals. To fit `room` it shrinks, is condensed, and at last is cut."""

    string: str
    style: Style
    room: float = 0
    underlined: bool = False
    may_condense: bool = True


class Sprite(NamedTuple):
    """A file in assets/sprites. `values` fill its {placeholders}, as do w and h."""

    name: str
    w: float
    h: float
    values: tuple[tuple[str, str | float], ...] = ()


class Cropped(NamedTuple):
    """A part of a sprite that has no placeholders. The `view` is in the sprite's own units."""

    name: str
    view: Box
    w: float
    h: float


class Blurred(NamedTuple):
    """A shadow or a glow. It spreads beyond its sprite."""

    sprite: Sprite
    radius: float
    kind: Literal["blurred"] = "blurred"  # tuples compare by value alone, so without it this equals a Turned


class Turned(NamedTuple):
    picture: "Picture"
    degrees: float  # clockwise


class Silhouette(NamedTuple):
    """A picture's shape, in one colour."""

    picture: "Picture"
    colour: str


class Collage(NamedTuple):
    """Pictures pasted into one, each at an offset from the centre, so that they move and turn together."""

    w: float
    h: float
    parts: tuple[tuple["Picture", float, float], ...]


Picture: TypeAlias = Text | Sprite | Cropped | Blurred | Turned | Silhouette | Collage


def sprite(name: str, w: float, h: float, **values: str | float) -> Sprite:
    return Sprite(name, w, h, tuple(values.items()))
