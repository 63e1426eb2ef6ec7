"""Record every piece from the running game, and measure it. Exits with 1 if a target is missed.

usage: python3 tools/dev.py listen [--spectrograms FOLDER]
"""

import argparse
import sys
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image

from game.engine.audio import CHANNELS
from game.engine.music import SOUNDS
from tools.sounds.scores import PIECES
from tools.sounds.signals import RATE, Samples, click, loudness, momentary_loudness, peak
from tools.sounds.tape import Tape, recording

MOST_BYTES = 2_500_000
MOST_SPREAD = 1  # LU between the loudest piece and the quietest
DEEPEST_LULL = 15  # LU under a piece's loudness
LOUDEST_CLICK = -72  # dBFS
LATEST_DRUMS = 30  # ms


def find(excerpt: Samples, within: Samples) -> int:
    """The sample at which an excerpt begins."""
    sought = np.fft.rfft(excerpt.mean(axis=0), 1 << 22)
    return int(np.fft.irfft(np.fft.rfft(within.mean(axis=0), 1 << 22) * sought.conj()).argmax())


def spectrogram(stereo: Samples) -> Image.Image:
    """From 40 Hz to 11 kHz by octaves, and from -105 to -35 dBFS."""
    frames = np.lib.stride_tricks.sliding_window_view(stereo.mean(axis=0), 2048)[:: RATE // 20]
    levels = 20 * np.log10(np.abs(np.fft.rfft(frames * np.hanning(2048))) / 512 + 1e-9)
    rows = np.round(np.geomspace(RATE / 2, 40, 320) * 2048 / RATE).astype(int)
    heat = np.clip((levels.T[rows] + 105) / 70, 0, 1)
    return Image.fromarray((255 * np.dstack([heat**1.2, heat**2.5, heat * (1 - heat) * 2])).astype("uint8"))


def lateness_of_drums(lifted: Samples, piece: Samples, start: int, drums: Samples) -> float:
    """In milliseconds. The drums are what is left of a recording once the piece is taken from it."""
    bar = drums.shape[1]
    rest = (lifted - piece[:, start : start + lifted.shape[1]])[:, :bar]
    into_bar = int(np.fft.irfft(np.fft.rfft(drums[0]) * np.fft.rfft(rest[0]).conj(), bar).argmax())
    return float(((start - into_bar + bar // 2) % bar - bar // 2) * 1000 / RATE)


def measure(tape: Tape, name: str, pictures: Path | None) -> tuple[float, bool]:
    """Prints a row. Returns the piece's loudness, and whether it met its own targets."""
    piece, drums = (soundfile.read(SOUNDS / kind / f"{name}.ogg")[0].T for kind in ("music", "lifts"))
    length = piece.shape[1]
    tape.screen.scenery = name
    tape.record(2)
    tape.screen.lifts_music = True
    tape.record(1)
    lifted = tape.record(4)
    tape.screen.lifts_music = False
    tape.record(1)
    heard = tape.record(length / RATE + 0.1)

    # Where the seam should be, going by the sound before it, and where it is, going by the sound after it.
    first = find(heard[:, : 40 * RATE], piece)
    seam = length - first
    gap = find(piece[:, : 2 * RATE], heard[:, seam - RATE :]) - RATE
    level = loudness(heard[:, :length])
    lull = level - momentary_loudness(heard).min()
    start = find(lifted, piece[:, :first])
    lift = loudness(lifted) - loudness(heard[:, seam + start :][:, : lifted.shape[1]])
    late, seam_click = lateness_of_drums(lifted, piece, start, drums), click(heard, seam)
    print(
        f"| {name} | {length / RATE:.0f} s | {level:.1f} | {peak(heard):.1f} | {lull:.1f} "
        f"| {gap} | {seam_click:.0f} | {lift:+.1f} | {round(late)} ms |"
    )
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
        spectrogram(np.hstack([heard, lifted])).save(pictures / f"{name}.png")
    return level, not gap and seam_click < LOUDEST_CLICK and lull < DEEPEST_LULL and abs(late) < LATEST_DRUMS


def loudest_mix(tape: Tape) -> float:
    """Every channel playing the same effect at once, over lifted music."""
    tape.screen.lifts_music = True
    tape.record(1)
    peaks = []
    for name in ("good", "great", "refused", "tumble", "fanfare"):
        for _ in range(2 * CHANNELS):
            tape.audio.play(name)
        peaks.append(peak(tape.record(2)))
    return max(peaks)


def main() -> int:
    parser = argparse.ArgumentParser(description="Record the music from the running game, and measure it.")
    parser.add_argument("--spectrograms", type=Path, metavar="FOLDER", help="save a picture of each piece")
    pictures = parser.parse_args().spectrograms
    print("| Piece | Length | LUFS | Peak, dBFS | Lull, LU | Gap | Click, dBFS | Lift, LU | Drums late by |")
    print("|---" * 9 + "|")
    with recording() as tape:
        # The hall's piece is playing already, so it comes last, to be heard from its start.
        levels, met = zip(*(measure(tape, name, pictures) for name in reversed(PIECES)), strict=True)
        loudest = loudest_mix(tape)
    size, spread = sum(path.stat().st_size for path in SOUNDS.rglob("*.ogg")), max(levels) - min(levels)
    print(f"\n{size:,} bytes, level within {spread:.1f} LU. The loudest mix peaks at {loudest:.1f} dBFS.")
    is_met = all(met) and size <= MOST_BYTES and spread <= MOST_SPREAD and loudest < -0.1
    print("Every target is met." if is_met else "A target is missed.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
