"""The fixed-timestep loop."""

from time import perf_counter

import pygame

from game.engine.clock import Clock
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.presenter import Presenter
from game.engine.input.actions import Action, Exposed, Interrupted, PointerMoved, Quit, WindowChanged
from game.engine.memory import tidy, trim
from game.engine.stage import Stage

TICK = 1 / 60
MAX_CATCH_UP = 2.0  # a longer gap is a sleep: it pauses the game, and is not played through
BUSY_FOR = 0.005  # searches get what is left of this much of a frame
SECONDS_BETWEEN_TRIMS = 0.35
TRIM_MAY_WAIT = 0.09  # for a frame that has time
BREATH = 0.001
REST_AFTER = 1.2  # a running clock changes sooner than this, so timed play never rests
REST = 0.25
UNATTENDED_AFTER = 300


class Loop:
    def __init__(self, stage: Stage, clock: Clock) -> None:
        self.stage = stage
        self.clock = clock
        self.stopwatch = perf_counter  # rations the work in a frame
        self.frames = 0
        self.is_working = False
        self.canvas = Canvas(stage.display, stage.accessibility)
        self._last_frame = clock.now()
        self._due = self._next_trim = self._last_stirred = self._last_input = clock.now()
        self._is_untidy = False  # scenes have changed since the screen was last at rest
        self._has_gaps = False  # in the heap, where the last screen's images were
        self._was_long = False  # the last frame
        self._presenter = Presenter(stage.display.painter)
        self._watched: object = None
        self._ticks = 0
        self._unspent = 0.0
        self.drawn_at = float("-inf")

    @property
    def needs_drawing(self) -> bool:
        return self.drawn_at <= self.stage.timeline.busy_until or self.canvas.is_behind

    def run(self) -> None:
        self._play()
        self.canvas.prepare(self._draw_scenes)  # so that the first frame is whole
        self.frame()
        while self.stage.stack.top:
            if not self.canvas.lacks_pictures:  # opening the device can hold up a frame
                self.stage.audio.start()
            self.wait()
            self.frame()

    def wait(self) -> None:
        """Until the next frame is due. A still screen is also woken by input."""
        period, start = self._period(), self._last_frame
        # A running deadline, so that oversleeping does not add up.
        self._due = (self._due if 0 <= start - self._due < period else start) + period
        left = max(self._due - self.clock.now(), 0)
        if self.canvas.lacks_pictures:  # the player is waiting, so only let other threads in
            self.clock.sleep(BREATH)
        elif self._last_stirred == start:
            self.clock.sleep(left)
        elif (
            self.needs_drawing
            or start - self._last_stirred < REST_AFTER
            or self.stage.audio.music.is_changing
        ):
            self.clock.wait_for_input(left)
        else:
            self._rest()

    def frame(self) -> None:
        deadline, was_behind = self.stopwatch() + BUSY_FOR, self.canvas.is_behind
        self._play()
        is_full = self._presenter.has_new_screen
        if is_drawn := bool(self.stage.stack.top and self.needs_drawing):
            deadline += self._show(time_left=deadline - self.stopwatch())
        # A long frame is spared the chores, unless the last one was.
        was_long, self._was_long = self._was_long, self.stopwatch() > deadline + BUSY_FOR
        is_full = is_full or (self._was_long and not was_long)
        if self._work(deadline, is_full) or is_drawn:
            self._last_stirred = self._last_frame
            if was_behind and not self.canvas.is_behind:
                self._next_trim = min(self._next_trim, self._last_frame)
            if not is_full:
                self._trim(may_wait=self.stopwatch() > deadline)
        elif self._is_untidy:
            self._is_untidy = False
            tidy()
        self._mind_the_screensaver()
        self.frames += 1

    def advance(self) -> None:
        """All of a frame but the drawing."""
        self._play()
        self._work(self.stopwatch() + BUSY_FOR)

    def _play(self) -> None:
        elapsed = self._pass_time()
        for action in self.stage.input.poll(self._last_frame):
            self.dispatch(action)
        while self._tick():
            pass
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
        elif isinstance(action, Exposed):
            self.stage.display.painter.expose()
        elif scene := self.stage.stack.top:
            self._last_input = self._last_frame
            if not isinstance(action, PointerMoved):
                self._presenter.note_press(self._last_frame)
            scene.handle(action)
        self._commit()
        self._redraw()

    def draw(self, is_live: bool = False, spent: float = 0) -> None:
        self.drawn_at = self.stage.timeline.now
        self.canvas.begin_frame(is_live, spent)
        self._draw_scenes(self.canvas)

    def _draw_scenes(self, canvas: Canvas) -> None:
        for scene in self.stage.stack.in_view:
            scene.draw(canvas)

    def _show(self, time_left: float) -> float:
        """Returns the time spent waiting for vsync, which costs the frame nothing."""
        if self._presenter.owes_an_answer and time_left < 0:
            self._presenter.answer()  # the screen was slow to make, and its pictures would be more delay
            return 0
        self.draw(is_live=True, spent=BUSY_FOR - time_left)
        start = self.stopwatch()
        self._presenter.present(has_holes=self.canvas.lacks_essentials)
        return self.stopwatch() - start if self.canvas.has_gpu else 0

    def _period(self) -> float:
        """With a GPU, a little less than the screen's, so that vsync sets the pace wherever it blocks."""
        display = self.stage.display
        if display.painter.has_gpu and self.needs_drawing:
            return 0.95 / (display.refresh_rate or 60)
        return TICK

    def _rest(self) -> None:
        """Its ticks are played before the input that ended it, or an animation would begin in the past."""
        self.clock.wait_for_input(REST)
        self._pass_time()
        while self._tick():
            if self.stage.timeline.busy_until > self.stage.timeline.now:
                self._unspent = 0  # a rival's move, say, is seen from its start

    def _pass_time(self) -> float:
        now = self.clock.now()
        elapsed, self._last_frame = now - self._last_frame, now
        self._commit()
        if elapsed > MAX_CATCH_UP:
            self.dispatch(Interrupted())
        else:
            self._unspent += elapsed
        return elapsed

    def _tick(self) -> bool:
        """Returns whether one was due."""
        if self._unspent < TICK - 1e-9 or not (scene := self.stage.stack.top):
            return False
        self._unspent -= TICK
        self._ticks += 1
        self.stage.timeline.now = self._ticks * TICK
        scene.update()
        self._commit()
        return True

    def _mind_the_screensaver(self) -> None:
        """The system does not count a controller as activity, so it is held off while someone is playing."""
        is_away = (
            not self.stage.input.has_focus
            or any(scene.is_pause for scene in self.stage.stack.in_view)
            or self._last_frame - self._last_input > UNATTENDED_AFTER
        )
        if is_away != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(is_away)

    def _work(self, deadline: float, is_full: bool = False) -> bool:
        """Returns whether there was any. A frame that `is_full` owes a search no step."""
        has_worked, self.is_working = False, True
        # However slow the machine, a search gets a step every few frames. A new screen may be waiting for it.
        is_owed_a_step = not is_full and (not self.frames % 4 or self.canvas.lacks_pictures)
        while self.stopwatch() < deadline or (is_owed_a_step and not has_worked):
            if not any(scene.work() for scene in reversed(self.stage.stack.in_view)):
                self.is_working = False
                break
            has_worked = True
            self._commit()
        return has_worked or self.is_working

    def _trim(self, may_wait: bool) -> None:
        """A new screen's pictures and scenery leave gaps far faster than play does."""
        is_urgent = self._has_gaps and not (self.canvas.is_behind and self.frames % 4)
        if is_urgent or self._last_frame >= self._next_trim + may_wait * TRIM_MAY_WAIT:
            self._next_trim = self._last_frame + SECONDS_BETWEEN_TRIMS
            self._has_gaps = self._has_gaps and self.canvas.is_behind
            trim()

    def _commit(self) -> None:
        if self.stage.stack.commit():
            self._is_untidy = self._has_gaps = True
            self._presenter.note_new_screen(self._last_frame)
            self._redraw()

    def _redraw(self) -> None:
        self.drawn_at = float("-inf")
