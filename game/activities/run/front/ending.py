"""The end of a run, won or lost."""

from collections.abc import Callable
from functools import partial

from game.activities.run import history
from game.activities.run.campaign import Campaign
from game.activities.run.difficulties import DIFFICULTIES
from game.activities.run.front.billboard import draw_bunting
from game.activities.run.front.parts import FrontScreen, draw_card, draw_charms, how_far, rosette
from game.activities.run.front.starting import TakeUp, start_ordinary
from game.activities.run.front.top_ten import TopTen
from game.activities.run.front.tower import ROOF, draw_tower
from game.activities.run.pictures import keeper_face
from game.activities.run.progress import is_first_time
from game.activities.run.rules import keeper_of, play_on
from game.activities.run.state import ROUNDS_ON_A_FLOOR, Outcome
from game.activities.run.wording import figure
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, PointerPressed, Press
from game.engine.tween import Timer, ease_out
from game.i18n import tr
from game.scenes.shell.screen import BOTTOM_ROW
from game.ui import theme
from game.ui.emblems import Mood
from game.ui.shapes import draw_rays, icon
from game.ui.tiles import AMBER, draw_word
from game.ui.widgets.group import Command
from game.ui.widgets.lists import ListView

HEAD = Box(400, 22, 840, 104)
TOTAL, BEST, CHARMS = Box(400, 136, 384, 150), Box(400, 298, 384, 140), Box(400, 450, 384, 130)
ROUNDS = Box(796, 136, 444, 444)
ROW_HEIGHT, ROWS = 33, 12
SMALLEST_PORTRAIT, LARGEST_PORTRAIT = 110, 280


