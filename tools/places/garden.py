"""Growing Words: a garden at dusk, and at each hour of play."""

from math import cos, sin, tau
from typing import NamedTuple

from tools.places.sheet import (
    BOTTOM,
    LEFT,
    PLAIN_LIGHT,
    RIGHT,
    TOP,
    Light,
    Sheet,
    band,
    bushes,
    dots,
    grass,
    oval,
    rect,
)

LAWN = 560
LEAF, DARK_LEAF = "#2c6a3e", "#153c2e"
LAMPLIGHT = "#ffd27a"
CLOUD = "M-150 0q20-14 56-12 14-22 50-14 26-24 62-2 34-6 48 14 50-2 84 14-150 10-300 0z"


class Hour(NamedTuple):
    sky: tuple[str, ...]
    hills: tuple[str, str]
    light: Light
    sun: tuple[int, int, int, str]  # or the moon: where, how large, and its colour
    cloud: str
    is_dark: bool = False


HOURS = {
    "morning": Hour(
        ("#5c8cd0", "#8cb4e4", "#f4d0c0", "#ffdcb0", "#ffe8b8"),
        ("#a8a4cc", "#78a0a0"), (1.55, 1.8, 1.5), (1070, 104, 36, "#fff0c0"), "#fff0ec",
    ),
    "noon": Hour(
        ("#2470cc", "#3c94e4", "#68b8f0", "#a0d8f8", "#d0f0fc"),
        ("#78b0b8", "#58a070"), (1.7, 2.1, 1.7), (1120, 50, 30, "#fff8c8"), "#ffffff",
    ),
    "afternoon": Hour(
        ("#4874a8", "#90a0a8", "#ecbc78", "#f8ac58", "#f89848"),
        ("#b08c68", "#80803c"), (2.0, 1.55, 0.95), (1180, 72, 34, "#ffe488"), "#ffe4bc",
    ),
    "dusk": Hour(
        ("#241c58", "#54307c", "#b04c74", "#e0705c", "#f09050"),
        ("#6c4074", "#40385e"), (1.2, 1, 1.05), (1226, 116, 42, "#ff9c5c"), "#f08c90", is_dark=True,
    ),
    "night": Hour(
        ("#060820", "#0a1034", "#121c4c", "#1a2c60", "#244070"),
        ("#1c2850", "#141e3c"), (0.5, 0.68, 1.05), (1130, 58, 28, "#e8ecff"), "#38487c", is_dark=True,
    ),
}  # fmt: skip


def draw(sheet: Sheet) -> None:
    _sky(sheet)
    _land(sheet, "#594072", "#39385e")
    with sheet.at("greenhouse", 1140, 574):
        _greenhouse(sheet)
    _tree(sheet)
    _lights(sheet)
    _border(sheet)
    with sheet.at("watering-can", 930, 650):
        _watering_can(sheet)
    _foreground(sheet, (1262, 470, -10, 1), (1226, 590, 8, 0.8), (36, 520, 8, 0.85))
    _fireflies(sheet, 8)


def draw_for_play(sheet: Sheet, hour: Hour) -> None:
    """Everything stands where the plot and the sign leave it in view."""
    _sky_at(sheet, hour)
    _land(sheet, *hour.hills, hour.light)
    _tree(sheet)
    _border(sheet)
    with sheet.at("watering-can", 850, 582, scale=0.75):
        _watering_can(sheet)
    if hour.is_dark:
        sheet.light = PLAIN_LIGHT
    with sheet.at("greenhouse", 1090, 582, scale=0.47):
        _greenhouse(sheet)
    sheet.light = (0.8, 0.8, 1) if hour.is_dark else (1.3, 1.35, 1.2)
    _foreground(sheet, (1262, 500, -4, 0.7), (950, 520, 3, 0.5), (8, 520, 8, 0.7))
    sheet.light = PLAIN_LIGHT
    if hour.is_dark:
        _fireflies(sheet, 40)


def _land(sheet: Sheet, far: str, near: str, light: Light = PLAIN_LIGHT) -> None:
    sheet.fill(f"M{LEFT} 380Q0 300 240 376T700 410 1120 350 {RIGHT} 390V{LAWN}H{LEFT}z", far)
    sheet.fill(f"M{LEFT} 400Q40 450 300 420T800 440 {RIGHT} 400V{LAWN + 20}H{LEFT}z", near)
    sheet.light = light
    sheet.fill(bushes(sheet, 468, 56, LAWN), "#1d3a3e")
    _fence(sheet)
    sheet.wash(LAWN, BOTTOM, "#2a5c38", "#1a422c", "#0e281e")


