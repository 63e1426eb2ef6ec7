"""Passing flourishes. They are drawn over a screen, and nothing waits for them."""

import math
import random
from collections.abc import Callable, Sequence

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Collage, Picture, Text
from game.engine.geometry import WIDTH, Box, Point, between, lerp
from game.engine.tween import Timeline, Timer, ease_in_out, ease_out, spring
from game.ui import emblems, theme
from game.ui.shapes import draw_shadow, icon, outline, plate

CONFETTI_COLOURS = ("#ffb02e", "#4cc4f5", "#ff6b76", "#5fd068", "#b088ff")


def shake(progress: float) -> float:
    """How far a refused word is from its place."""
    return 11 * math.sin(progress * 5 * math.pi) * (1 - progress)


def label_picture(text: str) -> Picture:
    width = 30 + (20 if text.isalpha() else 16) * len(text)
    label = Text(text, theme.HEADING.tinted(theme.DARK))
    return Collage(width, 42, ((plate(width, 42, 21, theme.GOLD), 0, 0), (label, 0, 0)))


def _fade(progress: float, start: float) -> float:
    return min((1 - progress) / (1 - start), 1)


class Effects:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._running: list[tuple[Timer, Callable[[Canvas, float], None]]] = []
        self._banner: Timer | None = None
        self._random = random.Random(0)

    def add(
        self, seconds: float, draw: Callable[[Canvas, float], None], delay: float = 0, is_motion: bool = True
    ) -> None:
        """`draw` is given the progress, from 0 to 1."""
        self._running = [effect for effect in self._running if effect[0].is_running]
        self._running.append((Timer(self._timeline, seconds, is_motion).start(delay), draw))

    def draw(self, canvas: Canvas) -> None:
        with canvas.flourishes():
            for timer, draw in self._running:
                if timer.is_running:
                    draw(canvas, timer.progress)

    def fly(
        self,
        picture: Picture,
        start: Point,
        end: Point,
        end_zoom: float = 0.5,
        delay: float = 0,
        is_tile: bool = False,
    ) -> None:
        def draw(canvas: Canvas, progress: float) -> None:
            at = between(start, end, ease_in_out(progress))
            with canvas.flourishes(may_wait=not is_tile):  # a late tile would vanish as it took off
                canvas.draw(picture, at, zoom=lerp(1, end_zoom, progress), opacity=_fade(progress, 0.75))

        self.add(0.3, draw, delay)

    def points(self, text: str, at: Point) -> None:
        """A gold label that floats up."""
        picture = label_picture(text)

        def draw(canvas: Canvas, progress: float) -> None:
            place = (at[0], at[1] - 54 * ease_out(progress))
            canvas.draw(picture, place, zoom=spring(min(progress * 5, 1)), opacity=_fade(progress, 0.7))

        self.add(0.85, draw)

    def award(self, rank: int, at: Point) -> None:
        """A medal swells where the goal is shown, clear of the letters, and settles."""
        picture = emblems.medal(rank, 96)

        def draw(canvas: Canvas, progress: float) -> None:
            zoom = spring(min(progress * 4, 1)) * lerp(0.3, 1, _fade(progress, 0.7))
            canvas.draw(picture, at, zoom=zoom, opacity=_fade(progress, 0.85))

        self.add(1.4, draw)

    def cameo(self, picture: Picture, at: Point) -> None:
        """A face pops up and shudders. With reduced motion it only appears."""

        def draw(canvas: Canvas, progress: float) -> None:
            moved = 1 if self._timeline.has_reduced_motion else min(progress * 2, 1)
            zoom, opacity = spring(min(moved * 3, 1)), _fade(progress, 0.85)
            canvas.draw(picture, (at[0] + shake(moved) / 2, at[1]), zoom=zoom, opacity=opacity)

        self.add(1.8, draw, is_motion=False)

    def sparks(self, at: Point, colour: str, count: int, reach: float = 110) -> None:
        uniform = self._random.uniform
        sparks = [
            (
                icon("spark", self._random.choice((12, 18, 24)), self._random.choice((colour, "#ffffff"))),
                uniform(0, math.tau),
                uniform(0.4, 1) * reach,
            )
            for _ in range(count)
        ]

        def draw(canvas: Canvas, progress: float) -> None:
            for picture, angle, distance in sparks:
                out = distance * ease_out(progress)
                place = (at[0] + math.cos(angle) * out, at[1] + math.sin(angle) * out + 36 * progress**2)
                canvas.draw(picture, place, opacity=_fade(progress, 0.4))

        self.add(0.6, draw)

    def confetti(self, colours: Sequence[str] = CONFETTI_COLOURS, width: float = WIDTH) -> None:
        """It falls over this much of the screen, from the left."""
        uniform = self._random.uniform
        pieces = [
            (
                icon(self._random.choice(("star", "spark")), 20, colours[index % len(colours)]),
                uniform(0, width),
                uniform(-420, -20),
                uniform(0, math.tau),
            )
            for index in range(70)
        ]

        def draw(canvas: Canvas, progress: float) -> None:
            for picture, x, y, phase in pieces:
                sway = math.sin(phase + progress * 9)
                canvas.draw(
                    picture,
                    (x + 26 * sway, y + 900 * progress),
                    angle=40 * sway,
                    opacity=_fade(progress, 0.7),
                )

        self.add(2.4, draw)

    def banner(self, text: str, at: Point, colour: str, seconds: float = 1.3) -> None:
        """It takes the place of any banner that is still showing."""
        style = theme.DISPLAY.tinted(colour)
        if self._banner:
            self._banner.stop()

        def draw(canvas: Canvas, progress: float) -> None:
            box = Box.around(at, round(canvas.width_of(text, style)) + 96, 116)
            arrival = 1 if self._timeline.has_reduced_motion else min(progress * seconds / 0.25, 1)
            with canvas.layer(opacity=min(arrival * 2, _fade(progress, 0.85)), dy=40 * (1 - spring(arrival))):
                draw_shadow(canvas, box, 18)
                canvas.draw(outline(box, 22, colour, 3, fill=theme.DARK), at)
                canvas.text(text, box, style, CENTRE)

        self.add(seconds, draw, is_motion=False)
        self._banner = self._running[-1][0]
