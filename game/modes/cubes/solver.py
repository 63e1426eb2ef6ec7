"""Every word on a board, found by bisection."""

from bisect import bisect_left
from collections.abc import Iterator

from game.core.jobs import Job
from game.modes.cubes.board import letters_on, touching
from lexicon import Lexicon

SHORTEST_WORD = 3


def find_words(faces: str, lexicon: Lexicon, reuse: bool) -> Job[set[str]]:
    """Walks every chain, and turns back as soon as no word begins with it.

    The first three cubes choose a short sorted branch of the lexicon, and the rest of the walk bisects
    that branch alone. A board touches few branches, so most of the lexicon is never unpacked.
    """
    # For each cube: its neighbours, their letters, and the bit that marks each as used.
    steps = [
        [(cube, letters_on(faces[cube]), 0 if reuse else 1 << cube) for cube in cubes]
        for cubes in touching(faces)
    ]
    found: set[str] = set()
    branches: dict[str, list[str]] = {}
    walked: set[tuple[int, str]] = set()

    def walk(last: int, prefix: str, used: int, branch: list[str], first: int) -> None:
        if reuse:
            # With reuse only the last cube matters, and without this a board of one letter never ends.
            if (last, prefix) in walked:
                return
            walked.add((last, prefix))
        if branch[first] == prefix:
            found.add(prefix)
            first += 1
            if not branch[first].startswith(prefix):
                return
        for cube, letters, bit in steps[last]:
            if not used & bit:
                longer = prefix + letters
                index = bisect_left(branch, longer, first)
                if branch[index].startswith(longer):
                    walk(cube, longer, used | bit, branch, index)

    def openings(cube: int, prefix: str, used: int) -> Iterator[tuple[int, str, int]]:
        for following, letters, bit in steps[cube]:
            if not used & bit:
                if len(prefix + letters) >= SHORTEST_WORD:
                    yield following, prefix + letters, used | bit
                else:
                    yield from openings(following, prefix + letters, used | bit)

    for start, face in enumerate(faces):
        for last, prefix, used in openings(start, letters_on(face), 1 << start):
            if prefix not in branches:
                branches[prefix] = [*lexicon.starting_with(prefix), "{"]  # an end that no word reaches
            if len(branches[prefix]) > 1:
                walk(last, prefix, used, branches[prefix], 0)
        yield
    return found
