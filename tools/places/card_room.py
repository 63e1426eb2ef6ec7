"""Letter Swap: a card room, with felt and brass."""

from math import cos, radians, sin

from tools.places.sheet import BOTTOM, LEFT, PLAIN_LIGHT, RIGHT, TOP, Light, Sheet, band, dots, oval, rect

BRASS, DULL_BRASS = "#c99c48", "#7c5622"
RED, BLACK, IVORY, BLUE = "#9c2630", "#1e1a26", "#bdb298", "#2c4c84"
SHADOW = "#03120c"
RAIL = 196
HEART = "M0 18C-30-4-16-26 0-10 16-26 30-4 0 18z"
DIAMOND = "M0-20Q6-8 15 0 6 8 0 20-6 8-15 0-6-8 0-20z"
SPADE = "M0-20C30 2 14 20 2 8L7 20H-7L-2 8C-14 20-30 2 0-20z"
CLUB = oval(0, -10, 9) + oval(-10, 4, 9) + oval(10, 4, 9) + oval(0, 0, 5) + "M0-6L7 20H-7z"
HAND = ((-26, CLUB, BLACK), (-6, DIAMOND, RED), (14, SPADE, BLACK), (34, HEART, RED))
WARMTHS = {  # the light, and how much the lamps glow
    "cool": ((0.75, 1, 1.3), 0.0),
    "mild": ((1.1, 1.1, 1), 0.25),
    "warm": ((1.45, 1.1, 0.8), 0.6),
    "ablaze": ((1.9, 1, 0.65), 1.0),
}


def draw(sheet: Sheet) -> None:
    _wall(sheet)
    for x, suit in ((220, SPADE), (1060, CLUB)):
        with sheet.at("picture", x, 84):
            _picture(sheet, suit)
    for x in (430, 850):
        with sheet.at("sconce", x, 84):
            _sconce(sheet)
    _curtain(sheet, edge=0, inwards=1)
    _curtain(sheet, edge=1280, inwards=-1)
    _table(sheet)
    for angle, suit, ink in HAND:
        with sheet.at("card", 170, 670, angle):
            _card(sheet, suit, ink)
    with sheet.at("pack", 1130, 620, angle=16):
        _pack(sheet)
    for x, y, count, colour in (
        (1196, 470, 9, RED),
        (1130, 486, 5, BLUE),
        (1226, 520, 4, BLACK),
        (250, 440, 3, RED),
    ):
        with sheet.at("chips", x, y):
            _chips(sheet, count, colour)
    sheet.vignette("#0a0408")


def draw_for_play(sheet: Sheet, light: Light, glow: float) -> None:
    """Everything stands where the board and its panels leave it in view."""
    sheet.light = light
    _wall(sheet)
    _curtain(sheet, edge=-30, inwards=1)
    _curtain(sheet, edge=1310, inwards=-1)
    with sheet.at("picture", 1110, 180, scale=0.8):
        _picture(sheet, SPADE)
    _table(sheet)
    sheet.light = PLAIN_LIGHT
    if glow:
        for x in (150, 1130):
            sheet.glow(x, 500, 420, 380, "#ff7020", glow * 0.5)
            sheet.glow(x, 60, 380, 260, "#ff8030", glow * 0.55)
    with sheet.at("sconce", 1003, 62, scale=0.72):
        _sconce(sheet)
    for angle, suit, ink in HAND:
        with sheet.at("card", 1078, 684, angle, scale=0.88):
            _card(sheet, suit, ink)
    stacks = (
        (1222, 590, 9, RED),
        (1206, 640, 4, BLUE),
        (70, 640, 5, BLACK),
        (136, 654, 3, RED),
        (262, 646, 4, BLUE),
    )
    for x, y, count, colour in stacks:
        with sheet.at("chips", x, y):
            _chips(sheet, count, colour)


def _wall(sheet: Sheet) -> None:
    sheet.wash(TOP, RAIL + 20, "#260a14", "#4c1522")
    sheet.fill("".join(rect(x, TOP, 35, RAIL - TOP) for x in range(LEFT + 22, RIGHT, 70)), "#16040a", 0.2)
    pattern = "".join(
        f"M{x} {y}l6 11-6 11-6-11z" for x in range(LEFT + 4, RIGHT, 70) for y in range(-140, 180, 58)
    )
    sheet.fill(pattern, BRASS, 0.13)
    sheet.wash(RAIL, BOTTOM, "#331a10", "#150a08", "#0c0606")
    panels = "".join(rect(x, RAIL + 30, 112, 250) for x in range(LEFT - 16, RIGHT, 140))
    sheet.fill(panels, "#0c0504", 0.35)
    sheet.line(panels, DULL_BRASS, 1.5, 0.35)
    sheet.fill(band(RAIL - 6, RAIL + 10), "#4a2816")
    sheet.fill(band(RAIL - 7, RAIL - 4), DULL_BRASS)


def _picture(sheet: Sheet, suit: str) -> None:
    sheet.fill(oval(0, 6, 52, 63), "#16040a", 0.5)
    sheet.fill(oval(0, 0, 50, 60), sheet.down(-60, 60, "#a87e38", "#5c3e18"))
    sheet.fill(oval(0, 0, 42, 52), "#1c1016")
    sheet.line(oval(0, 0, 36, 46), DULL_BRASS, 1.2)
    with sheet.at("suit", 0, 0, scale=1.3):
        sheet.fill(suit, "#8c6a30")


