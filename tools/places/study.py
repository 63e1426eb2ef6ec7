"""Prolixity: a study, with shelves above a desk."""

from itertools import pairwise

from tools.places.sheet import BOTTOM, LEFT, PLAIN_LIGHT, RIGHT, TOP, Sheet, band, grain, oval, rect

DESK = 470
SHELVES = range(-40, DESK + 1, 127)
UPRIGHTS = (LEFT - 16, 10, 350, 914, 1254, RIGHT)
BINDINGS = ("#4c242a", "#263646", "#283e34", "#523c26", "#372a46", "#3e261e")
LIT_BINDINGS = ("#b83a44", "#3672b4", "#2f9064", "#d09434", "#8056b4", "#c8643a")
BRASS, GILT, LAMPLIGHT, SHADOW = "#c49a48", "#b8904c", "#ffc470", "#0e070c"
GLOBE, CLOCK = (1010, SHELVES[2]), (440, SHELVES[1])


def draw(sheet: Sheet) -> None:
    sheet.fill(band(TOP, DESK + 20), "#170e16")
    _books(sheet, UPRIGHTS, [(y, x - 76, x + 56) for x, y in (GLOBE, CLOCK)], BINDINGS)
    with sheet.at("globe", *GLOBE):
        _globe(sheet)
    with sheet.at("clock", *CLOCK):
        _clock(sheet)
    _bookcase(sheet, UPRIGHTS)
    sheet.glow(640, 290, 700, 330, SHADOW, 0.55)  # the board stands here
    _desk(sheet)
    with sheet.at("pile", 130, 540):
        _pile(sheet)
    with sheet.at("ink", 1216, 626):
        _ink(sheet)
    sheet.vignette(SHADOW)
    with sheet.at("lamp", 1190, 496):
        _lamp(sheet)


def draw_for_play(sheet: Sheet) -> None:
    """One shelf is left bare for the player's books, and the next for the word being spelt."""
    uprights = (LEFT - 16, 10, 946, 1254, RIGHT)
    sheet.fill(band(TOP, DESK + 20), "#1a2230")
    sheet.line("".join(f"M{x} {SHELVES[1]}V{SHELVES[3]}" for x in range(72, 946, 46)), SHADOW, 2, 0.6)
    sheet.glow(490, 320, 520, 130, "#7c4420", 0.4)
    sheet.glow(650, 200, 340, 110, "#7c4420", 0.4)
    _books(sheet, uprights, [(SHELVES[2], 190, 946), (SHELVES[3], 10, 946)], LIT_BINDINGS)
    sheet.light = (1.6, 1.5, 1.35)
    with sheet.at("globe", 290, SHELVES[2]):
        _globe(sheet)
    _bookcase(sheet, uprights)
    sheet.light = (0.85, 0.8, 0.85)  # darker than the rack
    _desk(sheet)
    sheet.light = PLAIN_LIGHT
    sheet.vignette(SHADOW)
    with sheet.at("lamp", 1160, 650, scale=0.92):
        _lamp(sheet)
    with sheet.at("ink", 1010, 640):
        _ink(sheet)
    with sheet.at("pile", -100, 600):
        _pile(sheet)


def _books(
    sheet: Sheet, uprights: tuple[int, ...], gaps: list[tuple[int, int, int]], bindings: tuple[str, ...]
) -> None:
    """A gap is a shelf, and where on it no book may start."""
    spines = dict.fromkeys(bindings, "")
    shade = gilt = labels = ""
    for shelf in SHELVES:
        for left, right in pairwise(uprights):
            x = left + 18
            while x < right - 22:
                # Volumes come in matching sets.
                width, height = sheet.between(21, 35), sheet.between(68, 102)
                binding, style = sheet.random.choice(bindings), sheet.between(0, 2)
                for _ in range(sheet.random.choice((1, 1, 1, 2, 3))):
                    is_taken = any(y == shelf and start < x < end for y, start, end in gaps)
                    if x + width <= right and not is_taken:
                        top = shelf - height
                        spines[binding] += rect(x, top, width, height)
                        shade += f"M{x + width - 2} {top + 2}V{shelf}"
                        gilt += f"M{x + 2} {top + 9}h{width - 7}m0 {5 if style else height - 20}h{7 - width}"
                        labels += rect(x + 4, top + 24, width - 11, 16) * (style == 2)
                    x += width + 1
                x += sheet.random.choice((0, 0, 0, 0, 0, 0, 22))
    for binding, shape in spines.items():
        sheet.fill(shape, binding)
    sheet.line(shade, SHADOW, 5, 0.3)
    sheet.line(gilt, GILT, 1.6, 0.45)
    sheet.fill(labels, GILT, 0.25)


