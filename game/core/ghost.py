"""A finished game, as another game races it. It needs no lexicon, so a race survives a new word list."""

from bisect import bisect_right
from operator import itemgetter

from game.frozen import frozen


@frozen
class Ghost:
    """It is saved by class and field name."""

    name: str
    result: int  # as in a challenge code
    climb: tuple[tuple[int, int], ...]  # each time that its score changed: how far it had come, and the score
    words: tuple[tuple[str, int], ...]  # with their points

    @property
    def score(self) -> int:
        return self.climb[-1][1] if self.climb else 0

    def score_at(self, progress: int) -> int:
        steps = bisect_right(self.climb, progress, key=itemgetter(0))
        return self.climb[steps - 1][1] if steps else 0
