"""Left alone, the arcade shows its bots playing."""

from typing import Any

from game.core.fair_deals import fair_number
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.input.actions import MOUSE, Action, PointerMoved, PointerPressed, PointerReleased
from game.engine.tween import Glide
from game.scenes.sandbox import Sandbox
from game.scenes.shell.app import App
from game.ui import theme
from game.ui.prompts import draw_strip
from game.ui.widgets.widget import Target
from lexicon import shipped

TICKS_FOR_EACH_GAME = 22 * 60
TICKS_FOR_EACH_CLICK = 24


class Demo(Sandbox):
    shows_prompts = False

    def __init__(self, app: App, first: int = 0) -> None:
        super().__init__(app, theme.VIOLET, is_for_a_bot=True)
        self._index = first % len(app.cabinets)
        self._ticks = 0
        self._targets: list[Target] = []
        self._pointer = Glide(self.stage.timeline, (640, 400), 0.3)
        self._aim = (640.0, 400.0)
        game = app.cabinets[self._index].game
        self.start_job("deal", fair_number(game, {}, self.scratch.roll, shipped()), self._deal)

    def handle(self, action: Action) -> None:
        if type(action) is not Action or action.source:
            self.leave()

    def update(self) -> None:
        super().update()
        self._ticks += 1
        if self._ticks >= TICKS_FOR_EACH_GAME:
            self.leave()
            self.open(Demo(self.app, self._index + 1))
        elif self.play and self._targets and self._ticks % TICKS_FOR_EACH_CLICK == 0:
            if self._aim == self._targets[0].box.centre:
                self._click(self._targets.pop(0))
            if self._targets:
                self._aim = self._targets[0].box.centre
                self.stage.timeline.keep_busy()
            else:
                self._think()

    def draw_foreground(self, canvas: Canvas) -> None:
        x, y = self._pointer.to(self._aim)
        canvas.draw(sprite("hand", 36, 36), (x + 22, y + 26))
        canvas.text("Press any button to play", draw_strip(canvas), theme.LABEL.tinted(theme.GOLD), CENTRE)

    def _deal(self, number: int) -> None:
        cabinet = self.app.cabinets[self._index]
        self.set_up(cabinet, cabinet.game.rules.deal({}, number), "Demo")
        self._think()

    def _think(self) -> None:
        assert self.play is not None
        play = self.play

        def aim(attempt: Any) -> None:
            self._targets = [] if attempt is None else play.targets_for(attempt)

        self.start_job("think", play.session.game.bot(play.state, self.scratch.lexicon), aim)

    def _click(self, target: Target) -> None:
        assert self.play is not None
        at = target.box.centre
        self.play.handle(PointerMoved(at, source=MOUSE))
        self.play.handle(PointerPressed(at, self.stage.timeline.now, source=MOUSE))
        self.play.handle(PointerReleased(at, source=MOUSE))
        self.stage.timeline.keep_busy()
