"""Loggle: a lakeside cabin at night."""

from tools.places.sheet import BOTTOM, LEFT, RIGHT, TOP, Sheet, dots, grass, oval, rect

SHORE = 430
MOON = 424  # small and high enough to hide behind the Word Display, as in solo play the clock is the moon
LAMPLIGHT = "#ffb347"
RIDGE = (
    (LEFT, 330), (-110, 232), (20, 320), (190, 196), (330, 306), (440, 270), (560, 346), (730, 226),
    (850, 310), (1010, 170), (1170, 290), (1330, 216), (RIGHT, 330),
)  # fmt: skip


def draw(sheet: Sheet) -> None:
    _sky(sheet)
    _mountains(sheet)
    _lake(sheet)
    sheet.fill(f"M900 650q50-34 150-44T{RIGHT} 540V720q-250 6-400-34T900 650z", "#0a1c28")
    for x, y, height in (
        (984, 630, 130),
        (1262, 620, 400),
        (1214, 604, 240),
        (1370, 620, 480),
        (1470, 630, 360),
    ):
        sheet.fill(_pine(x, y, height, 7), "#0a2030")
    with sheet.at("cabin", 1110, 656, scale=0.78):
        _cabin(sheet)
    with sheet.at("jetty", 912, 654, scale=0.8):
        _jetty(sheet)
    with sheet.at("boat", 800, 664, angle=-2, scale=0.8):
        _boat(sheet)
    _near_bank(sheet)


def _sky(sheet: Sheet) -> None:
    sheet.wash(TOP, SHORE + 20, "#050822", "#0a1238", "#142a5c", "#27567e")
    with sheet.at("northern-lights", 820, 130, angle=-12):
        sheet.glow(0, 0, 560, 90, "#3fd6b0", 0.2)
        sheet.glow(140, -50, 420, 80, "#7a6cf0", 0.18)
    for count, width, opacity in ((130, 1.3, 0.4), (50, 2, 0.55), (14, 3, 0.75)):
        sheet.line(dots(sheet.scatter(count, TOP, 290)), "#d8e6ff", width, opacity)
    sheet.glow(MOON, 57, 190, 190, "#8fb8f0", 0.38)
    with sheet.at("moon", MOON, 57, scale=0.88):
        sheet.fill(oval(0, 0, 34), sheet.across(-34, 34, "#b8c6e0", "#8fa2c8"))
        sheet.fill(oval(-11, -9, 8) + oval(12, 8, 10) + oval(-8, 17, 4) + oval(11, -18, 4), "#7084b0", 0.4)


def _mountains(sheet: Sheet) -> None:
    ridge = "M" + " ".join(f"{x} {y}" for x, y in RIDGE)
    sheet.fill(f"{ridge}V{SHORE}H{LEFT}z", sheet.down(170, SHORE, "#264272", "#1d4068"))
    snow = shade = ""
    for (x0, y0), (x, y), (x1, y1) in zip(RIDGE[::2], RIDGE[1::2], RIDGE[2::2], strict=False):
        left, right = f"{x + (x0 - x) * 0.4:.0f} {y + (y0 - y) * 0.4:.0f}", f"{x + (x1 - x) * 0.4:.0f}"
        snow += f"M{x} {y}L{left}l24-6 8 14 18-16 16 18 10-14L{right} {y + (y1 - y) * 0.4:.0f}z" * (y < 250)
        shade += f"M{x} {y}l-8 44 24 36-14 40L{x + 50} {SHORE}H{x1 + 60}L{x1} {y1}z"
    sheet.fill(snow, "#6f8fbd", 0.6)
    sheet.fill(shade, sheet.down(170, SHORE, "#0a143890", "#0a143800"))
    for step, tallest, colour in ((20, 74, "#14324e"), (24, 46, "#0d2439")):
        forest = "".join(
            f"l{step // 2}-{height} {step // 2} {height}"
            for height in (sheet.between(tallest / 3, tallest * 0.7) for _ in range(LEFT, RIGHT, step))
        )
        sheet.fill(f"M{LEFT} {SHORE + 1}v{-tallest // 3}{forest}V{SHORE + 1}z", colour)


def _lake(sheet: Sheet) -> None:
    sheet.wash(SHORE, BOTTOM, "#1e4870", "#102a50", "#0a1838", "#060e26")
    mirrored = " ".join(f"{x} {SHORE + (SHORE - y) // 2}" for x, y in RIDGE)
    sheet.fill(f"M{LEFT} {SHORE} {mirrored}V{SHORE}z", sheet.down(SHORE, 570, "#081630c0", "#08163010"))
    sheet.glow(520, SHORE, 700, 26, "#8fb8f0", 0.25)
    ripples = "".join(f"M{x} {y}h{sheet.between(20, 90)}" for x, y in sheet.scatter(90, SHORE + 10, BOTTOM))
    sheet.line(ripples, "#6ea4d8", 1.4, 0.16)
    _reflection(sheet, MOON, SHORE + 12, 250, "#a9c6f0")
    _reflection(sheet, 1110, 690, 130, LAMPLIGHT)
    _reflection(sheet, 920, 690, 70, LAMPLIGHT)


