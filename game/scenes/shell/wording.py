"""Numbers, as the screens say them."""

from typing import Any

from game.core.game import Game
from game.core.ghost import Ghost
from game.core.options import Options
from game.core.player.cards import LEARNT_DAYS
from game.core.rules import points_in_words
from game.core.session import Session
from game.i18n import N_, numeral, tr
from lexicon.language import ENGLISH, Language

_ORDINALS = N_("1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th")


def ordinal(place: int) -> str:
    """For the places of a top ten."""
    return tr(_ORDINALS).split()[place - 1]


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def ranked_figure(game: Game, options: Options, value: int) -> str:
    return clock_face(value) if game.rules.ranks_by_time(options) else numeral(value)


def score_in_words(session: Session[Any]) -> str:
    return session.rules.score_in_words(session.state)


def ghost_name(ghost: Ghost) -> str:
    return tr("{name}’s ghost", name=ghost.name)


def ghost_result(deal: Session[Any], ghost: Ghost) -> str:
    if deal.rules.ranks_by_time(deal.options):
        return clock_face(ghost.result) if ghost.result else tr("Stopped at {score}", score=ghost.score)
    return points_in_words(ghost.result)


def result_in_words(session: Session[Any]) -> str:
    if session.rules.ranks_by_time(session.options):
        return clock_face(session.result) if session.result else score_in_words(session)
    return points_in_words(session.result)


def with_language(text: str, language: Language) -> str:
    """For whatever is kept by language. Like any default, English is left unsaid."""
    return text if language.code == ENGLISH else f"{text} · {language.name}"


def what_is_learnt() -> str:
    return tr(
        "A word is learnt after a few reviews, once you should remember it for {days} days.", days=LEARNT_DAYS
    )
