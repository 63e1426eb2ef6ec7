"""What the panels beside a board may ask of the screen that they are on."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.arcade.word_book import WordBook
from game.core.medals import Medal
from game.core.parts.coaching import Hint
from game.core.rules import Scored
from game.engine.geometry import Box
from game.scenes.board.controls import BoardContext


class Goal(NamedTuple):
    """The next thing to beat."""

    text: str
    medal: Medal = Medal.NONE
    progress: float | None = None  # from 0 at the last medal, to 1


class Host:
    """This one suits a lesson or the demo, where nothing opens and nothing is kept."""

    word_book: WordBook | None = None  # where there is one, words can be added and checked on-line
    covered: Box | None = None  # by a card of the host's, such as the lesson's

    def __init__(self, context: BoardContext, caption: str) -> None:
        self.context = context
        self.caption = caption

    @property
    def hint(self) -> Hint | None:
        return None

    def goal(self) -> Goal:
        return Goal("")

    def words_played(self) -> list[Scored]:
        [words] = self.context.match.words.values()
        return words

    def moves_made(self) -> Iterator[Any]:
        """Those that are on record, from the first."""
        return iter(())

    def every_word(self, skip: int, count: int) -> list[tuple[Scored, bool]]:
        """From all of the player's games of this kind, newest first, and whether each is from this one."""
        return [(scored, True) for scored in self.words_played()[::-1][skip : skip + count]]

    def pause(self) -> None: ...

    def show_help(self) -> None: ...

    def ask_for_hint(self) -> None: ...

    def ask_to_end(self) -> None: ...

    def ask_to_undo(self, then: Callable[[], None]) -> None: ...

    def new_game(self) -> None: ...

    def define(self, word: str) -> None: ...