def _foreground(sheet: Sheet, *sunflowers: tuple[int, int, int, float]) -> None:
    for x, y, angle, scale in sunflowers:
        with sheet.at("sunflower", x, y, angle, scale):
            _sunflower(sheet)
    sheet.fill(bushes(sheet, 716, 60, BOTTOM), "#0d281e")


def _fireflies(sheet: Sheet, count: int) -> None:
    fireflies = sheet.scatter(count, 450, 690)
    for firefly in fireflies:
        sheet.glow(*firefly, 15, 15, "#e4f08a", 0.45)
    sheet.line(dots(fireflies), "#f4f8b8", 3)


def _sky_at(sheet: Sheet, hour: Hour) -> None:
    sheet.wash(TOP, 460, *hour.sky)
    stars = sheet.scatter(120, TOP, 300)
    if hour.is_dark:
        sheet.line(dots(stars), "#e8dcff", 2, 0.7)
    x, y, size, colour = hour.sun
    sheet.glow(x, y, size * 4, size * 4, colour, 0.55)
    sheet.fill(oval(x, y, size), colour)
    if hour is HOURS["night"]:
        sheet.fill(oval(x - 9, y - 7, 6) + oval(x + 10, y + 4, 4) + oval(x - 2, y + 14, 5), "#bcc4e4")
    else:
        sheet.line("M1030 34q8-8 14 1 6-9 14-3M1062 18q6-6 11 1 5-7 11-2", "#30305c", 2)
    for x, y, scale in ((1230, 36, 0.45), (1090, 108, 0.5), (640, 18, 0.6), (1400, 220, 1), (380, -60, 1)):
        with sheet.at("cloud", x, y, scale=scale):
            sheet.fill(CLOUD, hour.cloud, 0.8)


def _sky(sheet: Sheet) -> None:
    sheet.wash(TOP, 460, "#121238", "#1e1c50", "#3a2a68", "#683870", "#a4525e")
    sheet.glow(660, 410, 520, 190, "#f08850", 0.38)
    sheet.fill(oval(660, 420, 48), sheet.down(372, 430, "#dc9464", "#c86c50"))
    for count, width in ((40, 1.4), (16, 2.4)):
        sheet.line(dots(sheet.scatter(count, TOP, 170)), "#e8dcff", width, 0.5)
    for x, y, scale in ((420, 270, 1), (900, 226, 1.2), (1380, 290, 0.9)):
        with sheet.at("cloud", x, y, scale=scale):
            sheet.fill(CLOUD, sheet.down(-36, 6, "#6a4484", "#cc7880"), 0.5)
    sheet.line("M540 206q8-8 14 1 6-9 14-3M582 186q6-6 11 1 5-7 11-2M596 218q5-5 9 1 4-6 9-2", "#261c48", 2)


def _fence(sheet: Sheet) -> None:
    sheet.fill(band(500, 509) + band(538, 547), "#4e4252")
    pickets = "".join(f"M{x} {LAWN}v-70l11-13 11 13v70z" for x in range(LEFT, RIGHT, 34))
    sheet.fill(pickets, sheet.down(477, LAWN, "#94747a", "#564c5c"))


def _greenhouse(sheet: Sheet) -> None:
    glass = "M-110 0V-140L0-226 110-140V0z"
    sheet.glow(0, -90, 240, 200, LAMPLIGHT, 0.2)
    sheet.fill(glass, sheet.down(-226, 0, "#4a5470", "#77785a", "#8c7c48"))
    sheet.glow(0, -130, 84, 84, LAMPLIGHT, 0.5)
    sheet.line(dots([(0, -156)]), "#f8e0a0", 12)
    for x in (-84, -52, 52, 84):
        with sheet.at("plant", x, -54, scale=sheet.between(8, 13) / 10):
            sheet.fill("M0 0Q-26-8-20-32-4-24 0-8-12-34 0-52 12-34 0-8 4-24 20-32 26-8 0 0z", "#24503a")
            sheet.fill("M-10-2h20l-3 18h-14z", "#7c4430")
    sheet.fill(rect(-112, -40, 82, 40) + rect(30, -40, 82, 40), "#553634")
    sheet.line("M-112-27h82M-112-13h82M30-27h82M30-13h82", "#2e2028", 1.5)
    bars = "M-110-140h220M-70-40V-171M70-40V-171M-30 0V-202M30 0V-202M-110-92h80M30-92h80M-30-122h60M0-226v64"
    sheet.line(bars, "#223038", 3.5)
    sheet.line("M-110 0V-140M110 0V-140M-120-133L0-226 120-133M0-226v-16", "#223038", 7)
    sheet.glow(0, 26, 130, 34, LAMPLIGHT, 0.22)


