"""Contests, made again from their saved moves. When the pad is passed, each leg is a contest of one."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Any

from game.activities.versus.rules import Party, Result, SavedMove
from game.core.game import Game
from game.core.parts.contest import Contest
from game.storage.codec import decode


def contest_in_play(game: Game, party: Party) -> Contest[Any]:
    contest = _replayed(game, party, party.playing, party.moves)
    contest.ticks = party.ticks
    return contest


def result_of_legs(game: Game, party: Party) -> Result:
    """Each leg is scored again without the words struck out, since a bonus may go with them."""
    words = tuple(tuple(_replayed(game, party, [seat], leg).words[0]) for seat, leg in enumerate(party.legs))
    finders = Counter(scored.word for found in words for scored in found)
    strikes_out = party.strikes_out and game.contest.can_strike_out
    struck = tuple(word for word, count in finders.items() if count > 1 and strikes_out)
    scores = tuple(
        _replayed(game, party, [seat], leg, struck).scores[0] for seat, leg in enumerate(party.legs)
    )
    return Result(game.id, scores, words, struck)


def _replayed(
    game: Game, party: Party, seats: list[int], moves: Iterable[SavedMove], struck: Container[str] = ()
) -> Contest[Any]:
    assert party.number is not None
    terms = party.terms
    if party.is_passed:
        terms = replace(terms, handicaps=(terms.handicaps[seats[0]],), first=0)
    contest = game.contest(game.rules, party.number, terms)
    for saved in moves:
        contest.ticks, move = saved.tick, decode(contest.move_type, saved.move)
        if not (struck and any(word in struck for word in contest.words_in(move))):
            contest.play(saved.seat, move)
    return contest
