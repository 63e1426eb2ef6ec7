"""Before a game: its options, its top ten, and the ways to start."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from game.core.options import Option
from game.core.session import Session
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.i18n import tr
from game.scenes.dialogs.forms import ROW_GAP, ROW_PITCH, option_row
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.starting import ask_board_number, new_game
from game.scenes.menus.rivals import PODIUM, draw_peering_over, draw_podium
from game.scenes.play.lesson import Lesson
from game.scenes.players.choice import choose_player
from game.scenes.results.score_table import ScoreTable
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.scenes.shell.wording import clock_face, score_in_words
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_rays
from game.ui.widgets.buttons import BUTTON_HEIGHT, Field, Row
from game.ui.widgets.group import Command

SIGN = Box(40, 10, 548, 106)
OPTIONS = Box(40, 124, 548, 448)
SCORES = Box(608, 124, 632, 448)
FIRST_STARTS, OTHER_STARTS = BOTTOM_ROW.column(0, 548), BOTTOM_ROW.column(564, 450)
CONTINUES_SHOWN = 2
FEWEST_PLACES = 3
NOTE_HEIGHT = 84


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


def _draw_invitation(canvas: Canvas, box: Box) -> None:
    """In place of a top ten that nobody is in yet."""
    cup, words = box.column(0, 150).centre, box.column(164, box.w - 164)
    draw_rays(canvas, cup, 170)
    canvas.draw(sprite("trophy", 108, 108), cup)
    canvas.text(tr("First place is waiting"), words.row(8, 44), theme.TITLE.sized(32).tinted(theme.GOLD))
    call = tr("Set a score to put your name up here.\nBeat a rival to take its medal.")
    canvas.paragraph(call, words.row(52, 70), theme.BODY.sized(18).tinted(theme.SOFT))


class Setup(ArcadeScreen):
    def __init__(self, app: App, cabinet: Cabinet) -> None:
        super().__init__(app, cabinet.accent)
        self._cabinet = cabinet
        self.scenery = cabinet.scenery
        self._game = game = cabinet.game
        self._standing = self._read_standing()
        unfinished = self.app.dealer.unfinished(game)[:CONTINUES_SHOWN]
        starts: list[Command] = [
            (f"continue-{index}", _continue_label(each) if index else tr("Continue"), partial(app.play, each))
            for index, each in enumerate(unfinished)
        ]
        starts += [
            ("new-game", tr(cabinet.new_game_label), partial(new_game, app, game)),
            ("board-number", tr("Board number"), partial(ask_board_number, app, game)),
        ]
        first = len(unfinished) or 1
        boxes = FIRST_STARTS.columns(first, 12) + OTHER_STARTS.columns(len(starts) - first, 12)
        self.add_buttons(boxes, starts, panel="start")
        self._unfinished = dict(zip(self.widgets, unfinished, strict=False))
        self._rows = _form(
            app,
            OPTIONS.inset(18, 16).row(0, 360),
            tuple(each for each in game.rules.options + game.preferences if each.is_shown),
            self.accent,
        )
        self._scores = ScoreTable(app, self.jobs, SCORES.inset(18, 0).row(44, 380))
        self._scores.places_shown = FEWEST_PLACES
        self._scores.shows_when_empty = False
        self._options = app.settings.options_for(game)
        self.widgets += [*self._rows, self._scores]
        self._dim_rows()
        self.add_button("help", Box(880, 32, 190, BUTTON_HEIGHT), tr("How to play"), self._help, panel="top")
        self.add_button("back", Box(1090, 32, 150, BUTTON_HEIGHT), tr("Menu"), self.go_back, panel="top")
        self.paint(cabinet.timber)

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
        # Each panel is only as tall as what it holds, which leaves the place in view.
        form = OPTIONS.row(0, self._rows[-1].box.bottom + 20 - OPTIONS.y)
        self._cabinet.draw_panel(canvas, form)
        self._draw_sign(canvas)
        self._draw_top_ten(canvas)
        if text := self._note():
            note = form.row(form.h + 4, min(NOTE_HEIGHT, BOTTOM_ROW.y - form.bottom - 8))
            self._cabinet.draw_panel(canvas, note)
            style = theme.SMALL.tinted(theme.SOFT)
            canvas.paragraph(text, note.inset(22, 11).moved(0, -2), style, is_centred=True)

    def _draw_sign(self, canvas: Canvas) -> None:
        """The game's name, from which its options hang."""
        self._cabinet.draw_panel(canvas, SIGN)
        if not canvas.is_high_contrast:
            for x in (SIGN.x + 130, SIGN.right - 130):
                canvas.draw(sprite("chain", 10, 30), (x, SIGN.bottom + 1))
        self._cabinet.art.draw(canvas, (SIGN.x + 64, SIGN.centre[1] - 2), 23)
        words, blurb = SIGN.column(122, SIGN.w - 144), tr(self._cabinet.blurb).replace("\n", " ")
        canvas.text(self._game.title, words.row(14, 48), theme.TITLE.sized(42).tinted(self.accent))
        canvas.text(blurb, words.row(62, 26), theme.BODY.sized(18).tinted(theme.SOFT))

    def _draw_top_ten(self, canvas: Canvas) -> None:
        count = len(self._scores.items)
        last_row = self._scores.row_box(max(count, FEWEST_PLACES) - 1)
        table = SCORES.row(0, last_row.bottom + 20 - SCORES.y)
        if table.bottom > PODIUM.y:
            draw_peering_over(canvas, self._cabinet, table)
        else:
            self._cabinet.draw_panel(canvas, table)
            draw_podium(canvas, self._cabinet)
        caption = SCORES.inset(30, 0).row(18, 28)
        if not count:
            _draw_invitation(canvas, table.inset(30, 0).row(48, 124))
        canvas.text(tr("TOP TEN"), caption, theme.CAPTION.tinted(self.accent))
        canvas.text(self._game.describe(self._options), caption.column(-420, 420), theme.SMALL, RIGHT)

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
