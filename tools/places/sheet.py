"""A sheet to draw a place on, in layout units. Shapes are SVG path data, so they join with +."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random

from game.engine.drawing.scenery import SHEET
from game.engine.geometry import Point

LEFT, TOP, RIGHT, BOTTOM = map(int, (SHEET.x, SHEET.y, SHEET.right, SHEET.bottom))

Light = tuple[float, float, float]  # what red, green and blue are multiplied by
PLAIN_LIGHT = (1, 1, 1)


class Sheet:
    def __init__(self, seed: str) -> None:
        self.random = Random(seed)
        self.light: Light = PLAIN_LIGHT  # falls on whatever is drawn next
        self._gradients: dict[tuple[str, str], str] = {}
        self._lines: list[str] = []
        self._indent = "  "

    def svg(self) -> str:
        gradients = [
            f'  <{kind} id="{name}" gradientUnits="userSpaceOnUse" {body}</{kind}>'
            for (kind, body), name in self._gradients.items()
        ]
        head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{LEFT} {TOP} {SHEET.w} {SHEET.h}">'
        return "\n".join([head, "  <!-- Made by tools/places. -->", *gradients, *self._lines, "</svg>\n"])

    def between(self, low: float, high: float) -> int:
        return round(self.random.uniform(low, high))

    def scatter(self, count: int, top: float, bottom: float) -> list[Point]:
        """Points all the way across the sheet."""
        return [(self.between(LEFT, RIGHT), self.between(top, bottom)) for _ in range(count)]

    def fill(self, shape: str, paint: str, opacity: float = 1) -> None:
        self._add(f'<path fill="{paint}"{_opacity(opacity)} d="{shape}"/>')

    def line(self, shape: str, paint: str, width: float, opacity: float = 1) -> None:
        pen = f'stroke="{paint}" stroke-width="{width}" stroke-linecap="round"'
        self._add(f'<path fill="none" {pen}{_opacity(opacity)} d="{shape}"/>')

    def wash(self, top: int, bottom: int, *colours: str) -> None:
        """A band all the way across the sheet."""
        self.fill(band(top, bottom), self.down(top, bottom, *colours))

    def glow(self, x: float, y: float, rx: float, ry: float, colour: str, opacity: float) -> None:
        """A pool of light, or a soft shadow."""
        paint = self._radial(0, 0, 100, colour, f"{colour}b0", f"{colour}58", f"{colour}1c", f"{colour}00")
        place = f"translate({x:g} {y:g}) scale({rx / 100:g} {ry / 100:g})"
        self._add(f'<circle r="100" fill="{paint}"{_opacity(opacity)} transform="{place}"/>')

    def vignette(self, colour: str) -> None:
        stops = (f"{colour}{alpha}" for alpha in ("00", "00", "18", "68", "c0"))
        self.fill(band(TOP, BOTTOM), self._radial(640, 360, 1000, *stops))

    def down(self, top: float, bottom: float, *colours: str) -> str:
        return self._gradient("linearGradient", f'x1="0" y1="{top}" x2="0" y2="{bottom}"', colours)

    def across(self, left: float, right: float, *colours: str) -> str:
        return self._gradient("linearGradient", f'x1="{left}" y1="0" x2="{right}" y2="0"', colours)

    @contextmanager
    def at(self, name: str, x: float, y: float, angle: float = 0, scale: float = 1) -> Iterator[None]:
        """A thing that is drawn round its own origin."""
        place = (
            f"translate({x:g} {y:g})" + f" rotate({angle})" * bool(angle) + f" scale({scale})" * (scale != 1)
        )
        self._add(f'<g class="{name}" transform="{place}">')
        self._indent += "  "
        yield
        self._indent = self._indent[2:]
        self._add("</g>")

    def _add(self, line: str) -> None:
        self._lines.append(self._indent + self._lit(line))

    def _lit(self, svg: str) -> str:
        def lit(colour: re.Match[str]) -> str:
            parts = zip(bytes.fromhex(colour[1]), self.light, strict=True)
            return "#" + bytes(min(round(part * gain), 255) for part, gain in parts).hex()

        return re.sub(r"#([0-9a-f]{6})", lit, svg)

    def _radial(self, x: float, y: float, radius: float, *colours: str) -> str:
        return self._gradient("radialGradient", f'cx="{x}" cy="{y}" r="{radius}"', colours)

    def _gradient(self, kind: str, geometry: str, colours: tuple[str, ...]) -> str:
        """Its colours are evenly spaced, and each is #rrggbb or #rrggbbaa."""
        stops = "".join(
            f'<stop offset="{index / (len(colours) - 1):.2g}" stop-color="{colour[:7]}"'
            + (f' stop-opacity="{int(colour[7:], 16) / 255:.2g}"/>' if colour[7:] else "/>")
            for index, colour in enumerate(colours)
        )
        name = self._gradients.setdefault(
            (kind, f"{geometry}>{self._lit(stops)}"), f"g{len(self._gradients)}"
        )
        return f"url(#{name})"


def _opacity(opacity: float) -> str:
    return f' opacity="{opacity}"' if opacity < 1 else ""


def rect(x: float, y: float, w: float, h: float, radius: float = 0) -> str:
    if not radius:
        return f"M{x:g} {y:g}h{w:g}v{h:g}h{-w:g}z"
    r, w, h = radius, w - 2 * radius, h - 2 * radius
    return (
        f"M{x + r:g} {y:g}h{w:g}q{r} 0 {r} {r}v{h:g}q0 {r}-{r} {r}"
        f"h{-w:g}q-{r} 0-{r}-{r}v{-h:g}q0-{r} {r}-{r}z"
    )


def band(top: float, bottom: float) -> str:
    return rect(LEFT, top, RIGHT - LEFT, bottom - top)


def oval(x: float, y: float, rx: float, ry: float = 0) -> str:
    half = f"a{rx:g} {ry or rx:g} 0 0 1 "
    return f"M{x - rx:g} {y:g}{half}{2 * rx:g} 0{half}{-2 * rx:g} 0z"


def dots(points: Iterable[Point]) -> str:
    """For `Sheet.line`, whose width is then theirs."""
    return "".join(f"M{x:.0f} {y:.0f}h.3" for x, y in points)


def grain(sheet: Sheet, top: int, bottom: int, count: int) -> str:
    """The long, wavering lines in a plank."""
    strands = ""
    for x, y in sheet.scatter(count, top + 6, bottom - 6):
        step, sway = sheet.between(90, 220), sheet.between(-6, 6)
        strands += f"M{x - step} {y}q{step // 2} {sway} {step} 0t{step} {sheet.between(-2, 2)}t{step} 0"
    return strands


def bushes(sheet: Sheet, y: int, size: int, bottom: int) -> str:
    """A billowing line across the sheet, filled down to `bottom`."""
    shape, x, level = f"M{LEFT} {bottom}V{y}", LEFT, y
    while x < RIGHT:
        width, next_level = sheet.between(size * 0.6, size * 1.4), y + sheet.between(-size / 4, size / 4)
        shape += f"a{width * 0.6:.0f} {width * 0.6:.0f} 0 0 1 {width} {next_level - level}"
        x, level = x + width, next_level
    return f"{shape}V{bottom}z"


def grass(sheet: Sheet, roots: Iterable[Point], height: int) -> str:
    blades = ""
    for x, y in roots:
        tall, lean = sheet.between(height / 2, height), sheet.between(-height / 3, height / 3)
        blades += f"M{x} {y}q0 {-tall // 2} {lean} {-tall}q{3 - lean} {tall // 2} {5 - lean} {tall}"
    return blades
