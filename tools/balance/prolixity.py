"""Prolixity's balance."""

from statistics import mean

from game.core.jobs import finish
from game.core.medals import Medal
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import QUICK, Attempt, Redraw, Spell, State, points_for, slots_for
from game.modes.prolixity.solver import find_words
from lexicon import shipped
from lexicon.base import COMMON
from tools.balance.check import Check
from tools.balance.ladder import Ladder, climb

EVERYDAY = 6  # the familiarity of the words that a casual player finds


def total_with_short_words(state: State, longest: int, familiarity: int) -> int:
    """The ranked total of a player who always finds the best of such words, and no others."""
    rules, lexicon = PROLIXITY.rules, shipped()
    while state.ranked_total is None:
        words = finish(find_words(state.rack, lexicon))
        short = [word for word in words if len(word) <= longest and lexicon.familiarity(word) >= familiarity]
        word = max(
            short,
            key=lambda word: points_for(word, lexicon.language),
            default=min(filter(lexicon.is_common, words), key=len, default=""),
        )
        attempt: Attempt = Spell(slots_for(word, state.rack)) if word else Redraw()
        move = rules.judge(state, attempt, lexicon)
        state, _ = rules.apply(state, move)
    return state.ranked_total


def measure(deals: int) -> tuple[list[Ladder], list[Check]]:
    full, quick = climb(PROLIXITY, {}, deals), climb(PROLIXITY, {QUICK.key: True}, deals)

    def share_winning(medal: Medal, longest: int, familiarity: int) -> float:
        return 100 * mean(
            total_with_short_words(game.opening, longest, familiarity) >= game.result
            for game in full.games[medal.rival]
        )

    checks = [
        Check(
            "Prolixity: bronze with everyday words of up to 4 letters",
            share_winning(Medal.BRONZE, 4, EVERYDAY),
            75,
            100,
            "%",
        ),
        Check(
            "Prolixity: gold with common words of up to 5 letters",
            share_winning(Medal.GOLD, 5, COMMON),
            0,
            25,
            "%",
        ),
    ]
    return [full, quick], checks
