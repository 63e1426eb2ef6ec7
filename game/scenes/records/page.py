"""One tab of the Records screen."""

from collections.abc import Hashable

from game.core.jobs import Job
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.shell.screen import ArcadeScreen
from game.ui import theme, tiles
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
        *others, last = (game.title for game in self.app.games if game.counts_every_word)
        return tr("{others} or {last}", others=", ".join(others), last=last) if others else last

    def load(self) -> Job[None]:
        """Work out its figures, and make its widgets. It is not drawn until this ends."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


def draw_nothing_yet(canvas: Canvas, box: Box, skin: tiles.Skin, text: str) -> None:
    """Blank tiles, over what it takes to fill them."""
    x, y = box.centre
    tiles.Diagram(("?..",), {}, skin).draw(canvas, (x, y - 66), 64)
    canvas.paragraph(
        text, Box(box.x, y - 10, box.w, 150).inset(max(box.w - 620, 0) / 2, 0), theme.BODY, CENTRE
    )
