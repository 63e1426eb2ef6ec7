"""A game's board and its buttons, for a host that scores a sprint in its own way."""

from collections.abc import Callable
from dataclasses import field
from typing import Any, Generic

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Picture
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Device, Press
from game.engine.tween import Timer
from game.frozen import frozen
from game.i18n import tr
from game.scenes.board.view import BoardView, SeatControls
from game.ui import theme, tiles
from game.ui.prompts import Prompt
from game.ui.shapes import icon
from game.ui.widgets.buttons import BUTTON_HEIGHT, PushButton
from game.ui.widgets.grid import Grid
from game.ui.widgets.widget import Target
from lexicon import Language

GILT = tiles.Skin("#fff6c0", "#ffdc5e", "#b8900f", "#2f1e05")
GAP = 12
TOOL_BUTTON = Button.NEXT_LETTER  # a trigger, which no game with a tool has another use for
OFF_THE_BOARD = ("buttons", "charms", "clues", "pause")  # panels
TINY_TILE = 48  # under this size, a value of two digits would run into the letter
SLIP_SECONDS = 0.3  # a second press this soon is a double-click or a bounce, and confirms nothing


@frozen
class SprintHooks:
    """What a board asks of its host."""

    value_of: Callable[[str], int]  # of one letter
    tool_label: Callable[[], str]
    use_tool: Callable[[int], None]  # given a cell. The host then builds a new board from the new state
    is_tool_free: Callable[[], bool] = lambda: False  # one that takes a move must be pressed twice
    language: Language = field(kw_only=True)  # a value above its own is gilded

    def tile(
        self,
        letters: str,
        size: float,
        skin: tiles.Skin = tiles.IVORY,
        *,
        turn: int | None = None,
        corner: str = "",
        badge: Picture | None = None,
        is_lifted: bool = False,
    ) -> Picture:
        """As `tiles.tile`, but the host's value takes the place of any `corner`."""
        value = sum(map(self.value_of, letters))
        if value > sum(self.language.rack_values[letter] for letter in letters):
            skin = GILT if skin in (tiles.IVORY, tiles.SILVER, tiles.WOOD) else skin
            badge = badge or icon("spark", round(size * 0.24), skin.ink)
        corner = str(value) if letters else ""
        give_way = 0.17 if len(corner) > 1 and size < TINY_TILE else 0.07
        return tiles.tile(
            letters, size, skin, turn=turn, corner=corner, badge=badge, is_lifted=is_lifted, give_way=give_way
        )


def square_and_side(box: Box) -> tuple[Box, Box]:
    """A square board at the left, and the column beside it."""
    return box.column(0, box.h), box.column(box.h + 16, box.w - box.h - 16)


def foot_of(box: Box) -> tuple[Box, Box]:
    """The room above a row of buttons, and that row."""
    return box.row(0, box.h - BUTTON_HEIGHT - GAP), box.row(box.h - BUTTON_HEIGHT, BUTTON_HEIGHT)


class SprintBoard(Generic[SeatControls]):
    """The host adds its widgets to `controls.widgets`, and resumes, suspends and works `view`."""

    show_box: Box  # left clear, for the host's sums and the controls' message
    word_box: Box | None = None  # where the board lays out the word in hand, if it does so itself
    how_to_move: str  # marked with N_. It is true for every device, and says nothing of points

    def __init__(self, view: BoardView[Any, SeatControls], hooks: SprintHooks) -> None:
        self.view = view
        self.hooks = hooks
        self.controls: SeatControls = view.in_turn
        self.controls.shows_points = False
        self.tool_button: PushButton | None = None
        self._question = ""  # the one that a second press of the tool would answer
        self._asked_at: Box | None = None
        self._just_asked = Timer(view.stage.timeline, SLIP_SECONDS, is_motion=False)

    @property
    def pending_attempt(self) -> Any | None:
        """What submitting or dropping would attempt now. The rules may yet refuse it."""
        raise NotImplementedError

    @property
    def aimed_word(self) -> str:
        """One that the player is weighing, though no move makes it yet."""
        return ""

    @property
    def obstacle(self) -> Box | None:
        """Whatever stands in the middle of `show_box` for now."""
        return None

    def take_over_from(self, old: "SprintBoard[SeatControls]") -> None:
        """After a tool, the cursor is where it was."""
        board, before = self.controls.widgets[0], old.controls.widgets[0]
        if isinstance(board, Grid) and isinstance(before, Grid):
            board.cursor = before.cursor

    def targets_for(self, attempt: Any) -> list[Target]:
        """What to click or pick, in order, to make an attempt."""
        return self.controls.targets_for(attempt)

    def add_button(
        self, id: str, box: Box, label: str, action: Callable[[], object], primary: bool = False
    ) -> PushButton:
        return self.controls.add_button(id, box, label, action, primary=primary, panel="buttons")

    def add_tool_button(self, box: Box, action: Callable[[], None]) -> None:
        self.tool_button = self.add_button("tool", box, self.hooks.tool_label(), action)

    def pull_trigger(self) -> None:
        if self.tool_button:
            self.tool_button.activate()

    def use_tool(self, cell: int, question: str) -> None:
        """Unless it is free, the first press only asks."""
        if self.hooks.is_tool_free() or (
            self.controls.message == question and not self._just_asked.is_running
        ):
            self.controls.say("")
            self.hooks.use_tool(cell)
        elif self.controls.message != question:
            self._question, self._asked_at = question, self._pointed_at
            self._just_asked.start()
            self.controls.say(question, theme.GOLD)

    def handle(self, action: Action) -> None:
        button = action.button if isinstance(action, Press) and action.device is Device.PAD else None
        if button is Button.BACK and self.is_off_the_board:
            self.controls.focus = self.controls.widgets[0]
            self.view.stage.audio.play("back")
        elif button is TOOL_BUTTON and self.tool_button:
            self.pull_trigger()
        else:
            self.view.handle(action)
        self.follow_controls()

    def update(self) -> None:
        self.controls.update()
        self.follow_controls()

    def follow_controls(self) -> None:
        """Bring the buttons into line with the board."""
        if self.tool_button:
            self.tool_button.label = self.hooks.tool_label()
        if self._question and self._pointed_at != self._asked_at:
            if self.controls.message == self._question:
                self.controls.say("")
            self._question = ""

    def prompts(self) -> list[Prompt]:
        """The host adds its own, such as Pause."""
        if self.controls.device is Device.MOUSE:
            return self.controls.prompts()
        button = self.controls.enter_button
        own = [Prompt(Button.PICK, button.label or tr("Choose"))] if button else self.controls.prompts()
        if self.controls.device is Device.PAD and self.is_off_the_board:
            own = [*own, Prompt(Button.BACK, tr("To the board"))]
        elif self.controls.device is Device.PAD and self.tool_button:
            own = [*own, Prompt(TOOL_BUTTON, self.tool_button.label)]
        return [*own, Prompt(Button.NEXT_PANEL, tr("Next panel"))]

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    @property
    def is_off_the_board(self) -> bool:
        return self.controls.focus is not None and self.controls.focus.panel in OFF_THE_BOARD

    @property
    def _pointed_at(self) -> Box | None:
        return self.controls.hot.cursor_box if self.controls.hot else None
