"""After a cube game: every word on the board, each traced as it is chosen."""

from collections import Counter

from game.core.session import Session
from game.engine.actions import Button, Device
from game.engine.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.modes.cubes.rules import CubeRules, State
from game.modes.cubes.tray import Tray, cubes_in
from game.scenes.app import App
from game.scenes.results import FIGURES_PANEL, LEFT_PANEL, MIDDLE_PANEL, ResultsScreen, draw_captioned_panel
from game.scenes.word_list import WordList, WordRow
from game.scenes.wording import counted
from game.ui import theme
from game.ui.buttons import Tabs
from game.ui.grid import Grid
from game.ui.prompts import Prompt
from game.ui.screen import PANEL_STEPS
from game.ui.shapes import draw_bar, draw_panel
from game.ui.tiles import Skin

TRAY = LEFT_PANEL.row(0, LEFT_PANEL.w)
WORD_PANEL = LEFT_PANEL.row(396, 130)
LENGTHS = range(3, 8)  # the last takes in longer words too


class CubeResults(ResultsScreen[State]):
    def __init__(self, app: App, session: Session[State], lit: Skin, back: str = "Menu") -> None:
        super().__init__(app, session, "Time!" if session.seconds_left == 0 else "Game over", back)
        assert isinstance(session.rules, CubeRules)
        self._rules = session.rules
        self._found = {word.text: word for word in session.state.found}
        self._all = set(self._found)
        self._common: set[str] = set()
        box, size, gap = cubes_in(TRAY, session.state)
        self._tray = Tray(
            self.stage.timeline, TRAY, Grid(box, size, size, gap), session.state, lit, lambda: None
        )
        inside = MIDDLE_PANEL.inset(18, 16)
        self.tabs = Tabs(self.stage, inside.row(0, 40), ["Missed", "Found", "All"], self._list_words)
        self.words = WordList(inside.row(90, 324), self.accent)
        self.tabs.panel = "tabs"
        self.widgets += [self.tabs, self.words]
        self.start_job("solve", self._rules.words(session.state, self.arcade.lexicon), self._on_solved)

    def on_button(self, button: Button) -> None:
        if button in PANEL_STEPS and self.device is Device.PAD:
            self.tabs.step(PANEL_STEPS[button], 0)
        else:
            super().on_button(button)

    def prompts(self) -> list[Prompt]:
        choose, back = super().prompts()
        tabs = [Prompt(Button.PREVIOUS_PANEL, "Previous tab"), Prompt(Button.NEXT_PANEL, "Next tab")]
        return [choose, *(tabs if self.device is Device.PAD else []), back]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        draw_panel(canvas, MIDDLE_PANEL)
        canvas.text("COMMON WORDS FIRST", MIDDLE_PANEL.inset(30, 0).row(70, 28), theme.CAPTION)
        if not self.words.items:
            canvas.text("None", self.words.box, theme.BODY.tinted(theme.MUTED), CENTRE)
        self._draw_word(canvas)
        self._draw_lengths(canvas)

    def _on_solved(self, words: set[str]) -> None:
        lexicon = self.arcade.lexicon
        self._all |= {word for word in words if not lexicon.is_hidden(word)}
        self._common = set(filter(lexicon.is_common, self._all))
        self.tabs.labels = ["Missed", f"Found {len(self._found)}", f"All {len(self._all)}"]
        self._list_words()

    def _list_words(self) -> None:
        words = (self._all - set(self._found), set(self._found), self._all)[self.tabs.chosen]
        self.words.show(
            [
                WordRow(
                    word,
                    str(self._rules.variant.points_for(word)),
                    "tick" if word in self._found else "",
                    is_dim=word not in self._common,
                )
                for word in sorted(words, key=lambda word: (word not in self._common, -len(word), word))
            ]
        )

    def _draw_word(self, canvas: Canvas) -> None:
        draw_panel(canvas, WORD_PANEL)
        row = self.words.current
        if row is None:
            self._tray.draw(canvas, ())
            return
        found = self._found.get(row.word)
        self._tray.draw(canvas, found.path if found else self._rules.path_of(self.session.state, row.word))
        inside = WORD_PANEL.inset(20, 12)
        canvas.text(row.word.upper(), inside.row(0, 34).column(0, 230), theme.HEADING.sized(24))
        canvas.text(
            counted(int(row.figure), "point"), inside.row(0, 34), theme.NOTE.tinted(self.accent), RIGHT
        )
        kind = "An everyday word." if row.word in self._common else "A less common word."
        text = f"{kind} {'You found it. ' if found else ''}Start at the dot and follow the arrows."
        canvas.paragraph(text, inside.row(40, 66), theme.SMALL.tinted("#d8d4f5"))

    def _draw_lengths(self, canvas: Canvas) -> None:
        inside = draw_captioned_panel(canvas, FIGURES_PANEL, "COMMON WORDS, BY LENGTH")
        there = Counter(min(len(word), LENGTHS[-1]) for word in self._common)
        found = Counter(min(len(word), LENGTHS[-1]) for word in self._common.intersection(self._found))
        for index, length in enumerate(LENGTHS):
            row = inside.row(index * 37, 37)
            canvas.text(f"{length}+" if length == LENGTHS[-1] else str(length), row, theme.NOTE)
            width = round(14 + 172 * there[length] / max([*there.values(), 1]))
            draw_bar(
                canvas,
                Box(row.x + 38, row.centre[1] - 7, width, 14),
                found[length] / max(there[length], 1),
                self.accent,
            )
            canvas.text(f"{found[length]}/{there[length]}", row.column(-62, 62), theme.SMALL, RIGHT)
