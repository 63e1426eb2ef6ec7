"""Sound. With no device, or until the device has opened, the game plays on in silence."""

from contextlib import suppress
from threading import Thread

import pygame

from game.assets import ASSETS

MUSIC = "music"
CHANNELS = 6  # with every sound's peak, this bounds the mix so that it cannot clip


class Audio:
    def __init__(self) -> None:
        self.effects_volume = 1.0
        self._music_volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._opener = Thread(target=self._open, daemon=True)

    def start(self) -> None:
        """A device can take seconds to open, so call this after the first frame."""
        if self._opener.ident is None:
            self._opener.start()

    def play(self, name: str) -> None:
        if self.effects_volume and (sound := self._sounds.get(name)):
            sound.set_volume(self.effects_volume)
            pygame.mixer.find_channel(force=True).play(sound)

    def set_music_volume(self, volume: float) -> None:
        self._music_volume = volume
        if self._sounds:
            pygame.mixer.music.set_volume(volume)

    def close(self) -> None:
        if self._opener.is_alive():
            self._opener.join()
        self._sounds = {}

    def _open(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(44100, -16, 2, 512)
            pygame.mixer.set_num_channels(CHANNELS)
            files = {path.stem: path for path in (ASSETS / "sounds").glob("*.wav")}
            pygame.mixer.music.load(files.pop(MUSIC))
            self._sounds = {name: pygame.mixer.Sound(path) for name, path in files.items()}
            self.set_music_volume(self._music_volume)
            pygame.mixer.music.play(loops=-1)
