"""A clue beside the board: blank tiles, the meaning on a pinned card, and its two buttons."""

from collections.abc import Callable
from math import ceil

from game.activities.training.clues import clue_for
from game.activities.training.parts import ACCENT, draw_index_card, paint_as_wood
from game.activities.training.rules import Clue, Hint
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.i18n import N_, tr
from game.ui import theme, tiles
from game.ui.shapes import badge
from game.ui.widgets.buttons import PushButton
from lexicon import Language

TILES_IN_A_ROW = 10
NEXT_HINT = (N_("First letter"), N_("Where it starts"), N_("Half of it"), N_("The answer"))


class ClueCard:
    def __init__(
        self,
        stage: Stage,
        place: int,
        box: Box,
        clue: Clue,
        language: Language,
        hint: Callable[[], None],
        drop: Callable[[], None],
    ) -> None:
        self.box = box
        self._text = clue_for(clue.word, language)
        self._inside = box.inset(14, 13)
        self._foot = self._inside.row(self._inside.h - 40, 38)
        hint_box, drop_box = self._foot.column(0, self._foot.w - 122), self._foot.column(-116, 116)
        self.buttons = (
            PushButton(stage, f"hint-{place}", hint_box, "", hint, panel="clues"),
            PushButton(stage, f"drop-{place}", drop_box, tr("Discard"), drop, panel="clues"),
        )
        paint_as_wood(self.buttons)
        self.show(clue)

    def show(self, clue: Clue) -> None:
        self.clue = clue
        if clue.is_open:
            self.buttons[0].label = tr(NEXT_HINT[clue.hints])

    def draw(self, canvas: Canvas) -> None:
        clue = self.clue
        self._draw_tiles(canvas, self._inside.row(0, 42))
        paper = self._inside.row(45, self._inside.h - 87)
        style = theme.BODY.sized(17).tinted(draw_index_card(canvas, paper))
        canvas.paragraph(self._text, paper.inset(8, 4), style, CENTRE, is_centred=True, is_excerpt=True)
        if not clue.is_open:
            colour = ACCENT if clue.is_found else theme.GOLD
            canvas.draw(badge(mark_of(clue), colour), self._foot.column(4, 28).centre)
            canvas.text(
                outcome_of(clue), self._foot.column(40, self._foot.w - 40), theme.LABEL.tinted(colour)
            )

    def _draw_tiles(self, canvas: Canvas, box: Box) -> None:
        word, shown = self.clue.word, self.clue.letters_shown
        letters, lines = word[:shown].ljust(len(word), "?"), ceil(len(word) / TILES_IN_A_ROW)
        width = ceil(len(word) / lines)
        rows = [letters[at : at + width].ljust(width) for at in range(0, len(word), width)]
        skin = tiles.GREEN if self.clue.is_found else tiles.SKY
        diagram = tiles.Diagram(rows, dict.fromkeys(range(shown), skin))
        diagram.draw(canvas, box.centre, min(box.w / width // 1.115, box.h / lines, 36))


def mark_of(clue: Clue) -> str:
    """The name of an icon."""
    return "minus" if clue.is_dropped else "bulb" if clue.hints else "tick" if clue.is_found else "turn"


def outcome_of(clue: Clue) -> str:
    if clue.is_dropped:
        return tr("Dropped")
    if clue.hints >= Hint.ANSWER:
        return tr("Answer shown")
    if clue.is_found:
        return tr("Found with a hint") if clue.hints else tr("Recalled")
    return tr("Left for later")
