"""A book for each level passed, with that level's best word on its spine."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from game.core.jobs import Job
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Collage, Picture, Text, Turned, sprite
from game.engine.geometry import Box
from game.engine.tween import Timeline, Timer, spring
from game.modes.prolixity.rules import Move, Redraw, Word, level_start
from game.ui import theme

BINDINGS = ("#96283a", "#1f5c94", "#1c6844", "#6a3c9c", "#8c4814", "#14626c")
SPINE = theme.NOTE.tinted("#fff0c4")
THICK, THIN = 36, 5  # the oldest books grow thin, to make room
FEWEST_TITLES = 9
MOST_CAPITALS = 8  # a longer word fits only in small letters
MOVES_IN_A_STEP = 20


class Bookshelf:
    def __init__(self, timeline: Timeline, box: Box, shown: Callable[[str], str]) -> None:
        self.titles: tuple[str, ...] = ()
        self._box = box
        self._shown = shown  # gives a word's spelling
        self._total = 0
        self._best: Word | None = None  # of the level in hand
        self._waiting: list[Move] | None = []  # those played before the earlier ones have been read
        self._shelving = Timer(timeline, 0.5)

    def catch_up(self, earlier: Iterable[Move]) -> Job[None]:
        """Moves, and not only words, because a redraw's cost puts off the next level."""
        for count, move in enumerate(earlier, 1):
            self._count(move)
            if count % MOVES_IN_A_STEP == 0:
                yield
        waiting, self._waiting = self._waiting or [], None
        for move in waiting:
            self.note(move)

    def note(self, move: Move) -> None:
        if self._waiting is not None:
            self._waiting.append(move)
            return
        before = self.titles
        self._count(move)
        if self.titles != before:
            self._shelving.start()

    def draw(self, canvas: Canvas) -> None:
        if not self.titles or self._waiting is not None:
            return
        older, (newest, dx, dy) = _arranged(self.titles, self._box)
        x, y = self._box.moved(dx, dy).centre
        canvas.draw(older, self._box.column(0, older.w).centre)
        canvas.draw(newest, (x, y), zoom=spring(self._shelving.progress) if self._shelving.is_running else 1)

    def _count(self, move: Move) -> None:
        if isinstance(move, Redraw):
            self._total -= move.cost
        elif isinstance(move, Word):
            self._total += move.points
            if not self._best or move.points > self._best.points:
                self._best = move
            # A word that passes two levels at once is the only word of the second.
            while self._total >= level_start(len(self.titles) + 2):
                self.titles += (self._shown((self._best or move).text),)
                self._best = None


@lru_cache(maxsize=1)
def _arranged(titles: tuple[str, ...], box: Box) -> tuple[Collage, tuple[Picture, float, float]]:
    """The older books as one picture, which is quicker to draw, and the newest with its offset."""
    count = len(titles)
    titled = min(count, max(int(box.w - THIN * count) // (THICK - THIN), FEWEST_TITLES))
    first = max(count - titled - int(box.w - THICK * titled) // THIN, 0)
    books, right = [], 0
    for index in range(first, count):
        width, height = THICK if index >= count - titled else THIN, box.h - index * 2 % 3 * 3
        book: Picture = sprite("furniture/book", width, height, colour=BINDINGS[index % len(BINDINGS)])
        if width == THICK:
            word = titles[index] if len(titles[index]) <= MOST_CAPITALS else titles[index].lower()
            title = Turned(Text(word, SPINE, room=height - 14), 90)
            book = Collage(width, height, ((book, 0, 0), (title, 0, 0)))
        books.append((book, right + width / 2, (box.h - height) / 2))
        right += width
    *older, (newest, x, y) = books
    parts = tuple((book, left - right / 2, down) for book, left, down in older)
    return Collage(right, box.h, parts), (newest, x - box.w / 2, y)
