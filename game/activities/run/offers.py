"""The two games offered before a round, and their targets: what a rival makes of that very deal."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from game.activities.run.difficulties import HARDER, factor
from game.activities.run.rules import after_move, begin_round, is_round_over
from game.activities.run.scoring import score_words
from game.activities.run.state import Offer, Run
from game.activities.run.tally import Memory
from game.arcade.play.fair_deals import fair_number
from game.core.game import Game
from game.core.jobs import Job
from game.core.options import in_language
from game.core.parts.rivals import BEAR, Rival
from game.core.parts.sprint import Idea, Sprint
from game.core.rng import Rng
from game.core.rules import BOARD_NUMBERS, Played, Refusal, language_in

PAY, HARDER_PAY, KEEPER_PAY = 3, 5, 1
LEAST_BARE_SCORE = 30  # a deal on which the rival makes less, under the keeper's twist, is not offered
NO_TARGET = 10**100


def with_offers(run: Run, games: Sequence[Game]) -> Job[Run]:
    """The same for the same seed and the same record of rounds, whatever has been bought."""
    offers = []
    for game, is_harder in zip(games_offered(run, games), (False, True), strict=True):
        number, bare = yield from deal_for(run, game)
        offers.append(offer_of(run, game, number, bare, is_harder))
    return replace(run, offers=tuple(offers))


def games_offered(run: Run, games: Sequence[Game]) -> list[Game]:
    """The easier offer's, then the harder one's. Neither is the game just played."""
    rng = Rng.for_deal(f"run offers {len(run.outcomes)}", run.seed)
    last = [outcome.game for outcome in run.outcomes[-1:]]
    return rng.shuffled(game for game in games if game.id not in last)[:2]


def offer_of(run: Run, game: Game, number: int, bare: int, is_harder: bool) -> Offer:
    scale = factor(run.stage, run.difficulty) * game.sprint.ease * (HARDER if is_harder else 1)
    pays = (HARDER_PAY if is_harder else PAY) + (KEEPER_PAY if run.faces_keeper else 0)
    return Offer(
        game.id,
        number,
        _rounded(int(bare * Fraction(scale))),
        pays,
        is_harder,
        max(round(bare * game.sprint.ease), 1),
    )


def bare_score(run: Run, game: Game, number: int) -> Job[int]:
    """The middle rival's, with no charm and no upgrade, but under the keeper's twist."""
    bare = Run(0, stage=run.stage, keeper=run.keeper, language=run.language)
    bare = begin_round(bare, Offer(game.id, number, NO_TARGET, 0), game.sprint)
    yield
    played = yield from play_round(bare, game.sprint, BEAR, Random(number), Memory(language_in(run).lexicon))
    return played.total


def points_for(idea: Idea, run: Run, memory: Memory) -> float:
    return sum(tally.points for tally in score_words(idea.finds, run, memory)[1])


def play_round(run: Run, sprint: Sprint[Any], rival: Rival, dice: Random, memory: Memory) -> Job[Run]:
    """Of the ideas that the rival has, it follows the one that is worth most for each move that it takes."""
    assert run.round is not None
    state = sprint.deal(run.round.offer.number, language_in(run))
    yield
    ideas_in = sprint.ideas(rival, memory.lexicon, dice)
    while run.round and not is_round_over(run.round) and (ideas := (yield from ideas_in(state))):
        in_reach = [idea for idea in ideas if idea.moves <= run.round.moves_left] or ideas
        rates = []
        for idea in in_reach:
            rates.append(points_for(idea, run, memory) / idea.moves)
            yield
        state, run = follow(in_reach[rates.index(max(rates))], state, run, sprint, memory)
    return run


def follow(idea: Idea, state: Any, run: Run, sprint: Sprint[Any], memory: Memory) -> tuple[Any, Run]:
    """The board and the run, after the idea's first step."""
    move = sprint.rules.judge(state, idea.attempt, memory.lexicon)
    assert not isinstance(move, Refusal), move
    played = Played(state, move, *sprint.rules.apply(state, move))
    return played.after, after_move(run, played, sprint, memory)[0]


def deal_for(run: Run, game: Game) -> Job[tuple[int, int]]:
    """A fair board number, and its bare score."""
    rng = Rng.for_deal(f"run {game.id} {len(run.outcomes)}", run.seed)
    options, lexicon = in_language(game.sprint.options, language_in(run)), language_in(run).lexicon
    while True:
        number = yield from fair_number(game, options, lambda: rng.choice(BOARD_NUMBERS), lexicon)
        if (bare := (yield from bare_score(run, game, number))) >= LEAST_BARE_SCORE:
            return number, bare


def _rounded(target: int) -> int:
    """Down, to two figures."""
    unit: int = 10 ** max(len(str(target)) - 2, 0)
    return max(target // unit * unit, 1)
