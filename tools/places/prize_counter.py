"""The Run's prize counter: an awning, a brick wall, and a counter with a panelled front."""

from tools.places.sheet import BOTTOM, LEFT, RIGHT, TOP, Sheet, band, dots, grain, oval, rect

HEM, COUNTER, FRONT = 44, 382, 440
STRIPE = 80
PINK, CREAM, LAMPLIGHT, SHADOW = "#f0509e", "#fdeef2", "#ffc470", "#0a0618"


def draw(sheet: Sheet) -> None:
    _wall(sheet)
    for x in (LEFT + 30, RIGHT - 210):  # seen only in a wide window
        with sheet.at("shelves", x, 0):
            _shelves(sheet)
    _counter(sheet)
    sheet.vignette(SHADOW)
    _awning(sheet)


def _wall(sheet: Sheet) -> None:
    sheet.fill(band(TOP, BOTTOM), "#171038")
    bricks = dict.fromkeys(("#241a52", "#281c58", "#20174a", "#2e1e5a"), "")
    for course, y in enumerate(range(HEM, COUNTER, 34)):
        for x in range(LEFT - 42 * (course % 2), RIGHT, 84):
            bricks[sheet.random.choice([*bricks])] += rect(x, y, 80, 30)
    for colour, shape in bricks.items():
        sheet.fill(shape, colour)
    sheet.glow(160, 320, 240, 200, LAMPLIGHT, 0.4)  # the shopkeeper stands here
    sheet.glow(780, 220, 620, 220, PINK, 0.2)
    sheet.wash(COUNTER - 40, COUNTER, f"{SHADOW}00", f"{SHADOW}90")


def _shelves(sheet: Sheet) -> None:
    for y in (190, 310):
        for x in (30, 90, 150):
            colour = sheet.random.choice(("#7a4a86", "#3f6690", "#96663c", "#3f7a66"))
            sheet.fill(oval(x, y - 20, 22, 20), colour)
            sheet.fill(oval(x - 13, y - 65, 7) + oval(x + 13, y - 65, 7) + oval(x, y - 52, 17), colour)
            sheet.line(dots([(x - 6, y - 54), (x + 6, y - 54), (x, y - 47)]), SHADOW, 4)
        sheet.fill(rect(0, y, 180, 10, 3), "#6c4426")


def _counter(sheet: Sheet) -> None:
    sheet.wash(FRONT, BOTTOM, "#341840", "#1e0f30", "#120a22")
    sheet.line("".join(f"M{x} {FRONT}V{BOTTOM}" for x in range(LEFT, RIGHT, 40)), SHADOW, 2, 0.22)
    sheet.wash(FRONT, FRONT + 26, f"{SHADOW}b0", f"{SHADOW}00")
    sheet.wash(COUNTER, FRONT - 10, "#4a2814", "#6e4020")
    sheet.line(grain(sheet, COUNTER, FRONT - 10, 22), "#24100a", 1.2, 0.3)
    sheet.wash(FRONT - 10, FRONT, "#e0ac60", "#a86c30", "#6c3c18")


def _awning(sheet: Sheet) -> None:
    sheet.wash(HEM, HEM + 70, f"{SHADOW}d0", f"{SHADOW}00")
    edges = range(LEFT, RIGHT, STRIPE)
    for first, colour in enumerate((PINK, CREAM)):
        stripes = "".join(f"M{x} {TOP}V{HEM}a40 24 0 0 0 {STRIPE} 0V{TOP}z" for x in edges[first::2])
        sheet.fill(stripes, colour)
    sheet.wash(TOP, HEM - 14, "#2a0830e0", "#2a0830a0", "#2a083040")
    sheet.line(f"M{LEFT} {HEM - 14}H{RIGHT}", "#ffd870", 3)
    for x in edges:
        sheet.glow(x, HEM + 20, 26, 26, LAMPLIGHT, 0.7)
    sheet.line(dots((x, HEM + 20) for x in edges), "#fff2c0", 9)
