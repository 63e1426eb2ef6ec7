"""A tray of cubes. `faces` has one character for each cube, row by row, and "q" is the Qu cube."""

import re
from collections.abc import Iterator
from math import isqrt
from typing import TypeAlias

from game.core.grid import neighbours
from game.core.rules import LettersError

Path: TypeAlias = tuple[int, ...]

CUBE_COUNTS = (16, 25)


def letters_on(face: str) -> str:
    return "qu" if face == "q" else face


def spell(faces: str, path: Path) -> str:
    return "".join(letters_on(faces[cube]) for cube in path)


def touching(faces: str) -> tuple[tuple[int, ...], ...]:
    return neighbours(isqrt(len(faces)))


def parse_faces(text: str) -> str:
    """Cubes as people write them: in any case, with gaps between rows, and with Q or Qu."""
    letters = re.sub(r"[\s/,|-]", "", text)
    if not re.fullmatch("[A-Za-z]*", letters):
        raise LettersError("cubes take only the letters A to Z")
    # In a board of the right length, "qu" is a Qu cube and then a U cube.
    for faces in (letters.lower(), letters.replace("Qu", "q").lower(), letters.lower().replace("qu", "q")):
        if len(faces) in CUBE_COUNTS:
            return faces
    raise LettersError(f"a board needs 16 or 25 cubes, not {len(letters)} (q is the Qu cube)")


def paths_spelling(faces: str, word: str, reuse: bool, start: Path = ()) -> Iterator[Path]:
    """Every chain that begins with `start` and goes on to spell `word`."""
    if not word:
        yield start
        return
    for cube in touching(faces)[start[-1]] if start else range(len(faces)):
        letters = letters_on(faces[cube])
        if word.startswith(letters) and (reuse or cube not in start):
            yield from paths_spelling(faces, word[len(letters) :], reuse, (*start, cube))
