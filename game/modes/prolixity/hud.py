"""The level bar, the record of words and the buttons round Prolixity's table."""

from game.arcade.seats import Seat
from game.core.rules import Played
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.tween import Tween
from game.i18n import tr
from game.modes.prolixity.controls import RackControls
from game.modes.prolixity.record import Record
from game.modes.prolixity.rules import (
    Attempt,
    Drawn,
    LevelReached,
    Spell,
    State,
    level_start,
    may_redraw,
    redraw_cost,
)
from game.modes.prolixity.table import GAP, valued_tile
from game.modes.prolixity.view import RackView
from game.scenes.board.host import Host
from game.scenes.board.hud import Hud
from game.ui import theme
from game.ui.shapes import draw_bar, draw_panel, draw_plate, icon
from game.ui.widgets.buttons import BUTTON_HEIGHT
from game.ui.widgets.widget import Target

TABLE = Box(40, 124, 900, 548)
BUTTONS = Box(40, 586, 900, BUTTON_HEIGHT)
UNDER_THE_SHELF = [BUTTONS.column(*span) for span in ((0, 250), (266, 170), (452, 170), (638, 262))]
BESIDE_THE_WHEEL = [Box(x, y, 262, BUTTON_HEIGHT) for x in (40, 678) for y in (462, 532)]
RECORD_PANEL = Box(972, 124, 268, 516)
LEVEL = Box(380, 30, 400, 28)
LEVEL_IN_A_RACE = Box(380, 30, 324, 28)
STANDING = Box(644, 87, 380, 30)


class ProlixityHud(Hud[State, RackControls]):
    goal_box = Box(380, 88, 230, 32)
    ghost_box = Box(720, 24, 134, 56)

    def __init__(self, host: Host) -> None:
        super().__init__(host, RackView(host.context, TABLE))
        controls, add = self.controls, self.controls.add_button
        submit, clear, shuffle, redraw = UNDER_THE_SHELF
        self._buttons = self._submit, _, _, self._redraw = (
            add("submit", submit, tr("Submit"), controls.submit, primary=True, panel="buttons"),
            add("clear", clear, tr("Clear"), controls.clear, panel="buttons"),
            add("shuffle", shuffle, tr("Shuffle"), controls.shuffle, panel="buttons"),
            add("redraw", redraw, "", controls.redraw, panel="buttons"),
        )
        self.record = Record(RECORD_PANEL.inset(12, 0).row(66, 432), self.accent, host)
        controls.widgets.append(self.record)
        self.add_corner_buttons(add_word=Box(796, 300, 128, BUTTON_HEIGHT))
        self._bar = Tween(self.stage.timeline, self._level_share(), 0.4)
        self._price_redraw()

    def targets_for(self, attempt: Attempt) -> list[Target]:
        if isinstance(attempt, Spell):
            return [*self.controls.targets_for(attempt), self._submit.target]
        return [self._redraw.target]

    def update(self) -> None:
        super().update()
        boxes = BESIDE_THE_WHEEL if self.controls.rack.is_wheel else UNDER_THE_SHELF
        for button, box in zip(self._buttons, boxes, strict=True):
            button.box = box

    def react(self, seat: Seat, played: Played) -> None:
        for word in played.words:
            row = self.controls.table.word_row(len(word))
            for index, (letter, cell) in enumerate(zip(word, row.columns(len(word), GAP), strict=True)):
                self.effects.fly(
                    valued_tile(self.controls.language, letter, row.h),
                    cell.centre,
                    self.record.landing,
                    0.25,
                    0.02 * index,
                )
            self.record.reload()
        for event in played.events:
            if isinstance(event, Drawn):
                self._price_redraw()
            elif isinstance(event, LevelReached):
                self._bar.jump(0)

    def ending_note(self) -> str:
        if self.session.practice:
            return super().ending_note()
        if self.state.ranked_total is not None:
            return tr(
                "Your ranked total of {total} stands. The run cannot be continued.",
                total=self.state.ranked_total,
            )
        return tr(
            "A run is ranked after {needed} words, and this one has {count}. It cannot be continued.",
            needed=self.state.ranked_after,
            count=self.state.words,
        )

    def milestone(self) -> str:
        return tr("{count} words!", count=self.state.ranked_after)

    def draw_panels(self, canvas: Canvas) -> None:
        self.draw_title(canvas)
        level, to_go = self.state.level, level_start(self.state.level + 1) - self.state.total
        top = LEVEL_IN_A_RACE if self.ghost_tag else LEVEL
        canvas.text(tr("Level {level}", level=level), top.column(0, top.w * 0.42), theme.LABEL.sized(22))
        ahead = tr("{points} to level {level}", points=to_go, level=level + 1)
        canvas.text(ahead, top.column(top.w * 0.45, top.w * 0.55), theme.SMALL, RIGHT)
        draw_bar(canvas, top.row(36, 18), self._bar.to(self._level_share()), self.accent)
        score = Box(864, 20, 160, 60) if self.ghost_tag else Box(800, 20, 224, 60)
        canvas.text(self.shown_score, score, theme.DISPLAY.sized(52), RIGHT)
        self._draw_standing(canvas)
        draw_panel(canvas, RECORD_PANEL)
        canvas.text(tr("EVERY WORD"), RECORD_PANEL.inset(24, 0).row(18, 28), theme.CAPTION)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        status, colour = self.status
        canvas.text(status, self.controls.table.row(208, 26).inset(150, 0), theme.NOTE.tinted(colour), CENTRE)

    def _draw_standing(self, canvas: Canvas) -> None:
        total, count = self.state.ranked_total, self.state.ranked_after
        if total is None or self.state.is_quick:
            progress = tr("{played} of {count} words", played=self.state.words, count=count)
            canvas.text(progress, STANDING, theme.SMALL, RIGHT)
            return
        if self.session.practice:
            settled = tr("{total} after {count} words · Now for fun", total=total, count=count)
        else:
            settled = tr("Ranked total {total} · Now for fun", total=total)
        draw_plate(canvas, STANDING, STANDING.h / 2, theme.NIGHT, 0.7)
        canvas.draw(icon("lock", 18, theme.GOLD), STANDING.column(12, 20).centre)
        canvas.text(settled, STANDING.column(36, STANDING.w - 48), theme.NOTE.tinted(theme.GOLD), CENTRE)

    def _level_share(self) -> float:
        start, end = level_start(self.state.level), level_start(self.state.level + 1)
        return max(self.state.total - start, 0) / (end - start)

    def _price_redraw(self) -> None:
        lexicon = self.view.match.lexicon
        if not may_redraw(self.state, lexicon):
            label = tr("Redraw after a word")
        elif cost := redraw_cost(self.state, lexicon):
            label = tr("Redraw −{cost}", cost=cost)
        else:
            label = tr("Redraw, free")
        self._redraw.label = label
