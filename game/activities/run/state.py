"""A run, as it is saved."""

from datetime import date

from game.core.rules import Scored
from game.frozen import frozen
from lexicon.language import ENGLISH

FLOORS, ROUNDS_ON_A_FLOOR = 4, 3
ROUNDS = FLOORS * ROUNDS_ON_A_FLOOR
HEARTS = 3
CHARM_SLOTS = 5


def week_of(day: date) -> str:
    return f"{day:%G-W%V}"


@frozen
class Held:
    """A charm in the player's row."""

    id: str
    charge: int = 0  # what it has gained, if it grows


@frozen
class Ware:
    """A charm, or an upgrade for a letter."""

    id: str  # a single letter, for an upgrade
    price: int
    is_sold: bool = False

    @property
    def is_letter(self) -> bool:
        return len(self.id) == 1


@frozen
class Offer:
    game: str
    number: int
    target: int
    pays: int
    is_harder: bool = False
    plain: int = 0  # the score to expect of this deal with no charm, by which games can be compared


@frozen
class Round:
    offer: Offer
    board: str  # the game's own state, encoded
    moves_left: int
    free_tools: int = 0
    score: int = 0
    words: tuple[Scored, ...] = ()

    @property
    def is_passed(self) -> bool:
        return self.score >= self.offer.target


@frozen
class Payment:
    reason: str  # a charm's id, or one of the reasons in rules.py
    tickets: int


@frozen
class Outcome:
    """Of a round that has ended."""

    stage: int
    game: str
    score: int
    target: int
    payments: tuple[Payment, ...] = ()
    saved_by: str = ""  # the charm that was lost in place of a heart

    @property
    def is_passed(self) -> bool:
        return self.score >= self.target


@frozen
class Run:
    seed: int
    difficulty: int = 0
    week: str = ""  # such as 2026-W52, for the weekly run
    stage: int = 0  # the rounds passed. A missed round is played again, on a new deal
    hearts: int = HEARTS
    tickets: int = 0
    charms: tuple[Held, ...] = ()
    gilded: str = ""  # a letter for each upgrade bought
    keeper: str = ""  # of this floor
    offers: tuple[Offer, ...] = ()  # none until they are dealt
    wares: tuple[Ware, ...] = ()
    restocks: int = 0  # at this visit to the counter
    round: Round | None = None  # None at the counter
    outcomes: tuple[Outcome, ...] = ()
    total: int = 0
    best: Scored | None = None
    last_word: str = ""
    is_endless: bool = False
    language: str = ENGLISH  # of its words

    @property
    def floor(self) -> int:
        """From 1."""
        return self.stage // ROUNDS_ON_A_FLOOR + 1

    @property
    def faces_keeper(self) -> bool:
        return self.stage % ROUNDS_ON_A_FLOOR == ROUNDS_ON_A_FLOOR - 1

    @property
    def is_won(self) -> bool:
        return self.stage >= ROUNDS

    @property
    def is_over(self) -> bool:
        return not self.hearts or (self.is_won and not self.is_endless)