def _sconce(sheet: Sheet) -> None:
    sheet.glow(0, -14, 190, 170, "#ff9c4a", 0.36)
    sheet.fill(oval(0, 40, 9, 24), DULL_BRASS)
    sheet.line("M-30 2v16q0 26 30 20 30 6 30-20V2M-37 10h14M23 10h14", BRASS, 3.5)
    sheet.fill(oval(0, 38, 6), BRASS)
    sheet.fill("M-41-36h22l10 36h-42zM19-36h22l10 36H9z", sheet.down(-36, 0, "#a06030", "#d4a060"))


def _curtain(sheet: Sheet, edge: int, inwards: int) -> None:
    """Its folds gather at a cord."""
    for fold in range(9):
        top, waist = edge + inwards * (130 - fold * 44), edge + inwards * (36 - fold * 32)
        outer = edge - inwards * 240
        shape = f"M{top} {TOP}C{top} 60 {top - inwards * 20} 170 {waist} 250"
        shape += f"q{inwards * 26} 130 {inwards * 22} 400"
        sheet.fill(f"{shape}H{outer}V{TOP}z", ("#621622", "#440e1a")[fold % 2])
    sheet.line(f"M{edge + inwards * 36} 250q{-inwards * 120} 30 {-inwards * 280}-10", "#a07834", 7)


def _table(sheet: Sheet) -> None:
    def ring(inset: int) -> str:
        return oval(640, 680, 900 - inset, 420 - inset * 0.75)

    sheet.fill(ring(-14), "#050203", 0.5)
    sheet.fill(ring(0), sheet.down(260, 700, "#5c2c1a", "#2c130c"))
    sheet.line(ring(14), "#b06c40", 5, 0.22)
    turns = [radians(degrees) for degrees in range(140, 401, 3)]
    sheet.line(dots([(640 + 868 * cos(turn), 680 + 396 * sin(turn)) for turn in turns]), BRASS, 5, 0.8)
    sheet.fill(ring(48), sheet.across(LEFT, RIGHT, DULL_BRASS, DULL_BRASS, BRASS, DULL_BRASS, DULL_BRASS))
    sheet.fill(ring(55), "#0d402e")
    sheet.line(ring(64), SHADOW, 14, 0.3)
    sheet.glow(640, 550, 760, 270, "#3cb078", 0.42)
    sheet.line(ring(130), BRASS, 2.5, 0.4)
    sheet.line(ring(142), BRASS, 1, 0.4)
    for index, suit in enumerate((SPADE, HEART, CLUB, DIAMOND)):
        with sheet.at("suit", 535 + index * 70, 540, scale=1.1):
            sheet.fill(suit, BRASS, 0.22)
    sheet.line("M400 540h90M790 540h90", BRASS, 1.5, 0.25)


def _card(sheet: Sheet, suit: str, ink: str) -> None:
    sheet.fill(rect(-47, -158, 92, 128, 9), SHADOW, 0.3)
    sheet.fill(rect(-44, -160, 88, 124, 7), sheet.down(-160, -36, IVORY, "#a09680"))
    for x, y, scale in ((0, -98, 1.1), (-31, -143, 0.42)):
        with sheet.at("pip", x, y, scale=scale):
            sheet.fill(suit, ink)


def _pack(sheet: Sheet) -> None:
    sheet.glow(6, 12, 110, 80, SHADOW, 0.9)
    sheet.fill(rect(-58, -32, 120, 82, 7), "#7c7460")
    sheet.fill(rect(-60, -42, 120, 82, 7), IVORY)
    sheet.fill(rect(-54, -36, 108, 70, 4), "#7c1e2a")
    sheet.line(rect(-48, -30, 96, 58) + "M-48-1L0-30 48-1 0 28zM-26-1L0-17 26-1 0 15z", BRASS, 1.5, 0.8)


def _chips(sheet: Sheet, count: int, colour: str) -> None:
    top = -8 * count
    sheet.glow(6, 4, 58, 28, SHADOW, 0.9)
    side = f"M-30 {top}V0a30 13 0 0 0 60 0V{top}z"
    sheet.fill(side, colour)
    marks = "".join(
        rect(x, y + round(13 * (1 - ((x + 3) / 30) ** 2) ** 0.5) + 1, 7, 6)
        for y in range(top, 0, 8)
        for x in sheet.random.choice(((-22, 6), (-12, 16), (-25, -3, 19)))
    )
    sheet.fill(marks, IVORY, 0.85)
    sheet.line("".join(f"M-30 {y}a30 13 0 0 0 60 0" for y in range(top, 0, 8)), SHADOW, 1.2, 0.6)
    sheet.fill(side, sheet.across(-30, 30, "#00000020", "#00000080"))
    sheet.fill(oval(0, top, 30, 13), colour)
    with sheet.at("face", 0, top):
        sheet.line(
            oval(0, 0, 18, 7) + "M-28 0h4M24 0h4M-12-10l1 1M12-10l-1 1M-12 10l1-1M12 10l-1-1", IVORY, 2, 0.8
        )