def _bookcase(sheet: Sheet, uprights: tuple[int, ...]) -> None:
    for shelf in SHELVES:
        with sheet.at("shelf", 0, shelf):
            sheet.wash(-116, -56, f"{SHADOW}d0", f"{SHADOW}00")
            sheet.wash(0, 12, "#5c3820", "#331c12")
    sheet.fill("".join(rect(x, TOP, 16, DESK - TOP) for x in uprights), "#3c2316")
    sheet.line("".join(f"M{x + 14} {TOP}V{DESK}" for x in uprights), "#6c4426", 2, 0.7)


def _globe(sheet: Sheet) -> None:
    sheet.fill(oval(0, -62, 34), sheet.across(-34, 34, "#1c3440", "#3c6068"))
    sheet.fill("M-24-82l16-8 8 10-8 10 8 10-6 20-8-16-10-10zM8-84l16 2 8 16-10 2-2 20-10-12 2-12z", "#80703e")
    sheet.line("M18-98a40 40 0 0 1-36 72M0-22V-4M-18-3h36", "#8c6c34", 4)


def _clock(sheet: Sheet) -> None:
    sheet.fill("M-52 0v-10q20-2 20-30a32 32 0 0 1 64 0q0 28 20 30V0z", "#52301c")
    sheet.fill(oval(0, -40, 23), "#8c7c5c")
    sheet.line(oval(0, -40, 24), "#8c6c34", 3)
    sheet.line("M-9-48L0-40 13-51", "#24160e", 2.5)


def _desk(sheet: Sheet) -> None:
    sheet.wash(DESK - 40, DESK, f"{SHADOW}00", f"{SHADOW}b0")
    sheet.wash(DESK, BOTTOM, "#60381c", "#482814", "#2c170c")
    sheet.line(grain(sheet, DESK, BOTTOM, 34), "#24100a", 1.3, 0.3)
    sheet.line(grain(sheet, DESK, BOTTOM, 10), "#b87c44", 1.6, 0.12)
    sheet.fill(band(DESK, DESK + 3), "#9c6834")
    blotter = "M290 502H990L1070 770H210z"
    sheet.fill(blotter, sheet.down(502, 770, "#3c1c24", "#28121a"))
    sheet.line(blotter, SHADOW, 2, 0.5)
    sheet.line("M298 512H982L1054 758H226z", GILT, 1.5, 0.35)


def _pile(sheet: Sheet) -> None:
    sheet.glow(-10, 0, 150, 24, SHADOW, 0.9)
    for level, (x, width, binding) in enumerate(
        ((-96, 190, "#2c4864"), (-76, 164, "#702a32"), (-84, 146, "#305842"))
    ):
        top = -28 * (level + 1)
        sheet.fill(rect(x, top, width, 28, 5), binding)
        sheet.fill(rect(x + 12, top + 5, width - 12, 18), "#9c8864")
        sheet.line(f"M{x + 16} {top + 11}h{width - 18}m0 6h{18 - width}", "#5c4c34", 1)
    sheet.fill("M30-40h12v30l-6-6-6 6z", "#a07830")


def _ink(sheet: Sheet) -> None:
    sheet.glow(-6, 2, 56, 14, SHADOW, 0.9)
    sheet.fill("M4-52Q-4-96 50-126 48-98 34-86l-10 2 6 5Q20-62 4-52z", "#b0a48c")
    sheet.line("M0-34Q10-80 44-118", "#6c604c", 1.6)
    sheet.fill(rect(-24, -32, 48, 34, 8), sheet.across(-24, 24, "#121428", "#2c3458"))
    sheet.fill(rect(-12, -41, 24, 10, 2), BRASS)
    sheet.line("M16-24v16", "#c0c8e8", 2.5, 0.5)


def _lamp(sheet: Sheet) -> None:
    sheet.glow(0, -110, 280, 240, LAMPLIGHT, 0.3)
    sheet.glow(-20, 20, 300, 70, LAMPLIGHT, 0.35)
    sheet.fill("M-66-132H66L130 10H-130z", sheet.down(-132, 10, f"{LAMPLIGHT}48", f"{LAMPLIGHT}00"))
    sheet.glow(0, 6, 76, 14, SHADOW, 0.8)
    stand = "M-46 2q0-12 30-16l11-10v-30q-8-7 0-14v-66h10v66q8 7 0 14v30l11 10q30 4 30 16-46 9-92 0z"
    sheet.fill(stand, sheet.across(-46, 46, "#5c3e18", "#8c682c", "#dcb868", "#8c682c", "#5c3e18"))
    sheet.line("M38-132v42", BRASS, 1.5)
    sheet.fill(oval(38, -86, 3, 5) + oval(0, -186, 7, 6), BRASS)
    sheet.fill(oval(0, -133, 68, 7), "#f4dca0")
    sheet.fill("M-72-134q0-50 38-50h68q38 0 38 50z", sheet.down(-184, -134, "#0e5438", "#1c8454", "#38ac6c"))
    sheet.line("M-56-156q6-18 24-19h44", "#b8f0cc", 3.5, 0.35)
    sheet.line("M-72-134H72", BRASS, 3.5)
