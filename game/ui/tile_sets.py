"""The sets that can take the place of the plain tiles. Their colours keep clear of those with a meaning."""

from game.i18n import N_
from game.ui.tiles import Skin

TILE_SETS = {
    "marble": (N_("Marble"), Skin("#ffffff", "#e9e6e4", "#98928f", "#26222b", "marble")),
    "slate": (N_("Slate"), Skin("#59636f", "#414a56", "#252b34", "#fbfbf4", "slate")),
    "jade": (N_("Jade"), Skin("#14735e", "#0b5748", "#06382f", "#fff8dc", "jade")),
    "chocolate": (N_("Chocolate"), Skin("#7a4d2e", "#5c3720", "#c79f6e", "#fff0d2", "chocolate")),
    "porcelain": (N_("Porcelain"), Skin("#ffffff", "#f3f2ee", "#2d4aa0", "#17307f", "porcelain")),
}


def skin_of(tile_set: str) -> Skin | None:
    return TILE_SETS[tile_set][1] if tile_set in TILE_SETS else None
