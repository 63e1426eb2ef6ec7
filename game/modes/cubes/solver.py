"""Every word on a board, found by bisection."""

from bisect import bisect_left

from game.core.jobs import Job
from game.modes.cubes.board import letters_on, touching
from lexicon import Lexicon
from lexicon.base import AFTER_Z

SHORTEST_WORD = 3


def find_words(faces: str, lexicon: Lexicon, reuse: bool) -> Job[set[str]]:
    """Walks every chain, and turns back as soon as no word begins with it.

    The first three cubes choose a short sorted branch of the lexicon, and the rest of the walk bisects
    that branch alone. A board touches few branches, so most of the lexicon is never unpacked.
    """
    # For each cube, in alphabetical order: its neighbours' letters, and the bits that mark them as used.
    steps = [
        sorted([(letters_on(faces[cube]), cube, 0 if reuse else 1 << cube) for cube in cubes])
        for cubes in touching(faces)
    ]
    found: set[str] = set()
    branches: dict[str, list[str]] = {}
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

    def open_from(last: int, prefix: str, used: int) -> None:
        for letters, cube, bit in steps[last]:
            if used & bit:
                continue
            longer = prefix + letters
            if len(longer) < SHORTEST_WORD:
                open_from(cube, longer, used | bit)
                continue
            if (branch := branches.get(longer)) is None:
                branch = branches[longer] = lexicon.starting_with(longer)
                branch.append(AFTER_Z)  # an end that no word reaches
            if len(branch) > 1:
                walk(cube, longer, used | bit, branch, 0)

    for start, face in enumerate(faces):
        open_from(start, letters_on(face), 1 << start)
        yield
    branches.clear()  # the two functions refer to themselves, so only the garbage collector would free it
    return found
