"""Print how many levels of Growing Words the bot clears at each difficulty, on boards 1 to 5.

usage: python3 -m tools.bot_levels
"""

from game.core.jobs import finish
from game.modes.growing import GROWING
from game.modes.growing.options import DIFFICULTY
from lexicon import shipped


def levels_cleared(difficulty: str, number: int) -> int:
    rules = GROWING.rules
    state = rules.deal({DIFFICULTY.key: difficulty}, number)
    while not rules.is_over(state):
        state, _ = rules.apply(state, finish(GROWING.bot(state, shipped())))
    return int(state.level - 1)


if __name__ == "__main__":
    for difficulty, name in DIFFICULTY.choices.items():
        print(name, *(levels_cleared(difficulty, number) for number in range(1, 6)), flush=True)
