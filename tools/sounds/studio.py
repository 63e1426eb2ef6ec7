"""Plays a score on the instruments, in a room, and masters it as a loop."""

from functools import lru_cache
from random import Random

import numpy as np

from tools.sounds.instruments import INSTRUMENTS, noise, times
from tools.sounds.notation import Part, Piece, notes
from tools.sounds.signals import RATE, Samples, band, filtered, gain, loudness

LOUDNESS, LIFT_LOUDNESS = -28, -32  # LUFS
# With five effects at their loudest, these two peaks stay under full scale.
MUSIC_PEAK, LIFT_PEAK = 0.135, 0.085
STRUM = 0.011  # seconds between the notes of a chord
LOOSENESS = 0.008  # how many seconds late a player may be
LONGEST_TAIL = 3 * RATE
DRY = {"bass", "kick"}  # an echo would only blur these


def record(piece: Piece) -> Samples:
    dice = Random(1)
    lengths = [_bar(piece) * len(section.chords.split("|")) for section in piece.sections]
    dry, wet = np.zeros((2, 2, sum(lengths)))
    for number, section in enumerate(piece.sections):
        for part in section.parts:
            track = _play(piece, part, section.chords, dice)
            _add_round(dry if part.instrument in DRY else wet, track, sum(lengths[:number]))
    mix = filtered(dry + wet + 0.4 * _echo(wet, piece.room), _tone_control)
    return _limited(mix * gain(LOUDNESS - loudness(mix)), MUSIC_PEAK)


def record_lift(piece: Piece) -> Samples:
    dice = Random(1)
    mix = np.zeros((2, _bar(piece)))
    for part in piece.lift:
        _add_round(mix, _play(piece, part, "C", dice), 0)
    return _limited(mix * gain(LIFT_LOUDNESS - loudness(mix)), LIFT_PEAK)


def _bar(piece: Piece) -> int:
    """In whole samples, so that the lift never drifts from its piece."""
    return round(piece.quavers * 30 / piece.tempo * RATE)


@lru_cache(maxsize=400)
def _sound(instrument: str, pitch: int, held: float) -> Samples:
    return INSTRUMENTS[instrument](440 * 2 ** ((pitch - 69) / 12), held)


def _play(piece: Piece, part: Part, chords: str, dice: Random) -> Samples:
    def seconds(quavers: float) -> float:
        return (quavers + piece.swing * (quavers % 2 == 1)) * 30 / piece.tempo

    length = _bar(piece) * len(chords.split("|"))
    track = np.zeros(length + LONGEST_TAIL)
    for note in notes(part, chords, piece.quavers):
        held = round(seconds(note.start + note.length) - seconds(note.start), 3)
        stress = 1 if note.start % piece.quavers == 0 else 0.8 if note.length == 1 else 0.9
        for place, pitch in enumerate(note.pitches):
            sound = _sound(part.instrument, pitch, held)
            start = int((seconds(note.start) + place * STRUM + dice.uniform(0, LOOSENESS)) * RATE)
            track[start : start + len(sound)] += sound * note.force * stress * dice.uniform(0.86, 1)
    track *= gain(part.decibels) / np.sqrt((track**2).sum() / length)
    angle = (part.pan + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], track)


def _add_round(loop: Samples, track: Samples, start: int) -> None:
    """Whatever overruns the end comes round to the start."""
    while track.size:
        fits, track = np.split(track, [loop.shape[1] - start], axis=1)
        loop[:, start : start + fits.shape[1]] += fits
        start = 0


def _echo(stereo: Samples, seconds: float) -> Samples:
    """A room's answer to a clap is noise that dies away, its treble first, and differs for each ear."""
    t = times(seconds)
    body, air = (
        np.exp(-6.9 * t / life) * noise(2 * seconds + 0.1, low, high)[: 2 * len(t)].reshape(2, -1)
        for low, high, life in ((250, 2000, seconds), (2000, 5000, seconds / 2))
    )
    clap = (body + 0.6 * air) * np.clip(t / 0.02 - 0.7, 0, 1)
    response = np.fft.rfft(clap, stereo.shape[1])
    echo = filtered(stereo.mean(axis=0), lambda _: response)
    return echo * stereo.std() / echo.std()


def _tone_control(hertz: Samples) -> Samples:
    """No rumble, and a dip where chords and bass would crowd each other."""
    return band(hertz, 45, 9000) * (1 - 0.25 * np.exp(-(np.log2((hertz + 1) / 240) ** 2) / 0.5))


def _limited(stereo: Samples, ceiling: float) -> Samples:
    """Eases the level down around any peak over the ceiling."""
    step = RATE // 100
    starts = np.arange(0, stereo.shape[1], step)
    allowed = ceiling / np.maximum(np.maximum.reduceat(np.abs(stereo).max(axis=0), starts), ceiling)
    lowest = np.min([np.roll(allowed, shift) for shift in range(-4, 5)], axis=0)
    smooth = np.mean([np.roll(lowest, shift) for shift in range(-3, 4)], axis=0)
    return stereo * np.interp(np.arange(stereo.shape[1]), starts, smooth, period=stereo.shape[1])
