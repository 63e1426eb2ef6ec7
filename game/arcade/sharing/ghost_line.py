"""The line of a shared message that carries a ghost. docs/ghosts.md gives its format."""

import re
import zlib
from collections.abc import Iterable, Sequence
from string import ascii_letters, digits
from typing import Any, NamedTuple

from game.arcade.sharing import challenge as codes
from game.arcade.sharing.challenge import Challenge, CodeError, code_for, code_in, read_code
from game.arcade.sharing.ghosts import GhostRun
from game.core.game import Game
from game.core.ghost import Ghost
from game.core.jobs import Job
from game.core.options import language_of
from game.core.parts.packing import Digits
from game.core.player.names import ANONYMOUS, MAX_NAME_LENGTH, tidy_name
from game.core.rules import TICKS_PER_SECOND, Refusal
from game.core.session import Session, TimedMove
from game.i18n import N_
from lexicon import Lexicon

VERSION = "1"
ALPHABET = digits + ascii_letters  # nothing that a chat program takes for formatting
LONGEST = 1700  # characters, which keeps the whole message under 2,000
LONGEST_MESSAGE = 10_000
MOST_MOVES = 1500
CHECKS = 2**32
BYTES = range(256)
NAME_BYTES = range(4 * MAX_NAME_LENGTH + 1)
CODE_LENGTHS = range(codes.LONGEST + 1)

CUT_SHORT = N_("The ghost in that message is cut short. Copy the whole message again.")
ALTERED = N_("The ghost in that message has been changed or damaged.")
OVERSIZED = N_("The ghost in that message is longer than any that Lexicade writes.")
NEWER = N_("The ghost in that message is from a newer version of Lexicade.")
OTHER_WORDS = N_("The ghost in that message does not play out the same with your word list.")
OTHER_GAME = N_("The ghost in that message belongs to another challenge code.")

_LINE = re.compile(r"\[ghost([0-9]{1,3}):([^]]*)(]?)", re.IGNORECASE)


class Invitation(NamedTuple):
    challenge: Challenge
    ghost: Ghost | None = None
    problem: str = ""  # why a ghost in the message cannot be raced, marked with N_


def write_ghost(session: Session[Any], moves: Iterable[TimedMove], games: Sequence[Game]) -> Job[str | None]:
    """None if the game is too long to carry."""
    packed, run = Digits(), GhostRun(session)
    code, name = code_in(code_for(session, games)), tidy_name(session.player).encode()
    packed.put(len(code), CODE_LENGTHS)
    for character in code:
        packed.put(character, codes.ALPHABET)
    packed.put(len(name), NAME_BYTES)
    for byte in name:
        packed.put(byte, BYTES)
    for tick, move in run.follow(moves):
        if run.session.turn == MOST_MOVES:
            return None
        packed.put_flag(True)
        if session.is_timed:
            packed.put_count(max(tick // TICKS_PER_SECOND - run.session.seconds_played, 0))
        session.game.packer.pack(run.session.state, move, packed)
        yield
    packed.put_flag(False)
    packed.put_count(run.session.score)
    line = wrapped(packed.number)
    return line if len(line) <= LONGEST else None


def wrapped(number: int) -> str:
    """With its check, as it stands in a message."""
    number, text = number * CHECKS + _check(number), ""
    while number:
        number, digit = divmod(number, len(ALPHABET))
        text += ALPHABET[digit]
    return f"[ghost{VERSION}:{text}]"


def unwrapped(message: str) -> int:
    """The number in a message that has a ghost. Line breaks and quoting marks do no harm."""
    found = _find(message)
    assert found is not None
    text = [character for character in found[2] if character in ALPHABET]
    if found[1] != VERSION:
        raise CodeError(NEWER if int(found[1]) > int(VERSION) else ALTERED)
    if len(text) > LONGEST:
        raise CodeError(OVERSIZED)
    number = 0
    for character in reversed(text):
        number = number * len(ALPHABET) + ALPHABET.index(character)
    number, check = divmod(number, CHECKS)
    if not number or check != _check(number):
        raise CodeError(ALTERED if found[3] else CUT_SHORT)
    return number


def has_ghost(message: str) -> bool:
    return _find(message) is not None


def read_message(message: str, games: Sequence[Game], lexicon: Lexicon) -> Job[Invitation]:
    """A code, a ghost, or both. Raises CodeError if it has neither in good order."""
    message = message[:LONGEST_MESSAGE]
    if not has_ghost(message):
        return Invitation(read_code(message, games))
    try:
        challenge: Challenge | None = read_code(message, games)
    except CodeError:
        challenge = None  # the ghost has its own copy
    try:
        packed = Digits(unwrapped(message))
        code = "".join(packed.take(codes.ALPHABET) for _ in range(packed.take(CODE_LENGTHS)))
        carried = read_code(code, games)
        challenge = challenge or carried
        if carried != challenge:
            raise CodeError(OTHER_GAME)
        name = bytes(packed.take(BYTES) for _ in range(packed.take(NAME_BYTES))).decode(errors="ignore")
        name = tidy_name(name) or ANONYMOUS
        language = language_of(challenge.options)
        try:  # the shipped list first, so that the player's bans keep no ghost out
            ghost = yield from _replay(Digits(packed.number), challenge, name, language.lexicon)
        except CodeError:
            if lexicon.language is not language:
                raise
            ghost = yield from _replay(packed, challenge, name, lexicon)
    except CodeError as error:
        if challenge is None:
            raise
        return Invitation(challenge, problem=str(error))
    return Invitation(challenge, ghost)


def _replay(packed: Digits, challenge: Challenge, name: str, lexicon: Lexicon) -> Job[Ghost]:
    """The judge sees every move, and the scores are the rules' own."""
    game, run = challenge.game, GhostRun(challenge.deal(name))
    session = run.session
    yield from game.rules.warm_up(lexicon)
    while packed.take_flag():
        if session.turn == MOST_MOVES:
            raise CodeError(OVERSIZED)
        second = session.seconds_played + packed.take_count() if session.is_timed else 0
        if run.session.is_settled or second > (game.rules.seconds(session.state) or second):
            raise CodeError(ALTERED)
        move = game.rules.judge(session.state, game.packer.unpack(session.state, packed), lexicon)
        if isinstance(move, Refusal):
            raise CodeError(OTHER_WORDS if move.is_about_the_list else ALTERED)
        run.play(TimedMove(second * TICKS_PER_SECOND, move))
        yield
    if packed.take_count() != session.score:
        raise CodeError(OTHER_WORDS)  # where the game finds the words, another list gives another score
    if packed.number or session.result != challenge.score:
        raise CodeError(ALTERED)
    return run.ghost


def _find(message: str) -> re.Match[str] | None:
    plain = (each for each in message[:LONGEST_MESSAGE] if each.isprintable() and each not in " >")
    return _LINE.search("".join(plain))


def _check(number: int) -> int:
    return zlib.crc32(number.to_bytes((number.bit_length() + 7) // 8, "little"))
