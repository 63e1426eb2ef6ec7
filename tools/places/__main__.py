"""Draw assets/sprites/places.

usage: python3 -m tools.places
"""

from collections.abc import Callable
from functools import partial

from game.assets import ASSETS
from tools.places import cabin, card_room, garden, hall, kitchen, prize_counter, skyline, study
from tools.places.sheet import Sheet

FOLDER = ASSETS / "sprites" / "places"
PLACES: dict[str, Callable[[Sheet], None]] = {
    "hall": hall.draw,
    "hall-corner": hall.draw_corner,
    "kitchen": kitchen.draw,
    "cabin": cabin.draw,
    "card-room": card_room.draw,
    "garden": garden.draw,
    "study": study.draw,
    **{f"garden/{name}": partial(garden.draw_for_play, hour=hour) for name, hour in garden.HOURS.items()},
    **{
        f"card-room/{name}": partial(card_room.draw_for_play, light=light, glow=glow)
        for name, (light, glow) in card_room.WARMTHS.items()
    },
    "study/desk": study.draw_for_play,
    "skyline": skyline.draw,
    "prize-counter": prize_counter.draw,
}


def svg_of(place: str) -> str:
    sheet = Sheet(seed=place.partition("/")[0])
    PLACES[place](sheet)
    return sheet.svg()


if __name__ == "__main__":
    for name in PLACES:
        (FOLDER / name).parent.mkdir(exist_ok=True)
        (FOLDER / f"{name}.svg").write_text(svg_of(name), "utf-8", newline="\n")
