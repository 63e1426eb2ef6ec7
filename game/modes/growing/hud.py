"""The list, the gauges and the buttons beside Growing Words' plot."""

from game.arcade.seats import Seat
from game.core.letters import EMPTY
from game.core.rules import Played
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.modes.growing.controls import GrowingControls
from game.modes.growing.options import DIFFICULTY
from game.modes.growing.plot import draw_seedling
from game.modes.growing.rules import Attempt, Harvested, LevelCleared, State
from game.modes.growing.target_list import TargetList
from game.modes.growing.view import LAST_TURNS, GrowingView
from game.scenes.board.host import Host
from game.scenes.board.hud import Hud
from game.ui import theme, tiles
from game.ui.effects import shake
from game.ui.shapes import draw_bar, draw_panel, draw_pips
from game.ui.widgets.widget import Target

FRAME = Box(40, 24, 627, 627)
TARGETS = Box(700, 118, 540, 336)
BRISK_TARGETS = TARGETS.row(0, 250)
AHEAD = TARGETS.row(262, 74)
NOTES = Box(700, 464, 540, 32)
BUTTONS = Box(700, 590, 540, 54)


class GrowingHud(Hud[State, GrowingControls]):
    goal_box = Box(1020, 78, 220, 32)
    ghost_box = Box(936, 10, 134, 56)

    def __init__(self, host: Host) -> None:
        super().__init__(host, GrowingView(host.context, FRAME))
        controls, add = self.controls, self.controls.add_button
        is_brisk = self.state.is_brisk
        self.targets = controls.word_list = TargetList(BRISK_TARGETS if is_brisk else TARGETS, controls)
        controls.widgets.append(self.targets)
        controls.skip_button = add(
            "skip",
            BUTTONS.column(0, 212),
            tr("Skip turn"),
            controls.skip,
            primary=not is_brisk,
            panel="buttons",
        )
        add("end", BUTTONS.column(224, 118), tr("End game"), host.ask_to_end, panel="buttons")
        self.add_corner_buttons(y=BUTTONS.y)

    @property
    def status(self) -> tuple[str, str]:
        message, colour = super().status
        if message or self.session.is_over or (turns := self.state.turns_of_room) > LAST_TURNS:
            return message, colour
        return tr_n(
            "The plot is full in {count} turn", "The plot is full in {count} turns", turns
        ), theme.WARNING

    def targets_for(self, attempt: Attempt) -> list[Target]:
        return self.controls.targets_for(attempt)

    def react(self, seat: Seat, played: Played) -> None:
        board = self.controls.board
        is_cleared = any(isinstance(event, LevelCleared) for event in played.events)
        for each in (event for event in played.events if isinstance(event, Harvested)):
            landing = (self.targets.box if is_cleared else self.targets.box_of(each.word)).centre
            for order, (letter, cell) in enumerate(zip(each.word, each.run.cells, strict=True)):
                picture = tiles.tile(letter, board.cell_size, tiles.GREEN)
                self.effects.fly(picture, board.cells[cell].centre, landing, 0.4, delay=0.1 + 0.04 * order)

    def ending_note(self) -> str:
        return " ".join((super().ending_note(), tr("To keep it for later, pause and go to the menu.")))

    def draw_panels(self, canvas: Canvas) -> None:
        state = self.state
        level = tr("Level {level}", level=state.level)
        if state.is_brisk and state.last_level:
            level = tr("Level {level} of {last}", level=state.level, last=state.last_level)
            self._draw_ahead(canvas, state.last_level)
        self.draw_title(canvas, level, x=700, width=320)
        score = Box(1080, 20, 160, 58) if self.ghost_tag else Box(1030, 20, 210, 58)
        canvas.text(self.shown_score, score, theme.DISPLAY.sized(52), RIGHT)
        difficulty = DIFFICULTY.name_of(DIFFICULTY.of(self.session.options))
        rule = tr_n(
            "{count} letter sprouts unless you clear a word",
            "{count} letters sprout unless you clear a word",
            state.sprouts,
        )
        canvas.text(difficulty.upper(), NOTES.column(0, 148), theme.CAPTION)
        canvas.text(rule, NOTES.column(156, 384), theme.BODY.sized(18))
        bar, fullness = NOTES.moved(0, 38), state.fullness
        canvas.text(tr("OVERGROWTH"), bar.column(0, 154), theme.CAPTION)
        colour = self.accent if fullness < 0.45 else "#ffb02e" if fullness < 0.75 else theme.WARNING
        draw_bar(canvas, bar.column(156, 300).row(10, 12), fullness, colour)
        canvas.text(
            tr_n("{count} free", "{count} free", state.plot.count(EMPTY)),
            bar.column(-80, 80),
            theme.SMALL,
            RIGHT,
        )
        status, colour = self.status
        box = Box(NOTES.x + shake(self.controls.shake.progress), 536, NOTES.w, 48)
        canvas.paragraph(status, box, theme.NOTE.tinted(colour), is_centred=True, is_excerpt=True)

    def _draw_ahead(self, canvas: Canvas, levels: int) -> None:
        """The next sprouts, and how far off the win is."""
        state, inside = self.state, AHEAD.inset(18, 14)
        draw_panel(canvas, AHEAD)
        canvas.text(tr("NEXT"), inside.column(0, 72), theme.CAPTION)
        for order, seedling in enumerate(state.seedlings):
            draw_seedling(canvas, inside.column(78 + 50 * order, 46), seedling.letter)
        goal = inside.column(-216, 216)
        words = len(state.remaining) + len(state.listed) * (levels - state.level)
        text = tr_n("{count} word to win", "{count} words to win", words) if words else tr("Won!")
        canvas.text(text, goal.row(0, 28), theme.LABEL, RIGHT)
        draw_pips(canvas, goal.row(34, 8), state.level - bool(words), levels, self.accent)
