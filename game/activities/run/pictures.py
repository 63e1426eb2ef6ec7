"""The Run's charms, keepers, tickets and hearts, as pictures."""

from functools import lru_cache

from game.activities.run.card import CARD_WIDTH, SUITS, card
from game.activities.run.charms import FAMILY_OF
from game.engine.drawing.pictures import Picture, sprite
from game.ui.emblems import Mood, portrait
from game.ui.shapes import icon
from game.ui.tiles import Skin, tile

GILDED = Skin("#fff3b8", "#ffd04a", "#b8860f", "#2f1e05")


def family_colour(charm_id: str) -> str:
    return SUITS[FAMILY_OF[charm_id]].colour


@lru_cache(maxsize=256)
def charm_card(charm_id: str, height: float) -> Picture:
    return card(charm_id, FAMILY_OF[charm_id], height)


def empty_slot(height: float) -> Picture:
    return sprite("run/slot", height * CARD_WIDTH, height)


def keeper_face(keeper_id: str, size: float, mood: Mood = Mood.CALM) -> Picture:
    """A keeper is never seen to think."""
    return portrait(f"keepers/{keeper_id}", size, Mood.CALM if mood is Mood.THINKING else mood)


def shopkeeper(size: float) -> Picture:
    """From the waist up, in a square whose foot stands on the counter."""
    return sprite("run/shopkeeper", size, size)


def ticket(size: float) -> Picture:
    return sprite("run/ticket", size, size)


def heart(size: float, is_full: bool) -> Picture:
    return sprite("run/heart" if is_full else "run/heart-lost", size, size)


def gilded_tile(letter: str, size: float, value: int) -> Picture:
    """It sparkles, so that colour is not all that tells it."""
    return tile(letter, size, GILDED, corner=str(value), badge=icon("spark", size * 0.24, "#a86a00"))
