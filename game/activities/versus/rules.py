"""A party: who is playing, which games, and how each round came out. It is what Versus saves."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.parts.contest import Handicap, Terms
from game.core.parts.rivals import BEAR, RIVALS, Rival
from game.core.rules import Scored
from game.frozen import frozen
from lexicon.language import ENGLISH

FEWEST_SEATS, MOST_SEATS = 2, 4


@frozen
class Entrant:
    """With neither a player nor a rival, it is a guest, whose words nobody keeps."""

    name: str  # a rival's is marked with N_
    face: str
    player: str = ""  # their id in the roster, which outlasts a change of name
    rival_id: str = ""
    handicap: Handicap = Handicap()
    is_stand_in: bool = False  # a rival that took over from a person

    @property
    def rival(self) -> Rival | None:
        return next((rival for rival in RIVALS if rival.id == self.rival_id), None)


@frozen
class SavedMove:
    seat: int
    tick: int
    move: str  # encoded, since each game has moves of its own


@frozen
class Result:
    """Of one round, by seat, with the handicaps applied."""

    game: str
    scores: tuple[int, ...]
    words: tuple[tuple[Scored, ...], ...]
    struck_out: tuple[str, ...] = ()


@frozen
class Party:
    entrants: tuple[Entrant, ...]
    games: tuple[str, ...]  # one round of each; more than one make a cup
    is_passed: bool = False  # one device goes round, and each plays the deal alone
    strikes_out: bool = False  # when it is passed: a word that two found counts for neither
    first: int = 0  # the seat that opens the first round
    results: tuple[Result, ...] = ()
    language: str = ENGLISH  # of its words
    # The round in play:
    number: int | None = None  # until it is dealt
    legs: tuple[tuple[SavedMove, ...], ...] = ()  # the moves of those who have passed the pad on
    moves: tuple[SavedMove, ...] = ()
    ticks: int = 0

    @property
    def is_cup(self) -> bool:
        return len(self.games) > 1

    @property
    def is_over(self) -> bool:
        return len(self.results) == len(self.games)

    @property
    def game(self) -> str:
        """That of the round in play, or of the next."""
        return self.games[len(self.results)]

    @property
    def playing(self) -> list[int]:
        """The seats that are at the board."""
        return [len(self.legs)] if self.is_passed else [*range(len(self.entrants))]

    @property
    def terms(self) -> Terms:
        """The seats take it in turns to open a round."""
        first = (self.first + len(self.results)) % len(self.entrants)
        return Terms(tuple(entrant.handicap for entrant in self.entrants), first, self.is_cup, self.language)

    @property
    def totals(self) -> tuple[int, ...]:
        """What decides it: in a cup the points for places, and otherwise the scores."""
        rounds = [self.points_in(index) for index in range(len(self.results))]
        return tuple(sum(points[seat] for points in rounds) for seat in range(len(self.entrants)))

    def points_in(self, round: int) -> tuple[int, ...]:
        """A cup's last round pays double, so that it is seldom settled early."""
        scores, times = self.results[round].scores, 2 if round == len(self.games) - 1 else 1
        return tuple(times * points for points in cup_points(scores)) if self.is_cup else scores

    def with_result(self, result: Result) -> "Party":
        return replace(self, results=(*self.results, result), number=None, legs=(), moves=(), ticks=0)

    def passed_on(self) -> "Party":
        return replace(self, legs=(*self.legs, self.moves), moves=(), ticks=0)

    def with_entrant(self, seat: int, entrant: Entrant) -> "Party":
        return replace(self, entrants=(*self.entrants[:seat], entrant, *self.entrants[seat + 1 :]))

    def rematch(self) -> "Party":
        first = (self.first + 1) % len(self.entrants)
        return Party(
            self.entrants, self.games, self.is_passed, self.strikes_out, first, language=self.language
        )


def rival_entrant(rival: Rival) -> Entrant:
    return Entrant(rival.name, rival.id, rival_id=rival.id)


def stand_in(party: Party, seat: int) -> Entrant:
    """The rival nearest the middle that has no seat yet. It keeps the handicap, as the round has begun."""
    seated = [entrant.rival for entrant in party.entrants]
    rival = min(
        (each for each in RIVALS if each not in seated), key=lambda each: abs(each.seconds - BEAR.seconds)
    )
    return replace(rival_entrant(rival), handicap=party.entrants[seat].handicap, is_stand_in=True)


def places(scores: Sequence[int]) -> tuple[int, ...]:
    """From 1. Equal scores share a place."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)


def cup_points(scores: Sequence[int]) -> tuple[int, ...]:
    """Two for each seat beaten, and one for each drawn with."""
    return tuple(sum((score > other) + (score >= other) for other in scores) - 1 for score in scores)
