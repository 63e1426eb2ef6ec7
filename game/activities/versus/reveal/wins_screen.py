"""The household's wins: its players on the left, and on the right one player's record against each other."""

from collections.abc import Hashable

from game.activities.versus.reveal.head_to_head import count_wins
from game.activities.versus.wins import Side, Wins
from game.core.parts.rivals import RIVALS
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input.actions import Action, Scrolled
from game.i18n import numeral, tr
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.ui import emblems, theme
from game.ui.figures import RIVAL_JUMPERS, draw_crown, draw_figure, draw_podium_step
from game.ui.furniture import draw_furniture, draw_monitor, draw_stage
from game.ui.ranks import draw_rank, draw_rank_stripe
from game.ui.shapes import draw_bar, draw_rays
from game.ui.tiles import AMBER, SEAT_SKINS
from game.ui.widgets.lists import ListView

PLAYERS, RECORDS = Box(40, 104, 420, 540), Box(476, 104, 764, 478)  # each table, and what stands by it
HEAD, ROW_HEIGHT, FOOT = 46, 52, 16
MOST_PLAYERS, MOST_RECORDS = 4, 8  # rows, before a table scrolls
LOWEST_STAGE = 180
STEPS = ((1, 104, 0), (0, 72, 1), (2, 48, 2))  # by place: its column, its height and its seat's colours
FIGURES_WIDTH = 300


