"""The six pieces, by the name of their place. `notation.py` explains how to read them.

The effects are in C major pentatonic, so each piece has one of the six keys that hold those five notes.
"""

from tools.sounds.notation import Part, Piece, Section

FOUR_BEAT_LIFT = [
    Part("kick", "x:2 o:2 x:2 o o", -2),
    Part("tom", "-:3 o -:2 x:2", 0, -0.2),
    Part("shaker", "o x o x o x o x", -4, 0.3),
    Part("rim", "-:2 x:3 o x:2", -6, -0.3),
]
SIX_QUAVER_LIFT = [
    Part("kick", "x:3 o:2 o", -2),
    Part("tom", "-:2 o x:3", 0, -0.2),
    Part("shaker", "x o o x o o", -4, 0.3),
    Part("rim", "-:3 x:2 o", -7, -0.3),
]
WALTZ_LIFT = [
    Part("kick", "x:4 o o", -2),
    Part("tom", "-:2 x:2 o:2", 0, -0.2),
    Part("shaker", "x o x o x o", -4, 0.3),
]


def hall() -> Piece:
    """F major. A slow groove, with a mellow synthesiser for the cabinets."""
    opening = "- A4 C5 D5 E5:3 C5 | G5:3 E5 C5:4 | - D5 F5 G5 A5:3 F5 | G5:6 -:2 |"
    question = "- A5 G5 F5 E5:2 D5:2 | E5:3 C5 A4:4 | Bb4 D5 F5:2 E5 D5:2 C5 | D5:2 C5:4 -:2"
    answer = "- A5 C6 A5 G5:2 F5:2 | D5:3 F5 A5:4 | G5 F5 D5:2 E5:2 G5:2 | F5:6 -:2"
    bridge = """F5:4 D5:2 A5:2 | G5:6 E5:2 | E5:4 C5:2 G5:2 | F5:6 -:2 |
        D5:3 F5 Bb5:2 A5:2 | G5:3 E5 C5:2 E5:2 | F5:3 G5 A5:2 D5:2 | F5:4 E5:2 -:2"""
    band = [
        Part("electric piano", "X:3 X:5 | X:4 - X:3", -5, -0.3),
        Part("bass", "R:3 R F:2 R:2 | R:4 - R F:2", -3),
        Part("kick", "x:5 o:3 | x:3 o x:4", -12),
        Part("brush", "-:2 x:4 x:2", -19, 0.1),
        Part("shaker", "x o x o x o x o", -23, 0.4),
    ]
    sparkle = Part("music box", "-:8 | -:5 4 5 6 | -:8 | -:4 6 5 4 5", -11, 0.5, 1)
    floating = [
        Part("vibraphone", bridge, 0, 0.2),
        Part("strings", "X:4 X:4", -7, 0.3),
        Part("electric piano", "1 2 3 4 3 2 3 2", -6, -0.4),
        Part("bass", "R:6 F:2", -4),
        Part("shaker", "-:2 x:3 o x:2", -24, 0.4),
    ]
    start = "Fmaj7 | Am7 | Bbmaj7 | C7sus C7 |"
    sections = [
        Section(start + "Dm7 | Am7 | Gm7 | C7sus", [Part("synth", opening + question, -1), *band]),
        Section("Bbmaj7 | C6 | Am7 | Dm7 | Gm7 | Am7 | Bbmaj7 | C7sus C7", floating),
        Section(
            start + "Dm7 | Bbmaj7 | Gm7 C7 | F6 C7sus", [Part("synth", opening + answer, -1), sparkle, *band]
        ),
    ]
    return Piece(84, 8, 0.16, 1.7, sections, FOUR_BEAT_LIFT)


def kitchen() -> Piece:
    """C major. A clarinet potters about over a ukulele."""
    opening = "E4 G4 C5:2 - B4 C5:2 | B4:3 G4 E4:2 -:2 | F4 A4 C5:2 - D5 C5:2 | G4:6 -:2 |"
    question = "A4 C5 F5:2 E5 D5 C5:2 | E5:2 C5 A4:3 -:2 | F#4 A4 D5:2 C5:2 A4:2 | B4:2 G4:4 -:2"
    answer = "A4 C5 F5:2 E5 D5 C5:2 | E5:2 G5:2 E5:2 C#5:2 | D5:2 A4:2 B4:2 D5:2 | C5:6 -:2"
    bridge = """A5:4 F5:2 A5:2 | Ab5:4 F5:2 D5:2 | G5:3 E5 B4:2 D5:2 | C#5:4 E5:2 -:2 |
        F5:3 E5 D5:2 A5:2 | G5:3 E5 C5:4 | D5:2 E5:2 F#5:2 A5:2 | G5:4 -:4"""
    band = [
        Part("ukulele", "X:2 X X:2 X X:2", -5, -0.35),
        Part("bass", "R:3 - F:3 -", -3),
        Part("brush", "-:2 x:4 x o", -20, 0.3),
    ]
    picking = [Part("ukulele", "1 3 2 4 1 3 2 4", -5, -0.35), Part("bass", "R:4 F:2 R:2", -4)]
    spoons = Part("rim", "-:2 x:4 x:2 | -:2 x:3 o x:2", -21, 0.5)
    start = "C | Em | F | C |"
    away, home = start + "F | Am | D7 | G7", start + "F | C A7 | Dm7 G7 | C"
    sections = [
        Section(away, [Part("clarinet", opening + question, -1, 0.15), *band]),
        Section(home, [Part("music box", opening + answer, -1, 0.2, 1), spoons, *band]),
        Section(
            "F | Fm6 | Em7 | A7 | Dm7 | Am7 | D7 | G7",
            [Part("vibraphone", bridge, 0, 0.2), Part("clarinet", "3:8", -8, 0.4), *picking],
        ),
        Section(home, [Part("clarinet", opening + answer, -1, 0.15), spoons, *band]),
    ]
    return Piece(108, 8, 0.24, 1.0, sections, FOUR_BEAT_LIFT)


