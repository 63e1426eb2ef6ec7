"""Every word on a board, found by bisection."""

from game.core.jobs import Job
from game.modes.cubes.board import letters_on, touching
from lexicon import Lexicon

SHORTEST_WORD = 3


def find_words(faces: str, lexicon: Lexicon, reuse: bool) -> Job[set[str]]:
    """Walks every chain, and turns back as soon as no word begins with it.

    The lexicon bisects for the words that begin with the first few cubes, and parts them by their next
    letter. That leaves a short branch, and the rest of the walk looks in that branch alone.
    """
    # For each cube: its neighbours' letters, and the bits that mark them as used.
    cubes = [(letters_on(face), cube, 0 if reuse else 1 << cube) for cube, face in enumerate(faces)]
    steps = [[cubes[cube] for cube in near] for near in touching(faces)]
    first_steps = [[(letters.title(), cube, bit) for letters, cube, bit in near] for near in steps]
    found: set[str] = set()
    walked: set[tuple[int, str, str]] = set()

    def walk(last: int, stem: str, rest: str, used: int, twig: str) -> None:
        """`twig` is part of the stem's branch. `rest` has a capital, so it matches only from the stem."""
        if reuse:
            # With reuse only the last cube matters, and without this a board of one letter never ends.
            if (last, stem, rest) in walked:
                return
            walked.add((last, stem, rest))
        if rest + " " in twig:
            found.add(stem + rest.lower())
        for letters, cube, bit in steps[last]:
            if letters in twig and not used & bit and rest + letters in twig:
                walk(cube, stem, rest + letters, used | bit, twig)

    chains, forks = [*cubes], lexicon.forks
    while chains:
        prefix, last, used = chains.pop()
        fork = forks[prefix]
        if "" in fork:
            found.add(prefix)
        for letters, cube, bit in steps[last]:
            if letters in fork and not used & bit:
                if branch := fork[letters]:
                    if branch[0] == " ":
                        found.add(prefix + letters)
                    for rest, following, its_bit in first_steps[cube]:
                        if rest in branch and not used & its_bit:
                            twig = branch[branch.find(rest) : branch.find(" ", branch.rfind(rest)) + 1]
                            walk(following, prefix + letters, rest, used | bit | its_bit, twig)
                else:
                    chains.append((prefix + letters, cube, used | bit))
            elif letters == "qu" and "q" in fork and not used & bit:  # two letters take a fork of their own
                chains.append((prefix + letters, cube, used | bit))
        yield
    walked.clear()  # `walk` refers to itself, so only the garbage collector would free it
    return {word for word in found if len(word) >= SHORTEST_WORD}
