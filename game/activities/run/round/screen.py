"""A round of the run: a game's board in its own place, with the panel, the charms and the show round it."""

from collections.abc import Callable, Hashable
from typing import Any

from game.activities.run.campaign import Campaign
from game.activities.run.round.callouts import Callouts
from game.activities.run.round.ceremony import Defeat
from game.activities.run.round.charm_row import SLOTS, CharmSlot, draw_empty_slots
from game.activities.run.round.match import RoundMatch
from game.activities.run.round.notes import Readable, draw_note, draw_words
from game.activities.run.round.pause import RoundPause, how_to_play
from game.activities.run.round.scoreboard import Scoreboard
from game.activities.run.round.show import Show
from game.activities.run.round.showing import Showing
from game.activities.run.round.side_panel import FACE_AT, PAUSE_BOX, SCORE_AT, KeeperCard, SidePanel
from game.activities.run.round.verdict import Verdict
from game.activities.run.scoring import value_in_play
from game.activities.run.tally import KEEPER
from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box, Point
from game.engine.input.actions import Action, Button, Device, PointerPressed, Press, Step, Typed
from game.i18n import tr
from game.scenes.board.sprint_board import SprintBoard, SprintHooks
from game.scenes.play.match_screen import context_for
from game.scenes.play.sprint_screen import SprintScreen
from game.ui.prompts import Prompt

BOARD_BOX = Box(324, 150, 932, 516)


