"""The daily five: one deal of each game for each date, the same for everyone."""

from collections.abc import Hashable
from datetime import timedelta
from typing import Any

from game.activities.daily.rules import streak, todays_game
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import long_date, tr, tr_n, weekday_initials
from game.scenes.dialogs.code_entry import CodeEntry
from game.scenes.dialogs.sharing import Share
from game.scenes.dialogs.starting import Dealing
from game.scenes.menus.card import cards
from game.scenes.shell.app import Activity, App, Hub
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.scenes.shell.wording import result_in_words
from game.ui import theme
from game.ui.shapes import icon, plate

WEEK = Box(560, 34, 340, 62)


def finished_today(app: App) -> list[Session[Any]]:
    firsts = (app.records.first_attempt(game, app.dealer.today) for game in app.games)
    return [session for session in firsts if session and session.is_over]


class Daily(ArcadeScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.hub = Hub(self, tr("Daily five"), owns=lambda session: session.day is not None)
        self._cards = cards(self.stage, app.cabinets, self._play)
        self.widgets += self._cards
        share, code, menu = BOTTOM_ROW.moved(0, -6).columns(3, 20)
        self._share = self.add_button(
            "share", share, tr("Share"), self._share_all, primary=True, panel="more"
        )
        self.add_button("code", code, tr("Challenge code"), lambda: self.open(CodeEntry(app)), panel="more")
        self.add_button("back", menu, tr("Menu"), self.go_back, panel="more")
        self._load()

    def resume(self) -> None:
        super().resume()
        self.app.apply_settings(None)
        self._load()

    def update(self) -> None:
        super().update()
        if self.app.dealer.today != self.day:
            self._load()

    def watched(self) -> Hashable:
        return super().watched(), self.day

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(
            canvas,
            tr("Daily five"),
            tr("{date} · Your first attempt counts", date=long_date(self.day)),
            width=510,
        )
        for ago, box in zip(range(6, -1, -1), WEEK.columns(7), strict=True):
            day, spot = self.day - timedelta(ago), box.row(0, 36).centre
            is_played = str(day) in self._days
            canvas.draw(plate(34, 34, 17, *((theme.GOLD, 1) if is_played else ("#ffffff", 0.1))), spot)
            if is_played:
                canvas.draw(icon("tick", 20, theme.DARK), spot)
            canvas.text(weekday_initials(day), box.row(40, 22), theme.SMALL if ago else theme.NOTE, CENTRE)
        canvas.text(
            tr_n("{count} day", "{count} days", self.streak),
            Box(940, 24, 300, 48),
            theme.TITLE.sized(42),
            RIGHT,
        )
        canvas.text(tr("STREAK"), Box(940, 72, 300, 24), theme.CAPTION, RIGHT)

    def _load(self) -> None:
        self.day = self.app.dealer.today
        self._days = self.app.records.days_played()
        self.streak = streak(self._days, self.day)
        for card in self._cards:
            first = self.app.records.first_attempt(card.cabinet.game, self.day)
            card.blurb, card.is_ticked = tr(card.cabinet.daily_blurb), bool(first and first.is_over)
            card.status = (
                result_in_words(first) if first and first.is_over else tr("Continue") if first else tr("Play")
            )
        self._share.is_enabled = any(card.is_ticked for card in self._cards)

    def _play(self, cabinet: Cabinet) -> None:
        self.open(Dealing(self.app, todays_game(self.app.dealer, self.app.records, cabinet.game)))

    def _share_all(self) -> None:
        self.open(Share(self.app, self.accent, finished_today(self.app)))


def _menu_label(app: App) -> str:
    return tr(
        "Daily five · {played} of {count} played", played=len(finished_today(app)), count=len(app.games)
    )


ACTIVITY = Activity("daily", _menu_label, Daily)
