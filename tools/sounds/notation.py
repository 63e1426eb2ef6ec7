"""How the scores are written.

A line is bars parted by `|`, and repeats until its section ends. A note is `NAME:quavers`, and lasts one
quaver if it does not say. These are the names:

    C5, F#4, Bb3   a pitch
    -              a rest
    R, T, F, O     in the bass: the root, third, fifth and octave of the chord
    N              in the bass: a semitone under the next bar's root
    1 to 9         the chord's notes, upwards from the G below middle C
    X              the whole chord
    x, o           a drum, struck firmly and lightly
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "7sus": (0, 5, 7, 10),
    "m7b5": (0, 3, 6, 10),
}
LOWEST_ROOT, LOWEST_IN_A_CHORD = 36, 55  # as MIDI numbers; chords any lower turn to mud


class Part(NamedTuple):
    instrument: str
    line: str
    decibels: float  # its average level, where a tune is 0
    pan: float = 0
    octave: int = 0


class Section(NamedTuple):
    chords: str  # two chords in a bar have half of it each
    parts: list[Part]


class Piece(NamedTuple):
    tempo: int  # crotchets in a minute
    quavers: int  # in a bar
    swing: float  # how late the off-beats fall, in quavers
    room: float  # seconds for an echo to die
    sections: list[Section]
    lift: list[Part]  # one bar of drums, which the game adds when play is tense


class Note(NamedTuple):
    start: float  # in quavers
    length: float
    pitches: list[int]
    force: float


def notes(part: Part, chords: str, quavers: int) -> Iterator[Note]:
    harmony, bars = [bar.split() for bar in chords.split("|")], part.line.split("|")
    for number, names in enumerate(harmony):
        bar, at = bars[number % len(bars)], 0.0
        following = harmony[(number + 1) % len(harmony)][0]
        for written in bar.split():
            name, _, count = written.partition(":")
            length = float(count or 1)
            if name != "-":
                pitches = _pitches(name, names[int(at * len(names) / quavers) % len(names)], following)
                moved = [pitch + 12 * part.octave for pitch in pitches]
                yield Note(number * quavers + at, length, moved, 0.5 if name == "o" else 1)
            at += length
        if at != quavers:
            raise ValueError(f"The bar '{bar.strip()}' has {at:g} quavers, and should have {quavers}")


def _pitches(name: str, chord: str, following: str) -> list[int]:
    root, quality = _split(chord)
    steps = CHORDS[quality]
    bass = LOWEST_ROOT + root
    # A chord of four notes leaves its root to the bass.
    voicing = sorted(LOWEST_IN_A_CHORD + (root + step - LOWEST_IN_A_CHORD) % 12 for step in steps[-3:])
    if name.isdigit():
        octave, place = divmod(int(name) - 1, len(voicing))
        return [voicing[place] + 12 * octave]
    if name[0] in LETTERS and name[-1].isdigit():
        semitone, octave_name = _split(name)
        return [semitone + 12 * (int(octave_name) + 1)]
    return {
        "R": [bass],
        "T": [bass + steps[1]],
        "F": [bass + steps[2]],
        "O": [bass + 12],
        "N": [LOWEST_ROOT + _split(following)[0] - 1],
        "X": voicing,
        "x": [0],
        "o": [0],
    }[name]


def _split(name: str) -> tuple[int, str]:
    """Semitones above C, and the rest of the name."""
    if not (match := re.fullmatch(r"([A-G])([#b]?)(.*)", name)):
        raise ValueError(f"'{name}' is not a note or a chord")
    return LETTERS[match[1]] + {"#": 1, "b": -1, "": 0}[match[2]], match[3]
