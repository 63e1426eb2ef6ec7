"""Synthesise assets/sounds.

usage: python3 tools/dev.py sounds [PIECE ...]
"""

import argparse
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from game.assets import ASSETS
from tools.sounds import effects, studio
from tools.sounds.scores import PIECES
from tools.sounds.signals import RATE, Samples, click

FOLDER = ASSETS / "sounds"
COMPRESSION = 0.8  # Vorbis quality 2
SILENT_SEAM = -76  # dBFS


def encode(stereo: Samples) -> bytes:
    ogg = BytesIO()
    with soundfile.SoundFile(
        ogg, "w", RATE, 2, "VORBIS", format="OGG", compression_level=COMPRESSION
    ) as file:
        for start in range(
            0, stereo.shape[1], RATE
        ):  # a whole piece at once can overflow the encoder's stack
            file.write(stereo.T[start : start + RATE])
    return ogg.getvalue()


def seam(ogg: bytes) -> float:
    stereo = soundfile.read(BytesIO(ogg))[0].T
    return click(np.hstack([stereo[:, -RATE:], stereo[:, :RATE]]), RATE)


def write_loop(path: Path, stereo: Samples) -> None:
    """Vorbis errs differently at a file's two ends, which leaves a small step. So try several cuts."""
    tried = []
    for shift in range(0, RATE // 200, 7):
        ogg = encode(np.roll(stereo, shift, axis=1))
        tried.append((seam(ogg), ogg))
        if tried[-1][0] < SILENT_SEAM:
            break
    step, ogg = min(tried)
    path.write_bytes(ogg)
    print(f"{path.relative_to(FOLDER)}: {len(ogg):,} bytes, and a seam of {step:.0f} dBFS")


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the effects and the music.")
    parser.add_argument("pieces", nargs="*", metavar="PIECE", help=f"any of {', '.join(PIECES)}")
    names = parser.parse_args().pieces or PIECES
    if unknown := set(names) - set(PIECES):
        parser.error(f"there is no piece called {', '.join(sorted(unknown))}")
    effects.write_all(FOLDER)
    for name in names:
        write_loop(FOLDER / "music" / f"{name}.ogg", studio.record(PIECES[name]))
        write_loop(FOLDER / "lifts" / f"{name}.ogg", studio.record_lift(PIECES[name]))


if __name__ == "__main__":
    main()
