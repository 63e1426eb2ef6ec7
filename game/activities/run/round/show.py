"""Scoring, played out beat by beat with its sounds and sparks. The score is saved before it starts."""

from collections import deque
from collections.abc import Callable, Sequence

from game.activities.run.round.beats import Beat, Part, measure, praise, script
from game.activities.run.state import Run
from game.activities.run.tally import Change, Step, Tally
from game.activities.run.wording import figure
from game.engine.geometry import Point
from game.engine.stage import Stage
from game.engine.tween import Timer
from game.ui import theme
from game.ui.effects import Effects, label_picture, shake

HIGHEST_NOTE = 11
SHAKING_RANK = 2
PRAISE_SECONDS = 0.65  # however fast the rest was played


class Show:
    def __init__(
        self,
        stage: Stage,
        effects: Effects,
        product_at: Point,
        score_at: Point,
        place_of: Callable[[int], Point],
    ) -> None:
        """`place_of` finds the keeper or a charm, by the slot of its step."""
        self._stage = stage
        self._effects = effects
        self._product_at, self._score_at, self._place_of = product_at, score_at, place_of
        self._waiting: deque[Beat] = deque()
        self._timer = Timer(stage.timeline, 1)
        self._quake = Timer(stage.timeline, 0.35)
        self._rank = 0
        self._is_cheered = False
        self.landing = Timer(stage.timeline, 0.3)  # of points in the score
        self.beat: Beat | None = None
        self.tallies: Sequence[Tally] = ()  # of the last move that made a word
        self.praise = self._praise = ""  # the first is held back until it is earned
        self.measure = ""

    @property
    def progress(self) -> float:
        """Through the beat."""
        return self._timer.progress if self.beat else 1

    @property
    def step(self) -> Step | None:
        """The one being acted."""
        return self.beat.steps[-1] if self.beat and self.beat.part is Part.ACT else None

    @property
    def run(self) -> Run | None:
        """As it stood before the word on show."""
        return self.beat.tally.run if self.beat else None

    @property
    def tremor(self) -> float:
        return shake(self._quake.progress) * self._rank / 4

    def start(self, tallies: Sequence[Tally], target: int) -> None:
        self.tallies, self._waiting = tallies, deque(script(tallies))
        points = sum(tally.points for tally in tallies)
        self._rank, self._praise = praise(points, target)
        self.measure = measure(points, target)
        self.praise, self._is_cheered = "", False
        self._next()
        if self._stage.timeline.has_reduced_motion:
            self.skip()

    def update(self) -> None:
        if self.beat and not self._timer.is_running:
            if self.beat.part is Part.FLIGHT:
                self._land()
            self._next()

    def skip(self) -> None:
        if self.beat:
            self.beat = None
            self._waiting.clear()
            self._cheer()
            self._land()

    def _next(self) -> None:
        self.beat = beat = self._waiting.popleft() if self._waiting else None
        if beat is None:
            return
        is_praised = self._rank and beat.part is Part.PRODUCT and beat.tally is self.tallies[-1]
        self._timer = Timer(self._stage.timeline, PRAISE_SECONDS if is_praised else beat.seconds).start()
        if beat.part is Part.TILE:
            self._play_note(beat.tiles[0])
        elif self.step:
            self._act(self.step, beat)
        elif beat.part is Part.FLIGHT:
            label = label_picture(f"+{figure(beat.tally.points)}")
            self._effects.fly(label, self._product_at, self._score_at, end_zoom=0.8)
        elif beat.tally is self.tallies[-1]:
            self._cheer()

    def _act(self, step: Step, beat: Beat) -> None:
        if step.change is Change.VOID or step.amount < (1 if step.change is Change.TIMES else 0):
            self._stage.audio.play("refused")
            self._rumble(0.3, 90)
            return
        self._play_note(len(beat.tally.word) + len(beat.steps))
        self._effects.sparks(
            self._place_of(step.slot), theme.GOLD, 14 if step.change is Change.TIMES else 6, 80
        )
        self._rumble(0.15, 40)

    def _cheer(self) -> None:
        """Once for the whole move, and the more the nearer it came to the target by itself."""
        if self._is_cheered or not any(tally.points for tally in self.tallies):
            return
        self._is_cheered, self.praise = True, self._praise
        self._stage.audio.play("great" if self._rank else "good")
        self._effects.sparks(self._product_at, theme.GOLD, 6 + 12 * self._rank, 70 + 50 * self._rank)
        self._rumble(0.18 + 0.15 * self._rank, 60 + 50 * self._rank)
        if self._rank >= SHAKING_RANK:
            self._quake.start()

    def _land(self) -> None:
        if any(tally.points for tally in self.tallies):
            self.landing.start()
            self._stage.audio.play("tick")
            self._effects.sparks(self._score_at, theme.GOLD, 8, 90)

    def _play_note(self, pitch: int) -> None:
        self._stage.audio.play(f"note-{min(pitch, HIGHEST_NOTE)}")

    def _rumble(self, strength: float, milliseconds: int) -> None:
        self._stage.input.rumble(self._stage.input.last_used, strength, milliseconds)