class Ending(FrontScreen):
    def __init__(self, campaign: Campaign, take_up: TakeUp, leave: Callable[[], None]) -> None:
        super().__init__(campaign.app)
        app, run = campaign.app, campaign.run
        self.run, self._campaign, self._take_up, self._leave = run, campaign, take_up, leave
        self.place = history.place_of(app, campaign.save)
        self._is_victory = run.is_won and not run.is_endless
        self._has_opened = (
            self._is_victory
            and run.difficulty + 1 < len(DIFFICULTIES)
            and is_first_time(app, f"won {run.difficulty}")
        )
        self._face = app.roster.face_of(app.roster.player)
        self._climb = Timer(self.stage.timeline, 1.2).start()
        self._arrival = Timer(self.stage.timeline, 0.6, is_motion=False).start()
        self._add_buttons()
        shown = min(max(len(run.outcomes), 1), ROWS)
        self._rounds_box = ROUNDS.row(0, ROUNDS.h - ROW_HEIGHT * (ROWS - shown))
        rows = ROUNDS.inset(12, 0).row(40, ROW_HEIGHT * shown)
        self.rounds = ListView[Outcome](rows, ROW_HEIGHT, self._draw_round, self.accent)
        self.rounds.show(run.outcomes, len(run.outcomes))
        self.widgets.append(self.rounds)
        self.stage.audio.play("fanfare" if self._is_victory else "finish")
        if self._is_victory:
            self.effects.confetti(width=HEAD.x - 40)  # over the tower, clear of the words
            self.effects.sparks(ROOF, theme.GOLD, 36, reach=180)
            self.stage.input.rumble(self.stage.input.last_used, 0.5, 400)

    def on_action(self, action: Action) -> None:
        """A press that was meant to hurry the last round must not skip the ending."""
        if not (self._arrival.is_running and isinstance(action, Press | PointerPressed)):
            super().on_action(action)

    def go_back(self) -> None:
        self._leave()

    def draw_content(self, canvas: Canvas) -> None:
        run, climbed = self.run, ease_out(self._climb.progress)
        if run.is_won:
            draw_rays(canvas, ROOF, 440, arrival=climbed)
        draw_tower(canvas, run, self._face, climbed)
        self._draw_head(canvas)
        total = _draw_captioned(canvas, TOTAL, tr("TOTAL"))
        canvas.text(figure(run.total), total.row(0, 66), theme.DISPLAY.tinted(theme.GOLD), CENTRE)
        canvas.text(self._standing(), total.row(70, 28), theme.LABEL, CENTRE)
        best = _draw_captioned(canvas, BEST, tr("BEST WORD"))
        if run.best:
            draw_word(canvas, run.best.word, best.row(4, 52), AMBER)
            points = tr("Scored {points}", points=figure(run.best.points))
            canvas.text(points, best.row(64, 28), theme.LABEL, CENTRE)
        else:
            canvas.text(tr("No word scored"), best, theme.BODY, CENTRE)
        draw_charms(canvas, _draw_captioned(canvas, CHARMS, tr("CHARMS")).row(2, 76), run)
        self._draw_keeper(canvas)
        if run.is_won and self._rounds_box.bottom < CHARMS.y and not canvas.is_high_contrast:
            draw_bunting(canvas, (ROUNDS.x, self._rounds_box.bottom), (ROUNDS.right, self._rounds_box.bottom))
        _draw_captioned(canvas, self._rounds_box, tr("ROUNDS"))
        canvas.text(
            tr("SCORE / TARGET"), ROUNDS.inset(24, 0).row(10, 28).column(-220, 220), theme.CAPTION, RIGHT
        )

    def _draw_keeper(self, canvas: Canvas) -> None:
        """The one who was not passed gloats in the room that a short run leaves."""
        room = ROUNDS.row(self._rounds_box.h, ROUNDS.h - self._rounds_box.h)
        size = min(room.h - 16, LARGEST_PORTRAIT)
        if self.run.is_won or size < SMALLEST_PORTRAIT:
            return
        draw_rays(canvas, room.centre, room.h)
        canvas.draw(keeper_face(keeper_of(self.run, self.run.floor), size, Mood.PLEASED), room.centre)

    def _add_buttons(self) -> None:
        level = self.run.difficulty + self._has_opened
        again = tr("Try {difficulty}", difficulty=tr(DIFFICULTIES[level].name))
        buttons: list[Command] = [
            (
                "again",
                again if self._has_opened else tr("Another run"),
                partial(start_ordinary, self.app, level, self._take_up),
            ),
            ("top-ten", tr("Top ten"), lambda: self.open(TopTen(self.app, self._campaign.save))),
            ("done", tr("Done"), self.go_back),
        ]
        if self._is_victory:
            buttons.insert(0, ("play-on", tr("Play on"), self._play_on))
        boxes = BOTTOM_ROW.column(-HEAD.w, HEAD.w).columns(len(buttons), 12)
        self.add_buttons(boxes, buttons)

    def _play_on(self) -> None:
        self._campaign.keep(play_on(self.run))
        self._take_up(self._campaign.save)

    def _standing(self) -> str:
        if self.run.week:
            return tr("Number {place} for the week", place=self.place) if self.place else tr("A practice run")
        return (
            tr("Number {place} in the top ten", place=self.place) if self.place else tr("Outside the top ten")
        )

    def _draw_head(self, canvas: Canvas) -> None:
        run, text = self.run, HEAD.column(0, 560)
        name, number = tr(DIFFICULTIES[run.difficulty].name), run.difficulty + 1
        level = tr("Difficulty {n} of {all}: {name}", n=number, all=len(DIFFICULTIES), name=name)
        level = tr("Weekly run") if run.week else level
        if self._is_victory:
            headline, note = (
                tr("You won the Run!"),
                tr("{kind} · you may play on", kind=level),
            )
        else:
            headline = tr("What a climb!") if run.is_won else tr("Out of hearts")
            note = tr("{kind} · {how_far}", kind=level, how_far=how_far(run))
        canvas.text(
            headline, text.row(0, 68), theme.DISPLAY.tinted(theme.GOLD if run.is_won else self.accent)
        )
        canvas.text(note, text.row(70, 28), theme.BODY.tinted(theme.SOFT))
        if self._has_opened:
            box = HEAD.column(-264, 264).inset(0, 6)
            draw_card(canvas, box, theme.GOLD, is_hot=True)
            canvas.draw(rosette(run.difficulty + 1, 76), box.column(10, 80).centre)
            opened = tr(
                "Difficulty {n}: {difficulty} is now open",
                n=number + 1,
                difficulty=tr(DIFFICULTIES[run.difficulty + 1].name),
            )
            canvas.paragraph(opened, box.column(96, 156).inset(0, 8), theme.LABEL, is_centred=True)

    def _draw_round(self, canvas: Canvas, box: Box, outcome: Outcome, is_lit: bool) -> None:
        cabinet, plain = self.app.cabinet(self._campaign.game(outcome.game)), theme.BODY.sized(17)
        mark = icon("tick", 18, theme.GOLD) if outcome.is_passed else icon("cross", 18, theme.WARNING)
        canvas.draw(mark, box.column(0, 18).centre)
        floor, round = divmod(outcome.stage, ROUNDS_ON_A_FLOOR)
        canvas.text(f"{floor + 1}-{round + 1}", box.column(24, 40), theme.SMALL)
        title = theme.NOTE.tinted(theme.lighter(cabinet.accent, 0.25))
        canvas.text(cabinet.game.title, box.column(66, 148), title)
        canvas.text(
            f"{figure(outcome.score)} / {figure(outcome.target)}", box.column(-178, 178), plain, RIGHT
        )


def _draw_captioned(canvas: Canvas, box: Box, caption: str) -> Box:
    """Returns the room beneath the caption."""
    draw_card(canvas, box)
    inside = box.inset(24, 10)
    canvas.text(caption, inside.row(0, 28).column(0, 170), theme.CAPTION)
    return inside.row(28, inside.h - 28)