def cabin() -> Piece:
    """E minor. A slow waltz for a guitar on the porch, and a flute across the water."""
    opening = "B4:3 E5 F#5:2 | G5:4 E5:2 | D5:3 B4 G4:2 | A4:6 |"
    question = "C5:3 B4 A4:2 | B4:2 E5:2 G5:2 | E5:3 D5 C5:2 | B4:4 -:2"
    answer = "C5:3 E5 A5:2 | G5:3 F#5 E5:2 | D5:2 B4:2 F#5:2 | E5:4 -:2"
    bridge = """G5:4 A5 G5 | F#5:4 D5:2 | B5:4 A5 G5 | E5:4 -:2 |
        E5:2 G5:2 A5:2 | D5:3 E5 D5:2 | C5:2 E5:2 A4:2 | B4:4 -:2"""
    porch = [Part("guitar", "1:2 2 3 2 3 | 1 2 3 4 3:2", -3, -0.35), Part("bass", "R:6", -5)]
    mist = Part("strings", "X:6", -9, 0.35)
    stars = Part("music box", "-:6 | -:3 6:3 | -:6 | -:2 5:2 4:2", -13, 0.6, 1)
    start = "Em | Cmaj7 | G | D |"
    away, home = start + "Am | Em | Am7 | Bsus B7", start + "Am | Cmaj7 | Bm7 | Em"
    sections = [
        Section(away, [Part("steel guitar", opening + question, 0, 0.2), *porch]),
        Section(home, [Part("flute", opening + answer, -1, 0.15), stars, *porch]),
        Section(
            "C | D | G | Cmaj7 | Am7 | G | Am | Bsus B7",
            [
                Part("flute", bridge, -1, 0.15),
                Part("guitar", "-:2 X:2 X:2", -5, -0.35),
                Part("bass", "R:4 F:2", -4),
                Part("brush", "-:2 x:2 o:2", -23, 0.3),
                mist,
            ],
        ),
        Section(home, [Part("steel guitar", opening + answer, 0, 0.2), mist, stars, *porch]),
    ]
    return Piece(80, 6, 0, 2.4, sections, WALTZ_LIFT)


def card_room() -> Piece:
    """D minor. A quartet swings quietly in the corner."""
    opening = "- A4 D5 E5 F5:2 E5 D5 | A5:3 F5:3 -:2 | - Bb4 D5 F5 A5:2 G5 F5 | E5:5 -:3 |"
    question = "- A4 C5 E5 G5:2 F5 E5 | F5:3 D5:3 -:2 | G5:2 E5 D5 Bb4:2 D5:2 | C#5:3 A4:3 -:2"
    answer = "- C5 E5 G5 A5:2 G5 E5 | F5:3 D5:3 F5:2 | E5:2 D5 Bb4 C#5:2 E5:2 | D5:5 -:3"
    bridge = """G4:3 Bb4 Eb5:4 | D5:2 C5:2 A4:3 - | F4:3 A4 D5:4 | C5:2 Bb4:4 -:2 |
        Bb4:3 D5 F5:4 | E5:2 D5:2 Bb4:3 - | G4:2 Bb4:2 D5:2 E5:2 | C#5:5 -:3"""
    brushes = [Part("brush", "o:2 x:2 o:2 x o", -18, 0.2), Part("cymbal", "x:2 x o x:2 x o", -24, 0.45)]
    comping = Part("piano", "X:3 X:2 -:3 | - X:3 - X:3", -5, -0.4)
    in_two = [comping, Part("bass", "R:4 F:3 R", -3), *brushes]
    walking = [comping, Part("bass", "R:2 R:2 F:2 N:2 | R:2 T:2 F:2 R:2", -2), *brushes]
    start = "Dm | Dm7 | Gm7 | C7 |"
    away, home = start + "Fmaj7 | Bbmaj7 | Em7b5 | A7", start + "Fmaj7 | Bbmaj7 | Em7b5 A7 | Dm6"
    sections = [
        Section(away, [Part("vibraphone", opening + question, 0, 0.2), *in_two]),
        Section(home, [Part("vibraphone", opening + answer, 0, 0.2), *walking]),
        Section(
            "Cm7 | F7 | Bbmaj7 | Bb6 | Gm7 | C7 | Em7b5 | A7", [Part("clarinet", bridge, -1, 0.2), *walking]
        ),
        Section(home, [Part("piano", opening + answer, 0, 0.1), Part("vibraphone", "X:4 X:4", -10), *in_two]),
    ]
    return Piece(112, 8, 0.3, 1.2, sections, FOUR_BEAT_LIFT)


