"""The cube games' balance."""

from statistics import mean

from game.i18n import tr
from game.modes.cubes import BLOGGLE, LOGGLE
from tools.balance.check import Check
from tools.balance.ladder import Ladder, climb

WORDS_IN_THREE_MINUTES = (8, 16, 28, 45, 70)


def measure(deals: int) -> tuple[list[Ladder], list[Check]]:
    bloggle = climb(BLOGGLE, {}, deals)
    checks = [
        Check(
            f"{tr(rival.name)}'s words in BLoggle",
            mean(len(each.state.found) for each in games),
            0.85 * aim,
            1.15 * aim,
        )
        for (rival, games), aim in zip(bloggle.games.items(), WORDS_IN_THREE_MINUTES, strict=True)
    ]
    return [bloggle, climb(LOGGLE, {}, deals)], checks
