"""The moment at the end of a round: passed, or missed."""

from game.activities.run.pictures import heart, ticket
from game.activities.run.round.notes import draw_backing
from game.activities.run.state import Run
from game.activities.run.wording import figure
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.engine.tween import Timer, spring
from game.i18n import tr, tr_n
from game.ui import theme
from game.ui.effects import Effects
from game.ui.shapes import draw_rays, draw_shadow

SECONDS = 2.4
UNSKIPPABLE = 0.15  # of that, so that a press meant for the board does not hide it


class Verdict:
    seconds = SECONDS

    def __init__(self, stage: Stage, effects: Effects, before: Run, after: Run, box: Box) -> None:
        self._outcome = after.outcomes[-1]
        self._lost_a_heart = after.hearts < before.hearts
        self._before = before
        self._box = box
        self._entrance = Timer(stage.timeline, 0.3).start()
        self._aftermath = Timer(stage.timeline, 0.8).start(0.35)
        # With nothing moving, the list of steps needs longer to be read.
        seconds = self.seconds * (2 if stage.timeline.has_reduced_motion else 1)
        self.timer = Timer(stage.timeline, seconds, is_motion=False).start()
        if self._outcome.is_passed:
            stage.audio.play("fanfare" if before.faces_keeper else "level")
            effects.sparks(box.centre, theme.GOLD, 40, reach=320)
            if before.faces_keeper:
                effects.confetti()
        else:
            stage.audio.play("finish")
        stage.input.rumble(stage.input.last_used, 0.5, 220)

    def hurry(self) -> None:
        if self.timer.progress * self.timer.seconds >= UNSKIPPABLE * SECONDS:
            self.timer.stop()

    @property
    def _winnings(self) -> str:
        paid = sum(payment.tickets for payment in self._outcome.payments)
        return tr_n("You win {count} ticket", "You win {count} tickets", max(paid, 0))

    def draw(self, canvas: Canvas) -> None:
        outcome, box, arrival = self._outcome, self._box, self._entrance.progress
        if outcome.is_passed:
            title, colour, picture = tr("Passed!"), theme.GOLD, ticket(40)
            line = self._winnings
            draw_rays(canvas, box.centre, 520, 0.7, arrival)
        else:
            title, colour, picture = tr("Not enough"), theme.WARNING, heart(36, not self._lost_a_heart)
            line = tr("You lose a heart") if self._lost_a_heart else tr("A charm saves your heart")
        with canvas.layer(opacity=min(arrival * 2, 1), dy=40 * (1 - spring(arrival))):
            draw_shadow(canvas, box, 20)
            for _ in range(2):  # twice over, or the board's letters show through
                draw_backing(canvas, box, colour)
            inside = box.inset(20, 12)
            canvas.text(title, inside.row(0, 70), theme.DISPLAY.tinted(colour), CENTRE)
            score = tr("{score} of {target}", score=figure(outcome.score), target=figure(outcome.target))
            canvas.text(score, inside.row(70, 32), theme.HEADING, CENTRE)
            width = min(canvas.width_of(line, theme.LABEL) + 52, inside.w)
            row = Box.around(inside.row(108, 40).centre, width, 40)
            canvas.draw(picture, row.column(0, 40).centre)
            canvas.text(line, row.column(50, width - 50), theme.LABEL.tinted(theme.SOFT))
