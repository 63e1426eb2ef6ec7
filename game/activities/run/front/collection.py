"""Every charm and keeper. Those not yet met are silhouettes."""

from collections.abc import Callable, Sequence

from game.activities.run import pictures
from game.activities.run.card import CARD_WIDTH
from game.activities.run.charms import CHARMS, FAMILY_OF
from game.activities.run.front.parts import LOCKED, FrontScreen, draw_card
from game.activities.run.front.tower import LIT_STOREY, LIT_WINDOW
from game.activities.run.keepers import KEEPERS
from game.activities.run.progress import progress_of
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Collage, Picture, Silhouette, sprite
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW
from game.ui import theme
from game.ui.shapes import draw_bar, draw_marker, outline, plate
from game.ui.widgets.buttons import Tabs
from game.ui.widgets.grid import Showcase

CASE, LABEL = Box(40, 100, 860, 550), Box(916, 100, 324, 480)
DUSK, SHADOW = "#7a5fd0", "#1d1247"
DUSK_WINDOW = {"top": DUSK, "bottom": "#e58ac0", "frame": "#c9b6f2"}


class Shelves(Showcase):
    id = "shelves"

    def __init__(
        self,
        ids: Sequence[str],
        met: Sequence[str],
        columns: int,
        picture: Callable[[str, float, bool], Picture],
    ) -> None:
        super().__init__(CASE.inset(16), len(ids), columns, -(-len(ids) // columns), 6)
        self.ids = ids
        self.met = {*ids} & {*met}
        self.picture = picture
        self.cursor = next((cell for cell, id in enumerate(ids) if id in self.met), 0)

    @property
    def current(self) -> str:
        return self.ids[self.cursor]

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        for id, cell in zip(self.ids, self.cells, strict=True):
            size = min(cell.h, cell.w / CARD_WIDTH) - 8
            canvas.draw(self.picture(id, size, id in self.met), cell.centre)
        draw_marker(canvas, self.cursor_box, self.radius, theme.GOLD)


class Collection(FrontScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        progress = progress_of(app)
        self._charms = Shelves([*CHARMS], progress.charms, 12, _charm)
        self._keepers = Shelves([*KEEPERS], progress.keepers, 5, _keeper)
        labels = {
            "charms": tr("Charms {met}/{all}", met=len(self._charms.met), all=len(CHARMS)),
            "keepers": tr("Keepers {met}/{all}", met=len(self._keepers.met), all=len(KEEPERS)),
        }
        self.tabs = Tabs(self.stage, Box(440, 34, 460, 46), labels, self._turn)
        self.shelves = self._charms
        self.widgets += [self.shelves, self.tabs]
        self.add_button("back", BOTTOM_ROW.column(-LABEL.w, LABEL.w), tr("Back"), self.go_back)

    def draw_content(self, canvas: Canvas) -> None:
        shelves, id, inside = self.shelves, self.shelves.current, LABEL.inset(22)
        self.draw_heading(canvas, tr("Collection"), "", 380)
        draw_bar(canvas, Box(40, 72, 360, 12), len(shelves.met) / len(shelves.ids), self.accent)
        draw_card(canvas, CASE)
        if not canvas.is_high_contrast:
            for cell in shelves.cells[:: shelves.columns]:
                wall = CASE.inset(10, 0)._replace(y=cell.y - 4, h=cell.h + 8)
                name = "run/wall" if shelves is self._keepers else "run/low-wall"
                canvas.draw(sprite(name, wall.w, wall.h, **LIT_STOREY), wall.centre)
        kind, name, text, colour = self._words_for(id)
        draw_card(canvas, LABEL, colour)
        if not canvas.is_high_contrast:
            _draw_stall(canvas, LABEL.inset(8).row(0, 226))
        canvas.draw(shelves.picture(id, 164, id in shelves.met), inside.row(36, 164).centre)
        canvas.text(name, inside.row(222, 38), theme.HEADING.tinted(theme.lighter(colour, 0.55)), CENTRE)
        canvas.text(kind, inside.row(258, 26), theme.SMALL.tinted(theme.SOFT), CENTRE)
        canvas.paragraph(text, inside.row(292, 150), theme.BODY, CENTRE)

    def _words_for(self, id: str) -> tuple[str, str, str, str]:
        """Its kind, its name, what it does and its colour."""
        is_met = id in self.shelves.met
        language, entry = self.app.language, KEEPERS[id] if self.shelves is self._keepers else CHARMS[id]
        if not entry.is_offered(language):
            text = tr("It does not suit the words of this language, so look for it in another.")
            return language.name, tr(entry.name) if is_met else tr("Not met yet"), text, LOCKED
        if self.shelves is self._keepers:
            if not is_met:
                return "", tr("Not met yet"), tr("Each floor of a run has a keeper."), LOCKED
            return tr("Keeper"), tr(entry.name), entry.text(language), theme.WARNING
        charm, family = CHARMS[id], tr(FAMILY_OF[id].value)
        if not is_met:
            return family, tr("Not met yet"), tr("Look out for it at the prize counter."), LOCKED
        kind = tr_n("{family} · {count} ticket", "{family} · {count} tickets", charm.price, family=family)
        return kind, tr(charm.name), charm.text(language), pictures.family_colour(id)

    def _turn(self) -> None:
        assert self.tabs
        was_on_shelves = self.focus is self.shelves
        self.widgets[0] = self.shelves = (self._charms, self._keepers)[self.tabs.chosen]
        if was_on_shelves:
            self.focus = self.shelves


def _draw_stall(canvas: Canvas, box: Box) -> None:
    canvas.draw(sprite("run/stall", box.w, box.h, **LIT_STOREY), box.centre)


def _charm(id: str, height: float, is_met: bool) -> Picture:
    if is_met:
        rim = plate(height * CARD_WIDTH + 6, height + 6, height * 0.14, LIT_STOREY["bulb"])
        return Collage(rim.w, rim.h, ((rim, 0, 0), (pictures.charm_card(id, height), 0, 0)))
    width, colour = height * CARD_WIDTH, pictures.family_colour(id)
    card = outline(Box(0, 0, width, height), height * 0.12, colour, 2, fill=theme.blend(colour, DUSK, 0.55))
    mark = Silhouette(sprite(f"charms/{id}", height * 0.66, height * 0.66), SHADOW)
    return Collage(width, height, ((card, 0, 0), (mark, 0, 0)))


def _keeper(id: str, size: float, is_met: bool) -> Picture:
    """At a window of the tower, as a shadow on the blind until met."""
    face = pictures.keeper_face(id, size * 0.66)
    window = sprite("run/window", size * 0.82, size * 0.885, **LIT_WINDOW if is_met else DUSK_WINDOW)
    figure = face if is_met else Silhouette(face, SHADOW)
    return Collage(size, size, ((window, 0, 0), (figure, 0, size * 0.03)))
