"""`lexicade selftest`: bots play each game through the real screens, in a scratch data folder."""

import os
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from game.arcade import Arcade
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.session import Session
from game.engine.actions import MOUSE, PointerPressed, PointerReleased
from game.engine.clock import SimulatedClock
from game.engine.geometry import HEIGHT, WIDTH, Box
from game.engine.loop import Loop
from game.engine.scene import Scene
from game.launch import opened
from game.scenes.app import App
from game.scenes.cabinet import Cabinet
from game.scenes.entry import NameEntry
from game.scenes.menu import Menu
from game.scenes.play import PlayScreen
from game.scenes.results import ResultsScreen
from game.ui.screen import Screen

S = TypeVar("S", bound=Scene)

MOVES = 26
MOVE_PICTURED = 8


class SelfTestError(Exception):
    pass


def run(screenshots: Path | None, window: tuple[int, int] | None, word_list: Path | None) -> int:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if screenshots:
        screenshots.mkdir(parents=True, exist_ok=True)
    import_module("game.online.wiktionary")  # a build that lacks TLS should fail here, and not in a game
    with (
        TemporaryDirectory() as scratch,
        closing(Arcade(list(GAMES.values()), Path(scratch), word_list, seed=1)) as arcade,
        opened(arcade, window or (WIDTH, HEIGHT), SimulatedClock()) as (app, loop),
    ):
        app.stage.audio.start()
        tour = Tour(app, loop, screenshots)
        try:
            for cabinet in app.cabinets:
                session = tour.play(cabinet)
                print(f"{cabinet.game.id}: ok, {session.turn} moves, {session.score} points")
            tour.visit_shared_screens()
        except SelfTestError as error:
            print(f"lexicade: selftest failed: {error}", file=sys.stderr)
            return 1
    print("selftest: ok")
    return 0


class Tour:
    def __init__(self, app: App, loop: Loop, screenshots: Path | None) -> None:
        self._app = app
        self._loop = loop
        self._screenshots = screenshots
        self._wait(0.1)

    def play(self, cabinet: Cabinet) -> Session[Any]:
        name = cabinet.game.id
        self._choose(cabinet.game.title)
        self._look(f"{name}-setup")
        self._choose("How to play")
        self._look(f"{name}-help")
        self._choose("Got it")
        self._choose(cabinet.new_game_label)
        screen: PlayScreen[Any, Any] = self._expect(PlayScreen)
        session = screen.session
        for move in range(MOVES):
            self._bot_move(screen, picture=name if move == MOVE_PICTURED else None)
        self._finish(screen)
        self._sign(name)
        self._expect(ResultsScreen)
        self._look(f"{name}-results")
        self._choose("Menu")
        self._check(session)
        return session

    def visit_shared_screens(self) -> None:
        self._expect(Menu)
        self._look("menu")
        for label, way_out in (("Top tens", "Back"), ("Settings", "Done"), ("Credits", "Back")):
            self._choose(label)
            self._look(label.lower().replace(" ", "-"))
            self._choose(way_out)

    def _bot_move(self, screen: PlayScreen[Any, Any], picture: str | None) -> None:
        session = screen.session
        attempt = (
            None if session.is_over else finish(session.game.bot(session.state, self._app.arcade.lexicon))
        )
        if attempt is None:
            return
        turn = session.turn
        *targets, last = screen.targets_for(attempt)
        for target in targets:
            self._click(target.box)
        if picture:
            self._look(picture)
        self._click(last.box)
        if session.turn == turn:
            raise SelfTestError(f"{session.game.id} did not take the bot's move: {screen.message}")
        self._loop.frame()
        if screen.is_stopped and not session.is_over:
            self._wait(2)
            self._sign(session.game.id)

    def _finish(self, screen: PlayScreen[Any, Any]) -> None:
        session = screen.session
        if not session.is_over:
            screen.pause()
            self._look(f"{session.game.id}-pause")
            if session.seconds_left is None:
                self._choose("End game")
                self._choose("End game")
            else:
                self._choose("Resume")
        self._wait((session.seconds_left or 0) + 3)

    def _sign(self, name: str) -> None:
        if isinstance(self._app.stage.stack.top, NameEntry):
            for key in "BOT":
                self._choose(key)
            self._look(f"{name}-name")
            self._choose("Done")

    def _check(self, session: Session[Any]) -> None:
        arcade = self._app.arcade
        *_, replayed = session.replay(arcade.sessions.moves(session))
        checks = {
            "did not finish": session.is_over,
            "scored nothing": session.score > 0,
            "does not replay from its saved moves": replayed == session.state,
            "is not in its top ten": session.practice or arcade.scores.place(session),
        }
        for problem, is_well in checks.items():
            if not is_well:
                raise SelfTestError(f"{session.game.id} {problem}")

    def _expect(self, kind: type[S]) -> S:
        scene = self._app.stage.stack.top
        if not isinstance(scene, kind):
            raise SelfTestError(f"expected {kind.__name__}, but {type(scene).__name__} is showing")
        return scene

    def _choose(self, label: str) -> None:
        screen = self._expect(Screen)
        for widget in screen.widgets:
            if widget.label == label:
                self._click(widget.box)
                return
        raise SelfTestError(f"{type(screen).__name__} has no {label!r}")

    def _click(self, box: Box) -> None:
        self._loop.dispatch(PointerPressed(box.centre, self._loop.clock.now(), source=MOUSE))
        self._loop.dispatch(PointerReleased(box.centre, source=MOUSE))
        self._wait(0.1)

    def _wait(self, seconds: float) -> None:
        for _ in range(round(seconds * 10)):
            self._loop.clock.sleep(0.1)
            self._loop.advance()
            while self._loop.is_working:
                self._loop.advance()

    def _look(self, name: str) -> None:
        """Draw the screen once it has come to rest. Drawing is part of the test, with or without a file."""
        for _ in range(2):
            self._loop.frame()
            self._wait(1.3)
        self._loop.frame()
        if self._screenshots:
            self._loop.draw()
            self._app.stage.display.save_snapshot(self._screenshots / f"{name}.png")
