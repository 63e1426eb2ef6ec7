"""A keeper's entrance, and its defeat."""

from collections.abc import Callable

from game.activities.run.keepers import KEEPERS
from game.activities.run.pictures import keeper_face
from game.activities.run.round.notes import draw_backing
from game.activities.run.round.side_panel import ROSE
from game.activities.run.round.verdict import Verdict
from game.activities.run.state import FLOORS, Run
from game.activities.run.wording import figure
from game.core.rules import language_in
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, PointerPressed, Press
from game.engine.tween import Timer, ease_out, spring
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.screen import ArcadeScreen
from game.ui import theme
from game.ui.emblems import Mood
from game.ui.prompts import Prompt
from game.ui.shapes import badge, draw_rays

FACE, FACE_AT, PLAQUE = 260, (640, 220), Box(250, 370, 780, 200)
ENTRANCE_SECONDS = 3.5


class Entrance(ArcadeScreen):
    is_overlay = True

    def __init__(self, app: App, run: Run, then: Callable[[], None]) -> None:
        super().__init__(app, ROSE)
        self._run = run
        self._then: Callable[[], None] | None = then
        self._rise = Timer(self.stage.timeline, 0.6).start()
        self._stay = Timer(self.stage.timeline, ENTRANCE_SECONDS, is_motion=False).start()
        self.stage.audio.play("level")
        self.stage.input.rumble(self.stage.input.last_used, 0.5, 300)

    def on_action(self, action: Action) -> None:
        if isinstance(action, Press | PointerPressed):
            self.go_back()

    def update(self) -> None:
        super().update()
        if not self._stay.is_running:
            self.go_back()

    def go_back(self) -> None:
        if then := self._then:
            self._then = None
            super().go_back()
            then()

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt(tr("Begin"))]

    def draw_content(self, canvas: Canvas) -> None:
        run, keeper, rise = self._run, KEEPERS[self._run.keeper], self._rise.progress
        post = (
            tr("The last keeper") if run.floor == FLOORS else tr("Keeper of floor {floor}", floor=run.floor)
        )
        draw_rays(canvas, FACE_AT, 520, 0.8, rise)
        canvas.draw(keeper_face(keeper.id, FACE), FACE_AT, zoom=spring(rise))
        _draw_plaque(canvas, ROSE, post, tr(keeper.name), keeper.text(language_in(run)))


class Defeat(Verdict):
    """The keeper reels, and topples."""

    seconds = 3.6

    def draw(self, canvas: Canvas) -> None:
        run, outcome, arrival = self._before, self._outcome, canvas.large_fade(self._entrance.progress)
        fall, (x, y) = ease_out(self._aftermath.progress), FACE_AT
        canvas.fill(canvas.bounds, theme.NIGHT, 0.86 * arrival)
        draw_rays(canvas, FACE_AT, 520, 0.8, fall)
        face = keeper_face(run.keeper, FACE, Mood.DISMAYED)
        canvas.draw(
            face, (x + 24 * fall, y + 56 * fall), zoom=1 - 0.2 * fall, angle=75 * fall, opacity=arrival
        )
        canvas.draw(badge("tick", theme.GOLD, 36), (x - 90, y - 30), zoom=spring(fall))
        post = (
            tr("The last keeper falls")
            if run.floor == FLOORS
            else tr("Floor {floor} is yours", floor=run.floor)
        )
        title = tr("{keeper} is beaten!", keeper=tr(KEEPERS[run.keeper].name))
        score, target = figure(outcome.score), figure(outcome.target)
        line = tr("{score} of {target} · {winnings}", score=score, target=target, winnings=self._winnings)
        with canvas.layer(opacity=arrival):
            _draw_plaque(canvas, theme.GOLD, post, title, line)


def _draw_plaque(canvas: Canvas, colour: str, caption: str, title: str, line: str) -> None:
    inside = PLAQUE.inset(24, 16)
    draw_backing(canvas, PLAQUE, colour)
    canvas.text(caption, inside.row(0, 32), theme.LABEL.tinted(theme.SOFT), CENTRE)
    canvas.text(title, inside.row(34, 76), theme.DISPLAY.tinted(colour), CENTRE)
    canvas.text(line, inside.row(116, 44), theme.HEADING, CENTRE)
