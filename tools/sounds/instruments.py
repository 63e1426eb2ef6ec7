"""Each instrument turns a pitch in hertz, and the seconds for which it is held, into samples.

Tones are sums of sines that stop at `HIGHEST`, so none can alias.
"""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from tools.sounds.signals import RATE, Samples, band, filtered

HIGHEST = 8000


def times(seconds: float) -> Samples:
    return np.arange(int(seconds * RATE)) / RATE


def sine(cycles: Samples) -> Samples:
    return np.sin(2 * np.pi * cycles)


def shaped(samples: Samples, attack: float, release: float) -> Samples:
    """Eased out of silence and back into it."""
    t = np.arange(len(samples)) / RATE
    return samples * sine(np.minimum(t / attack, 1) / 4) ** 2 * np.minimum((t[-1] - t) / release, 1) ** 2


def noise(seconds: float, low: float, high: float) -> Samples:
    white = np.random.default_rng(int(low)).standard_normal(int(seconds * RATE))
    result = filtered(white, lambda hertz: band(hertz, low, high) * band(hertz, 1, HIGHEST, order=10))
    return result / result.std()


def struck(hertz: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Samples:
    """Modes are (multiple of the pitch, level, seconds to fade by e)."""
    t = times(seconds)
    result = np.zeros(len(t))
    for multiple, level, decay in modes:
        if hertz * multiple < HIGHEST:
            ringing = t[: int(8 * decay * RATE)]
            result[: len(ringing)] += level * np.exp(-ringing / decay) * sine(hertz * multiple * ringing)
    return result


def plucked(hertz: float, held: float, *, place: float, bright: float, decay: float, ring: float) -> Samples:
    """A string lacks the harmonics that have a node where it is plucked, and loses its high ones first."""
    modes = [
        (
            n * (1 + 2e-5 * n * n),
            np.sin(np.pi * n * place) / n / (1 + (n * hertz / bright) ** 2),
            decay / (1 + 0.12 * (n - 1) + (n * hertz / 2200) ** 2),
        )
        for n in range(1, 19)
    ]
    return shaped(struck(hertz, held + ring, modes), 0.004, ring)


def piano(hertz: float, held: float) -> Samples:
    """Under felt. A note's two strings are a shade apart, and one outlasts the other."""
    decay = 1.7 * (262 / hertz) ** 0.4
    modes = [
        (
            n * (1 + 1.5e-4 * n * n) * tuning,
            level * abs(np.sin(np.pi * n / 7.7)) / n**1.4 / (1 + (n * hertz / 2400) ** 2),
            life * decay / (1 + 0.25 * (n - 1)),
        )
        for n in range(1, 13)
        for tuning, level, life in ((1, 1, 0.3), (1.0009, 0.7, 1.2))
    ]
    return shaped(struck(hertz, held + 0.4, modes), 0.005, 0.4)


def electric_piano(hertz: float, held: float) -> Samples:
    """Frequency modulation that mellows as the note fades, and the ping of the tine."""
    t = times(held + 0.2)
    body = sine(hertz * t + (0.08 + 0.2 * np.exp(-t / 0.4)) * sine(hertz * t)) * np.exp(-t / 1.5)
    tine = struck(hertz, held + 0.2, [(7, 0.07, 0.09), (14, 0.03, 0.03)])
    return shaped((body + tine) * (1 + 0.1 * sine(4.2 * t)), 0.004, 0.2)


def vibraphone(hertz: float, held: float) -> Samples:
    bar = struck(hertz, held + 0.4, [(1, 1, 1.2), (2, 0.04, 0.5), (4, 0.22, 0.22), (10, 0.04, 0.03)])
    return shaped(bar * (1 + 0.18 * sine(4.8 * times(held + 0.4))), 0.003, 0.4)


def music_box(hertz: float, held: float) -> Samples:
    """Nothing damps a tooth of the comb, whose overtones are those of a bar fixed at one end."""
    modes = [(1, 1, 0.55), (1.002, 0.25, 0.8), (2, 0.12, 0.3), (3, 0.05, 0.2), (6.27, 0.13, 0.06)]
    return shaped(struck(hertz, max(held, 1.3), modes), 0.002, 0.6)


def sustained(
    hertz: float, held: float, *, harmonics: list[float], attack: float, vibrato: float, breath: float = 0
) -> Samples:
    """Blown or bowed. The vibrato comes in late, and the higher harmonics swell after the lower."""
    t = times(held + attack + 0.03)
    cycles = np.cumsum(hertz * (1 + vibrato * np.clip(t / 0.5 - 0.3, 0, 1) * sine(5.1 * t))) / RATE
    swell = 1 - 0.5 * np.exp(-t / (2 * attack))
    tone = sum(
        level * swell ** min(n, 3) * sine(n * cycles) / (1 + (n * hertz / 3500) ** 2)
        for n, level in enumerate(harmonics, 1)
        if n * hertz < HIGHEST
    )
    air = breath * noise(held + attack + 0.03, hertz, 3500) * (0.4 + np.exp(-t / 0.07)) if breath else 0
    return shaped((tone + air) * (0.55 + 0.45 * np.exp(-t / 1.2)), attack, attack + 0.06)


def strings(hertz: float, held: float) -> Samples:
    """Three players, never quite in tune."""
    harmonics = [n**-1.3 for n in range(1, 8)]
    return sum(
        level * sustained(hertz * tuning, held, harmonics=harmonics, attack=0.4, vibrato=0.001)
        for tuning, level in ((0.997, 0.5), (1, 1), (1.0037, 0.5))
    )


def drum(hertz: float, decay: float) -> Samples:
    """A skin's pitch falls as it slackens."""
    t = times(6 * decay)
    cycles = np.cumsum(hertz * (1 + 0.7 * np.exp(-t / 0.02))) / RATE
    return shaped((sine(cycles) + 0.2 * sine(2.3 * cycles)) * np.exp(-t / decay), 0.003, decay)


def hiss(low: float, high: float, attack: float, decay: float) -> Samples:
    return shaped(noise(6 * decay, low, high) * np.exp(-times(6 * decay) / decay), attack, decay)


INSTRUMENTS: dict[str, Callable[[float, float], Samples]] = {
    "guitar": partial(plucked, place=0.19, bright=2400, decay=1.2, ring=0.6),
    "steel guitar": partial(plucked, place=0.13, bright=3600, decay=1.4, ring=0.35),
    "ukulele": partial(plucked, place=0.23, bright=3000, decay=0.4, ring=0.12),
    "harp": partial(plucked, place=0.31, bright=2600, decay=0.9, ring=0.8),
    "bass": partial(plucked, place=0.2, bright=520, decay=1.1, ring=0.07),
    "piano": piano,
    "electric piano": electric_piano,
    "vibraphone": vibraphone,
    "music box": music_box,
    "flute": partial(
        sustained, harmonics=[1, 0.3, 0.13, 0.04, 0.02], attack=0.05, vibrato=0.004, breath=0.025
    ),
    "clarinet": partial(
        sustained, harmonics=[1, 0.04, 0.45, 0.07, 0.2, 0.04, 0.07], attack=0.035, vibrato=0.0015, breath=0.01
    ),
    "cello": partial(sustained, harmonics=[n**-1.15 for n in range(1, 15)], attack=0.12, vibrato=0.005),
    "synth": partial(sustained, harmonics=[1, 0.22, 0.28, 0.08, 0.1, 0.03, 0.04], attack=0.02, vibrato=0.004),
    "strings": strings,
    "kick": lambda hertz, held: drum(62, 0.07),
    "tom": lambda hertz, held: drum(147, 0.08),
    "rim": lambda hertz, held: shaped(struck(880, 0.1, [(1, 1, 0.016), (2.3, 0.4, 0.008)]), 0.002, 0.03),
    "brush": lambda hertz, held: hiss(900, 5000, 0.012, 0.07),
    "shaker": lambda hertz, held: hiss(3800, 7000, 0.014, 0.028),
    "cymbal": lambda hertz, held: hiss(5000, 7500, 0.004, 0.14),
}
