"""BLoggle: a kitchen table under a lamp, seen from above."""

from tools.places.sheet import BOTTOM, LEFT, RIGHT, TOP, Sheet, band, dots, grain, oval, rect

PLANK = 130
SHADOW = "#1a0b04"


def draw(sheet: Sheet) -> None:
    _table(sheet)
    sheet.glow(640, 320, 820, 600, "#ffb85c", 0.34)
    with sheet.at("cloth", 1268, 60, angle=28):
        _cloth(sheet)
    with sheet.at("cloth", -50, 760, angle=-52):
        _cloth(sheet)
    sheet.glow(640, 300, 560, 460, "#ffd894", 0.3)
    with sheet.at("pad", 1090, 440, angle=7):  # in solo play, the pad of words lies over it
        _pad(sheet)
    with sheet.at("pencil", 1076, 660, angle=-3):
        _pencil(sheet)
    sheet.line("M330 660a44 44 0 1 1 30 14M324 652a42 42 0 0 1 4-62", SHADOW, 4, 0.16)
    with sheet.at("mug", 972, 52, angle=-50, scale=0.76):
        _mug(sheet)
    with sheet.at("spoon", 1270, 380, angle=-84):
        _spoon(sheet)
    with sheet.at("biscuits", 280, 142, scale=0.7):
        _biscuits(sheet)
    sheet.vignette("#140804")


def _table(sheet: Sheet) -> None:
    sheet.fill(band(TOP, BOTTOM), "#5c3519")
    tops = range(TOP, BOTTOM, PLANK)
    for index, top in enumerate(tops):
        sheet.fill(band(top, top + PLANK), ("#5e361a", "#542f16", "#633a1c")[index % 3])
        sheet.line(grain(sheet, top, top + PLANK, 5), "#33190a", 9, 0.08)
        sheet.line(grain(sheet, top, top + PLANK, 16), "#2c1508", 1.3, 0.26)
        sheet.line(grain(sheet, top, top + PLANK, 6), "#c88c4c", 1.6, 0.13)
    for x, y in ((430, 44), (880, 430), (470, 690), (850, 160)):
        with sheet.at("knot", x, y):
            sheet.glow(0, 0, 60, 20, "#2c1508", 0.6)
            rings = "M-120 0C-40-2-30-19 0-19S40-2 130 0C40 2 30 18 0 18S-40 2-120 0"
            sheet.line(rings + oval(0, 0, 24, 11) + oval(1, 0, 11, 5), "#2c1508", 1.4, 0.35)
    sheet.line("".join(f"M{LEFT} {top}H{RIGHT}" for top in tops), "#231006", 3.5, 0.75)
    sheet.line("".join(f"M{LEFT} {top + 3}H{RIGHT}" for top in tops), "#d9a060", 1.5, 0.16)


def _cloth(sheet: Sheet) -> None:
    """Gingham."""
    sheet.fill(rect(-204, -202, 420, 420, 8), SHADOW, 0.3)
    sheet.fill(rect(-210, -210, 420, 420, 4), "#ab9478")
    stripes = range(-210, 210, 56)
    sheet.fill("".join(rect(x, -210, 28, 420) for x in stripes), "#8c231e", 0.55)
    sheet.fill("".join(rect(-210, y, 420, 28) for y in stripes), "#8c231e", 0.55)
    sheet.line(rect(-202, -202, 404, 404), "#e0cdb0", 1.2, 0.35)
    sheet.fill(rect(-60, -210, 90, 420), sheet.across(-60, 30, "#1a0b0400", "#1a0b0440", "#1a0b0400"))


