"""Putting the parts together, and opening the window."""

import gc
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from game import catalog, safety_net
from game.arcade import Arcade
from game.core.session import Session
from game.engine.clock import Clock, SystemClock
from game.engine.display import Display
from game.engine.geometry import HEIGHT, WIDTH
from game.engine.loop import Loop
from game.engine.pictures import sprite
from game.engine.raster import render_sprite
from game.engine.stage import Stage
from game.scenes.app import App
from game.scenes.menu import Menu
from game.storage.settings import FULLSCREEN


@contextmanager
def opened(arcade: Arcade, window: tuple[int, int] | None, clock: Clock) -> Iterator[tuple[App, Loop]]:
    """The arcade at its menu. Without a `window` size, the saved choice of fullscreen holds."""
    display = Display("Lexicade", window or (WIDTH, HEIGHT), window is None and arcade.settings[FULLSCREEN])
    display.set_icon(render_sprite(sprite("app", 100, 100), (128, 128)))
    with closing(Stage(display)) as stage:
        app = App(stage, arcade, catalog.cabinets())
        stage.stack.push(Menu(app))
        with _short_collections():
            yield app, Loop(stage, clock)


@contextmanager
def _short_collections() -> Iterator[None]:
    """A full garbage collection can outlast a frame. So it passes over the modules, and comes seldom."""
    young, middle, old = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(young, middle, 50 * old)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)
        gc.unfreeze()


def play(arcade: Arcade, window: tuple[int, int] | None, session: Session[Any] | None) -> int:
    with opened(arcade, window, SystemClock()) as (app, loop):
        if session:
            app.play(session)
        arcade.database.start_backup()
        return safety_net.run(app, loop)
