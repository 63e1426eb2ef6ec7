"""The gold billboard that the tables are shown on, and its invitation to take the next place."""

from itertools import cycle
from math import atan, degrees

from game.activities.run import pictures
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Turned, sprite
from game.engine.geometry import Box, Point, between
from game.i18n import tr
from game.ui import emblems, theme, tiles
from game.ui.furniture import draw_marquee
from game.ui.shapes import draw_panel

GIRDER_HEIGHT = 48
TICKET_WIDTH, STUB = 540, 116
SHORTEST_INVITATION, TALLEST_INVITATION = 172, 288
WAITING_KEEPERS = (("giant", -1), ("night-owl", 1))  # each with the side that it leans to
SAG = 36  # of the bunting


def draw_billboard(canvas: Canvas, box: Box, ground: float) -> None:
    """It is ringed with bulbs, and stands on two girders."""
    if canvas.is_high_contrast:
        draw_panel(canvas, box)
        return
    left, right = box.x + 110, box.right - 290
    if ground - box.bottom > 3 * SAG:
        draw_bunting(canvas, (left, box.bottom + 16), (right, box.bottom + 16))
    for x in (left, right):
        for foot in range(round(ground), round(box.bottom) - 8, -GIRDER_HEIGHT):
            canvas.draw(sprite("run/girder", 44, GIRDER_HEIGHT + 1), (x, foot - GIRDER_HEIGHT / 2))
    draw_marquee(canvas, box)


def draw_invitation(canvas: Canvas, box: Box, face: str, heading: str, text: str) -> None:
    """A ticket with the player's face on its stub, between the shopkeeper and two keepers."""
    ticket = Box.around(box.centre, TICKET_WIDTH, 128)
    if is_tall := box.h >= TALLEST_INVITATION:
        ticket = ticket.moved(0, 52)
        tiles.draw_word(canvas, tr("The Run").lower(), ticket.row(-108, 80), tiles.PINK)
    paper = sprite("paper-ticket", ticket.w, ticket.h, stub=STUB, colour="#ffc531", shade="#e0921c")
    canvas.draw(paper, ticket.centre)
    canvas.draw(emblems.face(face, 92), ticket.column(0, STUB).centre)
    words = ticket.column(STUB, ticket.w - STUB).inset(22, 14)
    canvas.text(heading, words.row(0, 44), theme.TITLE.sized(32).tinted(theme.DARK), CENTRE)
    canvas.paragraph(text, words.row(44, 56), theme.BODY.tinted(theme.DARK), CENTRE, is_centred=True)
    height = 220 if is_tall else SHORTEST_INVITATION
    canvas.draw(pictures.shopkeeper(height), ((box.x + ticket.x) / 2 + 4, box.bottom - height / 2))
    size, apart = (136, (18, 64)) if is_tall else (100, (38, 28))
    for keeper, side in WAITING_KEEPERS:
        at = ((ticket.right + box.right) / 2 + side * apart[0], box.centre[1] + side * apart[1])
        canvas.draw(Turned(pictures.keeper_face(keeper, size), 8 * side), at)


def draw_bunting(canvas: Canvas, start: Point, end: Point) -> None:
    count = round((end[0] - start[0]) / 38)
    for index, skin in zip(range(count), cycle(tiles.SEAT_SKINS)):
        share = (index + 0.5) / count
        x, y = between(start, end, share)
        slope = degrees(atan(4 * SAG * (1 - 2 * share) / (end[0] - start[0])))
        pennant = sprite("pennant", 40, 96, light=skin.top, colour=skin.bottom)
        canvas.draw(Turned(pennant, round(slope)), (x, y + 4 * SAG * share * (1 - share)))
