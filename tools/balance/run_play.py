"""A bot plays rounds and whole runs, by the real rules."""

from collections import Counter
from random import Random
from typing import Any, NamedTuple

from game.activities.run.offers import deal_for, follow, games_offered, offer_of
from game.activities.run.rules import after_tool, begin_round, board_of, end_round, is_round_over, new_run
from game.activities.run.state import Offer, Run
from game.activities.run.tally import Memory
from game.catalog import GAMES
from game.core.game import Game
from game.core.jobs import finish
from game.core.parts.rivals import Rival
from game.core.parts.sprint import Idea, Sprint, Tool
from game.core.words.letters import IN_ENGLISH
from lexicon import Language
from tools.balance.run_practice import journal
from tools.balance.run_shoppers import Miser

_deals: dict[tuple[object, ...], tuple[int, int]] = {}


class Lap(NamedTuple):
    """One round of a run."""

    before: Run
    after: Run  # with the round still in it

    @property
    def moves(self) -> int:
        assert self.before.round and self.after.round
        return self.before.round.moves_left - self.after.round.moves_left

    @property
    def share_of_moves(self) -> float:
        assert self.before.round
        return self.moves / self.before.round.moves_left


class Story(NamedTuple):
    end: Run
    laps: list[Lap]


def play_run(
    shopper: type[Miser], rival: Rival, difficulty: int, seed: int, language: Language = IN_ENGLISH
) -> Story:
    player = shopper(rival, Random(f"player {seed}"), language)
    run, laps = new_run(seed, difficulty, language=language), []
    played: set[str] = set()
    memory = journal(language)._replace(
        is_new=lambda word: word not in played and journal(language).is_new(word)
    )
    while not run.is_over:
        run = player.shop(run)
        games = games_offered(run, [*GAMES.values()])
        is_harder = player.takes_harder(run, *games)
        sprint = games[is_harder].sprint
        before = begin_round(run, dealt(run, games[is_harder], is_harder), sprint)
        after = play_round(before, sprint, player, memory)
        assert after.round
        played.update(scored.word for scored in after.round.words)
        laps.append(Lap(before, after))
        run = end_round(after, sprint)
    return Story(run, laps)


def dealt(run: Run, game: Game, is_harder: bool) -> Offer:
    """Dealing is the dear part, and rows that share a seed meet many of the same deals."""
    key = run.language, run.seed, len(run.outcomes), run.faces_keeper and run.keeper, game.id
    if key not in _deals:
        _deals[key] = finish(deal_for(run, game))
    return offer_of(run, game, *_deals[key], is_harder)


def play_round(run: Run, sprint: Sprint[Any], player: Miser, memory: Memory) -> Run:
    """As a rival plays one, but with the player's own taste in words, and with its free tools."""
    assert run.round
    state, look = board_of(run.round, sprint), sprint.ideas(player.rival, memory.lexicon, player.dice)
    while run.round and not is_round_over(run.round) and (ideas := finish(look(state))):
        round = run.round
        in_reach = [idea for idea in ideas if idea.moves <= round.moves_left] or ideas
        rates = [player.worth(idea, run, memory) / idea.moves for idea in in_reach]
        if round.free_tools and max(rates) * round.moves_left < round.offer.target - round.score:
            run = after_tool(run, sprint, _idlest_cube(ideas, state) if sprint.tool is Tool.RETHROW else 0)
            assert run.round
            state = board_of(run.round, sprint)
        else:
            state, run = follow(in_reach[rates.index(max(rates))], state, run, sprint, memory)
    return run


def _idlest_cube(ideas: list[Idea], state: Any) -> int:
    uses = Counter(cell for idea in ideas for cell in idea.attempt)
    return min(range(len(state.faces)), key=uses.__getitem__)
