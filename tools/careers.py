"""Simulated players on real boards, to try the records on."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from random import Random

from game.arcade.progress.blind_spots import Board
from game.catalog import GAMES
from game.core.jobs import finish
from game.modes.cubes.rules import CubeRules
from lexicon import ChunkedLexicon
from lexicon.language import ENGLISH, language

CUBES = GAMES["bloggle"]


@cache
def real_boards(count: int) -> list[list[str]]:
    """The common words of each."""
    lexicon, rules = ChunkedLexicon(language(ENGLISH)), CUBES.rules
    assert isinstance(rules, CubeRules)
    words = (finish(rules.words(rules.deal({}, number), lexicon)) for number in range(1, count + 1))
    return [sorted(filter(lexicon.is_common, each)) for each in words]


def career(
    boards: Iterable[list[str]], seed: int, is_overlooked: Callable[[str], bool] = lambda _: False
) -> Iterator[Board]:
    """Long words are harder. Form varies by the day, some words never come, and stems come in families."""
    rng, knack = Random(seed), dict[str, float]()
    for words in boards:
        form, seen, found = 0.5 * rng.uniform(0.6, 1.4), dict[str, float](), []
        for word in words:
            luck = knack.setdefault(word, rng.uniform(0, 2)) * seen.setdefault(
                word[:3], rng.uniform(0.2, 1.8)
            )
            if rng.random() < form * luck * 0.65 ** (len(word) - 3) * (0.3 if is_overlooked(word) else 1):
                found.append(word)
        yield Board(found, [word for word in words if word not in found])
