"""A table of points, in a game that shows one before its coach."""

from typing import Any

from game.core.session import Session
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.results.coach import Coach
from game.scenes.results.screen import ResultsScreen
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Summary

TABLE = Box(40, 218, 470, 386)  # what a game draws beside it stands in the open


def results_screen(app: App, session: Session[Any]) -> ResultsScreen:
    summarise = app.cabinet(session.game).screens().summary
    return SummaryScreen(app, session, summarise(session)) if summarise else Coach(app, session)


class SummaryScreen(ResultsScreen):
    def __init__(self, app: App, session: Session[Any], summary: Summary) -> None:
        name = tr("Summary")
        super().__init__(app, session, name)
        self.name = name
        self._summary = summary
        self.focus = self.add_button(
            "board",
            Box(904, 450, 336, 64),
            tr("See the missed words"),
            lambda: self.open(Coach(app, session, name)),
        )

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        self.draw_facts(canvas, self._summary.facts)
        self.cabinet.draw_panel(canvas, TABLE)
        self._summary.draw(canvas, TABLE.inset(28, 14), self.accent)
