"""The effects: soft wooden bars in C major pentatonic."""

import math
import random
import wave
from array import array
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

Samples: TypeAlias = list[float]

RATE = 22050
PENTATONIC = (0, 2, 4, 7, 9)
SCALE_NOTES = 12
# Five effects at once and the music together stay below full scale.
LOUD, SOFT, FAINT = 0.144, 0.11, 0.05
# Effects that are heard often have further takes, at these speeds. Those with a tune must stay in key.
RETAKES = dict.fromkeys(("move", "press", "back"), (0.95, 1.05)) | dict.fromkeys(
    ("tick", "sprout", "good", "refused", "repeated"), (0.994, 1.006)
)


def pitch(step: int) -> float:
    """A step of the scale, counted from middle C."""
    octave, degree = divmod(step, len(PENTATONIC))
    return 261.63 * math.pow(2, octave + PENTATONIC[degree] / 12)


def tone(partials: Iterable[tuple[float, float, float]], seconds: float, attack: float = 0.003) -> Samples:
    """Decaying sines, each (hertz, level, seconds to fade by e), that start and end at silence."""
    audible = [partial for partial in partials if partial[0] < RATE / 2.2]
    return [
        min(t / attack, 1, (seconds - t) / (seconds / 4))
        * sum(
            level * math.exp(-t / decay) * math.sin(math.tau * hertz * t) for hertz, level, decay in audible
        )
        for t in (index / RATE for index in range(int(seconds * RATE)))
    ]


def bar(step: int, seconds: float = 0.32) -> Samples:
    """A marimba bar is tuned so that its overtones lie near 4 and 10 times its note."""
    hertz = pitch(step)
    return tone([(hertz, 1, seconds / 3.5), (hertz * 3.98, 0.28, 0.035), (hertz * 9.9, 0.08, 0.01)], seconds)


def knock(hertz: float) -> Samples:
    return tone(
        [(hertz, 1, 0.016), (hertz * 2.3, 0.5, 0.009), (hertz * 4.1, 0.25, 0.005)], 0.08, attack=0.001
    )


def mix(notes: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Notes are (start, level, samples)."""
    placed = [(int(start * RATE), level, samples) for start, level, samples in notes]
    length = max(start + len(samples) for start, _, samples in placed)
    result = [0.0] * length
    for start, level, samples in placed:
        for index, sample in enumerate(samples, start):
            result[index] += level * sample
    return result


def run(steps: Iterable[int], gap: float, seconds: float = 0.5) -> Samples:
    return mix((index * gap, 1, bar(step, seconds)) for index, step in enumerate(steps))


def tumble() -> Samples:
    dice = random.Random(1)
    starts = [0.12 + 0.75 * (index / 26) ** 1.2 + dice.random() * 0.03 for index in range(26)]
    return mix((start, 1.1 - start, knock(380 + dice.random() * 520)) for start in starts)


def sounds() -> dict[str, tuple[float, Samples]]:
    return {f"note-{step}": (SOFT, bar(step)) for step in range(SCALE_NOTES)} | {
        "move": (FAINT, knock(900)),
        "press": (SOFT, knock(620)),
        "back": (SOFT, knock(400)),
        "good": (LOUD, run((5, 8, 10), 0.055)),
        "great": (LOUD, run((5, 7, 8, 10, 12, 15), 0.05, 0.6)),
        "refused": (LOUD, run((-2, -4), 0.09, 0.22)),
        "repeated": (SOFT, run((3, 3), 0.1, 0.18)),
        "tumble": (LOUD, tumble()),
        "tick": (SOFT, mix([(0, 1, knock(1150)), (0, 0.4, bar(10, 0.15))])),
        "level": (LOUD, run((3, 5, 7, 10, 8, 10), 0.075, 0.7)),
        "sprout": (FAINT, run((9, 11), 0.04, 0.14)),
        "finish": (LOUD, run((10, 8, 7, 5, 0), 0.11, 0.8)),
        "fanfare": (
            LOUD,
            mix([(0, 1, run((0, 2, 3, 5, 7, 8), 0.08)), (0.56, 1, run((5, 8, 10, 12), 0.02, 1.2))]),
        ),
    }


def write(path: Path, peak: float, samples: Samples, speed: float = 1) -> None:
    gain = peak * 32767 / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, round(RATE * speed), 0, "NONE", ""))
        file.writeframes(array("h", (round(sample * gain) for sample in samples)).tobytes())


def write_all(folder: Path) -> None:
    for name, (peak, samples) in sounds().items():
        write(folder / f"{name}.wav", peak, samples)
        for take, speed in enumerate(RETAKES.get(name, ()), 2):
            write(folder / f"{name}.{take}.wav", peak, samples, speed)
