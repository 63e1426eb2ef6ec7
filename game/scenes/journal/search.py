"""The search field, and letters on the screen for those with no keyboard."""

import re
from collections.abc import Callable

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.i18n import tr
from game.scenes.dialogs.text_entry import TextEntry, key_rows
from game.scenes.shell.app import App
from game.ui import theme
from game.ui.shapes import draw_plate, icon
from game.ui.widgets.buttons import Field
from lexicon import Language
from lexicon.text import fold

LONGEST_SEARCH = 15


def letters_in(text: str, language: Language) -> str:
    return "".join(filter(language.can_spell, language.fold(text)))


def finder(search: str, language: Language) -> Callable[[str], object]:
    """A plain letter also finds its accented kin, as N finds Ñ. An accented one finds only itself."""
    kin = (
        letter + "".join(each for each in language.extra_letters if fold(each) == letter) for letter in search
    )
    return re.compile("".join(f"[{letters}]" for letters in kin)).search


class SearchField(Field):
    def __init__(self, stage: Stage, box: Box, text: Callable[[], str], edit: Callable[[], None]) -> None:
        super().__init__(stage, "search", box, tr("Search"), text, edit)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        draw_plate(canvas, self.box, self.radius, "#ffffff", 0.11 if is_hot else 0.05)
        canvas.draw(icon("search", 22), self._inside.column(0, 22).centre)
        room = self._inside.column(34, self._inside.w - 34)
        if text := self._value():
            canvas.text(text.upper(), room, theme.LABEL.tinted(theme.GOLD), is_excerpt=True)
        else:
            canvas.text(self.label, room, theme.BODY.tinted(theme.MUTED))


class SearchEntry(TextEntry):
    limit = LONGEST_SEARCH

    def __init__(self, app: App, text: str, on_done: Callable[[str], None]) -> None:
        self.keys = key_rows(app.language.upper(app.language.alphabet), 3)
        super().__init__(
            app, theme.VIOLET, tr("Search"), tr("Any part of a word. Leave it empty to see them all."), text
        )
        self._on_done = on_done

    def filtered(self, character: str) -> str:
        return letters_in(character, self.app.language).upper()

    def submit(self) -> None:
        self.go_back()
        self._on_done(self.text)
