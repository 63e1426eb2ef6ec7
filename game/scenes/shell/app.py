"""What every screen can reach: the engine, the arcade, and the games."""

from collections.abc import Sequence
from typing import Any

from game.arcade.arcade import Arcade
from game.core.game import Game
from game.core.options import Option, T
from game.core.session import Session
from game.engine.input.actions import Device
from game.engine.scene import Scene
from game.engine.stage import Stage
from game.scenes.shell.cabinet import Cabinet
from game.storage import settings
from game.ui import theme

BINDING_KEYS = {Device.KEYBOARD: "keys", Device.PAD: "pad_buttons"}


class App:
    def __init__(self, stage: Stage, arcade: Arcade, cabinets: Sequence[Cabinet]) -> None:
        self.stage = stage
        self.arcade = arcade
        self.settings = arcade.settings
        self.cabinets = cabinets
        self.hub: Scene | None = None  # the screen that a daily comes back to
        for device, key in BINDING_KEYS.items():
            if not stage.input.bindings[device].load(self.settings.get(key)):
                self.settings.fall_back(key, stage.input.bindings[device].saved())
        self.apply_settings(None)

    def cabinet(self, game: Game) -> Cabinet:
        return next(cabinet for cabinet in self.cabinets if cabinet.game is game)

    def play(self, session: Session[Any]) -> None:
        """Its play screen, or its results if it is over, in place of everything above the menu."""
        cabinet = self.cabinet(session.game)
        self.apply_settings(cabinet)
        self.show((cabinet.results if session.is_over else cabinet.play)(self, session), session)

    def show(self, scene: Scene, session: Session[Any]) -> None:
        self.stage.stack.unwind(2 if self.returns_to_hub(session) else 1)
        self.stage.stack.push(scene)

    def returns_to_hub(self, session: Session[Any]) -> bool:
        return session.day is not None and self.hub in self.stage.stack.scenes

    def to_menu(self) -> None:
        self.stage.stack.unwind(1)

    def value(self, option: Option[T]) -> T:
        if option is settings.FULLSCREEN:  # --windowed overrules the saved choice without changing it
            return option.of({option.key: self.stage.display.is_fullscreen})
        return self.settings[option]

    def change(self, option: Option[T], value: T) -> None:
        self.settings[option] = value
        self.apply_settings(self._cabinet_in_play)
        if option is settings.FULLSCREEN:
            self.stage.display.set_fullscreen(bool(value))

    def save_bindings(self, device: Device) -> None:
        self.settings.store(BINDING_KEYS[device], self.stage.input.bindings[device].saved())

    def apply_settings(self, cabinet: Cabinet | None) -> None:
        """Put the settings into force, for one game or for none."""
        self._cabinet_in_play, stage, chosen = cabinet, self.stage, self.settings
        is_silent = cabinet and cabinet.sound_switch and not chosen[cabinet.sound_switch]
        stage.audio.effects_volume = 0 if is_silent else chosen[settings.EFFECTS_VOLUME] / 100
        stage.audio.set_music_volume(0 if is_silent else chosen[settings.MUSIC_VOLUME] / 100)
        stage.input.rumbles = chosen[settings.RUMBLE]
        stage.input.symbols = None if chosen[settings.PAD_SYMBOLS] == "auto" else chosen[settings.PAD_SYMBOLS]
        stage.timeline.has_reduced_motion = chosen[settings.REDUCED_MOTION]
        stage.accessibility.has_larger_text = chosen[settings.LARGE_TEXT]
        stage.accessibility.inks = theme.HIGH_CONTRAST_INKS if chosen[settings.HIGH_CONTRAST] else {}
