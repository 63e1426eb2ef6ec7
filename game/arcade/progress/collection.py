"""The journal as a collection: each word once, however many games it was played in."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.arcade.progress.records import Records
from game.core.jobs import Job
from game.storage.tables.journal import JournalRow, Order

COUNTED_AT_ONCE = 400


def is_spelt_out(word: str) -> bool:
    """A judged word may hold a blank that was never named, and then nobody knows what word it was."""
    return "?" not in word


class Collected(NamedTuple):
    word: str
    rows: list[JournalRow]  # one for each game, the latest first

    @property
    def points(self) -> int:
        return max((row.points for row in self.rows), default=0)

    @property
    def times(self) -> int:
        return sum(row.times for row in self.rows)

    def within(self, game: str | None) -> "Collected":
        return self._replace(rows=[row for row in self.rows if game in (None, row.game)])


class Selection(NamedTuple):
    order: Order = Order.NEWEST
    game: str | None = None
    accepts: Callable[[str], bool] = bool

    def holds(self, row: JournalRow) -> bool:
        return self.game in (None, row.game) and is_spelt_out(row.word) and self.accepts(row.word)


class Collection:
    """Good until another word is played. No index has its totals, so they are counted a little at a time."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self.size = 0
        self.is_counted = False
        self._counted_up_to = ""
        self._repeats = Counter[str]()
        self.look_up = lru_cache(maxsize=64)(self._look_up)
        self._count_more()  # which is all that a small collection needs

    def count(self) -> Job[None]:
        while not self.is_counted:
            self._count_more()
            yield

    def best(self, order: Order) -> Collected | None:
        """The most played is not known until all are counted."""
        if order is Order.MOST_PLAYED and not self.is_counted:
            return None
        word = next(filter(None, self.words(Selection(order))), None)
        return self.look_up(word) if word else None

    def words(self, selection: Selection, also: Iterable[str] = ()) -> Iterator[str | None]:
        """None stands for one passed over, so that the reader can pause. Unplayed words `also` come last."""
        seen: set[str] = set()
        if selection.order is Order.MOST_PLAYED and not selection.game:
            yield from self.count()
            for word, _ in self._repeats.most_common():
                seen.add(word)
                yield word if selection.accepts(word) else None
        for row in self._records.journal(selection.order):
            if row.word not in seen and selection.holds(row):
                seen.add(row.word)
                yield row.word
            else:
                yield None
        yield from (word for word in also if word not in seen and selection.accepts(word))

    def rows(self, selection: Selection) -> Job[list[JournalRow]]:
        """What an export holds: a row for each word and game."""
        rows = []
        for row in self._records.journal(selection.order):
            if selection.holds(row):
                rows.append(row)
            yield
        return rows

    def _look_up(self, word: str) -> Collected:
        return Collected(word, self._records.journal_rows_of(word))

    def _count_more(self) -> None:
        played = self._records.times_played(self._counted_up_to, COUNTED_AT_ONCE)
        words = [*filter(is_spelt_out, played)]
        self._repeats.update({word: played[word] for word in words if played[word] > 1})
        self._counted_up_to = max(played, default="")
        self.size += len(words)
        self.is_counted = len(played) < COUNTED_AT_ONCE
