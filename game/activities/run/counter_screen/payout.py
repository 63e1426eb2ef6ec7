"""The last round's outcome, paid out a line at a time. The tickets are already in the saved run."""

from math import cos, radians, sin

from game.activities.run import pictures
from game.activities.run.charms import CHARMS
from game.activities.run.counter_screen.cards import draw_tickets
from game.activities.run.rules import MOST_LEFT_OVER
from game.activities.run.state import Outcome
from game.activities.run.wording import figure
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Picture, Turned
from game.engine.geometry import Box, Point
from game.engine.stage import Stage
from game.i18n import tr
from game.ui import theme
from game.ui.effects import Effects
from game.ui.furniture import draw_marquee
from game.ui.shapes import draw_rays, icon, outline

BOX = Box(330, 100, 620, 296)
TICKS_A_LINE, TICKS_TO_READ = 20, 75
LINES_TOP = 84
PRIZE = Box(984, 250, 264, 84)  # the pay of a round that was passed
FAN_ANGLES = (-56, 56, -28, 28, 0)


class Payout:
    def __init__(self, stage: Stage, effects: Effects, outcome: Outcome, purse: Point) -> None:
        self._audio = stage.audio
        self._effects = effects
        self._outcome = outcome
        self._purse = purse
        self._ticks = 0
        self._lines = _lines(outcome)

    @property
    def shown(self) -> int:
        return min(self._ticks // TICKS_A_LINE, len(self._lines))

    @property
    def unpaid(self) -> int:
        return sum(tickets for _, _, tickets in self._lines[self.shown :])

    @property
    def is_over(self) -> bool:
        return self._ticks >= TICKS_A_LINE * len(self._lines) + TICKS_TO_READ

    def tick(self) -> None:
        line = self.shown
        self._ticks += 1
        if self.shown > line:
            tickets = self._lines[line][2]
            self._audio.play(f"note-{min(2 * line + 2, 11)}" if tickets > 0 else "refused")
            start = self._row(line).column(-100, 40).centre
            for count in range(min(tickets, 8)):
                self._effects.fly(pictures.ticket(38), start, self._purse, 0.9, delay=count * 0.04)

    def draw(self, canvas: Canvas) -> None:
        outcome, inside = self._outcome, BOX.inset(24, 0)
        title, colour = (
            (tr("Target passed!"), theme.GOLD) if outcome.is_passed else (tr("Target missed"), theme.WARNING)
        )
        score = tr(
            "You scored {score}, for a target of {target}",
            score=figure(outcome.score),
            target=figure(outcome.target),
        )
        if outcome.is_passed:
            self._draw_prize(canvas)
        if canvas.is_high_contrast:
            canvas.draw(outline(BOX, 20, colour, 3, fill=theme.NIGHT), BOX.centre)
        else:
            draw_marquee(canvas, BOX.inset(-10, -10).moved(0, 3))
        canvas.text(title, inside.row(18, 40), theme.TITLE.sized(32).tinted(colour), CENTRE)
        canvas.text(score, inside.row(58, 26), theme.NOTE.tinted(theme.SOFT), CENTRE)
        if outcome.is_passed:
            rule = tr("The more of your moves are left over, the more they pay, up to {n}", n=MOST_LEFT_OVER)
            canvas.text(rule, BOX.inset(14, 0).row(BOX.h - 38, 22), theme.SMALL.tinted(theme.SOFT), CENTRE)
        for line, (picture, text, tickets) in enumerate(self._lines[: self.shown]):
            row = self._row(line)
            canvas.draw(picture, row.column(0, 32).centre)
            canvas.text(text, row.column(44, row.w - (150 if tickets else 44)), theme.LABEL)
            if tickets:
                ink = theme.GOLD if tickets > 0 else theme.WARNING
                draw_tickets(canvas, row.column(-100, 100), f"{tickets:+}", ink)

    def _draw_prize(self, canvas: Canvas) -> None:
        """What it pays, large, under a fan of tickets."""
        x, y = PRIZE.centre[0], PRIZE.y + 10
        draw_rays(canvas, (x, y - 20), 340)
        for angle in FAN_ANGLES:
            at = (x + 78 * sin(radians(angle)), y - 78 * cos(radians(angle)))
            canvas.draw(Turned(pictures.ticket(116), angle - 78), at)
        canvas.draw(outline(PRIZE, 20, theme.GOLD, 3, fill=theme.PANEL), PRIZE.centre)
        style = theme.DISPLAY.tinted(theme.GOLD)
        canvas.text(
            f"{sum(each.tickets for each in self._outcome.payments):+}", PRIZE.inset(14, 4), style, CENTRE
        )

    def _row(self, line: int) -> Box:
        room = BOX.h - LINES_TOP - 32
        pitch = min(room / len(self._lines), 52)
        return BOX.inset(44, 0).row(LINES_TOP + (room - pitch * len(self._lines)) / 2 + line * pitch, pitch)


def _lines(outcome: Outcome) -> list[tuple[Picture, str, int]]:
    lines: list[tuple[Picture, str, int]] = []
    if outcome.saved_by:
        text = tr("{charm} is spent, and saves your heart", charm=tr(CHARMS[outcome.saved_by].name))
        lines.append((pictures.charm_card(outcome.saved_by, 36), text, 0))
    elif not outcome.is_passed:
        lines.append((pictures.heart(32, False), tr("You lose a heart"), 0))
    for payment in outcome.payments:
        if charm := CHARMS.get(payment.reason):
            lines.append((pictures.charm_card(charm.id, 28), tr(charm.name), payment.tickets))
        else:
            lines.append((icon("star", 22, theme.GOLD), tr(payment.reason), payment.tickets))
    return lines
