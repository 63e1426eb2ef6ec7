"""What every screen is given: the engine, the games, and the arcade's services, but not its stores."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.arcade.arcade import Arcade
from game.arcade.progress.general_trophies import general_trophies
from game.arcade.progress.trophy_case import TrophyCase
from game.core.game import Game
from game.core.jobs import Jobs
from game.core.options import LANGUAGE, Option, T
from game.core.parts.trophies import Trophy
from game.core.player import preferences
from game.core.session import Session
from game.engine.drawing.pictures import Picture
from game.engine.input.actions import Device
from game.engine.scene import Scene
from game.engine.stage import Stage
from game.i18n import speak
from game.scenes.shell.cabinet import Cabinet
from game.ui import theme, tiles
from game.ui.tile_sets import skin_of
from lexicon import Language

BINDING_KEYS = {Device.KEYBOARD: "keys", Device.PAD: "pad_buttons"}


class Flow(NamedTuple):
    """The ways into an activity's screens."""

    front: Callable[["App"], Scene]
    resume: Callable[["App"], None]  # whatever is unfinished
    practise: Callable[["App", Sequence[str]], None] | None = None  # opens it on these words, if it can


class Activity(NamedTuple):
    """A way to play that takes in every game. The menu knows it only through this."""

    id: str
    title: str  # marked with N_
    accent: str
    emblem: Picture  # about 56 units high
    status: Callable[["App"], str]
    is_unfinished: Callable[["App"], bool]
    flow: Callable[[], Flow]  # imports it: see warm_up.py
    trophies: tuple[Trophy, ...] = ()
    saves: type | None = None  # what it keeps, by which the menu knows that it was played last
    has_the_dailies: bool = False


class Hub(NamedTuple):
    """An activity's screen, which its games come back to."""

    scene: Scene
    title: str
    owns: Callable[[Session[Any]], bool]


class App:
    def __init__(
        self,
        stage: Stage,
        arcade: Arcade,
        cabinets: Sequence[Cabinet],
        activities: Sequence[Activity],
        screen_for: Callable[["App", Session[Any], bool], Scene],
    ) -> None:
        """`screen_for` is passed in because the screens that it makes all import this module."""
        self.stage = stage
        self.games = arcade.games
        self.cabinets = cabinets
        self.activities = activities
        self.settings = arcade.settings
        self.notices = arcade.notices
        self.album = arcade.album
        self.dailies = arcade.dailies
        self.dealer = arcade.dealer
        self.deck = arcade.deck
        self.late_medals = arcade.late_medals
        self.progress = arcade.progress
        self.recorder = arcade.recorder
        self.records = arcade.records
        self.roster = arcade.roster
        self.saves = arcade.saves
        self.surveys = arcade.surveys
        self.word_book = arcade.word_book
        shared = [
            *(each for activity in activities for each in activity.trophies),
            *general_trophies(len(self.games)),
        ]
        self.trophies = TrophyCase(arcade.stores, self.settings, self.games, shared)
        self.hub: Hub | None = None
        self.warm_up = Jobs()  # which the menu works through
        self._screen_for = screen_for
        for device, key in BINDING_KEYS.items():
            if not stage.input.bindings[device].load(self.settings.get(key)):
                self.settings.fall_back(key, stage.input.bindings[device].saved())
        self.apply_settings(None)

    @property
    def language(self) -> Language:
        """That of the words. Whatever is stored is read for it alone."""
        return self.word_book.language

    def cabinet(self, game: Game) -> Cabinet:
        return next(cabinet for cabinet in self.cabinets if cabinet.game is game)

    def begin(self, session: Session[Any]) -> None:
        """A game that the player has just chosen. Their first of its kind opens with the lesson."""
        self.play(session, with_lesson=not session.turn and self.roster.needs_lesson(session.game))

    def play(self, session: Session[Any], with_lesson: bool = False) -> None:
        """Its play screen, or its results if it is over, in place of everything above the menu."""
        self.word_book.follow(session.language)
        self.dailies.take_up(session)
        self.apply_settings(self.cabinet(session.game))
        self.show(self._screen_for(self, session, with_lesson), session)

    def show(self, scene: Scene, session: Session[Any]) -> None:
        self.stage.stack.unwind(2 if self.hub_for(session) else 1)
        self.stage.stack.push(scene)

    def hub_for(self, session: Session[Any]) -> Hub | None:
        hub = self.hub
        return hub if hub and hub.scene in self.stage.stack.scenes and hub.owns(session) else None

    def to_menu(self) -> None:
        self.stage.stack.unwind(1)

    def show_over_menu(self, scene: Scene) -> None:
        self.to_menu()
        self.stage.stack.push(scene)

    def value(self, option: Option[T]) -> T:
        if option is preferences.FULLSCREEN:  # --windowed overrules the saved choice without changing it
            return option.of({option.key: self.stage.display.is_fullscreen})
        return self.settings[option]

    def change(self, option: Option[T], value: T) -> None:
        if option is LANGUAGE:
            self.word_book.switch_to(str(value))
        else:
            self.settings[option] = value
        if option is preferences.SCREEN_LANGUAGE:
            speak(str(value))
        self.apply_settings(self._cabinet_in_play)
        if option is preferences.FULLSCREEN:
            self.stage.display.set_fullscreen(bool(value))

    def save_bindings(self, device: Device) -> None:
        self.settings.store(BINDING_KEYS[device], self.stage.input.bindings[device].saved())

    def apply_settings(self, cabinet: Cabinet | None) -> None:
        """For one game, which may have its own switch for sound, or for none."""
        self._cabinet_in_play, stage, chosen = cabinet, self.stage, self.settings
        is_silent = cabinet and cabinet.sound_switch and not chosen[cabinet.sound_switch]
        symbols = chosen[preferences.PAD_SYMBOLS]
        stage.audio.effects_volume = 0 if is_silent else chosen[preferences.EFFECTS_VOLUME] / 100
        stage.audio.music.volume = 0 if is_silent else chosen[preferences.MUSIC_VOLUME] / 100
        stage.input.rumbles = chosen[preferences.RUMBLE]
        stage.input.symbols = None if symbols == "auto" else symbols
        stage.timeline.has_reduced_motion = chosen[preferences.REDUCED_MOTION]
        stage.accessibility.has_larger_text = chosen[preferences.LARGE_TEXT]
        stage.accessibility.inks = theme.HIGH_CONTRAST_INKS if chosen[preferences.HIGH_CONTRAST] else {}
        tiles.wear(None if chosen[preferences.HIGH_CONTRAST] else skin_of(self.trophies.tiles))
