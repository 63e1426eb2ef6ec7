"""How a run moves on: from the counter into a round, through its moves, and back."""

from dataclasses import replace
from datetime import date
from typing import Any
from zlib import crc32

from game.activities.run.charms import CHARMS
from game.activities.run.counter import stocked
from game.activities.run.difficulties import DIFFICULTIES
from game.activities.run.keepers import KEEPERS
from game.activities.run.scoring import keeper_in_play, score_words
from game.activities.run.state import Offer, Outcome, Payment, Round, Run, week_of
from game.activities.run.tally import Memory, Tally
from game.core.parts.sprint import Sprint
from game.core.rng import Rng
from game.core.rules import Played, language_in
from game.core.words.letters import IN_ENGLISH
from game.i18n import N_
from game.storage.codec import decode, encode
from lexicon import Language

PASSED, LEFT_OVER, CONSOLATION = N_("Round passed"), N_("Left over"), N_("Consolation")
MOST_LEFT_OVER = 2  # tickets, for a round passed with its first move
CONSOLATION_TICKETS = 3


def new_run(seed: int, difficulty: int = 0, week: str = "", language: Language = IN_ENGLISH) -> Run:
    tickets = DIFFICULTIES[difficulty].starting_tickets
    return _at_the_counter(Run(seed, difficulty, week, tickets=tickets, language=language.code))


def weekly_run(day: date, language: Language) -> Run:
    week = week_of(day)
    return new_run(crc32(week.encode()), week=week, language=language)


def keeper_of(run: Run, floor: int) -> str:
    offered = [id for id, keeper in KEEPERS.items() if keeper.is_offered(language_in(run))]
    keepers = Rng.for_deal("run keepers", run.seed).shuffled(offered)
    return keepers[(floor - 1) % len(keepers)]


def moves_allowed(run: Run, sprint: Sprint[Any]) -> int:
    keeper = keeper_in_play(run)
    extra = sum(CHARMS[held.id].extra_moves for held in run.charms) + (keeper.extra_moves if keeper else 0)
    return sprint.moves + extra


def begin_round(run: Run, offer: Offer, sprint: Sprint[Any]) -> Run:
    charms = (CHARMS[held.id] for held in run.charms)
    tools = sum(charm.tool_uses for charm in charms if charm.free_tool is sprint.tool)
    board = encode(sprint.deal(offer.number, language_in(run)))
    return replace(run, round=Round(offer, board, moves_allowed(run, sprint), tools))


def board_of(round: Round, sprint: Sprint[Any]) -> Any:
    return decode(sprint.rules.state_type, round.board)


def after_move(run: Run, played: Played, sprint: Sprint[Any], memory: Memory) -> tuple[Run, list[Tally]]:
    run, tallies = score_words(sprint.finds(played), run, memory)
    assert run.round is not None
    moves_left = (
        0 if sprint.rules.is_over(played.after) else run.round.moves_left - sprint.takes_a_move(played)
    )
    return replace(run, round=replace(run.round, board=encode(played.after), moves_left=moves_left)), tallies


def after_tool(run: Run, sprint: Sprint[Any], cell: int) -> Run:
    assert run.round is not None
    round = replace(run.round, board=encode(sprint.after_tool(board_of(run.round, sprint), cell)))
    if round.free_tools:
        return replace(run, round=replace(round, free_tools=round.free_tools - 1))
    return replace(run, round=replace(round, moves_left=round.moves_left - 1))


def is_round_over(round: Round) -> bool:
    return round.is_passed or round.moves_left <= 0


def end_round(run: Run, sprint: Sprint[Any]) -> Run:
    """Called before the round is over, it gives the round up."""
    round = run.round
    assert round is not None
    payments = _payments(run, round, sprint)
    saviours = (held.id for held in run.charms if CHARMS[held.id].saves_a_heart and not round.is_passed)
    saviour = next(saviours, "")
    outcome = Outcome(run.stage, round.offer.game, round.score, round.offer.target, payments, saviour)
    tickets = max(run.tickets + sum(payment.tickets for payment in payments), 0)
    run = replace(run, round=None, outcomes=(*run.outcomes, outcome), tickets=tickets)
    if round.is_passed:
        run = replace(run, stage=run.stage + 1)
    elif saviour:
        run = replace(run, charms=tuple(held for held in run.charms if held.id != saviour))
    else:
        run = replace(run, hearts=run.hearts - 1)
    return _at_the_counter(run)


def play_on(run: Run) -> Run:
    return replace(run, is_endless=True)


def _payments(run: Run, round: Round, sprint: Sprint[Any]) -> tuple[Payment, ...]:
    if not round.is_passed:
        return (Payment(CONSOLATION, CONSOLATION_TICKETS),)
    # By the share that is left, since a game of many short turns would otherwise pay most.
    left_over = min(-(-round.moves_left * (MOST_LEFT_OVER + 1) // (sprint.moves + 1)), MOST_LEFT_OVER)
    payments = [Payment(PASSED, round.offer.pays), Payment(LEFT_OVER, left_over)]
    payments += [Payment(held.id, pays(run)) for held in run.charms if (pays := CHARMS[held.id].pays)]
    return tuple(payment for payment in payments if payment.tickets)


def _at_the_counter(run: Run) -> Run:
    return stocked(replace(run, keeper=keeper_of(run, run.floor), offers=(), wares=(), restocks=0))