class WinsScreen(ArcadeScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, theme.GOLD)
        self.wins: Wins | None = None
        self._faces: dict[Side, str] = {Side(rival_id=rival.id): rival.id for rival in RIVALS}
        self._names: dict[Side, str] = {Side(rival_id=rival.id): tr(rival.name) for rival in RIVALS}
        self._totals: dict[Side, int] = {}
        self._shown: Side | None = None
        self._left, self._right = _players_table(1), _records_table(3)
        rows = [_rows_of(panel) for panel in (self._left, self._right)]
        self.players = ListView[Side](
            rows[0], ROW_HEIGHT, self._draw_player, self.accent, panel="players", keeps_highlight=True
        )
        self.opponents = ListView[Side](rows[1], ROW_HEIGHT, self._draw_record, self.accent, panel="records")
        self.players.id, self.opponents.id = "players", "opponents"
        self.players.follows_pointer = False  # or the way to the records would pick somebody else
        self.add_button("back", BOTTOM_ROW.column(-200, 200), tr("Back"), self.go_back)
        self.jobs.start("wins", count_wins(app), self._show)

    def on_action(self, action: Action) -> None:
        """The wheel turns only the list that the pointer is on."""
        if isinstance(action, Scrolled) and self.focus:
            self.focus.scroll(action.rows)
        else:
            super().on_action(action)

    def update(self) -> None:
        super().update()
        player = self.players.current
        if self.wins and player and player != self._shown:
            self._shown = player
            met = [side for side in self._totals if any(self.wins.between(player, side))]
            self._right = _records_table(len(met))
            self.opponents.box = _rows_of(self._right)
            self.opponents.show(met)

    def watched(self) -> Hashable:
        return super().watched(), self._shown

    def draw_content(self, canvas: Canvas) -> None:
        note = tr("To finish above somebody is a win against them. A cup counts once.")
        self.draw_heading(canvas, tr("Household wins"), note, 1200)
        self._draw_podium(canvas)
        self._draw_rivals(canvas)
        for table in (self._left, self._right):
            draw_monitor(canvas, table, "", AMBER)
        if not self._shown:
            self._draw_empty(canvas)
            return
        ink = theme.TEXT if canvas.is_high_contrast else AMBER.ink
        on_bezel = theme.CAPTION.tinted(ink)
        left, right = (panel.inset(28, 0).row(4, 32) for panel in (self._left, self._right))
        canvas.text(tr("PLAYER"), left.column(0, 220), on_bezel)
        canvas.text(tr("WINS"), left.column(-140, 140), on_bezel, RIGHT)
        against = tr("{name} against…", name=self._shown.name)
        canvas.text(against, right.column(0, right.w - FIGURES_WIDTH), theme.LABEL.tinted(ink))
        for cell, caption in zip(_figures(right), (tr("WON"), tr("LOST"), tr("DRAWN")), strict=True):
            canvas.text(caption, cell, on_bezel, CENTRE)

    def _show(self, wins: Wins) -> None:
        """People come before rivals."""
        self.wins, sides = wins, sorted(wins.sides, key=lambda side: not side.name)
        self._totals = {side: wins.total(side) for side in sides}
        players = [side for side in sides if side.name]
        self._faces |= {side: self.app.roster.face_of(side.name) for side in players}
        self._names |= {side: side.name for side in players}
        if players:
            self._left = _players_table(len(players))
            self.players.box = _rows_of(self._left)
            self.players.show(players)
            self.widgets[:0] = [self.players, self.opponents]
            self.focus = self.players

    def _draw_podium(self, canvas: Canvas) -> None:
        """The three with most wins. The cup waits on the top step until somebody has one."""
        best = [side for side in self.players.items if self._totals[side]]
        room = PLAYERS.inset(12, 0).row(0, self._left.y - PLAYERS.y)
        draw_rays(canvas, room.moved(0, -10).centre, 400)
        for place, (column, height, seat) in enumerate(STEPS):
            rise = height * room.h / 290
            step, skin = room.columns(3)[column].row(room.h - rise, rise), SEAT_SKINS[seat]
            draw_podium_step(canvas, step, skin)
            x, head = step.centre[0], room.h * (0.21 if place else 0.28)
            if place < len(best):
                leads = self._totals[best[place]] == self._totals[best[0]]
                face, feet = self._faces[best[place]], (x, step.y + 8)
                draw_figure(canvas, feet, head, face, skin.bottom, is_cheering=leads, crowned=leads)
            if place:
                canvas.draw(emblems.medal(3 - place, rise * 0.6), (x, step.y + rise * 0.6))
            else:
                canvas.draw(sprite("trophy", 76, 76), (x, step.y + rise * 0.6 if best else step.y - 34))

    def _draw_rivals(self, canvas: Canvas) -> None:
        """On a stage, if the table leaves room. Each shows how it has fared against the player."""
        stage = RECORDS.row(self._right.h + 14, RECORDS.h - self._right.h - 14)
        if stage.h < LOWEST_STAGE:
            return
        draw_stage(canvas, stage, stage.h * 0.28)
        cast = [rival for rival in RIVALS if rival.id in RIVAL_JUMPERS]
        for rival, spot in zip(cast, stage.inset(70, 0).columns(len(cast)), strict=True):
            side, lead = Side(rival_id=rival.id), 0
            if self.wins and self._shown:
                record = self.wins.between(self._shown, side)
                lead = record.lost - record.won
            mood = emblems.Mood.DISMAYED if lead < 0 else emblems.Mood.CALM
            feet, head = (spot.centre[0], spot.bottom - 52), min((stage.h - 70) * 0.46, 116)
            draw_figure(
                canvas, feet, head, rival.id, RIVAL_JUMPERS[rival.id], mood=mood, is_cheering=lead > 0
            )
            plate = spot.inset(14, 0).row(spot.h - 52, 44)
            draw_furniture(canvas, "leather", plate)
            canvas.text(self._names[side], plate.inset(16, 6).moved(0, -2), theme.LABEL, CENTRE)

    def _draw_empty(self, canvas: Canvas) -> None:
        box, first = self._right, _rows_of(self._left)
        draw_rank_stripe(canvas, first.row(0, ROW_HEIGHT), 0)
        draw_rank(canvas, first.row(0, ROW_HEIGHT).inset(12, 0), 0)
        if self.wins is None or self.players.items:
            canvas.text(tr("Counting…"), box.row(100, 40), theme.HEADING, CENTRE)
            return
        canvas.text(tr("No wins yet"), box.row(58, 40), theme.HEADING, CENTRE)
        text = tr(
            "Finish a match against another player or a rival, and it is kept here. Guests are left out."
        )
        canvas.paragraph(text, box.inset(60, 0).row(104, 96), theme.BODY.tinted(theme.SOFT), CENTRE)

    def _draw_side(self, canvas: Canvas, box: Box, side: Side) -> None:
        canvas.draw(emblems.face(self._faces[side], 44), box.column(0, 44).centre)
        canvas.text(self._names[side], box.column(56, box.w - 56), theme.LABEL)

    def _draw_player(self, canvas: Canvas, box: Box, side: Side, is_lit: bool) -> None:
        total = self._totals[side]
        draw_rank(canvas, box, sum(self._totals[other] > total for other in self.players.items))
        self._draw_side(canvas, box.column(40, box.w - 124), side)
        canvas.text(numeral(total), box.column(-80, 80), theme.HEADING.tinted(self.accent), RIGHT)
        if 0 < total == self._totals[self.players.items[0]]:
            draw_crown(canvas, self._faces[side], (box.x + 62, box.centre[1]), 44)

    def _draw_record(self, canvas: Canvas, box: Box, side: Side, is_lit: bool) -> None:
        assert self.wins
        assert self._shown
        record = self.wins.between(self._shown, side)
        self._draw_side(canvas, box.column(0, 290), side)
        draw_bar(canvas, box.column(300, 110).inset(0, 19), record.won / sum(record), self.accent)
        for cell, count, ink in zip(
            _figures(box), record, (self.accent, theme.TEXT, theme.SOFT), strict=True
        ):
            canvas.text(numeral(count), cell, theme.HEADING.tinted(ink), CENTRE)


def _rows_of(panel: Box) -> Box:
    return panel.inset(16, 0).row(HEAD, (panel.h - HEAD) // ROW_HEIGHT * ROW_HEIGHT)


def _height_of(rows: int) -> int:
    return HEAD + max(rows, 1) * ROW_HEIGHT + FOOT


def _players_table(count: int) -> Box:
    height = _height_of(min(count, MOST_PLAYERS))
    return PLAYERS.row(PLAYERS.h - height, height)


def _records_table(count: int) -> Box:
    return RECORDS.row(0, _height_of(min(count, MOST_RECORDS)))


def _figures(row: Box) -> list[Box]:
    return row.column(-FIGURES_WIDTH, FIGURES_WIDTH).columns(3)
