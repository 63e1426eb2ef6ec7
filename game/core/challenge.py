"""Challenge codes: a deal and a score to beat, short enough to key in with a controller.

In Crockford's base 32: the code's version (1 character), the game's place in the catalog (1), its
options (3), the board number (6), the score (as many as it needs), and a check (2). Each option takes
three bits, and its default is 0, so later releases can add games, options and choices at the end.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.core.game import Game
from game.core.options import Option, Options, departures
from game.core.rules import BOARD_NUMBERS

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
VERSION = 1
CHECK_MODULUS = 1021  # a prime, so any one wrong character and any two neighbours swapped are caught
SHORTEST, LONGEST = 14, 24
OPTION_BITS = 3

_LOOKALIKES = str.maketrans("OIL", "011")
_IN_A_MESSAGE = re.compile(r"(?:\b[0-9A-Z]{4}-){3,}[0-9A-Z]{1,4}\b")


class CodeError(ValueError):
    """The message is fit to show a player."""


MISTYPED = "That code is mistyped. Check each character."
NEWER = "That code is from a newer version of Lexicade."


@dataclass(frozen=True)
class Challenge:
    game: Game
    options: Options
    number: int
    score: int  # in seconds, where a game ranks by time


def write_code(challenge: Challenge, games: Sequence[Game]) -> str:
    options = sum(
        _values(option).index(option.of(challenge.options)) << OPTION_BITS * place
        for place, option in enumerate(challenge.game.rules.options)
    )
    fields = (
        (VERSION, 1),
        (games.index(challenge.game), 1),
        (options, 3),
        (challenge.number, 6),
        (challenge.score, 1),
    )
    return sealed("".join(_digits(*field) for field in fields))


def sealed(body: str) -> str:
    """With its check, in groups of four."""
    return "-".join(re.findall(".{1,4}", body + _digits(_check(body), 2)))


def code_in(text: str) -> str:
    """The characters of a code, whether it comes alone or in a pasted message."""
    match = _IN_A_MESSAGE.search(text.upper()) if len(text) > 2 * LONGEST else None
    return re.sub(r"[\s\-_.\u2010-\u2015]", "", match[0] if match else text.upper()).translate(_LOOKALIKES)


def read_code(text: str, games: Sequence[Game]) -> Challenge:
    code = code_in(text)
    if not re.fullmatch(f"[{ALPHABET}]{{{SHORTEST},{LONGEST}}}", code) or _check(code[:-2]) != _number(
        code[-2:]
    ):
        raise CodeError(MISTYPED)
    version, place, packed, number, score = map(
        _number, (code[0], code[1], code[2:5], code[5:11], code[11:-2])
    )
    if version > VERSION or place >= len(games):
        raise CodeError(NEWER)
    if version < 1 or number not in BOARD_NUMBERS:
        raise CodeError(MISTYPED)
    game, chosen = games[place], {}
    for option in game.rules.options:
        packed, index = divmod(packed, 1 << OPTION_BITS)
        if index >= len(option.choices):
            raise CodeError(NEWER)
        chosen[option.key] = _values(option)[index]
    if packed:
        raise CodeError(NEWER)
    return Challenge(game, departures(game.rules.options, chosen), number, score)


def _values(option: Option[Any]) -> list[Any]:
    return sorted(option.choices, key=lambda value: value != option.default)


def _check(body: str) -> int:
    return _number("1" + body) % CHECK_MODULUS  # the leading 1 makes a dropped zero count


def _digits(number: int, width: int) -> str:
    return (_digits(number // 32, width - 1) if number >= 32 or width > 1 else "") + ALPHABET[number % 32]


def _number(digits: str) -> int:
    return sum(ALPHABET.index(digit) * 32**place for place, digit in enumerate(reversed(digits)))
