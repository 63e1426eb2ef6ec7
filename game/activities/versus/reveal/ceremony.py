"""What the reveal, the standings and the podium share: a build-up that a press skips, and the ways on."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.activities.versus.rules import places
from game.activities.versus.sitting import Sitting
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, PointerPressed, Press, Source, Step, Typed
from game.engine.tween import Timer, spring
from game.i18n import tr
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.tiles import SEAT_SKINS
from game.ui.widgets.group import Command

QUIET_SECONDS = 0.5
BUTTON_WIDTH, BUTTON_GAP = 240, 16
SIGN = Box(290, 14, 700, 88)


class Exits(NamedTuple):
    next_round: Callable[[], None]
    rematch: Callable[[], None]
    lobby: Callable[[], None]


def seat_colour(seat: int) -> str:
    return SEAT_SKINS[seat].bottom


def leaders(scores: Sequence[int]) -> list[int]:
    return [seat for seat, place in enumerate(places(scores)) if place == 1]


class Ceremony(ArcadeScreen):
    def __init__(self, sitting: Sitting, cabinet: Cabinet, seconds: float, climax: float) -> None:
        """It takes `seconds` to build up, and calls `celebrate` at `climax`, or when it is skipped."""
        super().__init__(sitting.app, cabinet.accent)
        self.scenery = cabinet.scenery
        self.cabinet = cabinet
        self.sitting = sitting
        self.party = sitting.party
        self.names = sitting.names
        self.build_up = Timer(self.stage.timeline, seconds).start()
        self._climax: float | None = climax
        self._sounds: list[tuple[float, str]] = []
        self._deaf_since = self.stage.timeline.now
        self._last_mashed: dict[Hashable, float] = {}

    def celebrate(self) -> None:
        """The moment that it has built up to."""

    def beat(self, start: float, seconds: float = 0.3) -> float:
        """The progress, from 0 to 1, of one part of the build-up."""
        if not self.build_up.is_running:
            return 1
        return max(0, min((self.build_up.progress * self.build_up.seconds - start) / seconds, 1))

    def cue(self, start: float, sound: str) -> None:
        self._sounds.append((start, sound))

    def offer(self, *buttons: Command) -> None:
        """The cursor starts on the first, and Menu comes last."""
        offered = [*buttons, ("menu", tr("Menu"), self.go_back)]
        width = len(offered) * (BUTTON_WIDTH + BUTTON_GAP) - BUTTON_GAP
        row = Box.around(BOTTOM_ROW.centre, width, BOTTOM_ROW.h).moved(0, 8)
        self.add_buttons(row.columns(len(offered), BUTTON_GAP), offered)

    def cheer(self, winners: Sequence[int], sound: str) -> None:
        """With confetti in their colours, and a rumble in their hands."""
        self.stage.audio.play(sound)
        self.effects.confetti([*map(seat_colour, winners), theme.GOLD])
        for seat, source in enumerate(self.sitting.sources):
            if seat in winners and isinstance(source, Source):
                self.stage.input.rumble(source, 0.5, 350)

    def go_back(self) -> None:
        self.app.to_menu()

    def resume(self) -> None:
        super().resume()
        self.app.apply_settings(self.cabinet)

    def update(self) -> None:
        super().update()
        for cue in [cue for cue in self._sounds if self.beat(cue[0])]:
            self._sounds.remove(cue)
            if self.build_up.is_running:
                self.stage.audio.play(cue[1])
        if self._climax is not None and self.beat(self._climax):
            self._climax = None
            self.celebrate()

    def on_action(self, action: Action) -> None:
        """A device counts only after a still moment, as its presses may be meant for the round."""
        now = self.stage.timeline.now
        if not isinstance(action, Press | Step | Typed | PointerPressed):
            if not self.build_up.is_running:  # a stray pointer would take the cursor off Rematch
                super().on_action(action)
        elif now - max(self._deaf_since, self._last_mashed.get(action.source, 0)) < QUIET_SECONDS:
            self._last_mashed[action.source] = now
        elif not self.build_up.is_running:
            super().on_action(action)
        elif not isinstance(action, Step):
            self.build_up.stop()
            self._deaf_since = now  # two may press to skip at once

    def watched(self) -> Hashable:
        return super().watched(), self.build_up.is_running

    def prompts(self) -> list[Prompt]:
        if self.build_up.is_running:
            return [self.choose_prompt(tr("Skip"))]
        return [self.choose_prompt(tr("Choose")), self.back_prompt(tr("Menu"))]

    def draw_widgets(self, canvas: Canvas) -> None:
        with canvas.layer(opacity=self.beat(self.build_up.seconds - 0.2, 0.2)):
            super().draw_widgets(canvas)

    def draw_sign(
        self, canvas: Canvas, winners: Sequence[int], headline: str, note: str, start: float
    ) -> None:
        """It keeps them waiting until `start`."""
        told = self.beat(start)
        colour = seat_colour(winners[0]) if len(winners) == 1 else theme.GOLD
        self.cabinet.draw_panel(canvas, SIGN.inset(0, -6).moved(0, 3))
        line, style = SIGN.inset(20, 0).row(6, 52), theme.TITLE.sized(42).tinted(colour)
        if told:
            with canvas.layer(opacity=told, dy=16 * (1 - spring(told))):
                canvas.text(headline, line, style, CENTRE)
        else:
            canvas.text(tr("And the winner is…"), line, theme.TITLE.sized(32), CENTRE)
        canvas.text(note, SIGN.inset(20, 0).row(58, 22), theme.SMALL.tinted(theme.SOFT), CENTRE)
