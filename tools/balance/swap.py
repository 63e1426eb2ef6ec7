"""Letter Swap's balance."""

from dataclasses import replace
from functools import cache
from itertools import count
from statistics import mean

from game.arcade.play.fair_deals import fair_number
from game.core.jobs import finish
from game.core.medals import MEDALS
from game.core.parts.rivals import RIVALS
from game.core.rules import Refusal
from game.i18n import tr
from game.modes.swap import SWAP
from game.modes.swap.board import Pair, State
from game.modes.swap.rules import CLAIMS, QUICK, VARIANT, Play
from game.modes.swap.search import best_move
from lexicon import shipped
from tools.balance.check import Check
from tools.balance.ladder import Ladder, climb

MOST_BLIND_BRONZES = 2  # in a hundred deals
LEAST_FINISHES = 97  # of a hundred games of All Red
BOT_DEALS = 5  # the bot is slow, and steady


def measure(deals: int) -> tuple[list[Ladder], list[Check]]:
    score, quick, claims, all_red = (
        climb(SWAP, options, deals)
        for options in ({}, {QUICK.key: True}, {CLAIMS.key: True}, {VARIANT.key: "all_red"})
    )
    checks = [*_against_bots(score), *_against_bots(quick), *_finishes(all_red)]
    checks.append(Check("New All Red boards that the bot wins", new_all_red_boards_won(deals), deals, deals))
    return [score, quick, claims, all_red], checks


def new_all_red_boards_won(boards: int) -> int:
    rules, options, rolls, won = SWAP.rules, {VARIANT.key: "all_red"}, count(1), 0
    for _ in range(boards):
        state = rules.deal(options, finish(fair_number(SWAP, options, rolls.__next__, shipped())))
        while not rules.is_over(state) and (attempt := finish(SWAP.bot(state, shipped()))):
            state, _ = rules.apply(state, rules.judge(state, attempt, shipped()))
        won += not state.free
    return won


def blind_score(state: State, good_moves: int) -> int:
    """After so many of the bot's moves, every tile is marked in order."""
    while not state.is_played_out:
        pair = _best_pair(replace(state, turn_limit=None)) if state.turns < good_moves else None
        move = SWAP.rules.judge(state, Play(pair or (state.free[0], state.free[0])), shipped())
        assert not isinstance(move, Refusal)
        state, _ = SWAP.rules.apply(state, move)
    return state.score


@cache  # Score and fifteen moves are measured on the same deals
def _best_pair(state: State) -> Pair | None:
    best = finish(best_move(state, shipped()))
    return best[0] if best else None


def _against_bots(ladder: Ladder) -> list[Check]:
    """Bronze is the least of the three rivals' results, and gold the most."""
    by_deal = zip(*(ladder.games[medal.rival] for medal in MEDALS), strict=True)
    results = [sorted(game.result for game in games) for games in by_deal]
    deals = [*zip(ladder.openings, results, strict=True)]
    checks = [
        Check(
            f"{ladder.name}: bronze by {how}",
            100 * mean(blind_score(opening, good_moves) >= bronze for opening, (bronze, _, _) in deals),
            0,
            MOST_BLIND_BRONZES,
            "%",
        )
        for good_moves, how in ((0, "marking every tile"), (2, "the two best moves, then marking every tile"))
    ]
    share = mean(gold / blind_score(opening, 100) for opening, (_, _, gold) in deals[:BOT_DEALS])
    return [*checks, Check(f"{ladder.name}: gold, as a share of the bot's score", 100 * share, 60, 88, "%")]


def _finishes(ladder: Ladder) -> list[Check]:
    return [
        Check(
            f"{tr(rival.name)} finishes All Red",
            100 * mean(game.result > 0 for game in ladder.games[rival]),
            LEAST_FINISHES,
            100,
            "%",
        )
        for rival in RIVALS
    ]
