"""What every screen can reach: the engine, the arcade, and the games."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from game.arcade import Arcade
from game.core.options import Option, T
from game.core.rules import Game
from game.core.session import Session
from game.engine.scene import Scene
from game.engine.stage import Stage
from game.scenes.cabinet import Cabinet
from game.storage import settings


class App:
    def __init__(self, stage: Stage, arcade: Arcade, cabinets: Sequence[Cabinet]) -> None:
        self.stage = stage
        self.arcade = arcade
        self.settings = arcade.settings
        self.cabinets = cabinets
        self.notices = deque(arcade.notices)
        self.set_sound_for(None)

    def cabinet(self, game: Game) -> Cabinet:
        return next(cabinet for cabinet in self.cabinets if cabinet.game is game)

    def play(self, session: Session[Any]) -> None:
        cabinet = self.cabinet(session.game)
        self.set_sound_for(cabinet)
        self.show(cabinet.play(self, session))

    def show(self, scene: Scene) -> None:
        """In place of everything above the menu."""
        self.to_menu()
        self.stage.stack.push(scene)

    def to_menu(self) -> None:
        self.stage.stack.unwind(1)

    def value(self, option: Option[T]) -> T:
        if option is settings.FULLSCREEN:  # --windowed overrules the saved choice without changing it
            return option.of({option.key: self.stage.display.is_fullscreen})
        return self.settings[option]

    def change(self, option: Option[T], value: T) -> None:
        self.settings[option] = value
        self.set_sound_for(self._sounding)
        if option is settings.FULLSCREEN:
            self.stage.display.set_fullscreen(bool(value))

    def set_sound_for(self, cabinet: Cabinet | None) -> None:
        self._sounding = cabinet
        silent = cabinet and cabinet.sound_switch and not self.settings[cabinet.sound_switch]
        self.stage.audio.effects_volume = 0 if silent else self.settings[settings.EFFECTS_VOLUME] / 100
        self.stage.audio.set_music_volume(0 if silent else self.settings[settings.MUSIC_VOLUME] / 100)
        self.stage.input.rumbles = self.settings[settings.RUMBLE]
