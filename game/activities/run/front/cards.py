"""The front screen's large buttons."""

from collections.abc import Callable

from game.activities.run import pictures
from game.activities.run.card import ACCENT
from game.activities.run.difficulties import DIFFICULTIES
from game.activities.run.front.parts import (
    LOCKED,
    MATERIALS,
    draw_card,
    draw_charms,
    how_far,
    rosette,
)
from game.activities.run.progress import Progress
from game.activities.run.state import HEARTS, Run
from game.activities.run.wording import figure, stage_name
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.i18n import tr
from game.scenes.shell.app import App
from game.storage.tables.saves import Save
from game.ui import emblems, theme
from game.ui.shapes import badge
from game.ui.widgets.buttons import PushButton

SOFT = theme.SMALL.tinted(theme.SOFT)
LEADERS = 3
CLOTHS = ("#ff5cb8", "#3fb060", "#f0503c", "#2fa8e8", "#ffb02e")  # of the difficulties' canopies


class ContinueCard(PushButton):
    radius = 18

    def __init__(self, stage: Stage, box: Box, run: Run, action: Callable[[], None]) -> None:
        super().__init__(stage, "continue", box, tr("Play on") if run.is_over else tr("Continue"), action)
        self._run = run

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        run, inside = self._run, self.box.inset(24, 14)
        draw_card(canvas, self.box, ACCENT, is_hot)
        text = inside.column(0, 290)
        canvas.text(self.label, text.row(0, 44), theme.TITLE.tinted(ACCENT))
        canvas.text(how_far(run) if run.is_over else stage_name(run), text.row(44, 28), theme.LABEL)
        kind = tr("Weekly run") if run.week else tr(DIFFICULTIES[run.difficulty].name)
        canvas.text(tr("{kind} · total {total}", kind=kind, total=figure(run.total)), text.row(74, 24), SOFT)
        purse = inside.column(306, 114)
        for index, cell in enumerate(purse.row(12, 34).columns(HEARTS)):
            canvas.draw(pictures.heart(32, index < run.hearts), cell.centre)
        canvas.draw(pictures.ticket(42), purse.row(52, 40).column(0, 46).centre)
        canvas.text(figure(run.tickets), purse.row(52, 40).column(52, 62), theme.HEADING.tinted(theme.GOLD))
        draw_charms(canvas, inside.column(-360, 360).inset(0, 10), run)


class DifficultyCard(PushButton):
    radius = 18

    def __init__(
        self, stage: Stage, box: Box, difficulty: int, progress: Progress, action: Callable[[], None]
    ) -> None:
        super().__init__(stage, f"new-{difficulty}", box, tr(DIFFICULTIES[difficulty].name), action)
        self.difficulty = difficulty
        self.is_enabled = progress.is_open(difficulty)
        self._is_won = difficulty <= progress.hardest_won

    def activate(self) -> None:
        if not self.is_enabled:
            self._audio.play("refused")
        super().activate()

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        box, level = self.box.inset(9, 0), self.difficulty
        colour = MATERIALS[level] if self.is_enabled else LOCKED
        draw_card(
            canvas, self.box, colour if self.is_enabled else theme.darker(MATERIALS[level], 0.35), is_hot
        )
        if not canvas.is_high_contrast:
            canopy = self.box.inset(-3, 0).row(-3, 30)
            canvas.draw(sprite("run/canopy", canopy.w, canopy.h, cloth=CLOTHS[level]), canopy.centre)
        picture = box.row(28, box.h - 152)
        canvas.draw(rosette(level, min(picture.h, 120), self.is_enabled), picture.centre)
        if self._is_won:
            canvas.draw(badge("tick", colour), (self.box.right - 22, self.box.y + 44))
        ink = colour if self.is_enabled else theme.MUTED
        canvas.text(self.label, box.row(box.h - 126, 32), theme.HEADING.tinted(ink), CENTRE)
        text = tr(DIFFICULTIES[level].text)
        if not self.is_enabled:
            text = tr("Win on {difficulty} to open this", difficulty=tr(DIFFICULTIES[level - 1].name))
        canvas.paragraph(text, box.row(box.h - 94, 88), SOFT, CENTRE, is_centred=True)


class WeeklyCard(PushButton):
    radius = 18

    def __init__(
        self, app: App, box: Box, table: list[Save[Run]], in_play: Run | None, action: Callable[[], None]
    ) -> None:
        super().__init__(app.stage, "weekly", box, tr("Weekly run"), action)
        self._leaders = [(app.roster.face_of(save.player or ""), save.body.total) for save in table[:LEADERS]]
        if in_play:
            self._note = tr("Continue: {stage}", stage=stage_name(in_play))
        elif any(save.player == app.roster.player for save in table):
            self._note = tr("Your first try stands. Now it is practice.")
        else:
            self._note = tr("The same for all. Your first try ranks.")

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        inside = self.box.inset(24, 10)
        draw_card(canvas, self.box, theme.HINT, is_hot)
        text = inside.column(0, 480)
        canvas.text(self.label, text.row(0, 36), theme.HEADING.tinted(theme.HINT))
        canvas.text(self._note, text.row(36, 24), SOFT)
        leaders = inside.column(-300, 300)
        if not self._leaders:
            canvas.text(tr("No scores this week"), leaders, SOFT, RIGHT)
        cells = leaders.columns(LEADERS)[-len(self._leaders) :]
        for cell, (face, total) in zip(cells, self._leaders, strict=False):
            canvas.draw(emblems.face(face, 40), cell.row(0, 38).centre)
            canvas.text(figure(total), cell.row(40, 22), theme.NOTE.tinted(theme.GOLD), CENTRE)
