"""Working the real screens with a pointer, on a clock that needs no waiting."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from game.core.jobs import finish
from game.engine.geometry import Box
from game.engine.input.actions import (
    MOUSE,
    Action,
    Button,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    Press,
)
from game.engine.loop import Loop
from game.engine.scene import Scene
from game.scenes.play.screen import PlayScreen
from game.scenes.shell.app import App
from game.ui.screen import Screen
from game.ui.widgets.buttons import Tabs
from game.ui.widgets.widget import Target

S = TypeVar("S", bound=Scene)

STRIDE = 0.1


class TourError(Exception):
    pass


class Tour:
    def __init__(self, app: App, loop: Loop, screenshots: Path | None = None) -> None:
        self.app = app
        self.loop = loop
        self._screenshots = screenshots

    @property
    def top(self) -> Scene | None:
        return self.app.stage.stack.top

    def expect(self, kind: type[S]) -> S:
        if not isinstance(self.top, kind):
            raise TourError(f"expected {kind.__name__}, but {type(self.top).__name__} is showing")
        return self.top

    def choose(self, *ids: str) -> None:
        """Click the widgets and tabs with these ids."""
        for id in ids:
            self.click(self._box_of(id))

    def open_options(self, id: str) -> None:
        """On the menu: the setup of a game or an activity, even if it has something to continue."""
        has_button = any(each.id == f"{id}-options" for each in self.expect(Screen).widgets)
        self.choose(f"{id}-options" if has_button else id)

    def click(self, box: Box) -> None:
        at, now = box.centre, self.loop.clock.now()
        self.send(
            PointerMoved(at, source=MOUSE),
            PointerPressed(at, now, source=MOUSE),
            PointerReleased(at, source=MOUSE),
        )
        self.wait(STRIDE)

    def click_all(self, targets: Iterable[Target]) -> None:
        for target in targets:
            self.click(target.box)

    def to_menu(self) -> None:
        self.app.to_menu()
        self.wait(STRIDE)

    def back(self) -> None:
        self.send(Press(Button.BACK, source=MOUSE))
        self.wait(STRIDE)

    def send(self, *actions: Action) -> None:
        """They are handled in the next frame, as real input is."""
        self.app.stage.input.put_back([*actions])

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STRIDE)):
            self.loop.clock.sleep(STRIDE)
            self.loop.advance()
            while self.loop.is_working:
                self.loop.advance()

    def bot_move(self, picture: str | None = None) -> bool:
        """Returns whether the bot had a move. The picture is taken just before its last click."""
        screen = self.expect(PlayScreen)
        session, turn = screen.session, screen.session.turn
        attempt = finish(session.game.bot(session.state, screen.match.lexicon))
        if attempt is None:
            return False
        *targets, last = screen.hud.targets_for(attempt)
        self.click_all(targets)
        if picture:
            self.send(PointerMoved(last.box.centre, source=MOUSE))
            self.look(picture)
        self.click(last.box)
        if session.turn == turn:
            raise TourError(f"{session.game.id} did not take the bot's move: {screen.hud.controls.message}")
        return True

    def look(self, name: str) -> None:
        """Draw the screen once it has come to rest. Drawing is part of the test, with or without a file."""
        for _ in range(2):
            self.loop.frame()
            self.wait(0.6)
        self.loop.draw()
        if self._screenshots:
            self.app.stage.display.save_snapshot(self._screenshots / f"{name}.png")

    def _box_of(self, id: str) -> Box:
        screen = self.expect(Screen)
        for widget in screen.cursor_group.widgets:
            if widget.id == id:
                return widget.box
            if isinstance(widget, Tabs) and id in widget.labels:
                return widget.tab_box([*widget.labels].index(id))
        raise TourError(f"{type(screen).__name__} has no {id!r}")
