"""The moment of earning a trophy. It takes the place of the prompts, so that it covers nothing."""

from game.core.jobs import Jobs
from game.core.parts.trophies import Trophy
from game.core.player.names import FACES
from game.core.rules import TICKS_PER_SECOND
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Sprite, sprite
from game.engine.geometry import HEIGHT, Box
from game.engine.tween import Timer, ease_out, spring
from game.i18n import tr, tr_n
from game.scenes.shell.app import App
from game.ui import theme
from game.ui.shapes import outline
from game.ui.tile_sets import TILE_SETS

BANNER = Box(300, 673, 680, 45)
PICTURE, MOST_PICTURES = 38, 4
APPEARS = 3 * TICKS_PER_SECOND // 2  # after the screen's own fanfare
IS_SEEN = APPEARS + TICKS_PER_SECOND  # a player who leaves sooner gets it on the next calm screen
LEAVES = APPEARS + 6 * TICKS_PER_SECOND


def trophy_picture(trophy: Trophy, size: float) -> Sprite:
    return sprite(f"trophies/{trophy.id}", size, size)


def prize_name(prize: str) -> str:
    if prize in FACES:
        return tr("{name} face", name=tr(FACES[prize]))
    return tr("{name} tiles", name=tr(TILE_SETS[prize][0]))


class TrophyBanner:
    """It checks for new trophies in the background, and announces them all at once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._news: list[Trophy] = []
        self._ticks = 0
        self._entrance = Timer(app.stage.timeline, 0.35)
        self.jobs = Jobs()

    @property
    def showing(self) -> tuple[Trophy, ...]:
        return tuple(self._news) if APPEARS <= self._ticks < LEAVES else ()

    def check(self) -> None:
        self._news, self._ticks = [], 0
        self.jobs.start("check", self._app.trophies.check(), self._collect)

    def update(self) -> None:
        self._ticks += bool(self._news)
        if self._ticks == APPEARS:
            self._entrance.start()
            self._app.stage.audio.play("level")
        elif self._ticks == IS_SEEN:
            self._app.trophies.note_announced(self._news)

    def draw(self, canvas: Canvas) -> None:
        arrival, pictured = self._entrance.progress, self._news[:MOST_PICTURES]
        fill = "#000000" if canvas.is_high_contrast else theme.blend(theme.PANEL, theme.GOLD, 0.1)
        left = 22 + PICTURE * len(pictured)
        words = BANNER.column(left, BANNER.w - left - 16)
        title, detail = self._wording()
        with canvas.layer(dy=canvas.bounds.bottom - HEIGHT + 60 * (1 - ease_out(arrival))):
            canvas.draw(outline(BANNER, 18, theme.GOLD, 2, fill=fill), BANNER.centre)
            for index, trophy in enumerate(pictured):
                at = BANNER.column(12 + PICTURE * index, PICTURE).centre
                canvas.draw(trophy_picture(trophy, PICTURE - 2), at, zoom=spring(arrival))
            canvas.text(title, words.row(2, 21), theme.LABEL.sized(17).tinted(theme.GOLD))
            canvas.text(detail, words.row(24, 20), theme.SMALL.tinted(theme.TEXT))

    def _collect(self, _: None) -> None:
        self._news = self._app.trophies.unannounced()

    def _wording(self) -> tuple[str, str]:
        first, count = self._news[0], len(self._news)
        if count > 1:
            has_prizes = any(trophy.prize for trophy in self._news)
            where = (
                tr("See them, and what they unlock, in Records.")
                if has_prizes
                else tr("See them in Records.")
            )
            return tr_n("{count} new trophy", "{count} new trophies", count), where
        title = tr("New trophy: {name}", name=tr(first.name))
        if first.prize:
            return title, tr("Unlocked in Records: {prize}", prize=prize_name(first.prize))
        return title, tr(first.text, goal=first.goal)
