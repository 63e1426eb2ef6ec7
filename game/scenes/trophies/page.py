"""Every trophy with its progress, and the tiles and faces that they unlock."""

from collections.abc import Hashable
from datetime import date

from game.core.parts.trophies import Trophy
from game.core.player.names import FACES
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import short_date, tr
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.scenes.shell.trophy_banner import prize_name
from game.scenes.trophies.shelves import PrizeButton, Shelves, draw_trophy, prize_picture
from game.ui import emblems, theme, tiles
from game.ui.furniture import draw_furniture
from game.ui.prompts import Prompt
from game.ui.shapes import draw_bar
from game.ui.tile_sets import TILE_SETS, skin_of

CASE, LABEL = Box(40, 100, 860, 440), Box(916, 100, 324, 480)
TALLY = Box(440, 26, 400, 64)
TILES_ROW, FACES_ROW = Box(40, 580, 420, 70), Box(480, 580, 420, 70)


class TrophyPage(ArcadeScreen):
    is_calm = True

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.GOLD)
        self.shelves = Shelves(CASE.inset(18, 12), app.trophies.all, {})
        self._earned_by = {trophy.prize: trophy for trophy in app.trophies.all if trophy.prize}
        tile_sets = ["", *(each for each in TILE_SETS if each in self._earned_by)]
        faces = [each for each in FACES if each in self._earned_by]
        self._prizes = [
            PrizeButton(self.stage, prize, box, self._wear)
            for row, prizes in ((TILES_ROW, tile_sets), (FACES_ROW, faces))
            for prize, box in zip(prizes, row.columns(len(prizes), 6), strict=True)
        ]
        self.widgets += [self.shelves, *self._prizes]
        self.add_button("back", BOTTOM_ROW.column(-LABEL.w, LABEL.w), tr("Back"), self.go_back)
        self._refresh()

    def update(self) -> None:
        super().update()
        if self._checks != self.banner.jobs.finished:
            self._refresh()

    def work(self) -> bool:
        return super().work() or self.catch_up()

    def watched(self) -> Hashable:
        return super().watched(), self._checks

    def prompts(self) -> list[Prompt]:
        back, focus = self.back_prompt(tr("Back")), self.focus
        if isinstance(focus, PrizeButton):
            return [self.choose_prompt(tr("Wear")), back] if focus.is_enabled else [back]
        return [back] if focus is self.shelves else super().prompts()

    def draw_content(self, canvas: Canvas) -> None:
        standings = self.shelves.standings
        earned = sum(bool(standing.day) for standing in standings.values())
        count = tr("{earned} of {all} earned", earned=earned, all=len(standings))
        self.draw_heading(canvas, tr("Trophies"), self.app.roster.player)
        draw_furniture(canvas, "leather", TALLY)
        canvas.draw(sprite("trophy", 46, 46), TALLY.column(16, 46).moved(0, -1).centre)
        tally = TALLY.column(74, TALLY.w - 98)
        canvas.text(count, tally.row(9, 28), theme.LABEL)
        draw_bar(canvas, tally.row(40, 10), earned / len(standings), self.accent)
        canvas.draw(emblems.face(self._face, 64), (LABEL.right - 36, 56))
        draw_furniture(canvas, "showcase", CASE.inset(-4))
        draw_furniture(canvas, "showcase", LABEL.inset(0, -4))
        key = tr("A small tile or face shows what that trophy unlocks.")
        canvas.paragraph(key, Box(LABEL.x, 26, LABEL.w - 76, 66), theme.SMALL, is_centred=True)
        canvas.text(tr("TILES"), TILES_ROW.row(-30, 24), theme.CAPTION)
        canvas.text(tr("FACES"), FACES_ROW.row(-30, 24), theme.CAPTION)
        if isinstance(self.focus, PrizeButton):
            self._draw_prize(canvas, LABEL.inset(20), self.focus)
        else:
            self._draw_trophy(canvas, LABEL.inset(20), self.shelves.trophies[self.shelves.cursor])

    def _draw_trophy(self, canvas: Canvas, box: Box, trophy: Trophy) -> None:
        is_earned = bool(self.shelves.standings[trophy.id].day)
        draw_trophy(canvas, trophy, is_earned, box.row(0, 160).centre, 150)
        canvas.text(tr(trophy.name), box.row(166, 38), theme.HEADING.tinted(self.accent), CENTRE)
        self._draw_task(canvas, box.row(206, 164), trophy)
        if trophy.prize:
            foot = box.row(box.h - 60, 60)
            words = foot.column(66, foot.w - 66)
            canvas.draw(prize_picture(trophy.prize, 52), foot.column(0, 56).centre)
            canvas.text(tr("UNLOCKED") if is_earned else tr("UNLOCKS"), words.row(4, 24), theme.CAPTION)
            canvas.text(prize_name(trophy.prize), words.row(28, 28), theme.LABEL)

    def _draw_prize(self, canvas: Canvas, box: Box, button: PrizeButton) -> None:
        prize, top = button.prize, box.row(0, 160)
        if prize in FACES:
            canvas.draw(prize_picture(prize, 150), top.centre)
        else:
            for letter, cell in zip("abc", top.columns(3), strict=True):
                canvas.draw(tiles.exact_tile(letter, 86, skin_of(prize) or tiles.IVORY), cell.centre)
        name = prize_name(prize) if prize else tr("Plain tiles")
        canvas.text(name, box.row(166, 38), theme.HEADING.tinted(self.accent), CENTRE)
        if not button.is_enabled:
            trophy = self._earned_by[prize]
            self._draw_task(canvas, box.row(206, 164), trophy)
            note = tr("Locked until you earn {trophy}.", trophy=tr(trophy.name))
            canvas.paragraph(note, box.row(box.h - 60, 60), theme.NOTE, CENTRE, is_centred=True)
            return
        if prize in TILE_SETS and canvas.is_high_contrast:
            note = tr("Tiles stay plain while high contrast is on.")
        else:
            note = tr("You are wearing this.") if button.is_worn else tr("Choose this to wear it.")
        canvas.paragraph(note, box.row(206, 100), theme.BODY, CENTRE)

    def _draw_task(self, canvas: Canvas, box: Box, trophy: Trophy) -> None:
        standing = self.shelves.standings[trophy.id]
        canvas.paragraph(tr(trophy.text, goal=trophy.goal), box.row(0, 110), theme.BODY, CENTRE)
        if standing.day:
            progress = tr("Earned on {day}", day=short_date(date.fromisoformat(standing.day)))
        elif trophy.goal > 1:
            progress = tr("{best} of {goal}", best=standing.best, goal=trophy.goal)
        else:
            progress = tr("Not earned yet")
        colour = self.accent if standing.day else theme.HINT
        draw_bar(canvas, box.row(118, 12).inset(14, 0), standing.best / trophy.goal, colour)
        canvas.text(progress, box.row(136, 26), theme.NOTE, CENTRE)

    def _wear(self, prize: str) -> None:
        if prize in FACES:
            self.app.roster.edit(self.app.roster.player, self.app.roster.player, prize)
        else:
            self.app.trophies.wear_tiles(prize)
            self.app.apply_settings(None)
        self._refresh()

    def _refresh(self) -> None:
        case, roster = self.app.trophies, self.app.roster
        self._checks = self.banner.jobs.finished
        self._face = roster.face_of(roster.player)
        self.shelves.standings = case.standings()
        unlocked, worn = {"", *case.prizes()}, (case.tiles, self._face)
        for button in self._prizes:
            button.is_enabled, button.is_worn = button.prize in unlocked, button.prize in worn
