"""The run as a tower: a storey for each floor, and a window for each round."""

from collections.abc import Sequence

from game.activities.run import pictures
from game.activities.run.rules import keeper_of
from game.activities.run.state import FLOORS, ROUNDS_ON_A_FLOOR, Run
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Picture, sprite
from game.engine.geometry import Box
from game.ui import emblems
from game.ui.shapes import draw_rays, icon

LOWEST = Box(45, 542, 320, 108)
ROOF = (LOWEST.centre[0], LOWEST.y - (FLOORS - 1) * LOWEST.h - 46)
STOREYS = 5  # of the slim tower
LIT_STOREY = {"wall": "#7a3f9e", "shade": "#47226c", "trim": "#b8508f", "bulb": "#fff3b8"}
DARK_STOREY = {"wall": "#43358a", "shade": "#271d58", "trim": "#54449c", "bulb": "#8477c9"}
LIT_WINDOW = {"top": "#fff3b8", "bottom": "#ffb02e", "frame": "#ffe9c9"}
DARK_WINDOW = {"top": "#0d0a2c", "bottom": "#221a55", "frame": "#7465bd"}


def draw_tower(canvas: Canvas, run: Run | None, face: str, climbed: float = 1) -> None:
    """The player is at the window that they have reached. Endless play shows its last four floors."""
    reached = round(run.stage * climbed) if run else -1
    lowest = max(run.floor - FLOORS, 0) if run and run.is_endless else 0
    for storey in range(FLOORS):
        box, first = LOWEST.moved(0, -storey * LOWEST.h), (lowest + storey) * ROUNDS_ON_A_FLOOR
        paint = LIT_STOREY if first <= reached else DARK_STOREY
        canvas.draw(sprite("run/storey", box.w, box.h + 1, **paint), box.centre)
        for stage, cell in enumerate(box.inset(16, 0).row(22, 82).columns(ROUNDS_ON_A_FLOOR), start=first):
            canvas.draw(
                sprite("run/window", 76, 82, **LIT_WINDOW if stage <= reached else DARK_WINDOW), cell.centre
            )
            if occupant := emblems.face(face, 60) if stage == reached else _occupant(run, stage, reached):
                canvas.draw(occupant, cell.moved(0, 3).centre)
    canvas.draw(sprite("run/roof", 344, 129), ROOF)
    if reached == FLOORS * ROUNDS_ON_A_FLOOR and not lowest:
        canvas.draw(emblems.face(face, 84), (ROOF[0], ROOF[1] + 8))
        canvas.draw(sprite("crown", 56, 42), (ROOF[0], ROOF[1] - 40))


def draw_leaders(canvas: Canvas, foot: Box, faces: Sequence[str]) -> None:
    """A slim tower under a cup, with the first face at the top. `foot` is its lowest storey."""
    top = (foot.centre[0], foot.y - (STOREYS - 1) * foot.h)
    draw_rays(canvas, (top[0], top[1] - 90), 216)
    for place in reversed(range(STOREYS)):
        box = foot.moved(0, (place + 1 - STOREYS) * foot.h)
        canvas.draw(sprite("run/storey", box.w, box.h + 1, **LIT_STOREY), box.centre)
        for column, cell in enumerate(box.inset(10, 0).row(15, 56).columns(3)):
            is_taken = column == 1 and place < len(faces)
            paint = LIT_WINDOW if is_taken or (column != 1 and (place + column // 2) % 2) else DARK_WINDOW
            canvas.draw(sprite("run/window", 52, 56, **paint), cell.centre)
            if is_taken:
                canvas.draw(emblems.face(faces[place], 46), cell.moved(0, 2).centre)
    canvas.draw(sprite("run/roof", 232, 87), (top[0], top[1] - 31))
    canvas.draw(sprite("trophy", 104, 104), (top[0], top[1] - 92))


def _occupant(run: Run | None, stage: int, reached: int) -> Picture | None:
    """A keeper is known from the start of its floor."""
    floor, round = divmod(stage, ROUNDS_ON_A_FLOOR)
    if round < ROUNDS_ON_A_FLOOR - 1:
        return icon("star", 34, "#b86f08") if stage < reached else None
    if run and floor < run.floor:
        return pictures.keeper_face(keeper_of(run, floor + 1), 58)
    return icon("help", 30, DARK_WINDOW["frame"])
