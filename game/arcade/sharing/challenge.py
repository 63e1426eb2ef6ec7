"""Challenge codes: a deal and a score to beat, short enough to key in with a controller.

In Crockford's base 32: the code's version (1 character), the game's place in the catalog (1), its
options, the board number (6), the score (as many as it needs), and a check (2). An option is the place
of its choice, with 0 for the default, so later releases can add games, options and choices at the end.

Version 1 packs five options into 3 characters, at three bits each. Version 2 is written only when that
cannot hold the deal. It gives the number of options (1), and then a character for each.
"""

import re
from collections.abc import Sequence
from typing import Any

from game.core.game import Game
from game.core.options import Option, Options, departures
from game.core.rules import BOARD_NUMBERS
from game.core.session import Session, Slot
from game.frozen import frozen
from game.i18n import N_

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CHECK_MODULUS = 1021  # a prime, so any one wrong character and any two neighbours swapped are caught
SHORTEST, LONGEST = 14, 32
HIGHEST_SCORE = 10**12  # the database takes no more
PACKED_OPTIONS, PACKED_CHOICES = 5, 8  # what version 1 has room for
LONGER_THAN_A_CODE = 48

_LOOKALIKES = str.maketrans("OIL", "011")
_IN_A_MESSAGE = re.compile(r"(?:\b[0-9A-Z]{4}-){3,}[0-9A-Z]{1,4}\b")


class CodeError(ValueError):
    """The message is fit to show a player."""


MISTYPED = N_("That code is mistyped or cut short. Check each character.")
NEWER = N_("That code is from a newer version of Lexicade.")
IMPOSSIBLE = N_("That code has a score that no game can reach.")


@frozen
class Challenge:
    game: Game
    options: Options
    number: int
    score: int  # in seconds, where a game ranks by time

    def deal(self, player: str = "") -> Session[Any]:
        """Its opening, as a game that nothing keeps."""
        opening = self.game.rules.deal(self.options, self.number)
        return Session(self.game, self.options, self.number, Slot.CHOSEN, player, opening, opening)


def code_for(session: Session[Any], games: Sequence[Game]) -> str:
    assert session.number is not None
    return write_code(Challenge(session.game, session.options, session.number, session.result), games)


def write_code(challenge: Challenge, games: Sequence[Game]) -> str:
    places = [_values(option).index(option.of(challenge.options)) for option in challenge.game.rules.options]
    while places and not places[-1]:
        places.pop()
    if len(places) <= PACKED_OPTIONS and max(places, default=0) < PACKED_CHOICES:
        packed = sum(place * PACKED_CHOICES**order for order, place in enumerate(places))
        version, options = "1", _digits(packed, 3)
    else:
        version, options = "2", "".join(ALPHABET[each] for each in (len(places), *places))
    game = ALPHABET[games.index(challenge.game)]
    return sealed(version + game + options + _digits(challenge.number, 6) + _digits(challenge.score, 1))


def sealed(body: str) -> str:
    """With its check, in groups of four."""
    return "-".join(re.findall(".{1,4}", body + _digits(_check(body), 2)))


def code_in(text: str) -> str:
    """The characters of a code, whether it comes alone or in a pasted message."""
    match = _IN_A_MESSAGE.search(text.upper()) if len(text) > LONGER_THAN_A_CODE else None
    return re.sub(r"[\s\-_.\u2010-\u2015]", "", match[0] if match else text.upper()).translate(_LOOKALIKES)


def read_code(text: str, games: Sequence[Game]) -> Challenge:
    code = code_in(text)
    body, check = code[:-2], code[-2:]
    if not re.fullmatch(f"[{ALPHABET}]{{{SHORTEST},{LONGEST}}}", code) or _check(body) != _number(check):
        raise CodeError(MISTYPED)
    if _number(body[1]) >= len(games):
        raise CodeError(NEWER)
    places, rest = _read_options(body[0], body[2:])
    game, number, score = games[_number(body[1])], _number(rest[:6]), _number(rest[6:])
    if len(rest) <= 6 or number not in BOARD_NUMBERS:
        raise CodeError(MISTYPED)
    if score > HIGHEST_SCORE:
        raise CodeError(IMPOSSIBLE)
    declared = list(zip(game.rules.options, places, strict=False))
    if any(places[len(declared) :]) or any(place >= len(option.choices) for option, place in declared):
        raise CodeError(NEWER)
    chosen = {option.key: _values(option)[place] for option, place in declared}
    return Challenge(game, departures(game.rules.options, chosen), number, score)


def _read_options(version: str, text: str) -> tuple[list[int], str]:
    """The place of each option's choice, and the text that follows them."""
    if version == "1":
        packed = _number(text[:3])
        return [packed // PACKED_CHOICES**order % PACKED_CHOICES for order in range(PACKED_OPTIONS)], text[3:]
    if version == "2":
        end = 1 + _number(text[0])
        return [*map(_number, text[1:end])], text[end:]
    raise CodeError(MISTYPED if version == "0" else NEWER)


def _values(option: Option[Any]) -> list[Any]:
    return sorted(option.choices, key=lambda value: value != option.default)


def _check(body: str) -> int:
    return _number("1" + body) % CHECK_MODULUS  # the leading 1 makes a dropped zero count


def _digits(number: int, width: int) -> str:
    return (_digits(number // 32, width - 1) if number >= 32 or width > 1 else "") + ALPHABET[number % 32]


def _number(digits: str) -> int:
    return sum(ALPHABET.index(digit) * 32**place for place, digit in enumerate(reversed(digits)))
