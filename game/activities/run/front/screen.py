"""The Run's front screen."""

from functools import partial

from game.activities.run import history
from game.activities.run.charms import CHARMS
from game.activities.run.difficulties import DIFFICULTIES
from game.activities.run.front.cards import ContinueCard, DifficultyCard, WeeklyCard
from game.activities.run.front.collection import Collection
from game.activities.run.front.parts import FrontScreen
from game.activities.run.front.starting import TakeUp, start_ordinary, start_weekly
from game.activities.run.front.top_ten import TopTen
from game.activities.run.front.tower import draw_tower
from game.activities.run.front.welcome import Welcome
from game.activities.run.progress import progress_of
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW
from game.ui import theme
from game.ui.widgets.group import Command

RIGHT_SIDE = Box(400, 30, 840, 550)
CONTINUE, WEEKLY = RIGHT_SIDE.row(0, 128), RIGHT_SIDE.row(466, 84)


class Front(FrontScreen):
    def __init__(self, app: App, take_up: TakeUp) -> None:
        super().__init__(app)
        self._save, self._face = history.to_continue(app), app.roster.face_of(app.roster.player)
        if self._save:
            self.widgets.append(
                ContinueCard(self.stage, CONTINUE, self._save.body, partial(take_up, self._save))
            )
        progress = progress_of(app)
        self._choices = RIGHT_SIDE.row(178, 272)
        cards = [
            DifficultyCard(self.stage, box, level, progress, partial(start_ordinary, app, level, take_up))
            for level, box in enumerate(self._choices.columns(len(DIFFICULTIES), 12))
        ]
        self.widgets += cards
        self.focus = self.widgets[0] if self._save else [card for card in cards if card.is_enabled][-1]
        week, weekly = history.this_week(app), history.unfinished(app, is_weekly=True)
        in_play = weekly.body if weekly and weekly.body.week == week else None
        table = history.weekly_table(app, week)
        self.widgets.append(WeeklyCard(app, WEEKLY, table, in_play, partial(start_weekly, app, take_up)))
        collection = tr("Collection {met}/{all}", met=len(CHARMS.keys() & progress.charms), all=len(CHARMS))
        buttons: list[Command] = [
            ("top-ten", tr("Top ten"), lambda: self.open(TopTen(app))),
            ("collection", collection, lambda: self.open(Collection(app))),
            ("help", tr("How to play"), lambda: self.open(Welcome(app))),
            ("back", tr("Back"), self.go_back),
        ]
        boxes = BOTTOM_ROW.column(-RIGHT_SIDE.w, RIGHT_SIDE.w).columns(len(buttons), 12)
        self.add_buttons(boxes, buttons)

    def draw_content(self, canvas: Canvas) -> None:
        draw_tower(canvas, self._save.body if self._save else None, self._face)
        canvas.text(tr("The Run"), Box(45, 28, 320, 70), theme.DISPLAY.tinted(self.accent), CENTRE)
        if not self._save:
            pitch = tr("Four floors. Five games. Three hearts.")
            canvas.text(pitch, CONTINUE.row(14, 48), theme.TITLE)
            text = tr("Win tickets, buy charms that multiply your words, and get past the keepers.")
            canvas.text(text, CONTINUE.row(66, 30), theme.BODY.tinted(theme.SOFT))
        canvas.text(tr("START A NEW RUN"), self._choices.row(-34, 28), theme.CAPTION.tinted(theme.SOFT))
