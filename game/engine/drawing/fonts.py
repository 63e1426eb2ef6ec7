"""Lexend, or one of the system's fonts for a name in a script that Lexend lacks."""

import unicodedata
from functools import lru_cache
from pathlib import Path

import pygame

from game.assets import ASSETS

SYSTEM_FONTS = (
    "segoeui", "notosans", "dejavusans", "arial", "malgungothic", "yugothic", "microsoftyahei",
    "notosanscjksc", "nanumgothic", "applesdgothicneo", "hiraginosans", "arialunicodems",
)  # fmt: skip
GREEK = "\u0370"  # the first script after Latin


def font_file(weight: str, string: str) -> Path:
    letters = "".join(
        each
        for each in string
        if each >= GREEK and each.isalpha() and "LATIN" not in unicodedata.name(each, "")
    )
    return (letters and _system_font(letters)) or _lexend(weight)


@lru_cache
def _lexend(weight: str) -> Path:
    return ASSETS / "fonts" / f"Lexend-{weight}.ttf"


@lru_cache
def _system_font(letters: str) -> Path | None:
    for file in filter(None, (pygame.font.match_font(name, bold=True) for name in SYSTEM_FONTS)):
        try:
            font = pygame.Font(file, 16)
            # A missing letter is drawn as the same box as a code that is never assigned.
            box, *glyphs = (
                pygame.image.tobytes(font.render(each, True, "white"), "RGBA") for each in "\ufdd0" + letters
            )
        except (pygame.error, OSError):
            continue
        if box not in glyphs:
            return Path(file)
    return None
