"""Teaching the first run: a short note and a ring round its subject, each as it comes to matter."""

from typing import NamedTuple

from game.activities.run.progress import is_first_time
from game.activities.run.round.charm_row import SLOTS
from game.activities.run.round.notes import Note, draw_note
from game.activities.run.round.showing import Showing
from game.activities.run.round.side_panel import KEEPER_BOX, MOVES_BOX, SCORE_BOX
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.scenes.shell.app import App
from game.ui import theme
from game.ui.shapes import draw_ring


class Callout(NamedTuple):
    topic: str
    title: str
    text: str


TARGET = Callout(
    "round-target",
    N_("Reach the target"),
    N_("There is no clock, but you have only a few moves. Make each one count."),
)
SUM = Callout(
    "round-sum",
    N_("Letters × mult"),
    N_("The tiles add up, and the word's length multiplies them. Longer is better."),
)
CHARM = Callout(
    "round-charms",
    N_("Charms"),
    N_("Each acts on the words that suit it. Put the pointer or the cursor on one to read it."),
)
KEEPER = Callout(
    "round-keeper",
    N_("A keeper"),
    N_("Its twist holds for this round. You see what it would do before you play."),
)


class Callouts:
    """Each stays until the next move, so none needs dismissing."""

    def __init__(self, app: App, showing: Showing, sum_box: Box) -> None:
        self._app = app
        self._showing = showing
        self._subjects = {
            TARGET: SCORE_BOX.union(MOVES_BOX).inset(-8, -2),
            KEEPER: KEEPER_BOX.inset(-4),
            SUM: sum_box.inset(-6),
            CHARM: SLOTS[0].union(SLOTS[max(len(showing.run.charms) - 1, 0)]).inset(-7),
        }
        self._untold = [*self._subjects]
        self._told_at = 0  # the turn
        self.current: Callout | None = None

    def update(self) -> None:
        showing = self._showing
        match, turn = showing.match, showing.match.session.turn
        if showing.show.beat and not match.has_result:
            return
        if turn > self._told_at or match.has_result or (self.current is TARGET and showing.preview):
            self.current = None
        is_due = {
            TARGET: True,
            KEEPER: match.run.faces_keeper,
            SUM: bool(showing.beat),
            CHARM: bool(match.run.charms and match.round.words),
        }
        for callout in [each for each in self._untold if is_due[each] and not match.has_result]:
            if self.current is None:
                self._untold.remove(callout)
                if is_first_time(self._app, callout.topic):
                    self.current, self._told_at = callout, turn

    def draw(self, canvas: Canvas) -> None:
        if self.current:
            draw_ring(canvas, self._subjects[self.current], 18, theme.HINT)
            draw_note(canvas, Note(tr(self.current.title), tr(self.current.text), theme.HINT))
