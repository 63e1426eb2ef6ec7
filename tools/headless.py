"""The whole program with no screen, no sound and no network, for the tools that drive it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.arcade.arcade import Arcade
from game.catalog import GAMES
from game.engine.clock import SimulatedClock
from game.engine.loop import Loop
from game.launch import opened
from game.scenes.shell.app import App
from game.selftest.tour import Tour

ENVIRONMENT = {
    "LANGUAGE": "en",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # Not an address at all, so no look-up can reach the real dictionary.
    "LEXICADE_DICTIONARY_URL": "unset:",
}


class Rig(Tour):
    """A tour that can also look behind the screens."""

    def __init__(self, arcade: Arcade, app: App, loop: Loop) -> None:
        super().__init__(app, loop)
        self.arcade = arcade


@contextmanager
def headless(folder: Path | None, size: tuple[int, int], seed: int = 1) -> Iterator[Rig]:
    os.environ.update(ENVIRONMENT)
    with (
        closing(Arcade(list(GAMES.values()), folder, seed=seed)) as arcade,
        opened(arcade, size, SimulatedClock()) as (app, loop),
    ):
        loop.advance()
        yield Rig(arcade, app, loop)
