"""The share of each board's common words that was found, over time."""

from game.arcade.progress.growth import FEWEST_GAMES, Course, Share, in_runs, pooled, trend
from game.core.jobs import Job
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import N_, short_date, tr, tr_n
from game.scenes.records.charts import Datum, percent
from game.scenes.records.page import PAGE, Page
from game.scenes.records.pictorial_charts import BalloonChart
from game.ui import theme, tiles
from game.ui.figures import draw_figure
from game.ui.furniture import draw_furniture, draw_monitor, draw_owl, glass_of
from game.ui.widgets.buttons import Stepper

CHART = PAGE.column(0, 860)
SIDE = PAGE.column(-324, 324)
COURSES = {
    Course.RISING: N_("You are finding more"),
    Course.FALLING: N_("You are finding fewer"),
    Course.UNCLEAR: N_("No clear change"),
}


def datum_of(run: Share) -> Datum:
    first, last = short_date(run.first), short_date(run.last)
    reading = tr_n(
        "{when}: you found {found} of {there} in {count} game",
        "{when}: you found {found} of {there} in {count} games",
        run.games,
        when=last if first == last else tr("{first} to {last}", first=first, last=last),
        found=run.found,
        there=run.there,
    )
    return Datum(last, 100 * run.share, reading)


class SharesPage(Page):
    """One game at a time, since a share in one says little of a share in another."""

    needs_surveys = True

    def load(self) -> Job[None]:
        shares = yield from self.app.progress.shares()
        played = [each for each in self.app.cabinets if each.game.id in shares]
        self._cabinets = sorted(played, key=lambda each: -len(shares[each.game.id]))
        self._games = [shares[each.game.id] for each in self._cabinets]
        self._chosen = 0
        if len(played) > 1:
            titles = [each.game.title for each in self._cabinets]
            box = SIDE.inset(14).row(0, 48)
            self.widgets.append(
                Stepper(self.app.stage, "game", box, "", titles, lambda: self._chosen, self._show)
            )
        if played:
            self._show(0)

    def _show(self, index: int) -> None:
        self._chosen, games = index, self._games[index]
        self._overall, self._trend = pooled(games).share, trend(games)
        self._best = max(game.share for game in games)
        data = [*map(datum_of, in_runs(games))]
        chart = BalloonChart("shares", CHART.inset(24, 14).row(32, 412), data, self._cabinets[index].accent)
        chart.chosen, chart.slots = len(data) - 1, max(len(data), FEWEST_GAMES)
        chart.face = self.app.roster.face_of(self.app.roster.player)
        self.widgets[:] = [chart, *(each for each in self.widgets if isinstance(each, Stepper))]

    def draw(self, canvas: Canvas) -> None:
        draw_monitor(canvas, CHART, tr("SHARE OF COMMON WORDS FOUND"), tiles.SKY)
        if not canvas.is_high_contrast:
            glass = glass_of(CHART)
            canvas.draw(sprite("valley", glass.w, glass.h), glass.centre)
        draw_furniture(canvas, "chalkboard", SIDE.inset(-4))
        if not self._games:
            self._draw_invitation(canvas)
            return
        cabinet, side, count = (
            self._cabinets[self._chosen],
            SIDE.inset(18, 14),
            len(self._games[self._chosen]),
        )
        if len(self._games) == 1:
            canvas.text(cabinet.game.title, side.row(0, 48), theme.HEADING, CENTRE)
        canvas.text(
            percent(100 * self._overall), side.row(52, 70), theme.DISPLAY.tinted(cabinet.accent), CENTRE
        )
        games = tr_n("Found in {count} game", "Found over {count} games", count)
        canvas.text(games, side.row(120, 26), theme.NOTE, CENTRE)
        best = tr("Best board: {share}", share=percent(100 * self._best))
        canvas.text(best, side.row(148, 26), theme.NOTE.tinted(theme.SOFT), CENTRE)
        canvas.fill(side.row(186, 1), "#ffffff", 0.2)
        self._draw_trend(canvas, side.row(196, 198), count)

    def _draw_invitation(self, canvas: Canvas) -> None:
        """The player waits in the valley, by a balloon that has yet to rise."""
        x, ground, skin = CHART.x + 200, glass_of(CHART).bottom - 14, tiles.AMBER
        balloon = sprite("balloon", 200, 300, top=skin.top, bottom=skin.bottom, side=skin.side)
        canvas.draw(balloon, (x, ground - 150))
        face = self.app.roster.face_of(self.app.roster.player)
        draw_figure(canvas, (x + 130, ground), 76, face, tiles.SKY.bottom, is_cheering=True)
        text = tr("Finish one game of {games}, and this chart begins.", games=self.charted_games)
        canvas.paragraph(text, SIDE.inset(26, 0).row(28, 250), theme.BODY, CENTRE, is_centred=True)
        draw_owl(canvas, (SIDE.centre[0], SIDE.bottom - 6), 190)

    def _draw_trend(self, canvas: Canvas, box: Box, count: int) -> None:
        if self._trend:
            heading = tr(COURSES[self._trend.course])
            text = tr(
                "Your first {count} games averaged {before}, and your latest {count} averaged {after}.",
                count=self._trend.games,
                before=percent(100 * self._trend.before),
                after=percent(100 * self._trend.after),
            )
        else:
            heading = tr("Too soon to tell")
            text = tr_n(
                "It takes {count} more game to tell progress from luck.",
                "It takes {count} more games to tell progress from luck.",
                FEWEST_GAMES - count,
            )
            if len(canvas.wrap(text, box.w, theme.BODY)) <= 3:  # or it would cover the last line
                draw_owl(canvas, (box.centre[0], SIDE.bottom - 6), 110)
        canvas.text(heading, box.row(0, 36), theme.HEADING.tinted(theme.GOLD), CENTRE)
        canvas.paragraph(text, box.row(46, 150), theme.BODY, CENTRE)
