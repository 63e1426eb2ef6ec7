"""Loggle's summary of points and bonuses."""

from game.core.session import Session
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.modes.cubes import LOGGLE_RULES
from game.modes.cubes.rules import BONUS_WORDS, State
from game.scenes.results.coach import Coach
from game.scenes.results.screen import ResultsScreen
from game.scenes.shell.app import App
from game.ui import theme, tiles
from game.ui.shapes import draw_panel, draw_pips

TABLE = Box(40, 124, 832, 446)
ROW_HEIGHT = 44
LONG = 9  # the row for words of this length and longer


class Summary(ResultsScreen[State]):
    name = "Summary"

    def __init__(self, app: App, session: Session[State]) -> None:
        super().__init__(app, session, "Summary")
        self._bonuses = LOGGLE_RULES.bonuses(session.state)
        self._points = sum(word.points for word in session.state.found)
        best = max(session.state.found, key=lambda word: word.points, default=None)
        self._facts = {
            "Word points": f"{self._points:,}",
            "Bonuses": f"{sum(self._bonuses.values()):,}",
            "Total": f"{session.score:,}",
            "Best word": best.text.upper() if best else "–",
        }
        board = self.add_button(
            Box(40, 596, 390, 54),
            "See the board",
            lambda: self.open(Coach(app, session, self.name)),
        )
        board.panel = self.widgets[0].panel

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        self.draw_facts(canvas, self._facts)
        draw_panel(canvas, TABLE)
        inside = TABLE.inset(28, 14)
        header = inside.row(0, 28)
        canvas.text("LETTERS", header, theme.CAPTION)
        canvas.text(f"A BONUS AT {BONUS_WORDS} WORDS", header.column(130, 270), theme.CAPTION)
        self._draw_figures(canvas, header, ("WORDS", "POINTS", "BONUS"), is_header=True)
        lengths = range(self.session.state.shortest, (self.session.state.longest or LONG) + 1)
        height = ROW_HEIGHT * 7 // len(lengths)
        for index, length in enumerate(lengths):
            self._draw_length(canvas, inside.row(42 + index * height, height), length)
        totals = inside.row(inside.h - 52, 52)
        canvas.fill(totals.row(0, 1), theme.MUTED, 0.3)
        canvas.text("All", totals, theme.LABEL)
        self._draw_figures(
            canvas, totals, (len(self.session.state.found), self._points, sum(self._bonuses.values()))
        )

    def _draw_length(self, canvas: Canvas, row: Box, length: int) -> None:
        words = [word for word in self.session.state.found if min(len(word.text), LONG) == length]
        bonus = sum(points for each, points in self._bonuses.items() if min(each, LONG) == length)
        skin = tiles.GREEN if bonus else tiles.SKY if words else tiles.IVORY
        canvas.draw(tiles.tile(f"{length}{'+' * (length == LONG)}", 40, skin), row.column(18, 40).centre)
        pips = Box(row.x + 130, row.centre[1] - 7, 230, 14)
        draw_pips(canvas, pips, len(words), BONUS_WORDS, theme.GOLD if bonus else self.accent)
        self._draw_figures(canvas, row, (len(words), sum(word.points for word in words), bonus))

    def _draw_figures(
        self, canvas: Canvas, row: Box, figures: tuple[int | str, ...], is_header: bool = False
    ) -> None:
        colours = (theme.TEXT, self.accent, theme.GOLD)
        for box, figure, colour in zip(row.column(-360, 360).columns(3), figures, colours, strict=True):
            style = (
                theme.CAPTION
                if is_header
                else theme.LABEL.sized(22).tinted(colour if figure else theme.MUTED)
            )
            canvas.text(str(figure or "–"), box, style, RIGHT)