def _reflection(sheet: Sheet, x: int, top: int, length: int, colour: str) -> None:
    sheet.glow(x, top + length // 3, length // 2, length * 0.6, colour, 0.16)
    glints = ""
    for y in range(0, length, 9):
        half = sheet.between(5, 16 + length // 10 + y // 6)
        glints += f"M{x - half + sheet.between(-14, 14)} {top + y}h{2 * half}"
    sheet.line(glints, colour, 2.4, 0.26)


def _pine(x: int, y: int, height: int, tiers: int) -> str:
    drop, unit = height // tiers, height / tiers / 4
    boughs = [(round(unit * (1.7 + tier * 0.3)), round(unit * (0.9 + tier * 0.25))) for tier in range(tiers)]
    right = "".join(f"q{out // 3} {drop * 2 // 3} {out} {drop}l{-back}-2" for out, back in boughs)
    left = "".join(f"l{-back} 2q{out * 2 // 3} {-(drop // 3)} {out} {-drop}" for out, back in boughs[::-1])
    width = 2 * sum(out - back for out, back in boughs)
    return f"M{x} {y - height}{right}h{-width}{left}z" + rect(x - 6, y - 40, 12, 60)


def _cabin(sheet: Sheet) -> None:
    for x, y, size in ((66, -212, 20), (52, -246, 32), (22, -282, 48), (-26, -312, 60)):
        sheet.glow(x, y, size * 1.3, size, "#9fb4d4", 0.24)
    sheet.fill(rect(54, -186, 26, 70) + rect(50, -192, 34, 9), "#333c52")
    sheet.fill("M-100 0V-96L0-168 100-96V0z", sheet.down(-168, 0, "#33211c", "#5c3a24"))
    logs = "".join(
        f"M{-half} {y}h{2 * half}" for y in range(-140, 0, 14) for half in [min(100, (y + 168) * 4 // 3)]
    )
    sheet.line(logs, "#1c1010", 2.2, 0.7)
    sheet.line(dots([(x, y) for x in (-100, 100) for y in range(-77, 0, 14)]), "#6e4a2e", 13)
    sheet.fill("M0-184L128-92l-8 14L0-162-120-78l-8-14z", "#151a2e")
    sheet.line("M-127-93L0-184 127-93", "#5878a8", 2.5, 0.8)
    sheet.glow(0, -30, 230, 140, LAMPLIGHT, 0.26)
    panes = rect(-78, -74, 40, 42) + rect(38, -74, 40, 42) + oval(0, -122, 13)
    sheet.fill(panes, sheet.down(-135, -32, "#e09a3c", "#f0c068", "#dc8c34"))
    sheet.line(panes + "M-58-74v42M-78-53h40M58-74v42M38-53h40M0-135v26M-13-122h26", "#2a1710", 3.5)
    sheet.fill(rect(-19, -72, 38, 72, 3), "#2a1710")
    sheet.fill(rect(-10, -62, 20, 20) + oval(11, -30, 2), "#dc9a40")
    sheet.fill(rect(-116, 0, 232, 9) + rect(-34, 9, 68, 8) + rect(-44, 17, 88, 7), "#3d2a20")
    sheet.line("M-116 0h232M-34 10h68M-44 18h88", "#a06c38", 1.5, 0.6)


def _jetty(sheet: Sheet) -> None:
    sheet.fill("".join(rect(x, 0, 9, 42) for x in range(0, 200, 56)), "#150f16")
    sheet.fill("M-14 8L8-12H250L236 8z", sheet.across(-14, 250, "#5c4230", "#33282a", "#0a1c28"))
    sheet.fill(rect(-14, 8, 220, 6), "#1e1519")
    sheet.line("".join(f"M{x} 8l20-20" for x in range(2, 210, 16)), "#150f16", 1.4, 0.7)
    sheet.line("M30-6V-84H10v8", "#1e1519", 4)
    sheet.glow(10, -60, 76, 76, LAMPLIGHT, 0.45)
    sheet.fill(rect(3, -70, 14, 20, 3), "#f0c068")
    sheet.fill("M0-69l10-9 10 9z" + rect(2, -51, 16, 4), "#1e1519")


def _boat(sheet: Sheet) -> None:
    sheet.glow(0, 20, 100, 18, "#030818", 0.9)
    sheet.line("M68-14Q96 0 114-30", "#6e5a44", 1.5)
    sheet.fill("M-64-10Q0-26 72-16 0 10-64-10z", "#241820")
    sheet.line("M-26-15l6 10M20-18l6 11M-4-6l-50-26", "#6e4a2e", 4)
    sheet.fill("M-64-10Q0 4 72-16 62 14 36 18H-50z", sheet.down(-16, 18, "#743432", "#381c26"))
    sheet.line("M-64-10Q0 4 72-16", "#a07c5c", 2.5)


def _near_bank(sheet: Sheet) -> None:
    dark = "#040c18"
    sheet.fill(f"M{LEFT} 590Q120 570 260 670T700 760Q1000 760 1200 700T{RIGHT} 660V{BOTTOM}H{LEFT}z", dark)
    for x, y, height in ((140, 650, 330), (24, 640, 560), (-150, 620, 460)):
        sheet.fill(_pine(x, y, height, 9), "#061422")
    roots = [(sheet.between(left, left + 170), 730) for left in (230, 1230) for _ in range(22)]
    sheet.fill(grass(sheet, roots, 130), dark)
    rushes = ((290, 596), (338, 620), (1266, 606), (1324, 584))
    sheet.line("".join(f"M{x} {y - 12}v150" for x, y in rushes), dark, 2)
    sheet.line("".join(f"M{x} {y}v22" for x, y in rushes), dark, 8)
