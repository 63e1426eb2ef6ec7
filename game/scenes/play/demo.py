"""Left alone, the arcade shows a rival playing."""

from game.arcade.play.fair_deals import fair_number
from game.arcade.play.match import rehearsal
from game.arcade.play.seats import RivalSeat
from game.core.options import in_language
from game.core.parts.rivals import OWL
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.input.actions import MOUSE, Action, PointerMoved, PointerPressed, PointerReleased, Unplugged
from game.engine.tween import Glide
from game.i18n import tr
from game.scenes.board.host import Host
from game.scenes.play.match_screen import MatchScreen, context_for
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import ArcadeScreen
from game.ui import theme
from game.ui.prompts import draw_strip
from game.ui.widgets.widget import Target

TICKS_FOR_EACH_GAME = 22 * 60
TICKS_FOR_EACH_CLICK = 24


def _is_from_the_player(action: Action) -> bool:
    return type(action) not in (Action, Unplugged) or action.source is not None


class DemoDeal(ArcadeScreen):
    """Blank for the few frames that it takes to find a fair deal."""

    shows_prompts = False

    def __init__(self, app: App, cabinet: Cabinet) -> None:
        super().__init__(app, cabinet.accent)
        search = fair_number(
            cabinet.game, in_language({}, app.language), app.dealer.roll, app.language.lexicon
        )
        self.jobs.start("deal", search, lambda number: self.stage.stack.replace(Demo(app, cabinet, number)))

    def handle(self, action: Action) -> None:
        if _is_from_the_player(action):
            self.go_back()


class Demo(MatchScreen):
    shows_prompts = False

    def __init__(self, app: App, cabinet: Cabinet, number: int) -> None:
        super().__init__(app, cabinet)
        self.stage.audio.effects_volume = 0  # until the menu puts the settings back
        self._next = app.cabinets[(app.cabinets.index(cabinet) + 1) % len(app.cabinets)]
        self._rival = RivalSeat(OWL, plays_by_itself=False)
        opening = cabinet.game.rules.deal(in_language({}, app.language), number)
        match = rehearsal(cabinet.game, opening, [self._rival])
        self.hud = cabinet.screens().hud(Host(context_for(app, match), tr("Demo")))
        self._ticks = 0
        self._targets: list[Target] = []
        self._aim = (640.0, 400.0)
        self._pointer = Glide(self.stage.timeline, self._aim, 0.3)

    def handle(self, action: Action) -> None:
        if _is_from_the_player(action):
            self.go_back()

    def update(self) -> None:
        super().update()
        self.run_clock()
        self._ticks += 1
        if self._ticks >= TICKS_FOR_EACH_GAME:
            self.stage.stack.replace(DemoDeal(self.app, self._next))
        elif self._ticks % TICKS_FOR_EACH_CLICK == 0:
            self._act_out_the_plan()

    def draw_foreground(self, canvas: Canvas) -> None:
        x, y = self._pointer.to(self._aim)
        canvas.draw(sprite("hand", 36, 36), (x + 22, y + 26))
        canvas.text(
            tr("Press any button to play"), draw_strip(canvas), theme.LABEL.tinted(theme.GOLD), CENTRE
        )

    def _act_out_the_plan(self) -> None:
        if not self._targets and (plan := self._rival.take_plan(self.match.session)) is not None:
            self._targets = self.hud.targets_for(plan)
        if self._targets and self._aim == self._targets[0].box.centre:
            del self._targets[0]
            self.hud.controls.handle(PointerMoved(self._aim, source=MOUSE))
            self.hud.controls.handle(PointerPressed(self._aim, self.stage.timeline.now, source=MOUSE))
            self.hud.controls.handle(PointerReleased(self._aim, source=MOUSE))
        if self._targets:
            self._aim = self._targets[0].box.centre
            self._pointer.to(self._aim)
