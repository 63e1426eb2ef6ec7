"""Growing Words' balance and pace."""

from statistics import mean, median

from game.core.parts.rivals import BEAR
from game.modes.growing import GROWING
from game.modes.growing.options import BRISK
from tools.balance.check import Check
from tools.balance.ladder import Ladder, climb

SECONDS_A_TURN = 6  # assumed of a person: to choose a letter, find it and move it


def measure(deals: int) -> tuple[list[Ladder], list[Check]]:
    brisk = climb(GROWING, {BRISK.key: True}, deals)
    games = brisk.games[BEAR]
    won = [each for each in games if each.state.is_won]
    turns = median(each.turn for each in won or games)
    checks = [
        Check("The Bear wins brisk Growing Words on Normal", 100 * len(won) / len(games), 40, 60, "%"),
        Check(
            f"Its win takes {turns:.0f} turns, at {SECONDS_A_TURN} s each",
            turns * SECONDS_A_TURN / 60,
            13,
            17,
            " min",
        ),
        Check(
            "The plot at the end of its games",
            100 * mean(each.state.fullness for each in games),
            75,
            100,
            "% full",
        ),
    ]
    return [brisk, climb(GROWING, {}, deals), climb(GROWING, GROWING.daily_options, deals)], checks
