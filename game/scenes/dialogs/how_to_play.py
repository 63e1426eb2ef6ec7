"""A game's rules, on a few cards that stand in its place."""

from collections.abc import Callable, Sequence

from game.engine.drawing.canvas import CENTRE, LINE_SPACING, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Button
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet, Tip
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.screen import BOTTOM_ROW
from game.ui import theme
from game.ui.screen import Screen

CARD_WIDTH, GAP, MARGIN = 400, 32, 28
PICTURE_HEIGHT, HEADING_HEIGHT, TALLEST_TEXT = 180, 52, 190
SIGN_HEIGHT = 84
TEXT = theme.BODY.sized(19)


class HowToPlay(Dialog):
    is_overlay = False

    def __init__(
        self,
        app: App,
        cabinet: Cabinet,
        hint: Callable[[], None] | None = None,
        lesson: Callable[[], Screen] | None = None,
        tips: Sequence[Tip] = (),
    ) -> None:
        """During play it offers a hint, and elsewhere the lesson. `tips` replace the usual ones."""
        super().__init__(app, cabinet.accent, tr("How to play {game}", game=cabinet.game.title), 1180, 620)
        self.scenery = cabinet.scenery
        self._cabinet = cabinet
        self._tips = tips or cabinet.screens().tips
        done, other = BOTTOM_ROW.inset(292, 0).columns(2, 18)
        self.add_button(
            "done", done if hint or lesson else done.union(other).inset(160, 0), tr("Got it"), self.go_back
        )
        if hint:
            self.add_button("hint", other, tr("Hint"), self.close_then(hint), icon="bulb")
        elif lesson:
            self.add_button(
                "lesson", other, tr("Play the lesson"), self.close_then(lambda: self.open(lesson()))
            )

    def on_button(self, button: Button) -> None:
        super().on_button(Button.BACK if button is Button.HELP else button)

    def draw_card(self, canvas: Canvas, box: Box) -> None:
        self._cabinet.draw_panel(canvas, box)

    def draw_content(self, canvas: Canvas) -> None:
        title = theme.TITLE.tinted(theme.lighter(self.accent, 0.35))
        sign = Box.around((640, 60), round(canvas.width_of(self.title, title)) + 96, SIGN_HEIGHT)
        self.draw_card(canvas, sign)
        canvas.text(self.title, sign.inset(24, 16), title, CENTRE)
        count = len(self._tips)
        room = Box.around((640, 350), min(count * (CARD_WIDTH + GAP), BOTTOM_ROW.w), 0)
        for column, tip in zip(room.columns(count, GAP), self._tips, strict=True):
            self._draw_tip(canvas, column, tip)

    def _draw_tip(self, canvas: Canvas, column: Box, tip: Tip) -> None:
        """Its card is only as tall as what it holds, so that the place shows."""
        language, width = self.app.word_book.lexicon.language, column.w - 2 * MARGIN
        diagram, text = tip.diagram_in(language), tip.text_for(language)
        size = min(width / len(diagram.rows[0]) // 1.115, PICTURE_HEIGHT / len(diagram.rows) // 1.115, 68)
        picture = round(size * 1.115 * len(diagram.rows))
        lines = len(canvas.wrap(text, width, TEXT))
        words = min(round(lines * canvas.styled(TEXT).size * LINE_SPACING) + 1, TALLEST_TEXT)
        card = Box.around(column.centre, column.w, picture + HEADING_HEIGHT + words + 2 * MARGIN)
        self.draw_card(canvas, card)
        inside = card.inset(MARGIN)
        diagram.draw(canvas, inside.row(0, picture).centre, size)
        canvas.text(tr(tip.heading), inside.row(picture + 12, 34), theme.HEADING.sized(24), CENTRE)
        canvas.paragraph(text, inside.row(picture + HEADING_HEIGHT, words), TEXT, CENTRE)
