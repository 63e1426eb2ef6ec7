"""Records the running game through SDL's disk driver, faster than it would really play."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from game.core.player.preferences import EFFECTS_VOLUME, MUSIC_VOLUME
from game.engine.loop import TICK
from game.ui.screen import Screen
from tools.headless import Rig, headless
from tools.sounds.signals import RATE, Samples

BYTES_IN_A_SAMPLE = 4
PATIENCE = 10  # seconds


class Place(Screen):
    lifts_music = False


class Tape:
    def __init__(self, rig: Rig, path: Path) -> None:
        self.audio = rig.app.stage.audio
        self.screen = Place(rig.app.stage)
        self._loop, self._path = rig.loop, path
        rig.app.stage.stack.push(self.screen)

    def record(self, seconds: float) -> Samples:
        """The game's clock follows the recording, so that fades take as long as they would for a player."""
        start = self._length()
        for frame in range(1, round(seconds / TICK) + 1):
            self._loop.clock.sleep(TICK)
            self._loop.advance()
            deadline = time.monotonic() + PATIENCE
            while self._length() < start + frame * TICK * RATE:
                if time.monotonic() > deadline:
                    raise SystemExit("SDL's disk driver is recording nothing.")
                time.sleep(0.0005)
        raw = np.fromfile(self._path, "<i2", 2 * int(seconds * RATE), offset=start * BYTES_IN_A_SAMPLE)
        return raw.reshape(-1, 2).T / 32768

    def _length(self) -> int:
        return self._path.stat().st_size // BYTES_IN_A_SAMPLE if self._path.exists() else 0


@contextmanager
def recording() -> Iterator[Tape]:
    """With both volumes at 100."""
    with TemporaryDirectory() as folder, headless(Path(folder), (640, 360)) as rig:
        path = Path(folder) / "mix.raw"
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path), SDL_DISKAUDIODELAY="1")
        tape = Tape(rig, path)
        rig.app.change(MUSIC_VOLUME, 100)
        rig.app.change(EFFECTS_VOLUME, 100)
        tape.audio.start()
        tape.record(5)
        yield tape