def _pad(sheet: Sheet) -> None:
    sheet.fill(rect(-112, -136, 216, 298, 10), SHADOW, 0.35)
    sheet.fill(rect(-104, -144, 212, 296, 6), "#85724f")
    sheet.fill(rect(-104, -146, 210, 290, 5), sheet.across(-104, 106, "#ae9b76", "#c9b68c"))
    sheet.line("".join(f"M-102 {y}h206" for y in range(-90, 140, 27)), "#4f7190", 1.2, 0.45)
    sheet.line("M-68-144v286", "#a8443c", 1.5, 0.6)
    scribbles = ""
    for y in range(-95, 60, 27):
        scribbles += f"M-56 {y}"
        for _ in range(sheet.between(5, 9)):
            tall = sheet.random.choice((8, 8, 10, 20))
            scribbles += f"c12-{tall} 0-{tall + 4} 4-2q2 5 7 2"
        scribbles += f"M74 {y - 5}l5 6 11-15"
    sheet.line(scribbles, "#463e48", 1.6, 0.75)
    rings = range(-86, 100, 22)
    sheet.line(dots([(x, -130) for x in rings]), "#3a2412", 8)
    sheet.line("".join(f"M{x}-131q-5-14 1-25" for x in rings), "#8f8c88", 3.5)


def _pencil(sheet: Sheet) -> None:
    sheet.fill("M-128 8l28-8h206v16h-206z", SHADOW, 0.35)
    sheet.fill("M-126 0l30-8v16z", "#c9a878")
    sheet.fill("M-126 0l11-3v6z", "#2c2830")
    sheet.fill(rect(-96, -8, 176, 16), "#c48c22")
    sheet.fill(rect(-96, 3, 176, 5), "#96661a")
    sheet.fill(rect(-96, -8, 176, 4), "#dba83c")
    sheet.fill(rect(86, -8, 24, 16, 5), "#b8645e")
    sheet.fill(rect(78, -8, 16, 16), "#98948c")


def _mug(sheet: Sheet) -> None:
    sheet.glow(16, 12, 112, 108, SHADOW, 0.95)
    sheet.line("M40 30l36 26", "#1f4c5c", 25)
    sheet.line("M42 28l33 24", "#3d7c8c", 13)
    sheet.fill(oval(0, 0, 60), sheet.across(-60, 60, "#4a8c9a", "#235466"))
    sheet.fill(oval(0, 0, 53), sheet.across(-53, 53, "#8f8470", "#d2c4a6"))
    sheet.fill(oval(-2, 0, 44), sheet.across(-46, 42, "#33190b", "#70401c"))
    sheet.line(oval(-2, 0, 43), "#a8743c", 2, 0.6)
    sheet.line("M-30-12a32 32 0 0 1 22-19", "#ffe2b0", 4, 0.4)
    sheet.line(dots([(26, 22), (20, 29), (30, 14)]), "#c4955a", 4, 0.8)


def _spoon(sheet: Sheet) -> None:
    shape = oval(-50, 0, 24, 15) + "M-30-3L62-7q14 7 0 14L-30 3z"
    with sheet.at("shadow", 3, 5):
        sheet.fill(shape, SHADOW, 0.35)
    sheet.fill(shape, sheet.down(-15, 15, "#bdb5a5", "#6e6860"))
    sheet.fill(oval(-50, 0, 19, 11), sheet.down(-11, 11, "#66605a", "#b0a898"))


def _biscuits(sheet: Sheet) -> None:
    sheet.glow(14, 14, 180, 180, SHADOW, 0.95)
    sheet.fill(oval(0, 0, 112), sheet.across(-112, 112, "#bfb094", "#978a74"))
    sheet.line(oval(0, 0, 102), "#35607c", 5, 0.8)
    sheet.line(oval(0, 0, 94), "#35607c", 1.5, 0.8)
    sheet.fill(oval(0, 0, 78), sheet.across(-78, 78, "#978a74", "#b5a78c"))
    for x, y, angle in ((28, -26, 0), (-34, -8, 70), (12, 36, 160)):
        sheet.fill(oval(x + 3, y + 4, 39), SHADOW, 0.3)
        with sheet.at("biscuit", x, y, angle):
            sheet.fill(oval(0, 0, 38), "#96622a")
            sheet.fill(oval(0, 0, 33), "#b07c3a")
            sheet.line("M-18-14l3 1M6-22l2 2M20-2l-1 3M-3 0h2M-20 12l2-2M6 21h3", "#42220f", 8)
    sheet.line(dots([(-140, 50), (-128, 72), (-156, 80), (-112, 96)]), "#b07c3a", 5)
