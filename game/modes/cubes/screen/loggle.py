"""Loggle's screen: cubes used again, and the length bonuses."""

from collections import Counter
from functools import partial

from game.arcade.seats import Seat
from game.core.rules import Played
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.i18n import N_, tr
from game.modes.cubes import DOUBLE_CLICK, LOGGLE, LOGGLE_RULES, SOUNDS
from game.modes.cubes.rules import BONUS_WORDS, BonusEarned
from game.modes.cubes.screen.controls import CubeControls
from game.modes.cubes.screen.hud import CubeHud
from game.modes.cubes.screen.lessons import BE_FIRST, exercise, winding_word
from game.modes.cubes.screen.shared import SharedCubeView
from game.modes.cubes.screen.sketch import sketch
from game.modes.cubes.screen.sprint_board import CubeSprintBoard
from game.modes.cubes.screen.summary import summarise
from game.modes.cubes.screen.view import CubeView
from game.scenes.shell.cabinet import Cabinet, Exercise, Tip
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_panel, draw_pips
from game.ui.tiles import GREEN, SKY, Diagram
from lexicon import Language

BONUS_PANEL = Box(40, 536, 304, 100)
LENGTHS = range(3, 9)
POINTS = LOGGLE_RULES.variant.points


class LoggleControls(CubeControls):
    submit_label = N_("Submit")
    clear_label = N_("Clear")

    @property
    def double_click_seconds(self) -> float:
        return self.settings[DOUBLE_CLICK] / 1000

    def on_play_button(self, button: Button) -> None:
        super().on_play_button(Button.CLEAR if button is Button.BACK and self._backspace_clears() else button)

    def prompts(self) -> list[Prompt]:
        prompts = super().prompts()
        if self._backspace_clears():
            prompts = [each for each in prompts if each.control is not Button.BACK]
        return prompts

    def _backspace_clears(self) -> bool:
        return self.device is Device.KEYBOARD and (not self.chain.is_typed or self.chain.refusal is not None)


class LoggleView(CubeView):
    lit = SKY
    controls_type = LoggleControls


class LoggleHud(CubeHud):
    view_type = LoggleView

    def react(self, seat: Seat, played: Played) -> None:
        super().react(seat, played)
        for event in played.events:
            if isinstance(event, BonusEarned):
                news = tr("{length}-letter bonus: +{points}", length=event.length, points=event.points)
                self.controls.say(news, theme.GOLD)
                self.effects.points(f"+{event.points}", BONUS_PANEL.centre)
                self.effects.sparks(BONUS_PANEL.centre, theme.GOLD, 14)

    def draw_panels(self, canvas: Canvas) -> None:
        super().draw_panels(canvas)
        self._draw_bonuses(canvas)

    def _draw_bonuses(self, canvas: Canvas) -> None:
        draw_panel(canvas, BONUS_PANEL)
        inside = BONUS_PANEL.inset(20, 12)
        counts = Counter(len(word.text) for word in self.state.found)
        latest = len(self.state.found[-1].text) if self.state.found else LENGTHS[0]
        bonus = self.controls.rules.bonuses(self.state).get(latest)
        canvas.text(
            tr("{length}-LETTER BONUS", length=latest), inside.row(0, 28).column(0, 196), theme.CAPTION
        )
        canvas.text(
            f"+{bonus}" if bonus else f"{counts[latest]}/{BONUS_WORDS}",
            inside.row(0, 28),
            theme.NOTE,
            RIGHT,
        )
        for length, box in zip(LENGTHS, inside.row(34, 42).columns(len(LENGTHS), 8), strict=True):
            colour = theme.GOLD if counts[length] >= BONUS_WORDS else self.accent
            draw_pips(canvas, box.row(2, 16), counts[length], BONUS_WORDS, colour, gap=2)
            canvas.text(str(length), box.row(22, 20), theme.NOTE if length == latest else theme.SMALL, CENTRE)


def _exercises(language: Language) -> list[Exercise]:
    on_board = partial(exercise, LOGGLE_RULES, language)
    lesson = language.lessons[LOGGLE.id]
    plain, doubling_back, fifth = lesson.words
    return [
        on_board(
            plain, tr("Chain the cubes"), tr("Cubes that touch across, down or diagonally spell a word.")
        ),
        on_board(
            doubling_back,
            tr("Use one again"),
            tr("You may come back to a cube. It turns green, and shows a count."),
        ),
        on_board(
            fifth,
            tr("Earn a bonus"),
            tr("You have four words of 4 letters. A fifth earns a bonus of 4 points for each of them."),
            found=lesson.found,
        ),
    ]


def _round_trip(language: Language) -> Diagram:
    a, b, c, d, _ = tuple(language.lessons[LOGGLE.id].example)
    return Diagram((a + b, d + c), {0: GREEN}, plain=SKY, corners={0: "×2"})


TIPS = (
    Tip(
        N_("Chain the cubes"),
        partial(winding_word, lit=SKY),
        N_(
            "Spell a word of 3 to 8 letters with cubes that touch. "
            "Double-click the last letter, or press Submit."
        ),
    ),
    Tip(
        N_("Use a cube again"),
        _round_trip,
        N_(
            "Any cube that touches the last one will do, even if it is in the word already. "
            "These four spell {word}."
        ),
        lambda language: {"word": language.lessons[LOGGLE.id].example.upper()},
    ),
    Tip(
        N_("Go long"),
        Diagram(
            ("345", "678"),
            {},
            corners={cell: f"+{POINTS[length]}" for cell, length in enumerate(LENGTHS)},
        ),
        N_(
            "3 letters score 1, 4 score 2, 5 score 4, 6 score 6, 7 score 9, and 8 score 12. "
            "With Long words on, more score 16."
        ),
    ),
    Tip(
        N_("Five of a length"),
        lambda language: Diagram(language.lessons[LOGGLE.id].found[:3], {}, plain=SKY),
        N_("Five words of one length earn a bonus: the length, for each of them. Five of 4 letters earn 20."),
    ),
)

CABINET = Cabinet(
    LOGGLE,
    accent="#4cc4f5",
    scenery="cabin",
    blurb=N_("Trace words, and\nuse letters again"),
    art=Diagram(("stn", "per", "log"), dict.fromkeys((0, 1, 3, 4), SKY)),
    exercises=_exercises,
    tips=TIPS,
    shared_tips=(BE_FIRST, TIPS[1], TIPS[3]),
    view=LoggleView,
    shared_view=SharedCubeView,
    hud=LoggleHud,
    sprint_board=partial(CubeSprintBoard, LoggleView),
    sketch=partial(sketch, SKY),
    daily_blurb=N_("Two minutes, and\nletters used again"),
    summary=summarise,
    sound_switch=SOUNDS,
)
