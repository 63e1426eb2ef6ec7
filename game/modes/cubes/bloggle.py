"""BLoggle's screen: turned cubes, New Board, and the on-line check."""

from functools import partial

from game.core.rules import NOT_A_WORD, Refusal
from game.core.session import Session
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.modes.cubes import BLOGGLE, VERIFY_ONLINE
from game.modes.cubes.lessons import exercise
from game.modes.cubes.rules import Sent, State, Unconfirmed, Word
from game.modes.cubes.sketch import sketch
from game.modes.cubes.view import BUTTON_ROW, WORDS_PANEL, CubeScreen
from game.online.answers import Answer, Unchecked
from game.scenes.dialogs.starting import new_game
from game.scenes.results.coach import Coach
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet, Exercise, Tip
from game.scenes.shell.wording import counted
from game.ui import theme
from game.ui.shapes import draw_bar
from game.ui.tiles import AMBER, Diagram
from game.ui.widgets.buttons import Checkbox
from lexicon import LexiconError


class BloggleScreen(CubeScreen):
    lit = AMBER
    submit_label = "Accept"
    clear_label = "Reset"

    def __init__(self, app: App, session: Session[State]) -> None:
        super().__init__(app, session)
        self._common: set[str] = set()
        self.start_job("count", self.rules.words(self.state, self.arcade.lexicon), self._count_common)

    def add_controls(self) -> None:
        app = self.app
        self.add_button(
            BUTTON_ROW.moved(0, 66), "New Board", partial(new_game, app, BLOGGLE), panel="buttons"
        )
        value, change = partial(app.value, VERIFY_ONLINE), partial(app.change, VERIFY_ONLINE)
        verify = Checkbox(
            self.stage,
            Box(40, 602, 304, 36),
            VERIFY_ONLINE.label,
            value,
            change,
            self.accent,
            compact=theme.SMALL,
        )
        verify.panel = "buttons"
        self.widgets.append(verify)

    def on_refusal(self, refusal: Refusal) -> None:
        if refusal != NOT_A_WORD:
            super().on_refusal(refusal)
        elif self.chain.word in self.arcade.lexicon.banned:
            super().on_refusal(Refusal("Banned in your word file", is_about_the_list=True))
        elif self.app.settings[VERIFY_ONLINE]:
            self.play(Sent(self.rules.word_on(self.state, self.chain.path)))
            self.say(f"Checking {self.chain.word.upper()} on-line…")
            self.chain.clear()
        else:
            super().on_refusal(refusal)

    def update(self) -> None:
        for word in self.state.awaited:
            answer = word.text in self.arcade.lexicon or self.arcade.verifier.poll(word.text)
            if answer is not None:
                self._settle(word, answer)
        super().update()

    def end_game(self) -> None:
        super().end_game()
        if self.state.awaited:
            self.say("Waiting for the on-line check…")

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        header = WORDS_PANEL.inset(20, 0)
        line = header.row(18, 28)
        canvas.text(counted(len(self.state.found), "word").upper(), line.column(0, 120), theme.CAPTION)
        found = sum(word.text in self._common for word in self.state.found)
        if self._common:
            canvas.text(f"{found}/{len(self._common)} common", line.column(-138, 138), theme.SMALL, RIGHT)
        draw_bar(canvas, header.row(54, 9), found / max(len(self._common), 1), self.accent)

    def _count_common(self, words: set[str]) -> None:
        self._common = set(filter(self.arcade.lexicon.is_common, words))

    def _settle(self, word: Word, answer: Answer) -> None:
        shown = word.text.upper()
        if answer is True:
            self._keep(word.text)
            self.play(word)
            self.say(f"{shown} is confirmed, and added to your words", theme.TEXT)
            return
        self.play(Unconfirmed(word.text))
        if isinstance(answer, Unchecked):
            refusal = Refusal(f"Could not check {shown}: {answer.why}", is_about_the_list=True)
        else:
            refusal = Refusal(f"{shown} is not in the word list, nor on-line", is_about_the_list=True)
        if self.chain.word:  # the player has moved on, so leave their new word alone
            self.say(refusal.reason, theme.WARNING)
            self.stage.audio.play("refused")
        else:
            self.chain.path = word.path
            super().on_refusal(refusal)

    def _keep(self, word: str) -> None:
        try:
            if word not in self.arcade.lexicon:
                self.arcade.my_words.confirm(word)
        except LexiconError as error:
            self.arcade.tell(f"{word.upper()} counts, but could not be kept: {error}.")


def _exercises() -> list[Exercise]:
    on_board = partial(exercise, BLOGGLE, "stew qina herm dzol")
    return [
        on_board(
            "stew",
            "Chain the cubes",
            "Cubes that touch spell a word. The underline marks the foot of each letter.",
        ),
        on_board(
            "quite", "Turn corners", "Diagonals count too, and Qu is two letters. Longer words score more."
        ),
    ]


CABINET = Cabinet(
    BLOGGLE,
    accent="#ffb02e",
    blurb="Three minutes,\nsixteen tumbled cubes",
    art=Diagram(("ste", "Qin", "her"), dict.fromkeys((1, 2, 3, 4), AMBER), turns="010003201"),
    exercises=_exercises,
    tips=(
        Tip(
            "Chain the cubes",
            Diagram(("wot", "arn", "hde"), dict.fromkeys((0, 1, 4, 7), AMBER), turns="000000000"),
            "Spell a word of three or more letters with cubes that touch: "
            "across, down or diagonally. No cube twice.",
        ),
        Tip(
            "Mind the underline",
            Diagram(("nz", "mw"), {}, turns="1122"),
            "Cubes land any way up. The line marks the foot of each letter, so N is not Z, and M is not W.",
        ),
        Tip(
            "Go long",
            Diagram(("Qin", "tse"), dict.fromkeys((0, 1, 3, 4), AMBER), turns="000000"),
            "3 or 4 letters score 1, 5 score 2, 6 score 3, 7 score 5, and 8 or more score 11. "
            "Qu is two letters. You have three minutes.",
        ),
    ),
    play=BloggleScreen,
    sketch=partial(sketch, AMBER),
    daily_blurb="Three minutes,\nsixteen tumbled cubes",
    results=Coach,
    new_game_label="New Board",
)
