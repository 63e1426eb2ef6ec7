"""What Training's screens share."""

from collections.abc import Iterable
from datetime import date, timedelta

from game.activities.training.workout import has_had_its_time
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.i18n import numeral, short_date, tr, tr_n
from game.scenes.shell.app import App
from game.scenes.shell.screen import ArcadeScreen
from game.ui import theme
from game.ui.furniture import draw_furniture
from game.ui.widgets.buttons import PushButton
from game.ui.widgets.widget import Widget

ACCENT = "#7be0a0"
INK = "#2b2440"  # on paper
NEAR_DAYS = 60


class TrainingScreen(ArcadeScreen):
    scenery = "garden"

    def __init__(self, app: App) -> None:
        super().__init__(app, ACCENT)

    def resume(self) -> None:
        super().resume()
        paint_as_wood(self.widgets)


def paint_as_wood(widgets: Iterable[Widget]) -> None:
    for widget in widgets:
        if isinstance(widget, PushButton):
            widget.plain_colour = theme.OAK


def draw_index_card(canvas: Canvas, box: Box) -> str:
    """Returns the colour to write on it in. High contrast has no paper."""
    if canvas.is_high_contrast:
        return theme.TEXT
    draw_furniture(canvas, "index-card", box)
    return INK


def draw_figures(canvas: Canvas, box: Box, figures: dict[str, str]) -> None:
    """Side by side, each under its caption."""
    for cell, (caption, figure) in zip(box.columns(len(figures), 16), figures.items(), strict=True):
        draw_furniture(canvas, "chalkboard", cell)
        inside = Box.around(cell.centre, cell.w - 32, 74)
        canvas.text(caption, inside.row(0, 26), theme.CAPTION, CENTRE)
        canvas.text(figure, inside.inset(8, 0).row(24, 50), theme.TITLE.sized(30), CENTRE)


def when(day: date, today: date) -> str:
    days = (day - today).days
    if days <= 1:
        return tr("Tomorrow") if days == 1 else tr("Today")
    return tr_n("In {count} day", "In {count} days", days) if days <= NEAR_DAYS else short_date(day)


def comes_back(app: App, word: str) -> str:
    card, today = app.deck.card(word), app.dealer.today
    if card is None:
        return ""
    return when(card.due if card.due and not card.is_due(today) else today, today)


def standing(app: App) -> dict[str, str]:
    """Figures for `draw_figures`."""
    deck, today = app.deck, app.dealer.today
    if not deck.due(1):
        day = deck.next_day()
    else:
        day = today if deck.ration_left() and not has_had_its_time(app) else today + timedelta(days=1)
    return {
        tr("CARDS"): numeral(deck.count()),
        tr("WORDS LEARNT"): numeral(deck.learnt_count()),
        tr("NEXT DUE"): when(day, today) if day else "–",
    }
