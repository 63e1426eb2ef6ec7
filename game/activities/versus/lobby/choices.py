"""The lobby's buttons that everybody shares: the games, the way of playing, and the party to continue."""

from collections.abc import Callable, Sequence

from game.activities.versus.lobby.lineup import Lineup
from game.activities.versus.rules import Party
from game.activities.versus.sitting import name_of
from game.core.rules import language_in
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.ui import theme
from game.ui.shapes import badge, draw_plate, outline
from game.ui.widgets.buttons import PushButton


class GameCard(PushButton):
    """One game, or the cup, which has them all."""

    radius = 20

    def __init__(self, stage: Stage, box: Box, lineup: Lineup, cabinets: Sequence[Cabinet]) -> None:
        self.cabinets = cabinets
        self.games = tuple(cabinet.game.id for cabinet in cabinets)
        self.is_cup = len(cabinets) > 1
        id, label = ("cup", tr("The Cup")) if self.is_cup else (self.games[0], cabinets[0].game.title)
        colour = theme.GOLD if self.is_cup else cabinets[0].accent
        super().__init__(stage, id, box, label, self._choose, colour=colour, panel="games")
        self._lineup = lineup

    @property
    def is_chosen(self) -> bool:
        return self._lineup.games == self.games

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        box, accent = self.box, self.colour
        top = theme.blend(theme.DARK, accent, 0.5 if self.is_chosen else 0.28 if is_hot else 0.12)
        rim = accent if canvas.is_high_contrast else theme.blend(theme.DARK, accent, 0.3)
        canvas.draw(sprite("card", box.w, box.h, top=top, rim=rim), box.centre)
        art = box.row(10, 104).centre
        if self.is_cup:
            canvas.draw(sprite("rays", 136, 136), art)
            canvas.draw(sprite("trophy", 104, 104), art)
        else:
            if not canvas.is_high_contrast:
                canvas.draw(self.cabinets[0].glimpse(box.w - 14, box.h - 14), box.centre)
                canvas.draw(outline(box.inset(3), 14, theme.blend(theme.DARK, accent, 0.6), 6), box.centre)
            self.cabinets[0].art.draw(canvas, art, 28)
        band, ink = box.inset(6, 0).row(117, 31), theme.DARK if self.is_chosen else accent
        draw_plate(canvas, band, 15, accent if self.is_chosen else theme.PANEL)
        if self.is_chosen:  # filled, since an outline would pass for a cursor
            canvas.draw(badge("tick", accent), (box.right - 21, box.y + 21))
        canvas.text(self.label, band.inset(4, 0), theme.HEADING.sized(20).tinted(ink), CENTRE)

    def _choose(self) -> None:
        self._lineup.games = self.games


class WayButton(PushButton):
    """Together, or pass the pad. The chosen one is ticked."""

    def __init__(
        self, stage: Stage, box: Box, lineup: Lineup, is_passed: bool, choose: Callable[[bool], None]
    ) -> None:
        id, label = ("passed", tr("Pass the pad")) if is_passed else ("together", tr("Together"))
        super().__init__(stage, id, box, label, lambda: choose(is_passed), panel="ways")
        self._lineup, self._is_passed = lineup, is_passed

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        is_chosen = self._lineup.is_passed == self._is_passed
        draw_plate(canvas, self.box, self.radius, "#ffffff", 0.2 if is_chosen else 0.11 if is_hot else 0.05)
        mark = Box.around(self.box.column(14, 24).centre, 22, 22)
        canvas.draw(
            badge("tick", theme.GOLD) if is_chosen else outline(mark, 11, theme.MUTED, 2), mark.centre
        )
        canvas.text(self.label, self.box.column(48, self.box.w - 56), theme.LABEL)


class ContinueButton(PushButton):
    """It says what the unfinished party was playing, and who was in it."""

    def __init__(self, app: App, box: Box, party: Party, action: Callable[[], None]) -> None:
        super().__init__(app.stage, "continue", box, "", action, panel="commands")
        title = next(game.title for game in app.games if game.id == party.game)
        self.heading = tr("Continue {game}", game=title)
        if party.is_cup:
            number, count = len(party.results) + 1, len(party.games)
            self.heading = tr("Continue the Cup, round {number} of {count}", number=number, count=count)
        self.names = ", ".join(name_of(app, entrant) for entrant in party.entrants)
        if party.language != app.language.code:
            self.names = f"{language_in(party).name} · {self.names}"

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        super().draw(canvas, is_hot)
        text = self.box.inset(12, 0)
        canvas.text(self.heading, text.row(3, 24), theme.LABEL.sized(18).tinted(theme.GOLD), CENTRE)
        canvas.text(self.names, text.row(26, 20), theme.SMALL.tinted(theme.SOFT), CENTRE, is_excerpt=True)
