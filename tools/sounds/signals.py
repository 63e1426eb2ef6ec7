"""Filters and meters. Stereo samples have a row for each channel."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

Samples: TypeAlias = np.ndarray

RATE = 22050  # the mixer's own, so that nothing is resampled as the game plays
CLICK_BAND = (9000, 20000)  # above every instrument
# The two biquads with which ITU-R BS.1770 models the ear, at 48 kHz.
K_WEIGHTING = [
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
]


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(samples: Samples) -> float:
    """In decibels from full scale."""
    return float(20 * np.log10(np.abs(samples).max() + 1e-9))


def band(hertz: Samples, low: float, high: float, order: int = 2) -> Samples:
    return 1 / np.sqrt((1 + (low / (hertz + 1)) ** (2 * order)) * (1 + (hertz / high) ** (2 * order)))


def filtered(samples: Samples, response: Callable[[Samples], Samples]) -> Samples:
    """The samples are taken as a loop, so what rings past the end comes round to the start."""
    length = samples.shape[-1]
    return np.fft.irfft(np.fft.rfft(samples) * response(np.fft.rfftfreq(length, 1 / RATE)), length)


def click(stereo: Samples, at: int) -> float:
    """The peak within 5 ms, of what is too high to be music."""
    high = filtered(stereo[:, at - 4096 : at + 4096], lambda hertz: band(hertz, *CLICK_BAND, order=24))
    return peak(high[:, 4096 - RATE // 200 : 4096 + RATE // 200])


def momentary_loudness(stereo: Samples) -> Samples:
    """In LUFS, over 400 ms, ten times a second."""

    def weighting(hertz: Samples) -> Samples:
        z = np.exp(2j * np.pi * hertz / 48000)
        return np.prod([np.polyval(b, z) / np.polyval(a, z) for b, a in K_WEIGHTING], axis=0)

    step = RATE // 10
    power = (filtered(stereo[:, : stereo.shape[1] // step * step], weighting) ** 2).sum(axis=0)
    tenths = power.reshape(-1, step).mean(axis=1)
    return 10 * np.log10(np.convolve(tenths, np.full(4, 0.25), "valid") + 1e-12) - 0.691


def loudness(stereo: Samples) -> float:
    """In LUFS, leaving out what is more than 10 under the average."""
    power = 10 ** (momentary_loudness(stereo) / 10)
    return float(10 * np.log10(power[power > power.mean() / 10].mean()))
