"""Versus: whether going first is an edge, among equal rivals."""

from game.activities.versus.match import ContestMatch, Opponent
from game.activities.versus.rules import places
from game.catalog import GAMES
from game.core.game import Game
from game.core.parts.contest import Handicap, Terms
from game.core.parts.rivals import BEAR
from lexicon import shipped
from tools.balance.check import Check
from tools.balance.ladder import Ladder

ERRORS_ALLOWED = 2.5  # standard errors from an even share, as there are twenty rows


def first_seat_wins(game: Game, seats: int, is_short: bool, deals: int) -> float:
    """As a percentage. A draw is shared."""
    wins = 0.0
    for number in range(1, deals + 1):
        contest = game.contest(game.rules, number, Terms((Handicap(),) * seats, 0, is_short))
        rivals = [Opponent(BEAR, contest, seat, shipped()) for seat in range(seats)]
        ContestMatch(game, contest, rivals, shipped()).play_out()
        order = places(contest.scores)
        wins += (order[0] == 1) / order.count(1)
    return 100 * wins / deals


def measure(deals: int) -> tuple[list[Ladder], list[Check]]:
    checks = []
    for game in GAMES.values():
        for seats, is_short in ((2, False), (2, True), (3, True), (4, True)):
            even = 100 / seats
            margin = ERRORS_ALLOWED * (even * (100 - even) / deals) ** 0.5
            what = f"{game.title}, {seats} seats{', in a cup' if is_short else ''}: the first seat's wins"
            wins = first_seat_wins(game, seats, is_short, deals)
            checks.append(Check(what, wins, round(even - margin), round(even + margin), "%"))
    return [], checks
