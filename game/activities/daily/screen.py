"""The daily five: one deal of each game for each date, the same for everyone."""

from collections.abc import Hashable
from datetime import date

from game.activities.daily import panels
from game.activities.daily.calendar import Calendar, DatePage
from game.activities.daily.rules import FULL_MARKS, daily_game, scorecard, streak
from game.activities.daily.ticket import Ticket
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.i18n import long_date, tr, tr_n
from game.scenes.dialogs.code_entry import CodeEntry
from game.scenes.dialogs.starting import Dealing
from game.scenes.results.sharing import Share
from game.scenes.shell.app import App, Flow, Hub
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.scenes.shell.wording import with_language
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_heading

BUNTING = Box(710, 2, 570, 70)
PAGE = Box(40, 124, 240, 280)
STREAK = Box(40, 416, 240, 166)
TICKETS = Box(296, 124, 516, 456)
THEATRE = Box(832, 96, 408, 488)
TICKET_GAP = 12


class Daily(ArcadeScreen):
    is_calm = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.hub = Hub(self, tr("Daily five"), owns=lambda session: session.day is not None)
        self.day = self._today = app.dealer.today
        pitch = (TICKETS.h + TICKET_GAP) / len(app.cabinets)
        self._tickets = [
            Ticket(self.stage, TICKETS.row(index * pitch, pitch - TICKET_GAP), cabinet, self.play)
            for index, cabinet in enumerate(app.cabinets)
        ]
        self.widgets += [DatePage(app, PAGE, lambda: self.day, self._open_calendar), *self._tickets]
        code, share, menu = (
            BOTTOM_ROW.column(each.x - BOTTOM_ROW.x, each.w) for each in (PAGE, TICKETS, THEATRE)
        )
        self.add_button("code", code, tr("Challenge code"), lambda: self.open(CodeEntry(app)), panel="more")
        self._share = self.add_button("share", share, tr("Share"), self._share_day, panel="more")
        self.add_button("back", menu, tr("Menu"), self.go_back, panel="more")
        self._show(self.day)

    @property
    def streak(self) -> int:
        return streak(self._days_on_time, self._today)

    def resume(self) -> None:
        super().resume()
        self.app.apply_settings(None)
        self._load()

    def update(self) -> None:
        super().update()
        if self.app.dealer.today != self._today:
            was_on_today, self._today = self.day == self._today, self.app.dealer.today
            self._show(self._today if was_on_today else min(self.day, self._today))

    def watched(self) -> Hashable:
        return super().watched(), self._today

    def prompts(self) -> list[Prompt]:
        label = self.focus.status if isinstance(self.focus, Ticket) else tr("Choose")
        return [self.choose_prompt(label), self.back_prompt(tr("Menu"))]

    def draw_content(self, canvas: Canvas) -> None:
        if self.day == self._today:
            subtitle = tr("{date} · Your first attempt counts", date=long_date(self.day))
        elif str(self.day) in self._days_on_time:
            subtitle = tr("{date} · Played on the day", date=long_date(self.day))
        else:
            subtitle = tr("{date} · Too late for the streak, but not for medals", date=long_date(self.day))
        draw_heading(
            canvas, tr("Daily five"), with_language(subtitle, self.app.language), theme.GOLD, 40, 900
        )
        if not self.app.recorder.is_failing:  # its warning needs that corner
            to_the_edge = BUNTING.column(0, canvas.bounds.right - BUNTING.x)
            panels.draw_bunting(canvas, to_the_edge, self.app.cabinets)
        panels.draw_streak(canvas, STREAK, self._days_on_time, self._today)
        panels.draw_theatre(canvas, THEATRE, self.household, self._faces, self.app.cabinets)

    def _show(self, day: date) -> None:
        self.day = day
        self._load()
        self._focus_on_the_next()

    def _load(self) -> None:
        app = self.app
        self.household = [scorecard(app.dailies, name, self.day) for name in app.roster.names()]
        self.card = self.household[0]
        self._faces = {card.player: app.roster.face_of(card.player) for card in self.household}
        self._days_on_time = app.dailies.days_on_time(app.roster.player)
        just_finished = False
        for ticket in self._tickets:
            was_finished, ticket.attempt = ticket.is_finished, self.card.attempts.get(ticket.cabinet.game)
            if ticket.is_finished and not was_finished:
                ticket.stamp.start(delay=0.2)
                just_finished = True
        if just_finished:
            self._focus_on_the_next()
        for session in (each for card in self.household for each in card.finished if each.medals is None):
            self.jobs.start(f"medals {session.id}", app.records.set_medals(session), self._offer_share)
        self._offer_share()

    def _offer_share(self, _: None = None) -> None:
        """Not until the total is known."""
        self._share.is_enabled = bool(self.card.finished) and self.card.is_counted

    def _focus_on_the_next(self) -> None:
        self.focus = next((ticket for ticket in self._tickets if not ticket.is_finished), self._share)

    def _open_calendar(self) -> None:
        self.open(Calendar(self.app, self.accent, self.day, self._show))

    def play(self, cabinet: Cabinet) -> None:
        app = self.app
        self.open(
            Dealing(app, daily_game(app.dealer, app.dailies, cabinet.game, app.roster.player, self.day))
        )

    def _share_day(self) -> None:
        fields = {"total": self.card.total, "most": FULL_MARKS * len(self.app.games)}
        if self.card.is_late:
            total = tr("Total: {total} of {most}, played late", **fields)
        else:
            total = tr("Total: {total} of {most}", **fields)
        days = tr_n("Streak: {count} day", "Streak: {count} days", self.streak)
        self.open(Share(self.app, self.card.finished, (total, days)))


def _resume(app: App) -> None:
    app.show_over_menu(daily := Daily(app))
    if session := daily.card.unfinished:
        daily.play(app.cabinet(session.game))


FLOW = Flow(Daily, _resume)
