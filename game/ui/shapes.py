"""The plain shapes that screens are built from."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.drawing.canvas import LEFT, Canvas
from game.engine.drawing.pictures import Blurred, Collage, Sprite, Style, sprite
from game.engine.geometry import Box, Point, lerp
from game.ui import theme

PANEL_OPACITY = 1  # over scenery, whose props must not show behind text


@lru_cache(maxsize=512, typed=True)  # dozens are asked for in every frame
def plate(w: float, h: float, radius: float, colour: str, opacity: float = 1) -> Sprite:
    return sprite("plate", w, h, radius=radius, colour=colour, opacity=opacity)


def outline(
    box: Box,
    radius: float,
    colour: str,
    line: float,
    opacity: float = 1,
    fill: str = "none",
    fill_opacity: float = 1,
) -> Sprite:
    """The line, up to 4 units thick, runs along the edge of the box."""
    return sprite(
        "outline", box.w + 4, box.h + 4,
        radius=radius, colour=colour, line=line, opacity=opacity, fill=fill, fill_opacity=fill_opacity,
    )  # fmt: skip


def icon(name: str, size: float, colour: str = theme.TEXT) -> Sprite:
    return sprite(f"icon-{name}", size, size, colour=colour)


def badge(name: str, colour: str, size: float = 24) -> Collage:
    disc = plate(size, size, size / 2, colour)
    return Collage(size, size, ((disc, 0, 0), (icon(name, size * 2 / 3, theme.DARK), 0, 0)))


def draw_plate(canvas: Canvas, box: Box, radius: float, colour: str, opacity: float = 1) -> None:
    canvas.draw(plate(box.w, box.h, radius, colour, opacity), box.centre)


def draw_shadow(canvas: Canvas, box: Box, radius: float, drop: float = 10) -> None:
    canvas.draw(Blurred(plate(box.w, box.h, radius, "#000000", 0.5), drop * 1.4), box.moved(0, drop).centre)


def draw_heading(canvas: Canvas, title: str, subtitle: str, accent: str, x: float, width: float) -> None:
    draw_label(canvas, title, Box(x, 22, width, 44), theme.TITLE.tinted(accent))
    draw_label(canvas, subtitle, Box(x, 66, width, 22), theme.SMALL)


def draw_label(canvas: Canvas, text: str, box: Box, style: Style, align: float = LEFT) -> None:
    """A line on no panel. Over scenery it brings just enough dark to be read."""
    if text and canvas.shows_scenery:
        width = min(canvas.width_of(text, style), box.w)
        backing = box.column((box.w - width) * align, width).inset(-10, 0)
        draw_plate(canvas, backing, min(box.h / 2, 14), theme.PANEL, PANEL_OPACITY)
    canvas.text(text, box, style, align)


def draw_panel(canvas: Canvas, box: Box) -> None:
    if canvas.is_high_contrast:
        canvas.draw(outline(box, 20, "#ffffff", 2), box.centre)
    else:
        canvas.draw(
            outline(box, 20, "#ffffff", 1, 0.2, fill=theme.PANEL, fill_opacity=PANEL_OPACITY), box.centre
        )


def draw_captioned_panel(canvas: Canvas, box: Box, caption: str) -> Box:
    """Returns the room beneath the caption."""
    draw_panel(canvas, box)
    inside = box.inset(24, 14)
    canvas.text(caption, inside.row(0, 28), theme.CAPTION)
    return inside.row(34, inside.h - 34)


def draw_well(canvas: Canvas, box: Box, rim: str, fill: str = theme.NIGHT, opacity: float = 0.8) -> None:
    """A dark field with a coloured rim, for what the player is spelling."""
    canvas.draw(outline(box, 18, rim, 2, fill=fill, fill_opacity=opacity), box.centre)


def draw_ring(canvas: Canvas, box: Box, radius: float, colour: str = "#ffffff", opacity: float = 1) -> None:
    ring = outline(box, radius, colour, 4)
    canvas.draw(Blurred(ring, 9), box.centre, opacity=opacity)
    canvas.draw(ring, box.centre, opacity=opacity)


def draw_marker(canvas: Canvas, box: Box, radius: float, colour: str, opacity: float = 1) -> None:
    """An outline with a dark edge inside it, which shows on pale tiles too."""
    canvas.draw(outline(box.inset(3), radius - 2, theme.NIGHT, 3, 0.85), box.centre, opacity=opacity)
    canvas.draw(outline(box, radius, colour, 4), box.centre, opacity=opacity)


def _trough(canvas: Canvas) -> tuple[str, float]:
    return ("#5a5a5a", 1) if canvas.is_high_contrast else (theme.NIGHT, 0.7)


def draw_bar(canvas: Canvas, box: Box, share: float, colour: str) -> None:
    draw_plate(canvas, box, box.h / 2, *_trough(canvas))
    if share > 0:
        filled = box._replace(w=round(lerp(box.h, box.w, min(share, 1))))
        draw_plate(canvas, filled, box.h / 2, colour)
        draw_plate(canvas, filled.inset(box.h / 3, 0).row(box.h * 0.14, box.h * 0.2), 2, "#ffffff", 0.4)


def draw_pips(canvas: Canvas, box: Box, lit: int, count: int, colour: str, gap: float = 6) -> None:
    for index, pip in enumerate(box.columns(count, gap)):
        draw_plate(canvas, pip, min(pip.w, pip.h) / 2, *((colour, 1) if index < lit else _trough(canvas)))


def draw_chart(canvas: Canvas, box: Box, values: Sequence[float], colour: str) -> None:
    """A line through two or more values, with a dot on the last."""
    low, high, margin = min(values), max(values), 8
    points: list[Point] = [
        (
            lerp(margin, box.w - margin, index / (len(values) - 1)),
            lerp(box.h - 2 * margin, margin, (value - low) / (high - low) if high > low else 0.5),
        )
        for index, value in enumerate(values)
    ]
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    canvas.draw(
        sprite("chart", box.w, box.h, points=listed, left=margin, right=box.w - margin, colour=colour),
        box.centre,
    )
    canvas.draw(plate(12, 12, 6, "#ffffff"), (box.x + points[-1][0], box.y + points[-1][1]))


def draw_rays(canvas: Canvas, at: Point, size: float, opacity: float = 1, arrival: float = 1) -> None:
    """Behind a winner or a prize. High contrast goes without."""
    if not canvas.is_high_contrast:
        canvas.draw(sprite("rays", size, size), at, opacity=opacity * canvas.large_fade(arrival))
