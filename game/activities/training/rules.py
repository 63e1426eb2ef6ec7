"""A day's training: a few boards, each with clues to the words planted in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from random import Random

from game.core.game import Game
from game.core.jobs import Job
from game.core.parts.planting import WORDS_PLANTED
from game.core.player.cards import Rating
from game.core.rules import TICKS_PER_SECOND
from game.frozen import frozen
from game.storage.codec import encode
from lexicon import Lexicon

MOST_BOARDS = 6
CANDIDATES = 24  # the due words among which a board's are chosen
LAST_DEAL, LAST_CALL, DAY_TICKS = (seconds * TICKS_PER_SECOND for seconds in (240, 280, 300))


class Hint(IntEnum):
    NONE = 0
    FIRST_LETTER = 1
    START = 2
    HALF = 3
    ANSWER = 4


@frozen
class Clue:
    word: str
    hints: int = 0
    is_found: bool = False
    is_dropped: bool = False

    @property
    def is_answered(self) -> bool:
        return self.is_found or self.hints >= Hint.ANSWER

    @property
    def is_open(self) -> bool:
        return not (self.is_answered or self.is_dropped)

    @property
    def rating(self) -> Rating:
        if self.hints >= Hint.HALF:
            return Rating.AGAIN
        return Rating.HARD if self.hints else Rating.GOOD

    @property
    def letters_shown(self) -> int:
        if not self.is_open:
            return len(self.word)
        return (len(self.word) + 1) // 2 if self.hints >= Hint.HALF else min(self.hints, 1)


@frozen
class Board:
    game: str
    number: int
    opening: str  # encoded, since each game has its own kind of state
    state: str
    clues: tuple[Clue, ...]
    words: tuple[str, ...] = ()  # every one played


@frozen
class TrainingDay:
    date: str
    ration: int  # of words
    asked_for: tuple[str, ...] = ()  # words to plant before any that are merely due
    board: Board | None = None
    played: tuple[Board, ...] = ()
    ticks: int = 0

    @property
    def boards(self) -> tuple[Board, ...]:
        return (*self.played, self.board) if self.board else self.played

    @property
    def clues(self) -> list[Clue]:
        return [clue for board in self.boards for clue in board.clues]

    @property
    def has_room(self) -> bool:
        """For another board."""
        return len(self.clues) < self.ration and len(self.boards) < MOST_BOARDS and self.ticks < LAST_DEAL

    def is_out_of_time(self, has_word_in_hand: bool) -> bool:
        """A word that is half spelt may be finished."""
        return self.ticks >= (DAY_TICKS if has_word_in_hand else LAST_CALL)


def can_plant(word: str, games: Sequence[Game], lexicon: Lexicon) -> bool:
    return word in lexicon and any(game.planter and game.planter.fits(word) for game in games)


def deal_board(
    day: TrainingDay, words: Sequence[str], games: Sequence[Game], number: int, lexicon: Lexicon
) -> Job[Board]:
    """The game played least today, unless it holds too few words. At least one word must fit some game."""
    turns = Counter(board.game for board in day.played)
    boards = []
    # Backwards, since the tightest deal is listed last, and it needs the widest choice of words.
    for game in sorted(games, key=lambda game: (turns[game.id], -games.index(game))):
        if (planter := game.planter) and (fitting := [*filter(planter.fits, words)]):
            dealt = game.sprint.deal(number, lexicon.language)
            planted = yield from planter.plant(dealt, fitting, lexicon, Random(number))
            state = encode(planted.state)
            boards.append(Board(game.id, number, state, state, tuple(map(Clue, planted.words))))
            if len(planted.words) == min(len(words), WORDS_PLANTED):
                break
    return max(boards, key=lambda board: (len(board.clues), Clue(words[0]) in board.clues))


def with_clue(board: Board, clue: Clue) -> Board:
    return replace(board, clues=tuple(clue if each.word == clue.word else each for each in board.clues))


def after_move(board: Board, state: object, words: Sequence[str]) -> Board:
    clues = (replace(clue, is_found=clue.is_found or clue.word in words) for clue in board.clues)
    return replace(board, state=encode(state), clues=tuple(clues), words=(*board.words, *words))
