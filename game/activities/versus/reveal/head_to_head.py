"""How those in the seats stand against each other, over all their matches."""

from itertools import combinations

from game.activities.versus.rules import Party
from game.activities.versus.sitting import Sitting
from game.activities.versus.wins import Wins, side_of, tally
from game.core.jobs import Job
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.ui import emblems, theme
from game.ui.shapes import draw_plate


def count_wins(app: App) -> Job[Wins]:
    return tally(app.saves.finished(Party, any_language=True), app.roster.name_with_id)


class HeadToHead:
    def __init__(self, sitting: Sitting) -> None:
        self._app = sitting.app
        self._wins: Wins | None = None
        seated = [
            (side, entrant.face)
            for entrant in sitting.party.entrants
            if (side := side_of(entrant, self._app.roster.name_with_id))
        ]
        self.pairs = [(one, other) for one, other in combinations(seated, 2) if one[0].name or other[0].name]

    def count(self) -> Job[None]:
        if self.pairs:
            self._wins = yield from count_wins(self._app)

    def draw(self, canvas: Canvas, box: Box, cabinet: Cabinet) -> None:
        cabinet.draw_panel(canvas, box.inset(0, -3).moved(0, 1))
        canvas.text(tr("HEAD TO HEAD"), box.inset(20, 0).row(8, 24), theme.CAPTION, CENTRE)
        area = box.inset(14, 0).row(34, box.h - 42)
        if self._wins is None:
            canvas.text(tr("Counting…"), area, theme.BODY.tinted(theme.MUTED), CENTRE)
            return
        rows = [self.pairs[start : start + 3] for start in range(0, len(self.pairs), 3)]
        size, width = (60, 250) if len(self.pairs) == 1 else (28, area.w / 3 - 22)
        style = theme.HEADING.sized(38 if len(self.pairs) == 1 else 20)
        for index, pairs in enumerate(rows):
            row = area.row(index * area.h / len(rows), area.h / len(rows))
            for cell, ((one, face), (other, other_face)) in zip(row.columns(len(pairs)), pairs, strict=True):
                record, inside = self._wins.between(one, other), Box.around(cell.centre, width, size)
                draw_plate(canvas, inside.inset(-6, -2), 16, theme.NIGHT)
                canvas.draw(emblems.face(face, size), inside.column(0, size).centre)
                canvas.draw(emblems.face(other_face, size), inside.column(-size, size).centre)
                canvas.text(f"{record.won}–{record.lost}", inside.inset(size + 2, 0), style, CENTRE)
