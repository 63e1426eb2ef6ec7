"""Draw assets/sprites/places.

usage: python3 -m tools.places
"""

from game.assets import ASSETS
from tools.places import cabin, card_room, garden, hall, kitchen, prize_counter, skyline, study
from tools.places.sheet import Sheet

FOLDER = ASSETS / "sprites" / "places"
PLACES = {
    "hall": hall.draw,
    "hall-corner": hall.draw_corner,
    "kitchen": kitchen.draw,
    "cabin": cabin.draw,
    "card-room": card_room.draw,
    "garden": garden.draw,
    "study": study.draw,
    "skyline": skyline.draw,
    "prize-counter": prize_counter.draw,
}


def svg_of(place: str) -> str:
    sheet = Sheet(seed=place)
    PLACES[place](sheet)
    return sheet.svg()


if __name__ == "__main__":
    for name in PLACES:
        (FOLDER / f"{name}.svg").write_text(svg_of(name), "utf-8", newline="\n")
