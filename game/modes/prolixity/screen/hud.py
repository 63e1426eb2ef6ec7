"""The bookshelf, the record of words and the buttons round Prolixity's table."""

from functools import partial
from itertools import islice

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.tween import Tween
from game.i18n import tr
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
from game.modes.prolixity.screen.bookshelf import Bookshelf
from game.modes.prolixity.screen.controls import RackControls
from game.modes.prolixity.screen.record import Record
from game.modes.prolixity.screen.study import StudyView
from game.modes.prolixity.screen.table import GAP, valued_tile
from game.modes.prolixity.solver import read_to_a_common_word
from game.scenes.board.host import Host
from game.scenes.board.hud import Hud
from game.ui import theme
from game.ui.furniture import draw_furniture
from game.ui.shapes import draw_bar, draw_label, draw_plate, icon
from game.ui.widgets.buttons import BUTTON_HEIGHT
from game.ui.widgets.widget import Target

TABLE = Box(40, 124, 900, 548)
BUTTONS = Box(40, 598, 900, BUTTON_HEIGHT)
UNDER_THE_SHELF = [BUTTONS.column(*span) for span in ((0, 250), (266, 170), (452, 170), (638, 262))]
BESIDE_THE_WHEEL = [Box(x, y, 262, BUTTON_HEIGHT) for x in (40, 678) for y in (492, 562)]
PLAQUE = Box(366, 10, 672, 80)
BOOKS = Box(352, 100, 590, 114)
LEVEL = Box(366, 214, 560, 28)
STATUS = Box(130, 341, 720, 24)
STANDING = Box(972, 98, 268, 62)
LEDGER = Box(972, 166, 268, 310)
PARCHMENT = "#e4cfa8"


class ProlixityHud(Hud[State, RackControls]):
    goal_box = Box(386, 25, 330, 46)
    ghost_box = Box(728, 21, 134, 55)

    def __init__(self, host: Host) -> None:
        super().__init__(host, StudyView(host.context, TABLE))
        controls, add = self.controls, self.controls.add_button
        submit, clear, shuffle, redraw = UNDER_THE_SHELF
        self._buttons = self._submit, _, _, self._redraw = (
            add("submit", submit, tr("Submit"), controls.submit, primary=True, panel="buttons"),
            add("clear", clear, tr("Clear"), controls.clear, panel="buttons"),
            add("shuffle", shuffle, tr("Shuffle"), controls.shuffle, panel="buttons"),
            add("redraw", redraw, "", controls.redraw, panel="buttons"),
        )
        self.record = Record(LEDGER.inset(14, 0).row(44, 252), self.accent, host)
        controls.widgets.append(self.record)
        self.add_corner_buttons(add_word=Box(796, 372, 128, BUTTON_HEIGHT))
        self.paint_buttons(theme.WALNUT)
        self.bookshelf = Bookshelf(self.stage.timeline, BOOKS, partial(as_shown, language=controls.language))
        earlier = islice(host.moves_made(), self.session.turn)
        host.context.jobs.start("books", self.bookshelf.catch_up(earlier), is_urgent=True)
        self._bar = Tween(self.stage.timeline, self._level_share(), 0.4)
        self._price_redraw()

    @property
    def scenery_variant(self) -> str:
        return "desk"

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
        self.bookshelf.note(played.move)
        for word in played.words:
            row = self.controls.table.word_row(len(word))
            for index, (letter, cell) in enumerate(zip(word, row.columns(len(word), GAP), strict=True)):
                self.effects.fly(
                    valued_tile(self.controls.language, letter, row.h),
                    cell.centre,
                    self.record.landing,
                    0.25,
                    0.02 * index,
                    is_tile=True,
                )
            self.record.reload()
        for event in played.events:
            if isinstance(event, Drawn):  # the price depends on words that may have to be unpacked
                search = read_to_a_common_word(self.state.rack, self.view.match.lexicon)
                self.host.context.jobs.start("price", search, lambda _: self._price_redraw(), is_urgent=True)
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

    def draw_place(self, canvas: Canvas) -> None:
        self.bookshelf.draw(canvas)

    def draw_panels(self, canvas: Canvas) -> None:
        self.draw_title(canvas, width=306)
        draw_furniture(canvas, "leather", PLAQUE)
        score = Box(868, 19, 152, 60) if self.ghost_tag else Box(780, 19, 240, 60)
        canvas.text(self.shown_score, score, theme.DISPLAY.sized(52), RIGHT)
        self._draw_level(canvas)
        self._draw_standing(canvas)
        draw_furniture(canvas, "leather", LEDGER.row(0, self.record.height_used() + 58))
        canvas.text(tr("FROM ALL GAMES"), LEDGER.inset(26, 0).row(13, 28), theme.CAPTION.tinted(PARCHMENT))
        if not self.record.items:
            canvas.text(tr("No words yet"), LEDGER.inset(26, 0).row(44, 34), theme.SMALL.tinted(PARCHMENT))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        status, colour = self.status
        draw_label(canvas, status, STATUS, theme.NOTE.tinted(colour), CENTRE)

    def _draw_level(self, canvas: Canvas) -> None:
        """A label on the edge of the bookshelf."""
        level, to_go = self.state.level, level_start(self.state.level + 1) - self.state.total
        line, style = LEVEL.inset(12, 0), theme.SMALL.tinted(PARCHMENT)
        draw_plate(canvas, LEVEL, 6, "#2e1a10")
        canvas.text(tr("Level {level}", level=level), line.column(0, 104), theme.NOTE.tinted(PARCHMENT))
        draw_bar(canvas, line.column(110, 210).row(11, 6), self._bar.to(self._level_share()), "#c49a48")
        ahead = tr("{points} to level {level}", points=to_go, level=level + 1)
        canvas.text(ahead, line.column(-208, 208), style, RIGHT)

    def _draw_standing(self, canvas: Canvas) -> None:
        total, count = self.state.ranked_total, self.state.ranked_after
        inside = STANDING.inset(14, 7).moved(0, -1)
        draw_furniture(canvas, "leather", STANDING)
        if total is None or self.state.is_quick:
            progress = tr("{played} of {count} words", played=self.state.words, count=count)
            canvas.text(progress, inside, theme.LABEL.tinted(PARCHMENT), CENTRE)
            return
        if self.session.practice:
            settled = tr("{total} after {count} words · Now for fun", total=total, count=count)
        else:
            settled = tr("Ranked total {total} · Now for fun", total=total)
        canvas.draw(icon("lock", 18, theme.GOLD), inside.column(0, 20).centre)
        words = inside.column(24, inside.w - 24)
        canvas.paragraph(settled, words, theme.NOTE.tinted(theme.GOLD), CENTRE, is_centred=True)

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
