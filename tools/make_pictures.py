"""Remake the icons, and the README's screenshots and animation, from the real game.

usage: python3 tools/dev.py pictures
"""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.activities.versus import flow
from game.activities.versus.round.screen import RoundScreen
from game.activities.versus.rules import Party, rival_entrant
from game.activities.versus.sitting import Sitting
from game.core.parts.rivals import RIVALS
from game.engine.drawing.pictures import sprite
from game.engine.drawing.raster import render_sprite
from game.engine.geometry import HEIGHT, WIDTH
from game.engine.loop import TICK
from game.scenes.play.demo import DemoDeal
from game.selftest import route
from game.storage.tables.saves import Save
from tools.headless import headless

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"
SCREENSHOTS = ("menu", "swap", "growing", "run-counter", "run-round")
ANIMATION_SIZE = (768, 432)
TICKS_PER_FRAME = 5
# For the menu and then each game's demo: seconds to pass over, and seconds to film.
SHOTS = ((0, 1.5), (0, 5), (2, 2.5), (1, 3), (1, 3), (1, 3.5))


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def make_icons() -> None:
    icon = as_image(render_sprite(sprite("app", 100, 100), (256, 256)))
    icon.save(ROOT / "tools" / "packaging" / "lexicade.png")
    icon.save(
        ROOT / "tools" / "packaging" / "lexicade.ico", sizes=[(side, side) for side in (16, 32, 48, 256)]
    )


def make_screenshots() -> None:
    with TemporaryDirectory() as scratch:
        if route.run(Path(scratch), None, None):
            raise SystemExit("The self-test failed.")
        for name in SCREENSHOTS:
            Image.open(Path(scratch, f"{name}.png")).convert("RGB").save(
                PICTURES / f"{name}.webp", quality=88
            )


def make_versus_screenshot() -> None:
    """Of four seats, which the self-test never fills. It waits for two to be spelling at once."""
    with headless(None, (WIDTH, HEIGHT), seed=5) as tour:
        party = Party(tuple(map(rival_entrant, RIVALS[1:])), (tour.app.games[0].id,))
        flow.play(Sitting(tour.app, Save(party), [None for _ in party.entrants]))
        tour.wait(60)
        seats = tour.expect(RoundScreen).view.controls.values()
        while sum(len(each.word_in_hand) > 2 for each in seats) < 2:
            tour.wait(0.1)
            tour.loop.draw()
        picture = as_image(tour.app.stage.display.painter.snapshot())
        picture.convert("RGB").save(PICTURES / "versus.webp", quality=88)


def film() -> Iterator[Image.Image]:
    with headless(None, ANIMATION_SIZE, seed=5) as tour:
        app, loop = tour.app, tour.loop
        for index, (passed_over, filmed) in enumerate(SHOTS):
            if index:
                app.to_menu()
                app.stage.stack.push(DemoDeal(app, app.cabinets[index - 1]))
            for tick in range(round((passed_over + filmed) / TICK)):
                loop.clock.sleep(TICK)
                loop.advance()
                while loop.is_working:
                    loop.advance()
                if tick % TICKS_PER_FRAME == 0:
                    loop.draw()
                    if tick * TICK >= passed_over + 0.1:
                        yield as_image(app.stage.display.painter.snapshot()).convert("RGB")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    make_icons()
    make_screenshots()
    make_versus_screenshot()
    first, *rest = film()
    duration = round(TICKS_PER_FRAME * TICK * 1000)
    first.save(PICTURES / "arcade.webp", save_all=True, append_images=rest, duration=duration, quality=72)


if __name__ == "__main__":
    main()
