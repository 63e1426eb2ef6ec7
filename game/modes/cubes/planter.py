"""Words planted in a tray, along winding paths that share cubes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from random import Random

from game.core.jobs import Job
from game.core.parts.planting import WORDS_PLANTED, Planted, Planter, spare_letters
from game.core.words.letters import EMPTY
from game.modes.cubes.board import CUBE_COUNTS, Path, touching
from game.modes.cubes.rules import CubeRules, State
from game.modes.cubes.solver import SHORTEST_WORD
from lexicon import Lexicon

LAYOUTS = 60  # the most that are tried
BOARDS_JUDGED = 12  # the most that are solved, which is the slow part
STEPS = 600  # of the search for one word's path
USUAL_VOWELS = range(5, 9)
MOST_ALIKE = 3


class CubePlanter(Planter[State]):
    def __init__(self, rules: CubeRules) -> None:
        self._rules = rules

    def fits(self, word: str) -> bool:
        has_lone_q = word.count("q") > word.count("qu")
        return not has_lone_q and len(word) >= SHORTEST_WORD and len(_faces_of(word)) <= CUBE_COUNTS[0]

    def plant(self, opening: State, words: Sequence[str], lexicon: Lexicon, dice: Random) -> Job[Planted]:
        """Of the boards that hold the most words and look the most usual, the first that is fair."""
        vowels = lexicon.language.vowels
        boards: dict[tuple[int, int], list[Planted]] = {}
        for _ in range(LAYOUTS):
            cubes, laid = yield from _lay_out(len(opening.faces), words, dice)
            spare = spare_letters(opening.faces, cubes.replace(EMPTY, ""), vowels, dice)
            faces = "".join(spare.pop() if cube == EMPTY else cube for cube in cubes)
            board = Planted(replace(opening, faces=faces), laid)
            boards.setdefault((len(laid), -_oddness(faces, vowels)), []).append(board)
            if len(boards.get((min(len(words), WORDS_PLANTED), 0), ())) == BOARDS_JUDGED:
                break
        fairness: dict[Planted, float] = {}
        for board in boards[max(boards)][:BOARDS_JUDGED]:
            fairness[board] = yield from self._rules.fairness(board.state, lexicon)
            if fairness[board] >= 1:
                break
        return max(fairness, key=fairness.__getitem__)

    def cells_of(self, state: State, word: str) -> Path:
        return self._rules.path_of(state, word)

    def attempt_on(self, cells: Path) -> Path:
        return cells


def _faces_of(word: str) -> str:
    return word.replace("qu", "q")


def _oddness(faces: str, vowels: str) -> int:
    count = sum(face in vowels for face in faces)
    too_many_alike = max(max(map(faces.count, faces)) - MOST_ALIKE, 0)
    return too_many_alike + min(abs(count - usual) for usual in USUAL_VOWELS)


def _lay_out(count: int, words: Sequence[str], dice: Random) -> Job[tuple[str, tuple[str, ...]]]:
    """A tray with gaps, and the words in it."""
    cubes, laid = EMPTY * count, list[str]()
    for word in words:
        faces = _faces_of(word)
        path = _path_for(faces, cubes, dice)
        while path is None and not laid:  # an empty tray has room for any word that fits
            yield
            path = _path_for(faces, cubes, dice)
        if path:
            cubes = "".join(faces[path.index(at)] if at in path else cube for at, cube in enumerate(cubes))
            laid.append(word)
        if len(laid) == WORDS_PLANTED:
            break
        yield
    return cubes, tuple(laid)


def _path_for(faces: str, cubes: str, dice: Random) -> Path | None:
    """It takes a cube that already has the letter where it can, to leave room for other words."""

    def walk(path: Path) -> Iterator[Path]:
        yield path
        if len(path) < len(faces):
            near = touching(cubes)[path[-1]] if path else range(len(cubes))
            open_to_it = [at for at in near if at not in path and cubes[at] in (EMPTY, faces[len(path)])]
            for at in sorted(open_to_it, key=lambda at: (cubes[at] == EMPTY, dice.random())):
                yield from walk((*path, at))

    if sum(max(faces.count(face) - cubes.count(face), 0) for face in {*faces}) > cubes.count(EMPTY):
        return None
    return next((path for path in islice(walk(()), STEPS) if len(path) == len(faces) and _winds(path)), None)


def _winds(path: Path) -> bool:
    """A word in a straight line could be read at a glance."""
    return len({end - start for start, end in pairwise(path)}) > 1 or len(path) < SHORTEST_WORD
