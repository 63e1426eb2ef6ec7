"""What a game played alone can open and look up: the pause, hints, the ending, and the score to beat."""

from collections.abc import Callable, Iterator
from typing import Any

from game.core.parts.coaching import Hint
from game.core.rules import Scored
from game.i18n import tr
from game.scenes.board.controls import BoardContext
from game.scenes.board.host import Goal, Host
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.starting import new_game
from game.scenes.dialogs.word_card import WordCard
from game.scenes.play.goals import next_goal
from game.scenes.play.hinting import Hinting
from game.scenes.play.match_screen import MatchScreen
from game.scenes.play.pause import Pause
from game.scenes.shell.dialog import Confirm


class SoloHost(Host):
    def __init__(self, screen: MatchScreen, context: BoardContext) -> None:
        session = self._session = context.match.session
        super().__init__(context, session.board_name)
        self._screen = screen
        self._app = screen.app
        self.word_book = screen.app.word_book
        self._hinting = Hinting(screen, session)
        self._best = self._app.records.top_ten(session.game, session.options)

    @property
    def hint(self) -> Hint | None:
        return self._hinting.current

    def goal(self) -> Goal:
        return next_goal(self._session, self._best)

    def words_played(self) -> list[Scored]:
        return self._app.records.words(self._session)

    def moves_made(self) -> Iterator[Any]:
        return (move for _, move in self._app.records.moves(self._session))

    def every_word(self, skip: int, count: int) -> list[tuple[Scored, bool]]:
        if self._session.ghost:  # it may be the player's own, whose words must stay hidden
            return super().every_word(skip, count)
        words = self._app.records.every_word(self._session.game, skip, count)
        return [(Scored(word, points), session == self._session.id) for session, word, points in words]

    def pause(self, reason: str = "") -> None:
        if not self._session.is_over:
            self._screen.open(Pause(self._app, self._session, self.ask_to_end, self.ask_for_hint, reason))

    def show_help(self) -> None:
        self._screen.open(HowToPlay(self._app, self._app.cabinet(self._session.game), self.ask_for_hint))

    def ask_for_hint(self) -> None:
        controls = self._screen.hud.controls
        controls.say("")
        controls.focus = controls.widgets[0]
        self._hinting.ask()

    def ask_to_end(self) -> None:
        def end() -> None:
            stack = self._app.stage.stack
            stack.unwind(stack.scenes.index(self._screen) + 1)
            self.context.match.stop()

        self._confirm(tr("End this game?"), self._screen.hud.ending_note(), tr("End game"), end)

    def ask_to_undo(self, then: Callable[[], None]) -> None:
        def undo() -> None:
            self._app.recorder.undo(self._session)
            then()

        if self._session.practice:
            undo()
        else:
            text = tr("A game with a move undone is practice, and is not ranked.")
            self._confirm(tr("Undo the last move?"), text, tr("Undo"), undo)

    def new_game(self) -> None:
        new_game(self._app, self._session.game)

    def define(self, word: str) -> None:
        self._screen.open(WordCard(self._app, self.context.accent, word))

    def _confirm(self, title: str, text: str, yes: str, action: Callable[[], None]) -> None:
        self._screen.open(Confirm(self._app, self.context.accent, title, text, yes, action))
