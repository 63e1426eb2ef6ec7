"""Putting the parts together, and opening the window."""

import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pygame

from game import activities, catalog, modes, safety_net, scenes
from game.arcade.arcade import Arcade
from game.core.player.preferences import FULLSCREEN
from game.core.session import Session
from game.engine.clock import Clock, SystemClock
from game.engine.drawing.display import Display
from game.engine.drawing.pictures import sprite
from game.engine.drawing.raster import render_sprite
from game.engine.geometry import HEIGHT, WIDTH
from game.engine.loop import Loop
from game.engine.memory import few_collections, keep_the_heap_small
from game.engine.scene import Scene
from game.engine.stage import Stage
from game.scenes.menus.menu import Menu
from game.scenes.players.choice import greet
from game.scenes.shell.app import App
from game.scenes.shell.warm_up import import_the_rest
from lexicon.language import ENGLISH, offered

LOCALE_VARIABLES = (
    "LANGUAGE",
    "LC_ALL",
    "LC_MESSAGES",
    "LANG",
)  # the first that is set counts, as in gettext


def system_language() -> str:
    """The first of the user's preferred languages that we have. SDL knows those of Windows and macOS."""
    if named := next(filter(None, map(os.environ.get, LOCALE_VARIABLES)), None):
        preferred = re.findall("(?:^|:)([a-z]+)", named)
    else:
        preferred = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((code for code in preferred if code in offered()), ENGLISH)


def _screen_for(app: App, session: Session[Any], with_lesson: bool) -> Scene:
    from game.scenes.play.screen import screen_for  # see scenes/shell/warm_up.py

    return screen_for(app, session, with_lesson)


@contextmanager
def opened(arcade: Arcade, window: tuple[int, int] | None, clock: Clock) -> Iterator[tuple[App, Loop]]:
    """The arcade at its menu. Without a `window` size, the saved choice of fullscreen holds."""
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
    keep_the_heap_small()
    display = Display("Lexicade", window or (WIDTH, HEIGHT), window is None and arcade.settings[FULLSCREEN])
    display.set_icon(render_sprite(sprite("app", 100, 100), (128, 128)))
    with closing(Stage(display)) as stage:
        app = App(stage, arcade, catalog.cabinets(), catalog.activities(), _screen_for)
        app.warm_up.start("imports", import_the_rest(scenes, modes, activities))
        stage.stack.push(Menu(app))
        with few_collections():
            yield app, Loop(stage, clock)


def play(arcade: Arcade, window: tuple[int, int] | None, session: Session[Any] | None) -> int:
    with opened(arcade, window, SystemClock()) as (app, loop):
        if session:
            app.play(session)
        else:
            greet(app)
        arcade.stores.database.start_backup()
        return safety_net.run(app, loop, arcade.folder)
