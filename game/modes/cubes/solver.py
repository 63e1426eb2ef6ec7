"""Every word on a board, found by bisection."""

from bisect import bisect_left

from game.core.jobs import Job
from game.modes.cubes.board import letters_on, touching
from lexicon import Lexicon
from lexicon.base import AFTER_Z

SHORTEST_WORD = 3


def find_words(faces: str, lexicon: Lexicon, reuse: bool) -> Job[set[str]]:
    """Walks every chain, and turns back as soon as no word begins with it.

    The first four cubes choose a short sorted branch of the lexicon, and the rest of the walk bisects
    that branch alone. A board touches few branches, so most of the lexicon is never unpacked.
    """
    # For each cube, in alphabetical order: its neighbours' letters, and the bits that mark them as used.
    steps = [
        sorted([(letters_on(faces[cube]), cube, 0 if reuse else 1 << cube) for cube in cubes])
        for cubes in touching(faces)
    ]
    found: set[str] = set()
    walked: set[tuple[int, str]] = set()

    def walk(last: int, prefix: str, used: int, branch: list[str], index: int) -> None:
        """`index` is the first word that begins with `prefix`. It only ever moves on."""
        if reuse:
            # With reuse only the last cube matters, and without this a board of one letter never ends.
            if (last, prefix) in walked:
                return
            walked.add((last, prefix))
        word = branch[index]
        if word == prefix:
            found.add(word)
            index += 1
            word = branch[index]
            if not word.startswith(prefix):
                return
        for letters, cube, bit in steps[last]:
            if not used & bit:
                longer = prefix + letters
                if word < longer:
                    index = bisect_left(branch, longer, index)
                    word = branch[index]
                    if not word.startswith(prefix):
                        return
                if word.startswith(longer):
                    walk(cube, longer, used | bit, branch, index)

    def open_from(last: int, opening: str, used: int, lines: tuple[str, ...]) -> None:
        if lines[0] == opening:
            found.add(opening)
        index = 0
        for letters, cube, bit in steps[last]:
            if not used & bit:
                longer = opening + letters[0]
                if lines[index] < longer and (index := bisect_left(lines, longer, index)) == len(lines):
                    return
                if lines[index].startswith(longer):
                    branch, longer = lines[index].split(), opening + letters
                    branch.append(AFTER_Z)  # an end that no word reaches
                    if branch[first := bisect_left(branch, longer)].startswith(longer):
                        walk(cube, longer, used | bit, branch, first)

    def begin(last: int, prefix: str, used: int) -> None:
        for letters, cube, bit in steps[last]:
            if not used & bit:
                longer = prefix + letters
                if len(longer) < SHORTEST_WORD:
                    begin(cube, longer, used | bit)
                elif lines := lexicon.branches(longer):
                    open_from(cube, longer, used | bit, lines)

    for start, face in enumerate(faces):
        begin(start, letters_on(face), 1 << start)
        yield
    walked.clear()  # the functions refer to themselves, so only the garbage collector would free it
    return found
