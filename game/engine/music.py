"""A piece of music for each place, streamed from its file.

Fades are made here, a step in each frame, because SDL_mixer's own block whoever loads the next piece.
"""

from contextlib import suppress

import pygame
from pygame.mixer import Channel, Sound

from game.assets import ASSETS

SOUNDS = ASSETS / "sounds"
HALL = "hall"  # for every screen whose scenery has no piece
RESTING, LIFTED, DUCKED = 0.7, 1.0, 0.25  # shares of the player's volume
FALL, RISE = 2.5, 1.4  # how far such a share moves in a second
WHOLE_SAMPLES = 48  # bytes, whether the device has 2, 4, 6 or 8 channels


class Music:
    def __init__(self) -> None:
        self.volume = 1.0
        self.piece: str | None = None
        self.is_changing = False  # a fade needs every frame
        self._pieces: set[str] = set()
        self._drums: Channel | None = None  # None while there is no device
        self._level = 0.0
        self._drum_level = 0.0
        self._ducked_for = 0.0
        self._volumes = (0.0, 0.0)  # what the mixer was last told

    def open(self, drums: Channel) -> None:
        self._pieces = {path.stem for path in (SOUNDS / "music").glob("*.ogg")}
        self._drums = drums

    def close(self) -> None:
        self._drums = None

    def duck(self, seconds: float) -> None:
        self._ducked_for = max(self._ducked_for, seconds)

    def update(self, place: str, is_lifted: bool, seconds: float) -> None:
        """Move towards the piece of this place. Lifted, it is louder, and drums join it."""
        if not self._drums:
            return
        wanted = (place if place in self._pieces else HALL) if self.volume else None
        if wanted != self.piece and not self._level:
            self._change_to(wanted)
        level = (
            0 if wanted != self.piece else DUCKED if self._ducked_for else LIFTED if is_lifted else RESTING
        )
        drum_level = level if is_lifted and self.piece else 0
        self._level = _towards(self._level, level, seconds)
        self._drum_level = min(_towards(self._drum_level, drum_level, seconds), self._level)
        self._ducked_for = max(self._ducked_for - seconds, 0)
        self.is_changing = self._ducked_for > 0 or (self._level, self._drum_level) != (level, drum_level)
        volumes = self.volume * self._level, self.volume * self._drum_level
        if volumes != self._volumes:
            self._volumes = volumes
            pygame.mixer.music.set_volume(volumes[0])
            self._set_drums(self._drums, volumes[1])

    def _change_to(self, piece: str | None) -> None:
        self.piece = piece
        pygame.mixer.music.unload()
        if piece:
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(SOUNDS / "music" / f"{piece}.ogg")
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(loops=-1)

    def _set_drums(self, channel: Channel, volume: float) -> None:
        if not volume:
            channel.stop()
        elif bar := channel.get_sound():
            bar.set_volume(volume)
        else:
            with suppress(pygame.error, OSError):
                bar = _on_the_beat(Sound(SOUNDS / "lifts" / f"{self.piece}.ogg"))
                bar.set_volume(volume)
                channel.play(bar, loops=-1)


def _on_the_beat(bar: Sound) -> Sound:
    """A bar of drums, turned round to begin where the piece now is."""
    samples = bar.get_raw()
    into_bar = pygame.mixer.music.get_pos() / 1000 / bar.get_length() % 1
    cut = int(into_bar * len(samples)) // WHOLE_SAMPLES * WHOLE_SAMPLES
    return Sound(buffer=samples[cut:] + samples[:cut])


def _towards(level: float, goal: float, seconds: float) -> float:
    return min(level + RISE * seconds, goal) if level < goal else max(level - FALL * seconds, goal)
