"""Sound. With no device, or until the device has opened, the game plays on in silence."""

import sys
from collections import defaultdict
from contextlib import suppress
from random import Random
from threading import Thread

import pygame
from pygame.mixer import Channel, Sound

from game.engine import sdl
from game.engine.music import SOUNDS, Music

RATE = 22050  # that of the files, as resampling the music would cost more than decoding it
BUFFER = 512  # samples, or 23 ms; half that would wake the mixer too often for a still screen
CHANNELS = 5  # for effects; with every sound's peak, this bounds the mix so that it cannot clip
FANFARES = {"fanfare", "finish", "level"}  # the music ducks under these
SOFTEST = 0.8  # each playing of an effect is between this and its full level
IS_SLOW_TO_FAIL = sys.platform == "win32"  # with no device, SDL waits seconds for one to appear


class Audio:
    def __init__(self) -> None:
        self.effects_volume = 1.0
        self.music = Music()
        self._takes: dict[str, list[Sound]] = {}  # the latest to be played comes last
        self._channels: list[Channel] = []  # likewise
        self._dice = Random(1)
        self._opener = Thread(target=self._open, daemon=True)

    def start(self) -> None:
        """A device can take seconds to open, so call this after the first frame."""
        if self._opener.ident is None:
            self._opener.start()

    def play(self, name: str) -> None:
        if not self.effects_volume or not (takes := self._takes.get(name)):
            return
        sound = takes.pop(self._dice.randrange(max(len(takes) - 1, 1)))
        takes.append(sound)
        sound.set_volume(self.effects_volume)
        channel = self._next_channel()
        channel.play(sound)
        channel.set_volume(self._dice.uniform(SOFTEST, 1))
        if name in FANFARES:
            self.music.duck(sound.get_length())

    def close(self) -> None:
        if self._opener.is_alive():
            self._opener.join()
        self._takes = {}
        self.music.close()

    def _next_channel(self) -> Channel:
        """An idle one, or else that of the oldest effect."""
        channel = min(self._channels, key=Channel.get_busy)
        self._channels.remove(channel)
        self._channels.append(channel)
        return channel

    def _open(self) -> None:
        if IS_SLOW_TO_FAIL and not sdl.has_sound_device(RATE, BUFFER):
            return
        with suppress(pygame.error):
            pygame.mixer.init(RATE, -16, 2, BUFFER)
            pygame.mixer.set_num_channels(CHANNELS + 1)
            takes = defaultdict(list)
            for path in sorted(SOUNDS.glob("*.wav")):
                takes[path.name.partition(".")[0]].append(Sound(path))
            self._channels = [Channel(number) for number in range(CHANNELS)]
            self._takes = takes
            self.music.open(Channel(CHANNELS))
