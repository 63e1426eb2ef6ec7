"""The Run: how often each kind of shopper wins, and whether every game, charm and keeper is fair."""

from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import mean, median

from game.activities.run.charms import CHARMS
from game.activities.run.difficulties import DIFFICULTIES
from game.activities.run.keepers import KEEPERS
from game.activities.run.state import ROUNDS_ON_A_FLOOR
from game.catalog import GAMES
from game.core.parts.rivals import BEAR, OWL
from game.core.rules import language_in
from tools.balance.check import Check
from tools.balance.ladder import Ladder
from tools.balance.run_play import Lap, Story, play_run
from tools.balance.run_shoppers import Gambler, Miser, Planner
from tools.balance.run_trials import can_be_passed, gain_from

ROWS = ((Miser, BEAR, 0), (Gambler, BEAR, 0), (Planner, BEAR, 0), (Planner, OWL, len(DIFFICULTIES) - 1))
SECONDS_A_MOVE, SECONDS_BETWEEN_ROUNDS = 20, 40  # assumed of a person
SECONDS_A_TURN = {"growing": 6}  # where a move is less than a word


def measure(deals: int) -> tuple[list[Ladder], list[Check]]:
    """`deals` is the number of runs in a row of the table."""
    stories = [[play_run(*row, seed) for row in ROWS] for seed in range(deals)]
    misers, gamblers, planners, owls = zip(*stories, strict=True)
    upstairs = _percent(story.end.floor > 1 for story in misers)
    unhurt = _percent(all(each.is_passed for each in s.end.outcomes[:ROUNDS_ON_A_FLOOR]) for s in misers)
    return [], [
        Check("The Bear, buying nothing: wins", _wins(misers), 0, 1.9, "%"),
        Check(f"It passes the first floor ({unhurt:.0f}% with no heart lost)", upstairs, 90, 100, "%"),
        Check("The Bear, buying at random: wins", _wins(gamblers), 10, 30, "%"),
        Check("The Bear, buying well: wins", _wins(planners), 55, 80, "%"),
        Check("The Owl, buying well at the fifth difficulty: wins", _wins(owls), 10, 35, "%"),
        _spread_of_games([*gamblers, *planners]),
        *_winning_runs([story for story in planners if story.end.is_won]),
        _charms(rounds=max(deals // 8, 2)),
        _keepers(deals=max(deals // 50, 1)),
    ]


def _spread_of_games(stories: list[Story]) -> Check:
    outcomes = [outcome for story in stories for outcome in story.end.outcomes]
    ids = [id for id in GAMES if any(each.game == id for each in outcomes)]
    rates = {id: _percent(each.is_passed for each in outcomes if each.game == id) for id in ids}
    listed = ", ".join(f"{GAMES[id].title} {rate:.0f}%" for id, rate in rates.items())
    return Check(f"The spread of pass rates ({listed})", max(rates.values()) - min(rates.values()), 0, 15)


def _winning_runs(wins: list[Story]) -> Iterator[Check]:
    if not wins:
        return
    held = Counter(each.id for story in wins for each in story.end.charms)
    [(commonest, count)] = held.most_common(1)
    what = f"Wins that end with the commonest charm ({CHARMS[commonest].name}; {len(held)} are in some win)"
    yield Check(what, 100 * count / len(wins), 0, 40, "%")
    last_rounds = [story.laps[-1] for story in wins]
    yield Check(
        "A win's last round, against its words bare", median(map(_times_bare, last_rounds)), 50, 200, "×"
    )
    laps = [lap for story in wins for lap in story.laps]
    at_once = _percent(lap.moves == 1 for lap in laps)
    what = f"Share of a round's moves used in a win ({at_once:.0f}% of rounds take one)"
    yield Check(what, 100 * mean(lap.share_of_moves for lap in laps), 50, 100, "%")
    moves = sum(lap.moves for lap in laps) / len(wins)
    what = f"Minutes in a win ({moves:.0f} moves in {len(laps) / len(wins):.1f} rounds), at an assumed pace"
    yield Check(what, sum(map(_seconds, laps)) / 60 / len(wins), 20, 30)


def _charms(rounds: int) -> Check:
    gains = [gain_from(id, rounds) for id in CHARMS]
    weakest = []
    for unit, count in (("%", 4), (" tickets", 1)):
        alike = (gain for gain in gains if gain.unit == unit)
        weakest += sorted(alike, key=lambda gain: (gain.is_measurable, gain.mean))[:count]
    what = f"Charms that measurably help a build (the weakest: {', '.join(map(str, weakest))})"
    return Check(what, sum(gain.is_measurable for gain in gains), len(CHARMS), len(CHARMS))


def _keepers(deals: int) -> Check:
    rounds = [(keeper, game) for keeper in KEEPERS for game in GAMES.values() for _ in range(deals)]
    missed = [
        f"; not {KEEPERS[keeper].name} in {game.title}"
        for seed, (keeper, game) in enumerate(rounds)
        if not can_be_passed(keeper, game, seed)
    ]
    what = f"Keepers' rounds that the Owl can pass with no charm ({len(rounds)} deals{''.join(missed)})"
    return Check(what, 100 - 100 * len(missed) / len(rounds), 100, 100, "%")


def _times_bare(lap: Lap) -> float:
    assert lap.after.round
    values = language_in(lap.after).rack_values
    bare = sum(
        len(word) * sum(map(values.__getitem__, word)) for word in (w.word for w in lap.after.round.words)
    )
    return lap.after.round.score / bare


def _seconds(lap: Lap) -> int:
    assert lap.before.round
    return SECONDS_BETWEEN_ROUNDS + lap.moves * SECONDS_A_TURN.get(
        lap.before.round.offer.game, SECONDS_A_MOVE
    )


def _wins(stories: Iterable[Story]) -> float:
    return _percent(story.end.is_won for story in stories)


def _percent(facts: Iterable[bool]) -> float:
    return 100 * mean(map(float, facts))
