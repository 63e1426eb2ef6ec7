"""The panel down the left: the keeper, the score against the target, and how the run stands."""

import math

from game.activities.run.front.tower import LIT_WINDOW
from game.activities.run.keepers import KEEPERS
from game.activities.run.pictures import heart, keeper_face, ticket
from game.activities.run.round.notes import Note, Readable, draw_backing
from game.activities.run.round.showing import Showing
from game.activities.run.rules import moves_allowed
from game.activities.run.state import HEARTS, ROUNDS, ROUNDS_ON_A_FLOOR, Run
from game.activities.run.tally import KEEPER
from game.activities.run.wording import figure, stage_name
from game.core.rules import language_in
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import Text, sprite
from game.engine.geometry import Box, lerp
from game.engine.tween import Timeline, Timer, ease_out
from game.i18n import tr
from game.ui import theme
from game.ui.shapes import draw_bar, draw_pips, icon, outline, plate

PANEL = Box(24, 12, 280, 654)
INSIDE = PANEL.inset(18, 0)
KEEPER_BOX = INSIDE.row(50, 148)
FACE_AT = (KEEPER_BOX.x + 40, KEEPER_BOX.y + 40)
SCORE_BOX = INSIDE.row(212, 142)
SCORE_AT = SCORE_BOX.row(26, 60).centre
MOVES_BOX = INSIDE.row(372, 72)
PAUSE_BOX = INSIDE.row(586, 52)
ROSE = "#ff8fd6"


class KeeperCard(Readable):
    id = "keeper"

    def __init__(self, showing: Showing) -> None:
        super().__init__(KEEPER_BOX, panel="charms")
        self._showing = showing

    @property
    def note(self) -> Note:
        run = self._showing.run
        keeper = KEEPERS[run.keeper]
        when = tr("In force now") if run.faces_keeper else tr("Only in this floor's last round")
        return Note(tr(keeper.name), keeper.text(language_in(run)), ROSE, when)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        run, show, box = self._showing.run, self._showing.show, self.box
        keeper, is_here = KEEPERS[run.keeper], run.faces_keeper
        hop = math.sin(show.progress * math.pi) if show.step and show.step.slot == KEEPER else 0
        rim, wash = (ROSE, 0.16) if is_here else (theme.SLATE, 0.3)
        canvas.draw(outline(box, 14, rim, 2, fill=rim, fill_opacity=wash), box.centre)
        if is_here:
            canvas.draw(sprite("run/window", 72, 78, **LIT_WINDOW), FACE_AT)
        face = keeper_face(keeper.id, 62 if is_here else 68, self._showing.keeper_mood)
        canvas.draw(face, FACE_AT, zoom=1 + 0.25 * hop, angle=-8 * hop, opacity=1 if is_here else 0.7)
        beside = box.column(80, box.w - 86)
        when = tr("Keeper") if is_here else tr("In round {round}", round=ROUNDS_ON_A_FLOOR)
        canvas.text(when, beside.row(8, 22), theme.SMALL.tinted(ROSE if is_here else theme.MUTED))
        canvas.paragraph(tr(keeper.name), beside.row(29, 48), theme.HEADING.sized(20))
        style = theme.BODY.sized(18).tinted(theme.TEXT if is_here else theme.MUTED)
        canvas.paragraph(
            keeper.text(language_in(run)), box.inset(8, 0).row(77, 68), style, CENTRE, is_centred=True
        )


