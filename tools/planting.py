"""Compare planted boards and racks with ordinary fair ones: python -m tools.planting [boards]"""

import sys
import time
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import mean, median
from typing import Any

from game.arcade.play.fair_deals import fair_number
from game.catalog import GAMES
from game.core.game import Game
from game.core.jobs import Job, finish
from game.core.parts.planting import WORDS_PLANTED, Planted
from game.core.rules import BOARD_NUMBERS
from lexicon import shipped

DUE = 12


def timed(job: Job[Planted]) -> tuple[Planted, list[float]]:
    """With the milliseconds of each step."""
    steps: list[float] = []
    while True:
        start = time.process_time()
        try:
            next(job)
        except StopIteration as end:
            return end.value, [*steps, (time.process_time() - start) * 1000]
        steps.append((time.process_time() - start) * 1000)


def describe(game: Game, states: list[Any]) -> str:
    deals = [game.rules.letters(state) for state in states]
    common = median(sum(map(shipped().is_common, game.rules.solve(each, shipped()))) for each in deals)
    vowels = mean(letter in shipped().language.vowels for letter in "".join(deals))
    return f"median {common:.0f} common words, {vowels:.0%} vowels"


def measure(game: Game, words: list[str], boards: int) -> Iterator[str]:
    assert game.planter
    dice, lexicon = Random(1), shipped()
    roll, words = partial(dice.choice, BOARD_NUMBERS), [*filter(game.planter.fits, words)]
    fair = [
        game.sprint.deal(finish(fair_number(game, {}, roll, lexicon)), lexicon.language)
        for _ in range(boards)
    ]
    runs = [
        timed(
            game.planter.plant(
                game.sprint.deal(roll(), lexicon.language), dice.sample(words, DUE), lexicon, dice
            )
        )
        for _ in range(boards)
    ]
    full = mean(len(planted.words) >= WORDS_PLANTED for planted, _ in runs)
    totals, longest = [sum(steps) for _, steps in runs], max(max(steps) for _, steps in runs)
    yield f"{game.id}: {full:.0%} hold {WORDS_PLANTED} of {DUE} due words"
    yield f"  planted: {describe(game, [planted.state for planted, _ in runs])}"
    yield f"  fair:    {describe(game, fair)}"
    yield f"  CPU: median {median(totals):.0f} ms, most {max(totals):.0f} ms, longest step {longest:.1f} ms"


def main() -> None:
    words = [word for word in shipped().starting_with("") if len(word) <= 8 and shipped().is_common(word)]
    for game in GAMES.values():
        if game.planter:
            print(*measure(game, words, int(sys.argv[1]) if sys.argv[1:] else 200), sep="\n")


if __name__ == "__main__":
    main()
