"""Loggle's screen: cubes used again, and the length bonuses."""

from functools import partial

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.i18n import N_, tr
from game.modes.cubes import DOUBLE_CLICK, LOGGLE, LOGGLE_RULES
from game.modes.cubes.rules import BonusEarned
from game.modes.cubes.screen.controls import CubeControls
from game.modes.cubes.screen.hud import DIAL, CubeHud
from game.modes.cubes.screen.lanterns import LENGTHS, PLAQUE, draw_bonuses, draw_lanterns, lantern_at
from game.modes.cubes.screen.lessons import BE_FIRST, exercise, winding_word
from game.modes.cubes.screen.shared import SharedCubeView
from game.modes.cubes.screen.sketch import sketch
from game.modes.cubes.screen.sprint_board import CubeSprintBoard
from game.modes.cubes.screen.summary import summarise
from game.modes.cubes.screen.view import CubeView
from game.modes.cubes.screen.words_panel import WORDS_PANEL
from game.scenes.shell.cabinet import Exercise, Screens, Tip
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.tiles import GREEN, SKY, Diagram
from lexicon import Language

ROPE = "#a08860"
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
    sign = "cabin-sign"
    timber = theme.OAK
    words_box = WORDS_PANEL.row(0, 376)  # short, to leave the cabin in view

    def react(self, seat: Seat, played: Played) -> None:
        super().react(seat, played)
        for event in played.events:
            if isinstance(event, BonusEarned):
                news = tr("{length}-letter bonus: +{points}", length=event.length, points=event.points)
                self.controls.say(news, theme.GOLD)
                self.effects.points(f"+{event.points}", lantern_at(event.length))
                self.effects.sparks(lantern_at(event.length), theme.GOLD, 14)

    def draw_place(self, canvas: Canvas) -> None:
        top, sign = canvas.bounds.y, self.words_box
        for x in (sign.x + 59, sign.right - 61):
            canvas.fill(Box(x, top, 2.5, sign.y - top), ROPE)
        if self.session.seconds_left is None:  # it makes way for the sign and its button
            canvas.draw(sprite("moon", 160, 160), (100, 190))
        else:
            canvas.draw(sprite("moon", 224, 224), DIAL)
        draw_lanterns(canvas, self.state)

    def draw_panels(self, canvas: Canvas) -> None:
        super().draw_panels(canvas)
        self.draw_sign(canvas, PLAQUE)
        draw_bonuses(canvas, self.state, self.controls.rules.bonuses(self.state))

    def draw_clock(self, canvas: Canvas, seconds: int, ink: str = theme.TEXT) -> None:
        super().draw_clock(canvas, seconds, theme.DARK if canvas.shows_scenery else ink)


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
            "A word scores from 1 point for three letters to 12 points for eight. "
            "With Long words on, longer ones score 16."
        ),
    ),
    Tip(
        N_("Five of a length"),
        lambda language: Diagram(language.lessons[LOGGLE.id].found[:3], {}, plain=SKY),
        N_("Five words of one length earn a bonus: the length, for each of them. Five of 4 letters earn 20."),
    ),
)

SCREENS = Screens(
    exercises=_exercises,
    tips=TIPS,
    shared_tips=(BE_FIRST, TIPS[1], TIPS[3]),
    view=LoggleView,
    shared_view=SharedCubeView,
    hud=LoggleHud,
    sprint_board=partial(CubeSprintBoard, LoggleView),
    sketch=partial(sketch, SKY),
    summary=summarise,
)
