"""The chalkboard sign and the buttons beside Growing Words' plot."""

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.core.words.letters import EMPTY
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.modes.growing.options import DIFFICULTY
from game.modes.growing.rules import Attempt, Harvested, LevelCleared, State
from game.modes.growing.screen.controls import GrowingControls
from game.modes.growing.screen.plot import draw_seedling
from game.modes.growing.screen.target_list import CHALK, TargetList
from game.modes.growing.screen.view import LAST_TURNS, GrowingView
from game.scenes.board.host import Host
from game.scenes.board.hud import Hud
from game.ui import theme, tiles
from game.ui.effects import shake
from game.ui.furniture import draw_furniture
from game.ui.shapes import PANEL_OPACITY, draw_bar, draw_pips, draw_plate
from game.ui.widgets.widget import Target

FRAME = Box(40, 24, 627, 627)
SIGN = Box(700, 120, 540, 350)
TARGETS = Box(716, 196, 508, 200)
BRISK_TARGETS = TARGETS.row(0, 146)
AHEAD = Box(724, 348, 492, 46)
NOTES = Box(724, 402, 492, 26)
STATUS = Box(700, 536, 540, 48)
BUTTONS = Box(700, 598, 540, 54)
HOURS = ("morning", "noon", "afternoon", "dusk", "night")
FAINT_CHALK = "#c0d0c4"


class GrowingHud(Hud[State, GrowingControls]):
    goal_box = Box(1004, 146, 212, 32)
    ghost_box = Box(860, 135, 134, 54)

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
        self.paint_buttons(theme.OAK)

    @property
    def scenery_variant(self) -> str:
        return HOURS[(self.state.level - 1) % len(HOURS)]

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
                self.effects.fly(
                    picture, board.cells[cell].centre, landing, 0.4, delay=0.1 + 0.04 * order, is_tile=True
                )

    def ending_note(self) -> str:
        return " ".join((super().ending_note(), tr("To keep it for later, pause and go to the menu.")))

    def draw_place(self, canvas: Canvas) -> None:
        for x in (SIGN.x + 50, SIGN.right - 50):
            canvas.draw(sprite("furniture/post", 44, 130), (x, SIGN.bottom + 57))

    def draw_panels(self, canvas: Canvas) -> None:
        state = self.state
        draw_furniture(canvas, "chalkboard", SIGN)
        for y in (TARGETS.y - 4, TARGETS.bottom + 3):
            canvas.fill(Box(NOTES.x, y, NOTES.w, 1.5), "#4a5e54")
        level = tr("Level {level}", level=state.level)
        if state.is_brisk and state.last_level:
            level = tr("Level {level} of {last}", level=state.level, last=state.last_level)
            self._draw_ahead(canvas, state.last_level)
        self.draw_title(canvas, level, x=710, width=320)
        score = Box(NOTES.x, 132, 128 if self.ghost_tag else 260, 60)
        canvas.text(self.shown_score, score, theme.DISPLAY.tinted(theme.GOLD))
        self._draw_growth(canvas)
        status, colour = self.status
        if status:
            box, style = STATUS.moved(shake(self.controls.shake.progress), 0), theme.NOTE.tinted(colour)
            width = min(canvas.width_of(status, style) + 32, box.w + 16)
            draw_plate(canvas, Box.around(box.centre, width, box.h), 14, theme.PANEL, PANEL_OPACITY)
            canvas.paragraph(status, box, style, CENTRE, is_centred=True, is_excerpt=True)

    def _draw_growth(self, canvas: Canvas) -> None:
        state, caption = self.state, theme.CAPTION.tinted(FAINT_CHALK)
        difficulty = DIFFICULTY.name_of(DIFFICULTY.of(self.session.options))
        rule = tr_n(
            "{count} letter sprouts unless you clear a word",
            "{count} letters sprout unless you clear a word",
            state.sprouts,
        )
        note = theme.SMALL.tinted(CHALK)
        canvas.text(difficulty.upper(), NOTES.column(0, 116), caption.tinted(theme.GOLD))
        canvas.text(rule, NOTES.column(-374, 374), note, RIGHT)
        bar, fullness = NOTES.moved(0, 26), state.fullness
        canvas.text(tr("OVERGROWTH"), bar.column(0, 186), caption)
        colour = self.accent if fullness < 0.45 else "#ffb02e" if fullness < 0.75 else theme.WARNING
        draw_bar(canvas, bar.column(192, 214).row(7, 12), fullness, colour)
        free = tr_n("{count} free", "{count} free", state.plot.count(EMPTY))
        canvas.text(free, bar.column(-80, 80), note, RIGHT)

    def _draw_ahead(self, canvas: Canvas, levels: int) -> None:
        """The next sprouts, and how far off the win is."""
        state, inside = self.state, AHEAD
        canvas.text(tr("NEXT"), inside.column(0, 72), theme.CAPTION.tinted(FAINT_CHALK))
        for order, seedling in enumerate(state.seedlings):
            draw_seedling(canvas, inside.column(78 + 50 * order, 46), seedling.letter)
        goal = inside.column(-216, 216)
        words = len(state.remaining) + len(state.listed) * (levels - state.level)
        text = tr_n("{count} word to win", "{count} words to win", words) if words else tr("Won!")
        canvas.text(text, goal.row(0, 28), theme.LABEL, RIGHT)
        draw_pips(canvas, goal.row(34, 8), state.level - bool(words), levels, self.accent)
