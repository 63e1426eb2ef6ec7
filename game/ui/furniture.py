"""Panels that belong to a place, such as a chalkboard. Their sprites are in assets/sprites/furniture."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box, Point
from game.ui import theme
from game.ui.emblems import Mood, face
from game.ui.shapes import draw_captioned_panel, draw_panel
from game.ui.tiles import Skin

BULB_PITCH = 40


def draw_furniture(canvas: Canvas, name: str, box: Box) -> None:
    if canvas.is_high_contrast:
        draw_panel(canvas, box)
    else:
        canvas.draw(sprite(f"furniture/{name}", box.w, box.h), box.centre)


def draw_marquee(canvas: Canvas, box: Box) -> None:
    """A dark red board in a gilt frame, ringed with bulbs."""
    draw_furniture(canvas, "marquee", box)
    if canvas.is_high_contrast:
        return
    bulb, ring = sprite("furniture/marquee-bulb", 16, 16), box.inset(8, 10).moved(0, -2)
    across, down = int(ring.w // BULB_PITCH), int(ring.h // BULB_PITCH)
    for step in range(across):
        for y in (ring.y, ring.bottom):
            canvas.draw(bulb, (ring.x + ring.w * (step + 0.5) / across, y))
    for step in range(down):
        for x in (ring.x, ring.right):
            canvas.draw(bulb, (x, ring.y + ring.h * (step + 0.5) / down))


def draw_stage(canvas: Canvas, box: Box, depth: float) -> None:
    """Boards between red curtains. The boards take up `depth` of its height."""
    if not canvas.is_high_contrast:
        canvas.draw(sprite("furniture/stage", box.w, box.h, floor=box.h - depth, depth=depth), box.centre)


def draw_owl(canvas: Canvas, feet: Point, width: float) -> None:
    """Thinking, on a pile of books."""
    x, y = feet
    canvas.draw(sprite("perch", width, width * 0.75), (x, y - width * 0.375))
    canvas.draw(face("owl", width * 0.56, Mood.THINKING), (x, y - width * 0.7))


def glass_of(monitor: Box) -> Box:
    return monitor.inset(10, 0).row(42, monitor.h - 54)


def draw_monitor(canvas: Canvas, box: Box, caption: str, skin: Skin) -> Box:
    """A cabinet's screen, with the caption on its bezel. Returns the room beneath the caption."""
    if canvas.is_high_contrast:
        return draw_captioned_panel(canvas, box, caption)
    case, glow = box.inset(-4), theme.blend(theme.NIGHT, skin.side, 0.24)
    colours = {"top": skin.top, "bottom": skin.bottom, "side": skin.side, "glow": glow}
    canvas.draw(sprite("furniture/monitor", case.w, case.h, **colours), case.centre)
    inside = box.inset(24, 14)
    canvas.text(caption, inside.row(-9, 28), theme.CAPTION.tinted(skin.ink))
    return inside.row(34, inside.h - 34)
