"""The screen for playing alone: a board in its place, and the panels and buttons round it."""

from collections.abc import Hashable
from functools import reduce
from typing import Any, Generic

from game.arcade.play.seats import Seat
from game.core.rules import Played, State
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, LEFT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Device, Press
from game.engine.tween import Tween
from game.i18n import numeral, tr
from game.scenes.board.ghost_tag import GhostTag
from game.scenes.board.host import Host
from game.scenes.board.view import BoardView, SeatControls
from game.ui import emblems, theme
from game.ui.prompts import Prompt
from game.ui.shapes import PANEL_OPACITY, badge, draw_bar, draw_marker, draw_plate
from game.ui.widgets.buttons import PushButton
from game.ui.widgets.grid import Grid
from game.ui.widgets.widget import Target

LAST_SECONDS = 10
MEDAL_SIZE = 30


class Hud(Generic[State, SeatControls]):
    """Its buttons join the seat's own widgets, so that one cursor reaches them all."""

    goal_box: Box  # about 200 by 32, for the next medal
    ghost_box: Box  # about 130 by 56, beside the score, which makes way for it in a race

    def __init__(self, host: Host, view: BoardView[State, SeatControls]) -> None:
        self.host = host
        self.view = view
        self.session: Session[State] = view.match.session
        self.controls: SeatControls = view.in_turn
        self.stage, self.accent, self.effects = view.stage, view.context.accent, view.context.effects
        self._rolling_score = Tween(self.stage.timeline, self.session.score, 0.4)
        self._add_word: PushButton | None = None
        ghost = self.session.ghost
        self.ghost_tag = ghost and GhostTag(view.context, ghost, self.ghost_box, self.ghost_figure)
        view.match.listeners.append(self.react)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def scenery_variant(self) -> str:
        """The picture in its place's folder that suits the state of play, if it has such a folder."""
        return ""

    @property
    def status(self) -> tuple[str, str]:
        """The last thing said, or else the hint in hand, and its colour."""
        if self.controls.message or not self.host.hint:
            return self.controls.message, self.controls.message_colour
        return self.host.hint.text, theme.HINT

    @property
    def shown_score(self) -> str:
        return numeral(round(self._rolling_score.to(self.session.score)))

    def targets_for(self, attempt: Any) -> list[Target]:
        """What to click, in order, to make an attempt. This is how a bot plays through the real screen."""
        raise NotImplementedError

    def draw_panels(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_place(self, canvas: Canvas) -> None:
        """What answers to play, between the scenery and the panels. High contrast leaves it out."""

    def react(self, seat: Seat, played: Played) -> None:
        """Show in the panels what a move brought about."""

    def ghost_figure(self, score: int) -> str:
        return numeral(score)

    def ending_note(self) -> str:
        return tr("It ends with the score as it stands, and cannot be continued.")

    def milestone(self) -> str:
        """The banner for a game that is ranked at some point, and then goes on."""
        return ""

    def watched(self) -> Hashable:
        session = self.session
        return (
            session.turn,
            session.is_timed and session.seconds_played,
            self.status,
            self.host.context.jobs.finished,
        )

    def handle(self, action: Action) -> None:
        if not (isinstance(action, Press) and self.takes_button(action.button)):
            self.view.handle(action)
        self.update()

    def takes_button(self, button: Button) -> bool:
        """Whether it is the panels' and not the board's. If so, it has been acted on."""
        command = {Button.PAUSE: self.host.pause, Button.HELP: self.host.show_help}.get(button)
        if command:
            command()
        return command is not None

    def update(self) -> None:
        """Bring the buttons into line with the board."""
        if self.ghost_tag:
            self.ghost_tag.update()
        controls, button = self.controls, self._add_word
        is_wanted = controls.unlisted_word.isalpha() and self.host.word_book is not None
        if button and is_wanted and button not in controls.widgets:
            controls.widgets.insert(1, button)
        elif button and not is_wanted and button in controls.widgets:
            controls.widgets.remove(button)
            if controls.focus is button:
                controls.focus = controls.widgets[0]

    def own_prompts(self) -> list[Prompt]:
        return self.controls.prompts()

    def prompts(self) -> list[Prompt]:
        panels = [] if self.controls.device is Device.MOUSE else [Prompt(Button.NEXT_PANEL, tr("Next panel"))]
        ways_out = [Prompt(Button.HELP, tr("Help")), Prompt(Button.PAUSE, tr("Pause"))]
        own, button = self.own_prompts(), self.controls.enter_button
        if button and self.controls.device is not Device.MOUSE:  # the cursor has left the board
            own = [Prompt(Button.PICK, button.label or tr("Choose"))]
        return [*own, *panels, *ways_out]

    def add_corner_buttons(self, y: float = 30, add_word: Box | None = None) -> None:
        """`add_word` is where a button appears for a word that the list refused."""
        buttons = {"bulb": self.host.ask_for_hint, "help": self.host.show_help, "pause": self.host.pause}
        for index, (icon, action) in enumerate(buttons.items()):
            box = Box(1054 + 66 * index, y, 54, 54)
            self.controls.add_button(icon, box, "", action, icon=icon, panel="corner")
        if add_word:
            self._add_word = PushButton(
                self.stage, "add-word", add_word, tr("Add word"), self._define_unlisted, panel="offer"
            )

    def paint_buttons(self, colour: str) -> None:
        """A dark colour that belongs in the place, for those that are not lit."""
        self.controls.paint(colour)
        if self._add_word:
            self._add_word.plain_colour = colour

    def draw(self, canvas: Canvas) -> None:
        if canvas.shows_scenery:
            self.draw_place(canvas)
        self.draw_panels(canvas)
        self._draw_goal(canvas)
        if self.ghost_tag:
            self.ghost_tag.draw(canvas)
        self.view.draw(canvas)
        board, hint = self.controls.widgets[0], self.host.hint
        if hint and isinstance(board, Grid) and not self.view.is_concealed:
            for cell in (board.cells[each] for each in hint.cells):
                draw_marker(canvas, cell.inset(-2), board.radius + 2, theme.HINT)
                canvas.draw(badge("bulb", theme.HINT), (cell.right - 4, cell.y + 4))

    def draw_title(self, canvas: Canvas, detail: str = "", x: float = 40, width: float = 330) -> None:
        subtitle = " · ".join(filter(None, (detail, self.host.caption)))
        is_crowded = self.ghost_tag and self.ghost_box.holds((x + width, 44))
        room = self.ghost_box.x - x - 14 if is_crowded else width
        practice = self.session.practice.label if self.session.practice else ""
        lines = [
            (self.session.game.title, Box(x, 22, room, 44), theme.TITLE.tinted(self.accent)),
            (subtitle, Box(x, 66, width, 22), theme.SMALL),
            (practice, Box(x, 88, width, 22), theme.SMALL.tinted(theme.GOLD)),
        ]
        if canvas.shows_scenery:
            used = [
                box.column(0, min(canvas.width_of(text, style), box.w)) for text, box, style in lines if text
            ]
            backing = reduce(Box.union, used).inset(-10, -3)
            draw_plate(canvas, backing, 14, theme.PANEL, PANEL_OPACITY)
        for text, box, style in lines:
            canvas.text(text, box, style)

    def _draw_goal(self, canvas: Canvas) -> None:
        """A taller box gets a larger medal, type and bar."""
        goal, box = self.host.goal(), self.goal_box
        scale = max(box.h / 32, 1)
        medal, bar = round(MEDAL_SIZE * scale), round(6 * scale)
        line = box.row(0, box.h - bar).column(medal + 8, box.w - medal - 8) if goal.medal else box
        if goal.medal:
            canvas.draw(emblems.medal(goal.medal, medal), box.column(0, medal).centre)
        if goal.progress is not None:
            draw_bar(canvas, line.row(line.h, bar), goal.progress, emblems.MEDAL_COLOURS[goal.medal])
        style = theme.NOTE.tinted(theme.SOFT).sized(round(theme.NOTE.size * scale))
        canvas.text(goal.text, line, style, LEFT if goal.medal else CENTRE)

    def _define_unlisted(self) -> None:
        self.host.define(self.controls.unlisted_word)
