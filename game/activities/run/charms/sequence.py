"""Charms for how a word follows the last one."""

from collections.abc import Callable

from game.activities.run.charms.charm import Charm
from game.activities.run.effects import (
    Trigger,
    plus_letters,
    plus_mult,
    times_mult,
)
from game.i18n import N_
from lexicon.text import fold


def _following(fits: Callable[[str, str], bool]) -> Trigger:
    """The last word may be from the round before."""
    return lambda tally: bool(tally.run.last_word) and fits(tally.run.last_word, tally.word)


def _as_filed(word: str) -> list[str]:
    """Ñ comes between N and O, and Ä between A and B."""
    return [fold(letter) + letter for letter in word]


CHARMS = (
    Charm(
        "daisy-chain",
        6,
        N_("Daisy Chain"),
        N_("×{n} mult if it begins with the last word's last letter"),
        times_mult(5, _following(lambda last, word: word[0] == last[-1])),
    ),
    Charm(
        "drumbeat",
        6,
        N_("Drumbeat"),
        N_("×{n} mult if it begins as the last word began"),
        times_mult(4, _following(lambda last, word: word[0] == last[0])),
    ),
    Charm(
        "staircase",
        5,
        N_("Staircase"),
        N_("+{n} mult if it is longer than the last word"),
        plus_mult(22, _following(lambda last, word: len(word) > len(last))),
    ),
    Charm(
        "scales",
        5,
        N_("Scales"),
        N_("+{n} letter points if it is as long as the last word"),
        plus_letters(45, _following(lambda last, word: len(word) == len(last))),
    ),
    Charm(
        "rhyme",
        6,
        N_("Rhyme"),
        N_("×{n} mult if it ends in the last word's last two letters"),
        times_mult(7, _following(lambda last, word: word[-2:] == last[-2:])),
    ),
    Charm(
        "card-index",
        6,
        N_("Card Index"),
        N_("+{n} mult if it follows the last word in the alphabet"),
        plus_mult(11, _following(lambda last, word: _as_filed(word) > _as_filed(last))),
    ),
    Charm(
        "early-bird",
        7,
        N_("Early Bird"),
        N_("×{n} mult on the first word of a round"),
        times_mult(3, lambda tally: not tally.earlier),
    ),
    Charm(
        "last-orders",
        7,
        N_("Last Orders"),
        N_("×{n} mult on the last move of a round"),
        times_mult(3, lambda tally: tally.is_last_move),
    ),
    Charm(
        "snowball",
        6,
        N_("Snowball"),
        N_("+{n} mult for each word before it in the round"),
        plus_mult(2, lambda tally: len(tally.earlier)),
    ),
)
