"""The fixed-timestep loop."""

from time import perf_counter

from game.engine.clock import Clock
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Action, Interrupted, Quit, WindowChanged
from game.engine.memory import tidy
from game.engine.stage import Stage

TICK = 1 / 60
MAX_CATCH_UP = 2.0  # a longer gap is a sleep: it pauses the game, and is not played through
WORK_IN_A_MOVING_FRAME = 0.002
WORK_IN_A_STILL_FRAME = 0.007
NEW_PICTURES_IN_A_FRAME = 0.004


class Loop:
    def __init__(self, stage: Stage, clock: Clock) -> None:
        self.stage = stage
        self.clock = clock
        self.stopwatch = perf_counter  # rations the work in a frame
        self.frames = 0
        self.is_working = False
        self.canvas = Canvas(stage.display, stage.accessibility)
        self._last_frame = clock.now()
        self._is_untidy = False  # scenes have changed since the screen was last at rest
        self._watched: object = None
        self._ticks = 0
        self._unspent = 0.0
        self.drawn_at = float("-inf")

    @property
    def needs_drawing(self) -> bool:
        return self.drawn_at <= self.stage.timeline.busy_until

    def run(self) -> None:
        self.frame()
        self.stage.audio.start()
        while self.stage.stack.top:
            # Vsync does not hold every driver back, and a still screen presents nothing to wait for.
            self.clock.sleep(max(self._last_frame + TICK - self.clock.now(), 0))
            self.frame()

    def frame(self) -> None:
        self.advance()
        if self.stage.stack.top and self.needs_drawing:
            self.draw(is_live=True)
            self.stage.display.painter.present()
        elif self._is_untidy and not self.is_working:
            self._is_untidy = False
            tidy()
        if self.canvas.paint_more_scenery(is_moving=self.needs_drawing):
            self._redraw()
        self.frames += 1

    def advance(self) -> None:
        """All of a frame but the drawing."""
        now = self.clock.now()
        elapsed, self._last_frame = now - self._last_frame, now
        self._commit()
        if elapsed > MAX_CATCH_UP:
            self.dispatch(Interrupted())
        else:
            self._unspent += elapsed
        for action in self.stage.input.poll(now):
            self.dispatch(action)
        while self._unspent >= TICK - 1e-9 and (scene := self.stage.stack.top):
            self._unspent -= TICK
            self._ticks += 1
            self.stage.timeline.now = self._ticks * TICK
            scene.update()
            self._commit()
        if self.canvas.is_behind:  # searches wait a frame for a screen that is coming in
            self.canvas.is_behind, self.is_working = False, True
        else:
            self._work()
        if in_view := self.stage.stack.in_view:
            self.stage.audio.music.update(in_view[0].scenery, in_view[-1].lifts_music, elapsed)
        watched = [scene.watched() for scene in in_view]
        if watched != self._watched:
            self._watched = watched
            self._redraw()
        # Animations are drawn as of this instant, part of the way to the next tick.
        self.stage.timeline.now = self._ticks * TICK + self._unspent

    def dispatch(self, action: Action) -> None:
        if isinstance(action, Quit):
            self.stage.stack.unwind(0)
        elif isinstance(action, WindowChanged):
            self.stage.display.measure()
            self.canvas = Canvas(self.stage.display, self.stage.accessibility)
        elif scene := self.stage.stack.top:
            scene.handle(action)
        self._commit()
        self._redraw()

    def draw(self, is_live: bool = False) -> None:
        self.drawn_at = self.stage.timeline.now
        deadline = self.stopwatch() + NEW_PICTURES_IN_A_FRAME
        self.canvas.begin_frame(is_late=lambda: self.stopwatch() > deadline, is_live=is_live)
        for scene in self.stage.stack.in_view:
            scene.draw(self.canvas)

    def _work(self) -> None:
        deadline = self.stopwatch() + (
            WORK_IN_A_MOVING_FRAME if self.needs_drawing else WORK_IN_A_STILL_FRAME
        )
        self.is_working = False
        while any(scene.work() for scene in reversed(self.stage.stack.in_view)):
            self._commit()
            if self.stopwatch() > deadline:
                self.is_working = True
                break

    def _commit(self) -> None:
        if self.stage.stack.commit():
            self._is_untidy = True
            self._redraw()

    def _redraw(self) -> None:
        self.drawn_at = float("-inf")
