"""A game's rules, in a few pictures."""

from collections.abc import Callable, Sequence

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.input.actions import Button
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet, Tip
from game.scenes.shell.dialog import Dialog
from game.ui import theme
from game.ui.screen import Screen
from game.ui.shapes import draw_panel
from game.ui.widgets.buttons import BUTTON_HEIGHT


class HowToPlay(Dialog):
    dimming = 0.45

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
        self._tips = tips or cabinet.tips
        done, other = (
            self.inside.row(self.inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT).inset(250, 0).columns(2, 18)
        )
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

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        language = self.app.word_book.lexicon.language
        for box, tip in zip(self.inside.row(64, 424).columns(len(self._tips), 18), self._tips, strict=True):
            draw_panel(canvas, box)
            inside, diagram = box.inset(18), tip.diagram_in(language)
            size = min(inside.w / len(diagram.rows[0]) // 1.115, 180 / len(diagram.rows) // 1, 68)
            diagram.draw(canvas, inside.row(0, 204).centre, size)
            canvas.text(tr(tip.heading), inside.row(214, 34), theme.HEADING.sized(24), CENTRE)
            canvas.paragraph(
                tip.text_for(language), inside.row(256, 148), theme.BODY.sized(18).tinted(theme.SOFT), CENTRE
            )
