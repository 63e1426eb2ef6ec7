"""The arcade hall: a brick wall, strings of lights, and a chequered floor. Also a quiet corner of it."""

from itertools import cycle

from tools.places.sheet import BOTTOM, LEFT, RIGHT, TOP, Sheet, band, dots, oval, rect

PINK, CYAN, VIOLET, SHADOW = "#ff5fc8", "#5fd8ff", "#8f6bff", "#07041a"
BULBS = ("#7fd8ff", "#ff8a9a", "#8fe89a", "#c8a8ff", "#ffd070")
COURSE, BRICK = 32, 80
SWAG = 320


def draw(sheet: Sheet) -> None:
    skirting = 452
    _wall(sheet, skirting, ("#2c2062", "#261b58", "#34236a", "#3a2266"))
    sheet.glow(640, 70, 460, 130, VIOLET, 0.55)  # behind the name
    _floor(sheet, skirting, "#342a78")
    sheet.wash(skirting, skirting + 50, f"{PINK}48", f"{PINK}00")
    _neon(sheet, f"M{LEFT} {skirting - 12}H{RIGHT}", PINK)
    _wings(sheet, skirting)
    sheet.vignette(SHADOW)
    for y in (-110, 0):
        _lights(sheet, y, sag=24)


def draw_corner(sheet: Sheet) -> None:
    """Dark at the top and the foot, where headings and notes stand on it."""
    skirting = 560
    _wall(sheet, skirting, ("#241a54", "#1f174c", "#291c58", "#2e1b56"))
    sheet.wash(0, 160, f"{SHADOW}00", f"{SHADOW}80", f"{SHADOW}00")
    sheet.glow(0, 330, 260, 330, PINK, 0.4)
    sheet.glow(1280, 330, 260, 330, CYAN, 0.34)
    _floor(sheet, skirting, "#211a52")
    _neon(sheet, "M18 150V500", PINK)
    _neon(sheet, "M1262 150V500", CYAN)
    _wings(sheet, skirting)
    sheet.vignette(SHADOW)
    _lights(sheet, -110, sag=24)
    _lights(sheet, -6, sag=12)


def _wall(sheet: Sheet, bottom: int, colours: tuple[str, ...]) -> None:
    sheet.fill(band(TOP, bottom), "#150e36")
    bricks = dict.fromkeys(colours, "")
    for course, y in enumerate(range(bottom - COURSE, TOP - COURSE, -COURSE)):
        for x in range(LEFT - BRICK // 2 * (course % 2), RIGHT, BRICK):
            bricks[sheet.random.choice(colours)] += rect(x, y, BRICK - 4, COURSE - 4)
    for colour, shape in bricks.items():
        sheet.fill(shape, colour)


def _floor(sheet: Sheet, top: int, colour: str) -> None:
    horizon = top - 260

    def corner(column: int, row: int) -> str:
        nearness = 1 / (1 - row * 0.062)
        return f"{640 + column * 84 * nearness:.0f} {horizon + (top - horizon) * nearness:.0f}"

    sheet.fill(band(top, BOTTOM), "#120c30")
    squares = (
        f"M{corner(x, y)} {corner(x + 1, y)} {corner(x + 1, y + 1)} {corner(x, y + 1)}z"
        for y in range(11)
        for x in range(-11, 11)
        if (x + y) % 2
    )
    sheet.fill("".join(squares), colour)
    sheet.fill(band(top - 8, top + 2), SHADOW)


def _neon(sheet: Sheet, shape: str, colour: str) -> None:
    for width, opacity in ((26, 0.08), (14, 0.18), (5, 1)):
        sheet.line(shape, colour, width, opacity)
    sheet.line(shape, "#ffffff", 1.5, 0.8)


def _lights(sheet: Sheet, y: int, sag: int) -> None:
    hooks = range(-SWAG, RIGHT, SWAG)
    sheet.line("".join(f"M{x} {y}q{SWAG // 2} {2 * sag} {SWAG} 0" for x in hooks), SHADOW, 3)
    shares = (0.1, 0.3, 0.5, 0.7, 0.9)
    bulbs = [(x + SWAG * t, round(y + 4 * sag * t * (1 - t)) + 9) for x in hooks for t in shares]
    for (x, level), colour in zip(bulbs, cycle(BULBS)):
        sheet.glow(x, level, sag + 12, sag + 12, colour, 0.6)
        sheet.fill(oval(x, level, 5, 6.5), colour)
    sheet.line(dots((x, level - 8) for x, level in bulbs), SHADOW, 7)
    sheet.line(dots((x - 1, level) for x, level in bulbs), "#ffffff", 4, 0.9)


def _wings(sheet: Sheet, floor: int) -> None:
    """Seen only in a wide window."""
    for x, colour in ((LEFT + 50, PINK), (RIGHT - 200, CYAN)):
        with sheet.at("claw-machine", x, floor - 270):
            _claw_machine(sheet, colour)
        with sheet.at("star", x + 75, floor - 350):
            _neon(sheet, "M0-40 11-13 40-12 17 7 25 35 0 19-25 35-17 7-40-12-11-13z", BULBS[-1])


def _claw_machine(sheet: Sheet, colour: str) -> None:
    sheet.glow(75, 305, 130, 36, colour, 0.5)
    sheet.fill(rect(0, 0, 150, 304, 8), "#3a2a78")
    sheet.fill(rect(10, 10, 130, 28, 6) + rect(-6, 196, 162, 20, 5), colour, 0.75)
    sheet.fill(rect(10, 46, 130, 144, 4) + rect(20, 238, 52, 46, 6), "#140e34")
    sheet.line("M84 48v44m-16 28q-6-22 16-28 22 6 16 28", "#c8c4e8", 3)
    for index, prize in enumerate(BULBS):
        sheet.fill(oval(29 + index * 23, 174 - 12 * (index % 2), 15), prize, 0.8)
    sheet.fill("M10 46h60l-60 110z", "#ffffff", 0.07)