def garden() -> Piece:
    """G major. A lilt in six-eight, for flute and harp."""
    opening = "D5:2 G5 B5:2 A5 | G5:2 E5 C5:3 | B4 D5 G5 G5 F#5 G5 | A5:5 - |"
    question = "B5:2 G5 E5:2 G5 | A5 G5 E5 C5:2 E5 | A4 C5 E5 A5:2 G5 | F#5:2 E5 D5:2 -"
    answer = "B5:2 G5 E5:2 G5 | C6 B5 A5 G5:2 E5 | D5:2 G5 F#5:2 A5 | G5:5 -"
    bridge = """E4:3 G4:2 B4 | D5:3 B4:3 | C5:3 E5:2 C5 | B4:5 - |
        A4:3 C5:2 F5 | E5:3 C5:3 | C5:2 B4 A4:2 G4 | A4:5 -"""
    harp = [Part("harp", "1 2 3 4 3 2 | 1 3 4 5 4 3", -4, -0.4), Part("bass", "R:3 F:3 | R:6", -5)]
    breeze = Part("shaker", "x:2 o x o o", -24, 0.45)
    start = "G | C | G | D |"
    away, home = start + "Em | C | Am7 | D", start + "Em | C | G D | G"
    shade = [Part("harp", "X:3 4 5 6", -5, -0.4), Part("strings", "X:6", -7, 0.4), Part("bass", "R:6", -5)]
    sections = [
        Section(away, [Part("flute", opening + question, -1, 0.15), *harp]),
        Section(home, [Part("music box", opening + answer, -1, 0.25), breeze, *harp]),
        Section("Em | Bm | C | G | F | C | Am7 | Dsus D", [Part("clarinet", bridge, -1, 0.1), *shade]),
        Section(
            home,
            [Part("flute", opening + answer, -1, 0.15), Part("strings", "X:3 X:3", -10, 0.4), breeze, *harp],
        ),
    ]
    return Piece(90, 6, 0, 1.8, sections, SIX_QUAVER_LIFT)


def study() -> Piece:
    """A minor. A piano thinks its way round the circle of fifths, and a cello answers."""
    opening = "E5:3 A5 G5 E5 C5:2 | F5:6 E5 D5 | D5:3 G5 F5 D5 B4:2 | E5:6 -:2 |"
    question = "C5:3 F5 E5 C5 A4:2 | D5:4 F5:2 D5:2 | B4:3 A4 B4:2 D5:2 | B4:2 G#4:4 -:2"
    answer = "A5:3 G5 F5 E5 C5:2 | D5:3 E5 F5:2 A5:2 | E5:3 D5 B4:2 G#4:2 | A4:6 -:2"
    bridge = """G3:2 C4:2 E4:4 | D4:3 B3 G3:4 | A3:2 C4:2 F4:3 E4 | E4:6 -:2 |
        F4:4 E4:2 D4:2 | E4:3 C4 A3:4 | B3:2 D4:2 F4:2 D4:2 | B3:6 -:2"""
    desk = [Part("piano", "- 1 2 3:3 2:2 | - 1 2 3 4:2 2:2", -4, -0.3), Part("piano", "R:8", -5, -0.1)]
    clock = Part("rim", "x:2 o:2 x:2 o:2", -26, 0.6)
    start = "Am | Dm7 | G7 | Cmaj7 |"
    sections = [
        Section(start + "Fmaj7 | Bm7b5 | Esus | E7", [Part("piano", opening + question, 0, 0.15), *desk]),
        Section(
            "C | G | F | C | Dm | Am | Bm7b5 | Esus E",
            [
                Part("cello", bridge, -1, 0.25),
                Part("piano", "4 5 6 5 4 5 6 5", -5, -0.3),
                Part("bass", "R:4 R:4", -6),
                clock,
            ],
        ),
        Section(
            start + "Fmaj7 | Dm | E7 | Am",
            [Part("music box", opening + answer, -1, 0.15), Part("cello", "1:8", -9, 0.4), *desk],
        ),
    ]
    return Piece(75, 8, 0, 1.6, sections, FOUR_BEAT_LIFT)


PIECES = {
    "hall": hall(),
    "kitchen": kitchen(),
    "cabin": cabin(),
    "card-room": card_room(),
    "garden": garden(),
    "study": study(),
}
