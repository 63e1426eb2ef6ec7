"""The night arcade: its colours and its type."""

from functools import cache

from game.engine.drawing.pictures import Style

TEXT = "#f4f1ff"
SOFT = "#d8d4f5"
MUTED = "#b3aede"
DARK = "#1a1740"
NIGHT = "#08061a"
PANEL = "#1a1233"  # over scenery
SLATE = "#39336e"
VIOLET = "#a090ff"
OAK = "#5c3a1c"
ENAMEL = "#274c5e"
WALNUT = "#54301e"
MAHOGANY = "#5e2620"
GOLD = "#ffe27a"
HINT = "#7fe3ff"
WARNING = "#ff8a93"

HIGH_CONTRAST_INKS = {TEXT: "#ffffff", SOFT: "#ffffff", MUTED: "#eceaff", WARNING: "#ffc2c7"}

DISPLAY = Style(58, "ExtraBold", TEXT)
TITLE = Style(36, "ExtraBold", TEXT)
HEADING = Style(26, "ExtraBold", TEXT)
LABEL = Style(20, "SemiBold", TEXT)
BODY = Style(20, "Regular", TEXT)
SMALL = Style(16, "Regular", MUTED)
NOTE = Style(17, "SemiBold", TEXT)
CAPTION = Style(16, "SemiBold", MUTED, tracking=1.4)


@cache
def blend(colour: str, other: str, share: float) -> str:
    """`share` of the way from one #rrggbb to another."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def lighter(colour: str, share: float) -> str:
    return blend(colour, "#ffffff", share)


def darker(colour: str, share: float) -> str:
    return blend(colour, "#000000", share)
