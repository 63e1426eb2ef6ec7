"""The Run in three pictures."""

from collections.abc import Callable

from game.activities.run import pictures
from game.activities.run.charms import FAMILIES
from game.activities.run.difficulties import DIFFICULTIES
from game.activities.run.front.parts import FrontScreen, draw_card
from game.activities.run.keepers import KEEPERS
from game.activities.run.state import HEARTS
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Turned
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW
from game.ui import theme
from game.ui.shapes import draw_plate
from game.ui.tiles import Diagram
from lexicon import Language

PANELS = Box(40, 124, 1200, 440)


def _draw_a_word(canvas: Canvas, box: Box, language: Language) -> None:
    examples = (lesson.example for lesson in language.lessons.values() if len(lesson.example) == 3)
    word = next(examples)
    values = [language.rack_values[letter] for letter in word]
    Diagram((word,), {}, corners=dict(enumerate(map(str, values)))).draw(canvas, box.row(20, 90).centre, 84)
    letters, mult = box.inset(24, 0).row(134, 76).columns(2, 44)
    for cell, amount, caption, colour in (
        (letters, str(sum(values)), tr("letter points"), theme.HINT),
        (mult, str(len(word)), tr("mult"), theme.WARNING),
    ):
        draw_plate(canvas, cell, 14, colour)
        canvas.text(amount, cell.row(4, 44), theme.TITLE.tinted(theme.DARK), CENTRE)
        canvas.text(caption, cell.row(46, 24), theme.NOTE.tinted(theme.DARK), CENTRE)
    canvas.text("×", letters.union(mult), theme.TITLE, CENTRE)


def _draw_charms(canvas: Canvas, box: Box, language: Language) -> None:
    x, y = box.centre
    for side, charms in zip((-1, 1, 0), FAMILIES.values(), strict=False):
        card = Turned(pictures.charm_card(charms[0].id, 140), 13 * side)
        canvas.draw(card, (x + 98 * side, y - 16 + 16 * abs(side)))
    canvas.draw(Turned(pictures.ticket(72), -10), (x, y + 84))


def _draw_keepers(canvas: Canvas, box: Box, language: Language) -> None:
    x, y = box.centre
    for side, keeper in zip((-1, 1, 0), KEEPERS, strict=False):
        canvas.draw(pictures.keeper_face(keeper, 104 if side else 144), (x + 112 * side, y - 22))
    for cell in box.inset(84, 0).row(172, 44).columns(HEARTS):
        canvas.draw(pictures.heart(46, True), cell.centre)


STEPS = (
    (
        _draw_a_word,
        N_("Reach the target"),
        N_("A round is a few moves of one game. A word's letters add up, and its length is its mult."),
    ),
    (
        _draw_charms,
        N_("Buy charms"),
        N_("Rounds pay tickets. Spend them on charms, which add to your words and multiply them."),
    ),
    (
        _draw_keepers,
        N_("Pass four keepers"),
        N_("Every third round has a keeper, with a twist. A missed target costs one of your three hearts."),
    ),
)


class Welcome(FrontScreen):
    def __init__(self, app: App, start: Callable[[], None] | None = None) -> None:
        """Without `start`, it is only to be read."""
        super().__init__(app)
        self._starts = start is not None
        if start:
            self.add_button("start", BOTTOM_ROW.inset(408, 0), tr("Start the run"), start)
        self.add_button("back", BOTTOM_ROW.column(-200, 200), tr("Back"), self.go_back)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(
            canvas, tr("The Run"), tr("One climb through all five games. It is saved at every move."), 1200
        )
        if self._starts:
            note = tr(
                "You start on {name}, the easiest of {n} difficulties.",
                name=tr(DIFFICULTIES[0].name),
                n=len(DIFFICULTIES),
            )
            plate = BOTTOM_ROW.column(0, 384).inset(0, -10)
            draw_card(canvas, plate)
            canvas.paragraph(note, plate.inset(16, 6), theme.NOTE, CENTRE, is_centred=True)
        for box, (draw, heading, text) in zip(PANELS.columns(len(STEPS), 24), STEPS, strict=True):
            draw_card(canvas, box)
            inside = box.inset(22, 16)
            draw(canvas, inside.row(0, 230), self.app.language)
            canvas.text(tr(heading), inside.row(240, 40), theme.HEADING.tinted(self.accent), CENTRE)
            canvas.paragraph(tr(text), inside.row(286, 128), theme.BODY, CENTRE)
