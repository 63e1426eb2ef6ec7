"""Playing a saved game with no screen."""

from dataclasses import replace

from game.arcade.play.match import Match
from game.arcade.play.seats import Seat
from game.core.parts.rivals import OWL


def alone(arcade, session):
    return Match(session, [Seat()], arcade.lexicon, arcade.recorder)


def try_move(arcade, session, attempt):
    """Returns the refusal, if there is one."""
    match = alone(arcade, session)
    return match.attempt(match.seats[0], attempt)


def make_move(arcade, session, move):
    match = alone(arcade, session)
    match.play(match.seats[0], move)


QUICK_RIVAL = replace(OWL, seconds=0.1)