class SidePanel:
    def __init__(self, showing: Showing, timeline: Timeline, accent: str) -> None:
        self._showing = showing
        self._accent = accent
        self._moves = max(moves_allowed(showing.run, showing.match.sprint), showing.round.moves_left)
        self._before = self._score = showing.round.score
        self._roll = Timer(timeline, 0.45)

    def draw(self, canvas: Canvas) -> None:
        showing = self._showing
        run, saved = showing.run, showing.match.campaign.run
        draw_backing(canvas, PANEL, ROSE if run.faces_keeper else self._accent)
        canvas.text(stage_name(run), INSIDE.row(10, 34), theme.HEADING.sized(22).tinted(self._accent), CENTRE)
        self._draw_score(canvas)
        self._draw_moves(canvas)
        self._draw_purse(canvas, run.tickets, (run if saved.round else saved).hearts)
        _draw_track(canvas, run, INSIDE.row(538, 24))

    def update(self) -> None:
        if self._showing.round.score != self._score:
            self._before, self._score = self._rolling_score(), self._showing.round.score
            self._roll.start()

    def _rolling_score(self) -> int:
        """In whole numbers, as a score may be too large for a float."""
        return self._before + (self._score - self._before) * round(ease_out(self._roll.progress) * 20) // 20

    def _draw_score(self, canvas: Canvas) -> None:
        showing, box = self._showing, SCORE_BOX
        score, target = self._rolling_score(), showing.round.offer.target
        canvas.text(tr("Score"), box.row(2, 24), theme.CAPTION, CENTRE)
        style = theme.DISPLAY.sized(54).tinted(theme.GOLD if score >= target else theme.TEXT)
        swell = math.sin(showing.show.landing.progress * math.pi) if showing.show.landing.is_running else 0
        canvas.draw(Text(figure(score), style, box.w), SCORE_AT, zoom=1 + 0.18 * swell)
        bar = box.row(90, 18)
        draw_bar(canvas, bar, min(score, target) / target, theme.GOLD if score >= target else self._accent)
        if not showing.show.beat and (promised := sum(tally.points for tally in showing.preview)):
            reach = bar._replace(w=round(lerp(bar.h, bar.w, min(score + promised, target) / target)))
            canvas.draw(outline(reach, 9, "#ffffff", 2, fill="#ffffff", fill_opacity=0.25), reach.centre)
        goal = tr("of {target} to pass", target=figure(target))
        canvas.text(goal, box.row(112, 28), theme.LABEL.tinted(theme.SOFT), CENTRE)

    def _draw_moves(self, canvas: Canvas) -> None:
        match = self._showing.match
        left = max(match.round.moves_left, 0)
        colour = theme.WARNING if left <= 1 and not match.round.is_passed else self._accent
        heading = MOVES_BOX.row(4, 32)
        canvas.text(tr(match.sprint.moves_left), heading.column(0, heading.w - 48), theme.CAPTION)
        canvas.text(str(left), heading.column(-44, 44), theme.HEADING.tinted(colour), RIGHT)
        draw_pips(canvas, MOVES_BOX.row(42, 20), left, self._moves, colour, gap=4)

    def _draw_purse(self, canvas: Canvas, tickets: int, hearts: int) -> None:
        """A heart is lost here, but winnings are counted at the counter."""
        row = INSIDE.row(464, 48)
        canvas.draw(ticket(44), row.column(0, 44).centre)
        canvas.text(figure(tickets), row.column(52, 66), theme.HEADING.tinted(theme.GOLD))
        for index, box in enumerate(row.column(-120, 120).columns(HEARTS)):
            canvas.draw(heart(36, index < hearts), box.centre)


def _draw_track(canvas: Canvas, run: Run, box: Box) -> None:
    """A dot for each round and a star for each keeper. In endless play it starts again."""
    now = run.stage % ROUNDS
    for stage, cell in enumerate(box.columns(ROUNDS)):
        colour = ROSE if stage < now else theme.TEXT if stage == now else "#6a64a0"
        if stage == now:
            canvas.draw(outline(Box.around(cell.centre, 24, 24), 12, theme.TEXT, 2), cell.centre)
        is_a_keepers = stage % ROUNDS_ON_A_FLOOR == ROUNDS_ON_A_FLOOR - 1
        canvas.draw(icon("star", 19, colour) if is_a_keepers else plate(10, 10, 5, colour), cell.centre)
