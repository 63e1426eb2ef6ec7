"""Before a game: its options, its top ten, and the ways to start."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from game.core.medals import MEDALS
from game.core.options import Option
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.i18n import tr
from game.scenes.dialogs.forms import ROW_GAP, ROW_PITCH, option_row
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.starting import ask_board_number, new_game
from game.scenes.play.lesson import Lesson
from game.scenes.players.choice import choose_player
from game.scenes.results.score_table import ScoreTable
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.scenes.shell.wording import clock_face, score_in_words
from game.ui import emblems, theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_label, draw_panel
from game.ui.widgets.buttons import BUTTON_HEIGHT, Field, Row

OPTIONS = Box(40, 124, 548, 448)
SCORES = Box(608, 124, 632, 448)
CONTINUES_SHOWN = 2
FEWEST_PLACES = 1
PORTRAIT = 96


def _continue_label(session: Session[Any]) -> str:
    if session.day:
        return tr("Continue daily")
    return (
        tr("Continue board {number}", number=str(session.number))
        if session.number
        else tr("Continue own letters")
    )


def _form(app: App, box: Box, options: tuple[Option[Any], ...], accent: str) -> list[Row]:
    """The player's name, and then each option, down from the top of the box and closer if they are many."""
    pitch = min(ROW_PITCH, box.h // (len(options) + 1))
    name, *boxes = (box.row(row * pitch, pitch - ROW_GAP) for row in range(len(options) + 1))
    field = Field(
        app.stage, "name", name, tr("Name"), lambda: app.roster.player, lambda: choose_player(app, accent)
    )
    return [field, *(option_row(app, *each, accent) for each in zip(boxes, options, strict=True))]


def _draw_rivals(canvas: Canvas, box: Box) -> None:
    """They wait in the place, each with the medal that beating it wins."""
    for medal, column in zip(MEDALS, box.columns(len(MEDALS), 24), strict=True):
        x, y = column.row(0, PORTRAIT).centre
        canvas.draw(emblems.face(medal.rival.id, PORTRAIT), (x, y))
        canvas.draw(emblems.medal(medal, 44), (x + 42, y + 26))
        draw_label(canvas, tr(medal.rival.name), column.row(PORTRAIT + 2, 28), theme.NOTE, CENTRE)


class Setup(ArcadeScreen):
    def __init__(self, app: App, cabinet: Cabinet) -> None:
        super().__init__(app, cabinet.accent)
        self._cabinet = cabinet
        self.scenery = cabinet.scenery
        self._game = game = cabinet.game
        self._standing = self._read_standing()
        unfinished = self.app.dealer.unfinished(game)[:CONTINUES_SHOWN]
        starts: list[tuple[str, str, Callable[[], None]]] = [
            (f"continue-{index}", _continue_label(each) if index else tr("Continue"), partial(app.play, each))
            for index, each in enumerate(unfinished)
        ]
        starts += [
            ("new-game", tr(cabinet.new_game_label), partial(new_game, app, game)),
            ("board-number", tr("Board number"), partial(ask_board_number, app, game)),
        ]
        for box, (id, label, action) in zip(BOTTOM_ROW.columns(len(starts), 20), starts, strict=True):
            self.add_button(id, box, label, action, panel="start")
        self._unfinished = dict(zip(self.widgets, unfinished, strict=False))
        self._rows = _form(
            app,
            OPTIONS.inset(14).row(0, 376),
            tuple(each for each in game.rules.options + game.preferences if each.is_shown),
            self.accent,
        )
        self._scores = ScoreTable(app, self.jobs, SCORES.inset(14, 0).row(50, 390))
        self._scores.places_shown = FEWEST_PLACES
        self._options = app.settings.options_for(game)
        self.widgets += [*self._rows, self._scores]
        self._dim_rows()
        self.add_button("help", Box(880, 32, 190, BUTTON_HEIGHT), tr("How to play"), self._help, panel="top")
        self.add_button("back", Box(1090, 32, 150, BUTTON_HEIGHT), tr("Menu"), self.go_back, panel="top")

    def resume(self) -> None:
        super().resume()
        self._scores.load(self._cabinet, self._options)
        if self._read_standing() != self._standing:
            self.stage.stack.replace(Setup(self.app, self._cabinet))

    def update(self) -> None:
        super().update()
        if (options := self.app.settings.options_for(self._game)) != self._options:
            self._options = options
            self._scores.load(self._cabinet, options)
            self._dim_rows()

    def watched(self) -> Hashable:
        return super().watched(), tuple(self._options.items())

    def on_button(self, button: Button) -> None:
        if button is Button.HELP:
            self._help()
        else:
            super().on_button(button)

    def prompts(self) -> list[Prompt]:
        choose = self.choose_prompt(tr("Race this game") if self.focus is self._scores else tr("Choose"))
        panels = [] if self.device is Device.MOUSE else [Prompt(Button.NEXT_PANEL, tr("Next panel"))]
        return [choose, *panels, Prompt(Button.HELP, tr("How to play")), self.back_prompt(tr("Menu"))]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self._game.title, tr(self._cabinet.blurb).replace("\n", " "), width=800)
        # Each panel is only as tall as what it holds, which leaves the place in view.
        form = OPTIONS.row(0, self._rows[-1].box.bottom + 14 - OPTIONS.y)
        last_score = self._scores.row_box(max(len(self._scores.items), FEWEST_PLACES) - 1)
        table = SCORES.row(0, min(last_score.bottom + 14 - SCORES.y, SCORES.h))
        draw_panel(canvas, form)
        draw_panel(canvas, table)
        if SCORES.h - table.h > PORTRAIT + 50:
            _draw_rivals(canvas, SCORES.row(SCORES.h - PORTRAIT - 34, PORTRAIT + 30).inset(60, 0))
        caption = SCORES.inset(26, 0).row(16, 28)
        canvas.text(tr("TOP TEN"), caption, theme.CAPTION.tinted(self.accent))
        canvas.text(self._game.describe(self._options), caption.column(-480, 480), theme.SMALL, RIGHT)
        note = OPTIONS.inset(34, 0).row(OPTIONS.h - 56, 50)
        if text := self._note():
            draw_panel(canvas, note.inset(-34, -3).moved(0, 4))
            canvas.paragraph(text, note.moved(0, 4), theme.SMALL.sized(17), is_centred=True)
        spare = note.y - form.bottom
        if spare > 130:
            size = min(spare // 4, 64)
            self._cabinet.art.draw(canvas, (OPTIONS.centre[0], note.y - spare / 2), size)

    def _read_standing(self) -> object:
        """What a change of player, or a merge, can alter."""
        unfinished = self.app.dealer.unfinished(self._game)
        return self.app.roster.player, [(each.id, each.slot, each.practice) for each in unfinished]

    def _dim_rows(self) -> None:
        for row, option in zip(self._rows[1:], self._game.rules.options, strict=False):
            row.is_dim = not option.applies(self._options)

    def _note(self) -> str:
        """About whatever the cursor is on."""
        if isinstance(self.focus, Row):
            return self.focus.note
        if not self.focus or not (session := self._unfinished.get(self.focus)):
            return ""
        facts = [session.board_name, self._game.describe(session.options), score_in_words(session)]
        if session.seconds_left is not None:
            facts.append(tr("{time} left", time=clock_face(session.seconds_left)))
        return tr("Unfinished: {facts}", facts=" · ".join(filter(None, facts)))

    def _help(self) -> None:
        self.open(HowToPlay(self.app, self._cabinet, lesson=partial(Lesson, self.app, self._cabinet)))
