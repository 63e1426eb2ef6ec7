"""The Run: a fairground town at dusk, in which its tower stands."""

from math import cos, sin, tau

from tools.places.sheet import BOTTOM, LEFT, RIGHT, TOP, Sheet, dots, oval, rect

STREET = 648
LAMPLIGHT = "#ffcf7a"


def draw(sheet: Sheet) -> None:
    sheet.wash(TOP, STREET, "#110c3e", "#1f1458", "#3d1c70", "#8a3480")
    for count, width, opacity in ((120, 1.3, 0.35), (36, 2.2, 0.45)):
        sheet.line(dots(sheet.scatter(count, TOP, 380)), "#e4dcff", width, opacity)
    for x, lean in ((40, -150), (370, 190)):
        beam = f"M{x} {STREET}L{x + lean - 80} {TOP}h160z"
        sheet.fill(beam, sheet.down(TOP, STREET, "#ff9ad900", "#ff9ad930"))
    sheet.glow(205, 330, 330, 400, "#ff6bd0", 0.22)
    for x, y, colour in ((-120, 170, "#ffc531"), (-170, 320, "#5cc8f5"), (1420, 90, "#ff8fd6")):
        _firework(sheet, x, y, colour)
    with sheet.at("big-wheel", 1130, 380):
        _big_wheel(sheet)
    _houses(sheet, 230, "#381c68", 0.4)
    _houses(sheet, 130, "#211248", 0.7)
    sheet.wash(STREET, BOTTOM, "#26164a", "#100b2c")
    sheet.glow(205, STREET + 6, 280, 26, LAMPLIGHT, 0.4)


def _firework(sheet: Sheet, x: int, y: int, colour: str) -> None:
    sheet.glow(x, y, 100, 100, colour, 0.25)
    ways = [(cos(tau * n / 14), sin(tau * n / 14)) for n in range(14)]
    sheet.line(
        "".join(f"M{x + 16 * a:.0f} {y + 16 * b:.0f}l{30 * a:.0f} {30 * b:.0f}" for a, b in ways),
        colour,
        2,
        0.8,
    )
    sheet.line(dots([(round(x + 58 * a), round(y + 58 * b)) for a, b in ways]), colour, 4, 0.9)


def _big_wheel(sheet: Sheet) -> None:
    rim = [(round(230 * cos(tau * n / 16)), round(230 * sin(tau * n / 16))) for n in range(16)]
    spokes = "".join(f"M0 0L{x} {y}" for x, y in rim)
    sheet.line(f"{oval(0, 0, 230)}{oval(0, 0, 190)}{spokes}M-90 270 0 0 90 270", "#7c4cb4", 3)
    sheet.fill("".join(rect(x - 14, y + 4, 28, 24, 7) for x, y in rim), "#b8508f")
    sheet.line(dots(rim), LAMPLIGHT, 6, 0.9)


def _houses(sheet: Sheet, tallest: int, colour: str, glow: float) -> None:
    walls, windows, x = "", "", LEFT
    while x < RIGHT:
        width, top = sheet.between(54, 110), STREET - sheet.between(tallest / 3, tallest)
        walls += (
            f"M{x} {STREET}V{top}l{width // 2} {-sheet.random.choice((0, 0, 26))}L{x + width} {top}V{STREET}z"
        )
        panes = [
            (left, y) for left in range(x + 10, x + width - 14, 18) for y in range(top + 12, STREET - 20, 24)
        ]
        windows += "".join(rect(*pane, 7, 10) for pane in sheet.random.sample(panes, len(panes) // 4))
        x += width
    sheet.fill(walls, colour)
    sheet.fill(windows, LAMPLIGHT, glow)
