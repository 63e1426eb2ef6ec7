"""Meeting a game for the first time: one card over the round, with the lesson on offer."""

from game.activities.run.progress import is_first_time
from game.engine.drawing.canvas import Canvas
from game.i18n import tr
from game.scenes.play.lesson import Lesson
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.dialog import Dialog
from game.ui import theme


class NewGameCard(Dialog):
    def __init__(self, app: App, cabinet: Cabinet, how_to_move: str) -> None:
        super().__init__(app, cabinet.accent, tr("New to {game}?", game=cabinet.game.title), 760, 350)
        self._diagram = cabinet.screens().tips[0].diagram_in(app.word_book.lexicon.language)
        self._how_to_move = how_to_move
        play, lesson = self.foot.columns(2, 16)
        self.add_button("play", play, tr("Play"), self.go_back)
        take_lesson = self.close_then(lambda: self.open(Lesson(app, cabinet)))
        self.add_button("lesson", lesson, tr("Play the lesson"), take_lesson)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        row = self.inside.row(56, 168)
        self._diagram.draw(canvas, row.column(0, 260).centre, 46)
        canvas.paragraph(tr(self._how_to_move), row.column(284, row.w - 284), theme.BODY, is_centred=True)


def introduce(app: App, cabinet: Cabinet, how_to_move: str) -> None:
    """Once, and only to a player who has not had the game's lesson."""
    if app.roster.needs_lesson(cabinet.game) and is_first_time(app, f"lesson {cabinet.game.id}"):
        app.stage.stack.push(NewGameCard(app, cabinet, how_to_move))
