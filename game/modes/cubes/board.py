"""A tray of cubes. `faces` has one character for each cube, row by row, and "q" is the Qu cube."""

import re
from collections.abc import Iterator
from math import isqrt
from typing import TypeAlias

from game.core.rules import LettersError
from game.core.words.letters import letters_allowed, written_as_tiles
from game.i18n import tr
from game.modes.cubes.grid import neighbours
from lexicon import Language

Path: TypeAlias = tuple[int, ...]

CUBE_COUNTS = (16, 25)


def letters_on(face: str) -> str:
    return "qu" if face == "q" else face


def spell(faces: str, path: Path) -> str:
    return "".join(letters_on(faces[cube]) for cube in path)


def touching(faces: str) -> tuple[tuple[int, ...], ...]:
    return neighbours(isqrt(len(faces)))


def parse_faces(text: str, language: Language) -> str:
    """Cubes as people write them: in any case, with gaps between rows, and with Q or Qu."""
    written = re.sub(r"[\s/,|-]", "", text)
    letters = written_as_tiles(written)
    if letters and not language.can_spell(letters):
        raise LettersError(tr("cubes take only the letters {letters}", letters=letters_allowed(language)))
    # In a board of the right length, "qu" is a Qu cube and then a U cube.
    for faces in (letters, written_as_tiles(written.replace("Qu", "q")), letters.replace("qu", "q")):
        if len(faces) in CUBE_COUNTS:
            return faces
    raise LettersError(tr("a board needs 16 or 25 cubes, not {count} (q is the Qu cube)", count=len(letters)))


def paths_spelling(faces: str, word: str, reuse: bool, start: Path = ()) -> Iterator[Path]:
    """Every chain that begins with `start` and goes on to spell `word`."""
    # Without this, one letter too many on a board of few letters would try billions of chains.
    dead_ends: set[tuple[int, int, frozenset[int]]] = set()

    def extend(path: Path, rest: str) -> Iterator[Path]:
        if not rest:
            yield path
            return
        for cube in touching(faces)[path[-1]] if path else range(len(faces)):
            letters = letters_on(faces[cube])
            if rest.startswith(letters) and (reuse or cube not in path):
                position = (cube, len(rest), frozenset(() if reuse else path))
                if position not in dead_ends:
                    dead_ends.add(position)
                    for whole in extend((*path, cube), rest[len(letters) :]):
                        dead_ends.discard(position)
                        yield whole

    return extend(start, word)
