"""Growing Words' play screen."""

from game.core.letters import EMPTY
from game.core.rules import Event
from game.core.session import Session
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.modes.growing.plans import Plan, missing_letters, places_for, plans_through
from game.modes.growing.plot import FRAME, Plot
from game.modes.growing.rules import (
    CELLS,
    DIFFICULTY,
    NO_LETTER,
    Attempt,
    Carry,
    Harvested,
    LevelCleared,
    Skip,
    Sprouted,
    State,
)
from game.modes.growing.target_list import TargetList
from game.scenes.play.screen import PlayScreen
from game.scenes.shell.app import App
from game.scenes.shell.meanings import meaning_lines
from game.ui import theme, tiles
from game.ui.effects import shake
from game.ui.prompts import Prompt
from game.ui.shapes import draw_bar
from game.ui.widgets.widget import Target

NOTES = Box(700, 464, 540, 32)
BUTTONS = Box(700, 590, 540, 54)
JUMPS = {Button.NEXT_LETTER: 1, Button.PREVIOUS_LETTER: -1}


class GrowingScreen(PlayScreen[State, Attempt]):
    banner_at = FRAME.centre

    def __init__(self, app: App, session: Session[State]) -> None:
        super().__init__(app, session)
        self.aim: str | None = None  # a word chosen from the list
        self.plan: Plan | None = None  # the word that the last letter moved seems to be building
        self._last_drop: int | None = None
        self.plot = Plot(self.stage.timeline, self)
        self.targets = TargetList(lambda: self.state, self.aim_at, self.accent)
        self.widgets += [self.plot, self.targets]
        self._skip = self.add_button(
            BUTTONS.column(0, 212), "Skip turn", self.skip, primary=True, panel="buttons"
        )
        self.add_button(BUTTONS.column(224, 118), "Quit", self.ask_to_end, panel="buttons")
        self.add_corner_buttons(y=BUTTONS.y)
        self._plant(delay=0)

    def lit_cells(self) -> set[int]:
        return {*self._placed(), *(self._wanted() if self.aim else ())}

    def ghost_letters(self) -> dict[int, str]:
        return self.plan.gaps(self.state.plot) if self.plan else {}

    def targets_for(self, attempt: Attempt) -> list[Target]:
        if isinstance(attempt, Carry):
            return [self.plot.target(attempt.origin), self.plot.target(attempt.cell)]
        return [self._skip.target]

    def can_lift(self, cell: int) -> bool:
        return self.state.plot[cell] != EMPTY

    def tap(self, cell: int) -> None:
        if self.can_lift(cell):
            self.plot.lift(cell)
        else:
            self.say(f"{NO_LETTER.reason}: lift one first")

    def drop(self, origin: int, cell: int) -> None:
        if origin == cell:
            self.plot.slide(cell)
            self.lifted_or_put_back()
            return
        last_drop, self._last_drop = self._last_drop, cell
        refusal = self.attempt(Carry(origin, cell))
        self.plot.slide(origin if refusal else cell)
        if refusal:
            self._last_drop = last_drop
            self.refuse(refusal.reason)

    def lifted_or_put_back(self) -> None:
        self.say("")
        self.stage.audio.play("back" if self.plot.lifted is None else "move")

    def skip(self) -> None:
        self.plot.put_back()
        self.attempt(Skip())

    def aim_at(self, word: str | None) -> None:
        self.say(f"{word.upper()}, {meaning_lines(word)[0]}" if word else "", theme.SOFT)
        self.aim = word if word in self.state.remaining and word != self.aim else None
        self._follow_plan()
        self.focus = self.plot
        self.stage.audio.play("press")

    def react(self, events: list[Event]) -> None:
        crop = [event for event in events if isinstance(event, Harvested)]
        cleared = next((event for event in events if isinstance(event, LevelCleared)), None)
        for order, event in enumerate(events):
            if isinstance(event, Sprouted):
                self.plot.sprout(event.cell, delay=0.06 * order)
        for each in crop:
            landing = (self.targets.box if cleared else self.targets.box_of(each.word)).centre
            for order, (letter, cell) in enumerate(zip(each.word, each.run.cells, strict=True)):
                picture = tiles.tile(letter, self.plot.cell_size, tiles.GREEN)
                self.effects.fly(
                    picture, self.plot.cells[cell].centre, landing, 0.4, delay=0.1 + 0.04 * order
                )
        self._follow_plan()
        if crop:
            middle = self.plot.cells[crop[0].run.cells[len(crop[0].word) // 2]].centre
            self.cheer(crop[0].word, sum(each.points for each in crop), middle)
        elif events:
            self.stage.audio.play("sprout")
            self.play_note(len(self._placed()))
        if cleared and not self.session.is_over:
            self.announce(f"Level {self.state.level}")
            self.say(f"Level cleared: +{cleared.bonus:,} for the empty cells", theme.GOLD)
            self._plant(delay=0.3)

    def on_typed(self, character: str) -> None:
        for letter in self.letters_in(character):
            self.focus = self.plot
            cells = [cell for cell in range(CELLS) if self.state.plot[cell] == letter]
            if not self.plot.jump_to([cell for cell in cells if cell not in self._placed()] or cells):
                self.say(f"No {letter.upper()} on the plot yet")

    def on_play_button(self, button: Button) -> None:
        if button is Button.SUBMIT and self.plot.lifted is not None:
            self.plot.activate()  # with a letter in hand, nobody means to skip
        elif button is Button.SUBMIT:
            self.skip()
        elif button is Button.BACK:
            self.plot.put_back()
        elif button is Button.CLEAR:
            ready = [word for word in self.state.remaining if not missing_letters(word, self.state.plot)]
            self.aim_at(next((word for word in ready if word > (self.aim or "")), None))
        elif button in JUMPS:
            self.focus = self.plot
            if self.plot.jump_to(self._jump_stops(), JUMPS[button]):
                self.stage.audio.play("move")

    def ending_note(self) -> str:
        return f"{super().ending_note()} To keep it for later, pause and go to the menu."

    def prompts(self) -> list[Prompt]:
        skip, is_carrying = Prompt(Button.SUBMIT, "Skip turn"), self.plot.lifted is not None
        if self.device is Device.MOUSE:
            return [Prompt("Drag", "Move a letter to any empty cell"), skip, *self.common_prompts()]
        pick = Prompt(Button.PICK, "Drop" if is_carrying else "Lift")
        jump = Prompt(Button.NEXT_LETTER, "To its place" if is_carrying else "Next letter")
        other = Prompt(Button.BACK, "Put back") if is_carrying else Prompt(Button.CLEAR, "Aim at a word")
        return [
            pick,
            jump if self.device is Device.PAD else Prompt("A–Z", "Find a letter"),
            other,
            *([] if is_carrying else [skip]),
            *self.common_prompts(),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_title(canvas, f"Level {self.state.level}", x=700, width=320)
        canvas.text(self.shown_score, Box(1030, 20, 210, 58), theme.DISPLAY.sized(52), RIGHT)
        canvas.text(self.goal(), Box(1010, 80, 230, 22), theme.SMALL, RIGHT)
        sprouts = self.state.sprouts
        rule = f"{sprouts} letters sprout" if sprouts > 1 else "1 letter sprouts"
        canvas.text(DIFFICULTY.of(self.session.options).upper(), NOTES, theme.CAPTION)
        canvas.text(f"{rule} unless you clear a word", NOTES.column(156, 384), theme.BODY.sized(18))
        bar, fullness = NOTES.moved(0, 38), self.plot.fullness
        canvas.text("OVERGROWTH", bar.column(0, 148), theme.CAPTION)
        colour = self.accent if fullness < 0.45 else "#ffb02e" if fullness < 0.75 else theme.WARNING
        draw_bar(canvas, bar.column(156, 300).row(10, 12), fullness, colour)
        canvas.text(f"{self.state.plot.count(EMPTY)} free", bar, theme.SMALL, RIGHT)
        status = Box(NOTES.x + shake(self.shake.progress), 536, NOTES.w, 48)
        canvas.paragraph(
            self.status, status, theme.NOTE.tinted(self.status_colour), is_centred=True, is_excerpt=True
        )

    def draw_foreground(self, canvas: Canvas) -> None:
        super().draw_foreground(canvas)
        self.plot.draw_tile_in_hand(canvas)

    def _plant(self, delay: float) -> None:
        self.aim = self._last_drop = None
        self._follow_plan()
        cells = [cell for cell in range(CELLS) if self.can_lift(cell)]
        for order, cell in enumerate(cells):
            self.plot.sprout(cell, delay + 0.4 * order / len(cells))
        self.stage.audio.play("sprout")

    def _follow_plan(self) -> None:
        plot = self.state.plot
        self.aim = self.aim if self.aim in self.state.remaining else None
        plans = [] if self._last_drop is None else plans_through(self.state, self._last_drop)
        self.plan = min(
            (plan for plan in plans if self.aim in (None, plan.word)),
            key=lambda plan: (len(plan.gaps(plot)), missing_letters(plan.word, plot)),
            default=None,
        )
        self.targets.lit = self.plan.word if self.plan else self.aim

    def _placed(self) -> set[int]:
        return {cell for cell in self.plan.run.cells if self.can_lift(cell)} if self.plan else set()

    def _wanted(self) -> list[int]:
        """The letters on the plot that the aim still needs."""
        needed = self.ghost_letters().values() if self.plan else self.aim or ""
        return [
            cell for cell in range(CELLS) if self.state.plot[cell] in needed and cell not in self._placed()
        ]

    def _jump_stops(self) -> list[int]:
        """Letters to fetch, or with one in hand, the cells where it may belong."""
        if self.plot.lifted is None:
            return (self._wanted() if self.aim else []) or [
                cell for cell in range(CELLS) if self.can_lift(cell)
            ]
        return places_for(self.state, self.plot.lifted, self.aim)
