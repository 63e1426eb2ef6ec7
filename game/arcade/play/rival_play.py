"""Letting a rival play a whole deal in a moment, which is how the medals are set."""

from itertools import accumulate
from random import Random
from typing import Any

from game.core.game import Game
from game.core.jobs import Job
from game.core.medals import MEDALS, Medals
from game.core.options import Options
from game.core.parts.rivals import Rival, RivalPlayer
from game.core.rules import Refusal, Stop
from game.core.session import Session, Slot
from lexicon import Lexicon


def seated(rival: Rival, session: Session[Any], lexicon: Lexicon) -> RivalPlayer[Any]:
    """Seeded by the deal, so that everyone meets the same rival on it."""
    seed = f"{rival.id} {session.game.id} {session.rules.letters(session.opening)}"
    return session.game.rival(rival, lexicon, Random(seed))


def play_out(rival: Rival, game: Game, options: Options, opening: Any) -> Job[Session[Any]]:
    """Until its result is settled. It uses the shipped list, whatever the player has added or banned."""
    session = Session(game, options, None, Slot.CHOSEN, rival.id, opening, opening)
    lexicon = session.language.lexicon
    rules, player = game.rules, seated(rival, session, lexicon)
    while not session.is_settled:
        move: object = Stop()
        if found := (yield from player.next_move(session.state)):
            session.ticks += found.ticks
            if session.seconds_left != 0:
                move = rules.judge(session.state, found.attempt, lexicon)
        assert not isinstance(move, Refusal), move
        session.state, session.turn = rules.apply(session.state, move)[0], session.turn + 1
        yield
    return session


def medals_for(game: Game, options: Options, opening: Any) -> Job[Medals]:
    """A weaker rival may have a lucky day, so the results are sorted, and kept apart."""
    by_time, results = game.rules.ranks_by_time(options), []
    for medal in MEDALS:
        session = yield from play_out(medal.rival, game, options, opening)
        results.append(max(session.seconds_played if by_time else session.result, 1))
    rising = [*accumulate(sorted(results), lambda below, result: max(result, below + 1))]
    return Medals(*(reversed(rising) if by_time else rising))
