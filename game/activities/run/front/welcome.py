"""The Run in three pictures."""

from collections.abc import Callable

from game.activities.run import pictures
from game.activities.run.card import CARD_WIDTH
from game.activities.run.charms import FAMILIES
from game.activities.run.difficulties import DIFFICULTIES
from game.activities.run.front.billboard import draw_bunting
from game.activities.run.front.parts import FrontScreen, draw_card
from game.activities.run.keepers import KEEPERS
from game.activities.run.state import HEARTS
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Collage, Turned, sprite
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW
from game.ui import theme
from game.ui.furniture import draw_furniture
from game.ui.shapes import draw_plate
from game.ui.tiles import Diagram
from lexicon import Language

BOOTHS = Box(28, 88, 1224, 492)
PAINTS = (("#2fa8e8", "#2a6cb0"), ("#ff5cb8", "#9a3f9e"), ("#f0503c", "#b0523c"))  # cloth and wall


def _draw_a_word(canvas: Canvas, box: Box, language: Language) -> None:
    examples = (lesson.example for lesson in language.lessons.values() if len(lesson.example) == 3)
    word = next(examples)
    values = [language.rack_values[letter] for letter in word]
    Diagram((word,), {}, corners=dict(enumerate(map(str, values)))).draw(canvas, box.row(10, 90).centre, 84)
    letters, mult = box.inset(24, 0).row(112, 76).columns(2, 44)
    for cell, amount, caption, colour in (
        (letters, str(sum(values)), tr("letter points"), theme.HINT),
        (mult, str(len(word)), tr("mult"), theme.WARNING),
    ):
        draw_plate(canvas, cell, 14, colour)
        canvas.text(amount, cell.row(4, 44), theme.TITLE.tinted(theme.DARK), CENTRE)
        canvas.text(caption, cell.inset(6, 0).row(46, 24), theme.NOTE.tinted(theme.DARK), CENTRE)
    canvas.text("×", letters.union(mult), theme.TITLE, CENTRE)


def _draw_charms(canvas: Canvas, box: Box, language: Language) -> None:
    x, y = box.centre
    for side, charms in zip((-1, 1, 0), FAMILIES.values(), strict=False):
        # A clear margin lets its edges be smoothed as it turns.
        mounted = Collage(140 * CARD_WIDTH + 8, 148, ((pictures.charm_card(charms[0].id, 140), 0, 0),))
        card = Turned(mounted, 13 * side)
        canvas.draw(card, (x + 90 * side, y - 16 + 16 * abs(side)))
    canvas.draw(Turned(pictures.ticket(72), -10), (x, y + 68))


def _draw_keepers(canvas: Canvas, box: Box, language: Language) -> None:
    x, y = box.centre
    for side, keeper in zip((-1, 1, 0), KEEPERS, strict=False):
        canvas.draw(pictures.keeper_face(keeper, 100 if side else 140), (x + 106 * side, y - 22))
    for cell in box.inset(84, 0).row(150, 44).columns(HEARTS):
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
        if not canvas.is_high_contrast:
            for left in (470, 880):
                draw_bunting(canvas, (left, 0), (left + 410, 0))
        ink = theme.TEXT if canvas.is_high_contrast else theme.DARK
        self.draw_heading(
            canvas, tr("The Run"), tr("One climb through all five games. It is saved at every move."), 1200
        )
        if self._starts:
            note = tr(
                "You start on {name}, the easiest of {n} difficulties.",
                name=tr(DIFFICULTIES[0].name),
                n=len(DIFFICULTIES),
            )
            plate = BOTTOM_ROW.column(0, 384).inset(0, -10).moved(-8, 4)
            draw_furniture(canvas, "index-card", plate)
            canvas.paragraph(note, plate.inset(16, 6), theme.NOTE.tinted(ink), CENTRE, is_centred=True)
        booths = zip(BOOTHS.columns(len(STEPS), 36), STEPS, PAINTS, strict=True)
        for box, (draw, heading, text), (cloth, wall) in booths:
            if canvas.is_high_contrast:
                draw_card(canvas, box.row(80, box.h - 80))
            else:
                canvas.draw(sprite("run/booth", box.w, box.h, cloth=cloth, wall=wall), box.centre)
            inside = box.inset(22, 0)
            draw(canvas, inside.row(98, 200), self.app.language)
            colour = self.accent if canvas.is_high_contrast else theme.darker(cloth, 0.45)
            canvas.text(tr(heading), inside.row(320, 34), theme.HEADING.tinted(colour), CENTRE)
            canvas.paragraph(tr(text), inside.row(352, 128), theme.BODY.tinted(ink), CENTRE, is_centred=True)
