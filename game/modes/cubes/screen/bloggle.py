"""BLoggle's screen: turned cubes, New Board, and the on-line check."""

from functools import partial

from game.core.player.preferences import VERIFY_ONLINE
from game.core.rules import TICKS_PER_SECOND
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Blurred, sprite
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.modes.cubes import BLOGGLE, BLOGGLE_RULES
from game.modes.cubes.screen.gauges import draw_time
from game.modes.cubes.screen.hud import BUTTON_ROW, CLOCK_SIGN, CubeHud
from game.modes.cubes.screen.lessons import BE_FIRST, exercise, winding_word
from game.modes.cubes.screen.online_check import OnlineCheck
from game.modes.cubes.screen.sand_timer import draw_sand_timer
from game.modes.cubes.screen.shared import SharedCubeView
from game.modes.cubes.screen.sketch import sketch
from game.modes.cubes.screen.sprint_board import CubeSprintBoard
from game.modes.cubes.screen.view import CubeView
from game.scenes.board.host import Host
from game.scenes.shell.cabinet import Exercise, Screens, Tip
from game.ui import theme
from game.ui.shapes import PANEL_OPACITY, draw_plate, plate
from game.ui.tiles import AMBER, Diagram
from game.ui.widgets.buttons import Checkbox
from game.ui.widgets.word_list import Inks
from lexicon import Language

TIMER = (102, 212)
VERIFY = Box(48, 602, 290, 36)
PENCIL = Inks(figure="#9c2a1c", text="#2b2440", dim="#5c5060", gold="#7a4a00")


class BloggleHud(CubeHud):
    sign = "kitchen-slate"
    timber = theme.ENAMEL

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._online_check = host.word_book and OnlineCheck(self.controls, host.word_book)

    def add_own_buttons(self) -> None:
        box, settings = BUTTON_ROW.moved(0, 66), self.controls.settings
        self.controls.add_button("new-game", box, tr("New Board"), self.host.new_game, panel="buttons")
        verify = Checkbox(
            self.stage,
            VERIFY_ONLINE.key,
            VERIFY,
            tr(VERIFY_ONLINE.label),
            lambda: settings[VERIFY_ONLINE],
            partial(settings.store, VERIFY_ONLINE.key),
            self.accent,
            compact=theme.SMALL,
        )
        verify.panel = "buttons"
        self.controls.widgets.append(verify)
        self._verify = verify

    def update(self) -> None:
        if self._online_check:
            self._online_check.update()
        super().update()

    def draw_place(self, canvas: Canvas) -> None:
        canvas.draw(Blurred(plate(120, 22, 11, "#1a0b04", 0.8), 10), (TIMER[0] - 4, TIMER[1] + 96))
        draw_sand_timer(canvas, TIMER, self.time_share, self.is_urgent)
        if self._verify in self.controls.widgets:
            draw_plate(canvas, VERIFY.inset(-7, -2), 12, theme.PANEL, PANEL_OPACITY)

    def draw_words_backing(self, canvas: Canvas) -> Inks:
        if not canvas.shows_scenery:
            return super().draw_words_backing(canvas)
        pad = self.words_box.inset(-16)  # with its rings and its shadow
        canvas.draw(sprite("notepad", pad.w, pad.h), pad.centre)
        return PENCIL

    def draw_clock(self, canvas: Canvas, seconds: int, ink: str = theme.TEXT) -> None:
        if canvas.shows_scenery:
            self.draw_sign(canvas, CLOCK_SIGN)
            ink = theme.WARNING if self.is_urgent else ink
            draw_time(canvas, CLOCK_SIGN.moved(0, -2).centre, seconds, ink, self.pulse)
        else:
            super().draw_clock(canvas, seconds, ink)


class SharedBloggleView(SharedCubeView):
    def draw_board(self, canvas: Canvas) -> None:
        """With a small sand timer above the tray's corner, beside the contest's clock."""
        contest = self.match.contest
        if canvas.shows_scenery and contest and contest.deadline:
            share = max(1 - contest.ticks // TICKS_PER_SECOND * TICKS_PER_SECOND / contest.deadline, 0)
            draw_sand_timer(canvas, (self.tray.box.x + 28, self.tray.box.y - 57), share, height=92)
        super().draw_board(canvas)


def _exercises(language: Language) -> list[Exercise]:
    on_board = partial(exercise, BLOGGLE_RULES, language)
    straight, with_qu = language.lessons[BLOGGLE.id].words
    return [
        on_board(
            straight,
            tr("Chain the cubes"),
            tr("Cubes that touch spell a word. The underline marks the foot of each letter."),
        ),
        on_board(
            with_qu,
            tr("Turn corners"),
            tr("Diagonals count too, and Qu is two letters. Longer words score more."),
        ),
    ]


def _word_with_qu(language: Language) -> Diagram:
    faces = language.lessons[BLOGGLE.id].words[1].replace("qu", "Q")
    return Diagram((faces,), {}, AMBER, turns="0" * len(faces))


TIPS = (
    Tip(
        N_("Chain the cubes"),
        partial(winding_word, lit=AMBER, turns="000000000"),
        N_(
            "Spell a word of three or more letters with cubes that touch: "
            "across, down or diagonally. "
            "No cube twice."
        ),
    ),
    Tip(
        N_("Mind the underline"),
        Diagram(("nz", "mw"), {}, turns="1122"),
        N_("Cubes land any way up. The line marks the foot of each letter, so N is not Z, and M is not W."),
    ),
    Tip(
        N_("Go long"),
        _word_with_qu,
        N_(
            "Three or four letters score 1, five 2, six 3, seven 5, and more 11. "
            "Qu is two letters. You have three minutes."
        ),
    ),
)

SCREENS = Screens(
    exercises=_exercises,
    tips=TIPS,
    shared_tips=(TIPS[0], BE_FIRST, TIPS[1]),
    view=CubeView,
    shared_view=SharedBloggleView,
    hud=BloggleHud,
    sprint_board=partial(CubeSprintBoard, CubeView),
    sketch=partial(sketch, AMBER),
)