class RoundScreen(SprintScreen):
    def __init__(self, campaign: Campaign, then: Callable[[], object]) -> None:
        self.campaign = campaign
        self.match = RoundMatch(campaign)
        cabinet = campaign.app.cabinet(self.match.session.game)
        super().__init__(campaign.app, cabinet, cabinet.accent)
        self._then: Callable[[], object] | None = then
        self.verdict: Verdict | None = None
        self.board = self._new_board()
        self._scoreboard = Scoreboard(self.board.show_box, self.board.word_box)
        self.show = Show(self.stage, self.effects, self._scoreboard.product.centre, SCORE_AT, _place_of)
        self.showing = Showing(self.match, self.show)
        self._panel = SidePanel(self.showing, self.stage.timeline, self.accent)
        self.callouts = Callouts(self.app, self.showing, self._scoreboard.sum_box)
        self._add_widgets()

    @property
    def lifts_music(self) -> bool:
        return self.match.run.faces_keeper and not self.verdict

    def resume(self) -> None:
        super().resume()
        self.showing.forget()  # the settings may have changed which words count
        self._follow_board()

    def watched(self) -> Hashable:
        return super().watched(), self.show.beat is None, self.verdict, self.callouts.current

    def on_action(self, action: Action) -> None:
        """A press that skips the show still does its own work, so that nobody has to wait."""
        if _is_a_press(action):
            self.show.skip()
            if self.verdict:
                self.verdict.hurry()
        if not self.match.has_result:
            super().on_action(action)

    def on_board_action(self, action: Action) -> None:
        super().on_board_action(action)
        self._follow_board()

    def update(self) -> None:
        super().update()
        self.board.update()
        self.show.update()
        self._follow_board()
        self._panel.update()
        if not self.verdict:
            if self.match.has_result and not self.show.beat and not self.show.landing.is_running:
                self._end()
        elif self._then and not self.verdict.timer.is_running:
            then, self._then = self._then, None
            then()

    def pause(self, reason: str = "") -> None:
        self.show.skip()
        self.open(RoundPause(self.app, self.cabinet, self.match.run, self.show_help, self._end, reason))

    def show_help(self) -> None:
        self.open(how_to_play(self.app, self.cabinet, self.board.how_to_move))

    def prompts(self) -> list[Prompt]:
        if self.match.has_result:
            return [self.choose_prompt(tr("Carry on") if self.verdict else tr("Skip"))]
        own, controls = self.board.prompts(), self.board.controls
        is_on_the_board = controls.focus is controls.widgets[0]
        if self.device is not Device.MOUSE and isinstance(controls.focus, Readable):
            back = [Prompt(Button.BACK, tr("To the board"))] if self.device is Device.PAD else []
            own = [*back, Prompt(Button.NEXT_PANEL, tr("Next panel"))]
        elif self.device is Device.PAD and is_on_the_board and self.match.run.charms:
            own[-1] = Prompt(Button.PREVIOUS_PANEL, tr("Charms"))
        return self.with_help_and_pause(own)

    def draw_content(self, canvas: Canvas) -> None:
        controls = self.board.controls
        # Without a GPU there is time to shake only the scoreboard.
        whole, part = (self.show.tremor, 0.0) if canvas.has_gpu else (0.0, self.show.tremor)
        with canvas.layer(dx=whole):
            self._panel.draw(canvas)
            draw_empty_slots(canvas, len(self.match.run.charms))
            with canvas.layer(dx=part):
                self._scoreboard.draw(canvas, self.showing, (controls.message, controls.message_colour))
            self.board.draw(canvas)
            if isinstance(controls.hot, Readable):
                draw_note(canvas, controls.hot.note)
            elif self.callouts.current:
                self.callouts.draw(canvas)
            else:
                draw_words(canvas, self.showing.round, self.match.session.language)
        if self.verdict:
            self.verdict.draw(canvas)

    def _new_board(self) -> SprintBoard[Any]:
        match = self.match
        match.listeners[:] = [self._on_move]
        hooks = SprintHooks(
            lambda letter: value_in_play(letter, match.run),
            self._tool_label,
            self._use_tool,
            lambda: match.round.free_tools > 0,
            language=self.match.session.language,
        )
        return self.cabinet.screens().sprint_board(context_for(self.app, match), BOARD_BOX, hooks)

    def _add_widgets(self) -> None:
        """They join the board's own, under one cursor. The charms are one panel back from the board."""
        controls = self.board.controls
        controls.add_button("pause", PAUSE_BOX, tr("Pause"), self.pause, panel="pause")
        controls.widgets += [CharmSlot(self.showing, slot) for slot in range(len(self.match.run.charms))]
        controls.widgets.append(KeeperCard(self.showing))

    def _tool_label(self) -> str:
        tool, free = self.match.sprint.tool, self.match.round.free_tools
        name = tr(tool.value) if tool else ""
        if free:
            return tr("{tool} ({count} free)", tool=name, count=free)
        return tr("{tool} (costs {cost})", tool=name, cost=self.match.sprint.allowance(1))

    def _use_tool(self, cell: int) -> None:
        self.match.use_tool(cell)
        self.board.view.suspend()
        old, self.board = self.board, self._new_board()
        self.board.take_over_from(old)
        self._add_widgets()
        self.board.view.resume()
        self.stage.audio.play("tumble")

    def _on_move(self, seat: Seat, played: Played) -> None:
        if self.match.tallies:
            self.show.start(self.match.tallies, self.match.round.offer.target)

    def _follow_board(self) -> None:
        board = self.board
        if self.match.has_result:
            self.showing.look_ahead("", None, "")
        else:
            self.showing.look_ahead(board.controls.word_in_hand, board.pending_attempt, board.aimed_word)
        self._scoreboard.keep_clear_of(board.obstacle)
        self.callouts.update()

    def _end(self) -> None:
        """The board's buttons go, and the verdict stands clear of the last word's sums."""
        self.match.end()
        self.board.view.suspend()
        controls = self.board.controls
        controls.widgets[:] = [each for each in controls.widgets if each.panel != "buttons"]
        controls.focus = controls.widgets[0]
        sums = self._scoreboard.box
        is_beside = sums.x - BOARD_BOX.x > 480
        x, y = (BOARD_BOX.x + sums.x) / 2, BOARD_BOX.centre[1]
        box = Box.around((x, y) if is_beside else (sums.centre[0], sums.bottom + 94), 440, 176)
        before, after = self.match.run, self.campaign.run
        kind = Defeat if before.faces_keeper and after.stage > before.stage else Verdict
        self.verdict = kind(self.stage, self.effects, before, after, box)


def _place_of(slot: int) -> Point:
    return FACE_AT if slot == KEEPER else SLOTS[slot].centre


def _is_a_press(action: Action) -> bool:
    """The space that follows the Pick key is part of the same press, and a stick may only be settling."""
    match action:
        case Typed(character):
            return not character.isspace()
        case Step():
            return not action.is_from_stick
    return isinstance(action, Press | PointerPressed)
