"""The household's best runs, and its table for the week."""

from game.activities.run import history
from game.activities.run.difficulties import DIFFICULTIES
from game.activities.run.front.billboard import (
    SHORTEST_INVITATION,
    TALLEST_INVITATION,
    draw_billboard,
    draw_invitation,
)
from game.activities.run.front.parts import FrontScreen, draw_charms, how_far, rosette
from game.activities.run.front.tower import draw_leaders
from game.activities.run.state import Run
from game.activities.run.wording import figure
from game.core.rules import language_in
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW
from game.storage.tables.saves import Save
from game.ui import emblems, theme
from game.ui.ranks import draw_rank, draw_rank_stripe
from game.ui.widgets.buttons import Tabs
from game.ui.widgets.lists import ListView

BILLBOARD = Box(268, 92, 992, 500)  # at its tallest
TABLE = BILLBOARD.inset(24, 20)
TOWER_FOOT = Box(36, 577, 216, 73)
HEAD_HEIGHT, ROW_HEIGHT = 28, 43
NAME, DIFFICULTY, HOW_FAR, BEST, CHARMS, TOTAL = (
    (78, 134), (216, 130), (350, 170), (526, 132), (662, 150), (816, 104),
)  # fmt: skip


class TopTen(FrontScreen):
    def __init__(self, app: App, own: Save[Run] | None = None) -> None:
        """It opens at `own`, if that is in a table."""
        super().__init__(app)
        week = own.body.week if own else ""
        self._tables = (history.top_ten(app), history.weekly_table(app, week or history.this_week(app)))
        self._faces = {
            save.id: app.roster.face_of(save.player or "") for each in self._tables for save in each
        }
        self._face = app.roster.face_of(app.roster.player)
        self._own = own.id if own else None
        labels = {"best": tr("Best runs"), "week": tr("Weekly run")}
        self.tabs = Tabs(self.stage, Box(780, 28, 460, 46), labels, self._show, chosen=bool(week))
        rows = TABLE.row(HEAD_HEIGHT, ROW_HEIGHT * history.PLACES)
        self.rows = ListView[Save[Run]](rows, ROW_HEIGHT, self._draw_row, self.accent)
        self.widgets += [self.tabs, self.rows]
        self.add_button("back", BOTTOM_ROW.column(-200, 200), tr("Back"), self.go_back)
        self._show()

    def draw_content(self, canvas: Canvas) -> None:
        assert self.tabs
        notes = (tr("By total score"), tr("Each player's first attempt, as far as it has got"))
        self.draw_heading(canvas, tr("Top ten"), notes[self.tabs.chosen], 700)
        draw_leaders(canvas, TOWER_FOOT, [self._faces[save.id] for save in self.rows.items])
        taken = len(self.rows.items)
        table = TABLE.row(0, HEAD_HEIGHT + taken * ROW_HEIGHT if taken else 0)
        invitation = TABLE.row(table.h, min(TABLE.h - table.h, TALLEST_INVITATION))
        is_inviting = invitation.h >= SHORTEST_INVITATION
        shown = table.union(invitation) if is_inviting else table
        draw_billboard(canvas, shown.inset(-24, -20), TOWER_FOOT.bottom)
        if taken:
            self._draw_captions(canvas)
        for place in range(taken):
            draw_rank_stripe(canvas, self.rows.row_box(place), place)
        if is_inviting:
            self._invite(canvas, invitation)

    def _invite(self, canvas: Canvas, box: Box) -> None:
        assert self.tabs
        heading = tr("Room for more") if self.rows.items else tr("No runs yet")
        texts = (
            tr("Climb the tower, and see your name up here in lights."),
            tr("Everyone climbs the same tower this week. Who will get highest?"),
        )
        draw_invitation(canvas, box, self._face, heading, texts[self.tabs.chosen])

    def _draw_captions(self, canvas: Canvas) -> None:
        head = TABLE.inset(12, 0).row(2, 26)
        for column, caption in (
            (NAME, tr("PLAYER")),
            (DIFFICULTY, tr("LEVEL")),
            (HOW_FAR, tr("HOW FAR")),
            (BEST, tr("BEST WORD")),
        ):
            canvas.text(caption, head.column(*column), theme.CAPTION)
        canvas.text(tr("CHARMS"), head.column(*CHARMS), theme.CAPTION, CENTRE)
        canvas.text(tr("TOTAL"), head.column(*TOTAL), theme.CAPTION, RIGHT)

    def _show(self) -> None:
        assert self.tabs
        table = self._tables[self.tabs.chosen]
        own = [index for index, save in enumerate(table) if save.id == self._own]
        self.rows.keeps_highlight = bool(own)
        self.rows.show(table, *own)
        self.focus = self.rows if own and not self.focus else self.tabs

    def _draw_row(self, canvas: Canvas, box: Box, save: Save[Run], is_lit: bool) -> None:
        run, plain = save.body, theme.BODY.sized(18)
        draw_rank(canvas, box, self.rows.items.index(save))
        canvas.draw(emblems.face(self._faces[save.id], 40), box.column(36, 40).centre)
        canvas.text(save.player or "", box.column(*NAME), theme.LABEL)
        level = box.column(*DIFFICULTY)
        canvas.draw(rosette(run.difficulty, 38), level.column(0, 34).moved(0, 2).centre)
        canvas.text(tr(DIFFICULTIES[run.difficulty].name), level.column(38, 92), plain)
        canvas.text(how_far(run), box.column(*HOW_FAR), plain.tinted(theme.GOLD) if run.is_won else plain)
        if run.best:
            canvas.text(as_shown(run.best.word, language_in(run)), box.column(*BEST), theme.NOTE)
        draw_charms(canvas, box.column(*CHARMS).row((box.h - 34) / 2, 34), run)
        canvas.text(figure(run.total), box.column(*TOTAL), theme.HEADING.sized(24).tinted(theme.GOLD), RIGHT)