def _tree(sheet: Sheet) -> None:
    trunk = (
        "M72 576q26-30 20-166Q86 300 10 220l20-14q54 44 78 100 4-80-6-150h30q10 60 6 130 30-60 90-96l12 16"
    )
    sheet.fill(f"{trunk}q-92 70-92 190-2 150 22 180z", sheet.across(80, 180, "#1c1422", "#3c2830"))
    for colour, reach, size in (("#12282e", 1, 62), ("#193a36", 0.8, 44), ("#1f463a", 0.55, 36)):
        crown = ""
        for index in range(20):
            turn, far = index * 2.4, reach * (index / 20) ** 0.5
            x, y = round(100 + 220 * far * cos(turn)), round(70 + 50 * reach + 130 * far * sin(turn))
            crown += oval(x, y, size + sheet.between(-8, 8), size - 6)
        sheet.fill(crown, colour)
    sheet.line(
        dots([(20, 170), (110, 212), (190, 130), (262, 176), (90, 70), (-50, 110), (216, 52)]), "#a84440", 14
    )


def _lights(sheet: Sheet) -> None:
    """A string of bulbs, which sags from the tree."""
    shares = [step / 14 for step in range(1, 14)]
    bulbs = [(round(280 + 1240 * share), round(16 + 200 * share - 260 * share**2)) for share in shares]
    sheet.line("M280 8q620 100 1240-60", "#100e26", 2)
    for x, y in bulbs:
        sheet.glow(x, y, 30, 30, LAMPLIGHT, 0.35)
    sheet.line("".join(f"M{x} {y}v2" for x, y in bulbs), "#e8c480", 8)


def _border(sheet: Sheet) -> None:
    stones = ((1100, 600, 34), (1040, 624, 38), (1076, 660, 44), (1020, 704, 52), (1060, 764, 60))
    sheet.fill("".join(oval(x, y + 4, size, size // 3) for x, y, size in stones), "#12261e")
    sheet.fill("".join(oval(x, y, size, size // 3) for x, y, size in stones), "#565a5c")
    shrubs = [(x, LAWN + 8) for x in range(LEFT, 1000, 46) if not 560 < x < 740]
    sheet.fill("".join(oval(x, y, 36, sheet.between(14, 30)) for x, y in shrubs), DARK_LEAF)
    for colour in ("#c06c94", "#8c74c8", "#c8a45c"):
        blooms = [(x + sheet.between(-24, 24), y + sheet.between(-22, 12)) for x, y in shrubs]
        sheet.line(dots(blooms), colour, 6, 0.8)
    sheet.fill(grass(sheet, sheet.scatter(28, 610, 710), 24), "#3c7c48", 0.6)
    lupins = [(x + sheet.between(-9, 9), sheet.between(560, 630)) for x in range(96, 370, 38)]
    sheet.line("".join(f"M{x} {y}v170" for x, y in lupins), LEAF, 3)
    for colour, spikes in (("#7860b8", lupins[::2]), ("#ac5c8c", lupins[1::2])):
        buds = [
            (x + side * (1 + row), y + row * 9) for x, y in spikes for row in range(8) for side in (-1, 1)
        ]
        sheet.line(dots(buds), colour, 8)


def _watering_can(sheet: Sheet) -> None:
    sheet.glow(0, 2, 70, 14, "#061410", 0.9)
    sheet.line("M26-50q36-4 28 22-4 14-24 16M-26-12L-66-54", "#4c6c7c", 7)
    sheet.fill("M-80-52l18-18 2 20z", "#7c98a4")
    sheet.fill("M-26-60h52l5 60q-31 7-62 0z", sheet.across(-30, 30, "#6c8c9c", "#344c60"))
    sheet.fill(oval(0, -60, 26, 5), "#1e303e")
    sheet.line("M-27-46q27 6 54 0M-30-12q30 6 60 0", "#24384a", 2)


def _sunflower(sheet: Sheet) -> None:
    sheet.line("M0 0q-10 120 0 280", LEAF, 6)
    sheet.fill("M-4 90q16-40 56-26-14 40-56 26zM-5 130q-16-40-56-26 14 40 56 26z", LEAF)
    for offset, colour in ((0.5, "#9c6c20"), (0, "#c89830")):
        petals = ""
        for index in range(11):
            turn = tau * (index + offset) / 11
            side, tip, other = (
                f"{far * cos(turn + swing):.0f} {far * sin(turn + swing):.0f}"
                for far, swing in ((32, -0.5), (44, 0), (32, 0.5))
            )
            petals += f"M0 0Q{side} {tip} {other} 0 0"
        sheet.fill(petals, colour)
    sheet.fill(oval(0, 0, 17), "#3a2016")
    sheet.line(oval(0, 0, 10), "#60381c", 4)
