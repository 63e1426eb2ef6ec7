"""Between the legs of pass the pad. It gives away no word and no score."""

from collections.abc import Callable

from game.activities.versus.help import how_to_play
from game.activities.versus.sitting import Sitting
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action
from game.engine.tween import Timer
from game.i18n import tr
from game.scenes.shell.screen import ArcadeScreen
from game.ui import emblems, theme
from game.ui.figures import draw_figure
from game.ui.furniture import draw_stage
from game.ui.shapes import badge
from game.ui.tiles import SEAT_SKINS
from game.ui.widgets.buttons import BUTTON_HEIGHT

CARD = Box(290, 56, 700, 580)


class Handover(ArcadeScreen):
    def __init__(self, sitting: Sitting, play: Callable[[], None]) -> None:
        [self._seat] = sitting.party.playing
        super().__init__(sitting.app, SEAT_SKINS[self._seat].bottom)
        cabinet = self._cabinet = self.app.cabinet(sitting.game)
        self.scenery = cabinet.scenery
        self._title, self._names, self._entrants = cabinet.game.title, sitting.names, sitting.party.entrants
        self._deaf = Timer(self.stage.timeline, 0.5, is_motion=False).start()  # to the last player's presses
        ready, help, menu = CARD.inset(32, 0).row(498, BUTTON_HEIGHT).columns(3, 14)
        self.add_button("ready", ready, tr("I'm ready"), play)
        self.add_button(
            "help",
            help,
            tr("How to play"),
            lambda: self.open(how_to_play(sitting)),
        )
        self.add_button("menu", menu, tr("Menu"), self.go_back)
        self.paint(cabinet.timber)

    def on_action(self, action: Action) -> None:
        if not self._deaf.is_running:
            super().on_action(action)

    def draw_content(self, canvas: Canvas) -> None:
        inside = CARD.inset(32, 0)
        self._cabinet.draw_panel(canvas, CARD)
        canvas.text(self._title, inside.row(22, 32), theme.HEADING.tinted(theme.SOFT), CENTRE)
        stage = inside.inset(90, 0).row(58, 186)
        draw_stage(canvas, stage, 44)
        feet, face = (stage.centre[0], stage.bottom - 20), self._entrants[self._seat].face
        draw_figure(canvas, feet, 88, face, self.accent, is_cheering=True)
        turn = tr("Over to {name}", name=self._names[self._seat])
        canvas.text(turn, inside.row(246, 62), theme.DISPLAY.sized(48).tinted(self.accent), CENTRE)
        advice = tr("Everyone plays the same deal, so the others should look away.")
        canvas.text(advice, inside.row(310, 30), theme.BODY.tinted(theme.SOFT), CENTRE)
        row = Box.around(inside.row(366, 100).centre, 150 * len(self._names), 100)
        for seat, box in enumerate(row.columns(len(self._names))):
            x, y = box.row(0, 64).centre
            canvas.draw(
                emblems.face(self._entrants[seat].face, 64), (x, y), opacity=1 - 0.5 * (seat > self._seat)
            )
            if seat < self._seat:
                canvas.draw(badge("tick", theme.GOLD), (x + 26, y + 22))
            canvas.text(
                self._names[seat], box.row(70, 26), theme.NOTE.tinted(SEAT_SKINS[seat].bottom), CENTRE
            )
