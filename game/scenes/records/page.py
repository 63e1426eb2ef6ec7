"""One tab of the Records screen."""

from collections.abc import Hashable

from game.core.jobs import Job
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Turned
from game.engine.geometry import Box
from game.i18n import one_of
from game.scenes.shell.screen import ArcadeScreen
from game.ui import theme, tiles
from game.ui.furniture import draw_owl
from game.ui.widgets.widget import Widget

PAGE = Box(40, 108, 1200, 472)


class Page:
    needs_surveys = False

    def __init__(self, screen: ArcadeScreen) -> None:
        self.screen = screen
        self.app = screen.app
        self.widgets: list[Widget] = []

    @property
    def is_behind(self) -> bool:
        """Whether earlier games have yet to add to it."""
        return self.needs_surveys and self.app.surveys.is_behind

    @property
    def news(self) -> Hashable:
        """It is loaded again when this changes."""
        return self.is_behind

    @property
    def charted_games(self) -> str:
        """The titles of those whose every common word is counted, as "this or that"."""
        return one_of(game.title for game in self.app.games if game.counts_every_word)

    def load(self) -> Job[None]:
        """Work out its figures, and make its widgets. It is not drawn until this ends."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


def draw_nothing_yet(canvas: Canvas, box: Box, skin: tiles.Skin, text: str) -> None:
    """The Owl among blank tiles, over what it takes to fill them."""
    x, y = box.centre
    for step in range(1, 4 if box.w > 620 else 2):
        for side in (-1, 1):
            blank = Turned(tiles.tile("", 62 - 10 * step, skin), 12 * side * (-1) ** step)
            canvas.draw(blank, (x + side * (66 + 66 * step), y - (24 if step % 2 else 48)))
    draw_owl(canvas, (x, y + 16), 200)
    canvas.paragraph(
        text, Box(box.x, y + 30, box.w, 150).inset(max(box.w - 620, 0) / 2, 0), theme.BODY, CENTRE
    )
