"""The occasion of a top-ten score."""

from collections.abc import Callable
from typing import Any

from game.core.session import Session
from game.engine.drawing.canvas import Canvas
from game.i18n import tr
from game.scenes.dialogs.text_entry import NameEntry
from game.scenes.shell.app import App
from game.scenes.shell.wording import ordinal, ranked_figure
from game.ui import theme
from game.ui.shapes import icon


class TopTenEntry(NameEntry):
    """The score is already saved under the player's last name, so leaving loses nothing."""

    def __init__(self, app: App, session: Session[Any], place: int, on_done: Callable[[str], None]) -> None:
        title = tr("A new best!") if place == 1 else tr("{place} in the top ten!", place=ordinal(place))
        figure = ranked_figure(session.game, session.options, session.ranked_value or 0)
        if session.day:
            subtitle = tr(
                "{score} on daily board {number}. Whose is it?", score=figure, number=str(session.number)
            )
        else:
            subtitle = tr("{score} on board {number}. Whose is it?", score=figure, number=str(session.number))
        super().__init__(app, app.cabinet(session.game).accent, title, subtitle, on_done)
        self.effects.confetti()

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        for side in (-1, 1):
            x, y = self.inside.row(0, 44).centre
            canvas.draw(icon("star", 44, theme.GOLD), (x + side * 236, y + 2))
            canvas.draw(icon("star", 24, theme.GOLD), (x + side * 282, y + 12), opacity=0.7)


def celebrate(app: App, session: Session[Any]) -> int | None:
    """If the game has made its top ten, ask whose it is where the game does that. Returns its place."""
    place = app.records.place(session)
    if place:
        app.stage.audio.play("fanfare")
        app.stage.input.rumble(app.stage.input.last_used, 0.5, 300)
        if not app.cabinet(session.game).names_player_first:
            app.stage.stack.push(
                TopTenEntry(app, session, place, lambda name: app.roster.sign(session, name))
            )
    return place
