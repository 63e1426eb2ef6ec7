"""The tray in a contest. The cubes stay ivory, and each seat's chain runs through its own corner of them."""

from itertools import pairwise
from math import dist

from game.arcade.play.seats import Seat
from game.core.rules import Played, Refusal
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box, Point, between
from game.i18n import N_, tr
from game.modes.cubes import DOUBLE_CLICK
from game.modes.cubes.board import Path
from game.modes.cubes.contest import TAKEN, CubeContest
from game.modes.cubes.rules import BonusEarned, Word
from game.modes.cubes.screen.controls import CubeControls
from game.modes.cubes.screen.gauges import REPEATED_PURPLE
from game.modes.cubes.screen.tray import Tray
from game.modes.cubes.screen.view import CubeView
from game.scenes.board.controls import BoardContext
from game.ui import theme
from game.ui.shapes import outline
from game.ui.tiles import Skin

KNOT, KNOT_INSET = 16, 11  # the dot on each cube of a chain
CLEAR_OF_LETTERS = 130  # this far from the tray, no spark reaches one


class SharedCubeControls(CubeControls):
    submit_label = N_("Submit")
    clear_label = N_("Clear")

    def __init__(self, context: BoardContext, seat: Seat, tray: Tray) -> None:
        super().__init__(context, seat, tray)
        assert isinstance(self.match.contest, CubeContest)
        self.contest = self.match.contest
        self.board.hover(self.corner_of(self.board.box, KNOT_INSET))

    @property
    def shortest(self) -> int:
        return self.contest.terms.handicaps[self.index].shortest

    @property
    def double_click_seconds(self) -> float:
        is_set = DOUBLE_CLICK in self.match.session.game.preferences
        return self.settings[DOUBLE_CLICK] / 1000 if is_set else super().double_click_seconds

    def act_out(self, attempt: Path | None, share: float) -> None:
        """It goes to the first cube, picks at an even pace, and rests a beat on the whole word."""
        if attempt is None:
            self.chain.clear()
            return
        picked = attempt[: int(share * (len(attempt) + 2))]
        if picked and picked != self.chain.path:
            self.tray.dip(picked[-1])
        self.chain.path, self.board.cursor = picked, picked[-1] if picked else attempt[0]
        self.say("")

    def show_refusal(self, refusal: Refusal) -> None:
        if refusal != TAKEN:
            super().show_refusal(refusal)
            return
        self.chain.refusal = refusal
        owner = self.match.seats[self.contest.claims[self.chain.word].seats[0]]
        self.refuse(tr("{name} has it", name=owner.name), "repeated", REPEATED_PURPLE)

    def cheer(self, word: str, points: int, at: Point) -> None:
        """Over the seat's own panel, since the others are still reading the cubes."""
        beside = self.tray.box.inset(-CLEAR_OF_LETTERS, 0)
        x = beside.right if self.index % 2 else beside.x
        super().cheer(word, points, (x, beside.y + beside.h * (0.88 if self.index // 2 else 0.27)))

    def react(self, played: Played, is_own: bool) -> None:
        if not isinstance(played.move, Word):
            self._put_down()
            return
        owners = self.contest.claims[played.move.text].seats
        if len(owners) > 1 and self.index in owners:
            self.say(tr("Dead heat on {word}!", word=played.move.text.upper()), theme.GOLD)
        for event in played.events:
            if is_own and isinstance(event, BonusEarned):
                points = event.points * self.seat.multiplier
                self.say(
                    tr("{length}-letter bonus: +{points}", length=event.length, points=points), theme.GOLD
                )

    def _put_down(self) -> None:
        self.chain.clear()
        self.board.forget_click()
        self.say("")


class SharedCubeView(CubeView):
    controls_type = SharedCubeControls

    def draw_board(self, canvas: Canvas) -> None:
        """The letters go on last, so that no chain hides one."""
        self.tray.draw(canvas, traces=(), is_concealed=True)
        if not self.is_concealed:
            self._draw_chains(canvas)
            self.tray.draw_letters(canvas, self.turns)

    def _draw_chains(self, canvas: Canvas) -> None:
        """Every knot lies over every strand, since the knots say which cubes are in a word."""
        chains = [
            (each.skin, [each.corner_of(each.board.cells[cube], KNOT_INSET) for cube in each.chain.path])
            for each in self.controls.values()
            if not each.chain.refusal
        ]
        for skin, knots in chains:
            for start, end in pairwise(knots):
                _draw_strand(canvas, start, self._bend(start, end), end, skin)
        for skin, knots in chains:
            for at in knots:
                knot = outline(Box.around(at, KNOT, KNOT), KNOT / 2, theme.DARK, 2, fill=skin.bottom)
                canvas.draw(knot, at)

    def _bend(self, start: Point, end: Point) -> Point:
        """A straight diagonal would cross a cube's letter, so it swings round that cube's far corner."""
        middle = between(start, end, 0.5)
        crossed = min((cell.centre for cell in self.in_turn.board.cells), key=lambda at: dist(at, middle))
        return max((start[0], end[1]), (end[0], start[1]), key=lambda at: round(dist(at, crossed)))


def _draw_strand(canvas: Canvas, start: Point, bend: Point, end: Point, skin: Skin) -> None:
    w, h = round(abs(end[0] - start[0])) + KNOT, round(abs(end[1] - start[1])) + KNOT
    box = Box.around(between(start, end, 0.5), w, h)
    first, corner, last = (f"{round(x - box.x)} {round(y - box.y)}" for x, y in (start, bend, end))
    course = f"M{first} C{corner} {corner} {last}"
    canvas.draw(sprite("strand", w, h, course=course, colour=skin.bottom, edge=skin.side), box.centre)
