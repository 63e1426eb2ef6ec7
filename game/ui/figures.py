"""A face with a body under it, for whoever stands in a place, and the podium that a winner stands on."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box, Point
from game.engine.tween import spring
from game.ui import emblems, theme
from game.ui.tiles import Skin

RIVAL_JUMPERS = {"rabbit": "#e8734a", "bear": "#3f9fd8", "fox": "#3fa860"}


def draw_figure(
    canvas: Canvas,
    feet: Point,
    head: float,
    face: str,
    jumper: str,
    *,
    medal: int = 0,
    mood: emblems.Mood = emblems.Mood.CALM,
    is_cheering: bool = False,
    crowned: float = 0,
) -> None:
    """`head` is the size of its face, and `crowned` how far its crown has landed."""
    x, y = feet
    parts = {"resting": not is_cheering, "cheering": is_cheering, "decorated": medal}
    body = sprite(
        "figure", head * 1.7, head * 1.5,
        light=theme.lighter(jumper, 0.3), colour=jumper, dark=theme.darker(jumper, 0.25),
        **{part: "inline" if is_shown else "none" for part, is_shown in parts.items()},
    )  # fmt: skip
    canvas.draw(body, (x, y - head * 0.74))
    canvas.draw(emblems.face(face, head, mood), (x, y - head * 1.31))
    if crowned:
        draw_crown(canvas, face, (x, y - head * 1.31), head, crowned)
    if medal:
        canvas.draw(emblems.medal(medal, head * 0.48), (x, y - head * 0.47))


def draw_crown(canvas: Canvas, face: str, at: Point, head: float, landed: float = 1) -> None:
    """On the face whose middle is `at`. The Rabbit wears a small one, in front of its ears."""
    size, rise = (head * 0.36, head * 0.24) if face == "rabbit" else (head * 0.58, head * 0.48)
    place = (at[0], at[1] - rise - 60 * (1 - spring(landed)))
    canvas.draw(sprite("crown", size, size * 0.75), place, opacity=min(landed * 3, 1))


def draw_podium_step(canvas: Canvas, box: Box, skin: Skin) -> None:
    step = sprite("podium-step", box.w, box.h, top=skin.top, bottom=skin.bottom, side=skin.side)
    canvas.draw(step, box.centre)
