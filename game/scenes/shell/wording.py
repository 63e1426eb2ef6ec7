"""Numbers, as the screens say them."""

from typing import Any

from game.core.game import Game
from game.core.options import Options
from game.core.session import Session


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(place: int) -> str:
    """For the places of a top ten."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def ranked_figure(game: Game, options: Options, value: int) -> str:
    return clock_face(value) if game.rules.ranks_by_time(options) else f"{value:,}"


def score_in_words(session: Session[Any]) -> str:
    return counted(session.score, session.rules.score_unit(session.options))


def result_in_words(session: Session[Any]) -> str:
    if session.rules.ranks_by_time(session.options):
        return clock_face(session.result) if session.result else score_in_words(session)
    return counted(session.result, "point")
