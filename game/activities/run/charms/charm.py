"""What a charm is. Its picture is `assets/sprites/charms/<id>.svg`."""

from collections.abc import Callable

from game.activities.run.effects import Effect
from game.activities.run.letter_sets import is_offered, listed
from game.activities.run.state import Run
from game.core.parts.sprint import Tool
from game.frozen import frozen
from game.i18n import numeral, tr
from lexicon import Language


@frozen
class Charm:
    """Its texts are marked with N_. A run is saved with its id, so never change or drop one."""

    id: str
    price: int
    name: str
    sentence: str
    effect: Effect | None = None  # on each word
    repeats: Callable[[int, int], int] | None = None  # from its slot and the number held: the slot to repeat
    pays: Callable[[Run], int] | None = None  # tickets, when a round is passed
    extra_moves: int = 0
    free_tool: Tool | None = None
    tool_uses: int = 0
    discount: int = 0  # off every price at the counter
    saves_a_heart: bool = False  # and is used up
    reads_journal: bool = False  # so it is left out of the weekly run
    letter_set: str = ""  # the one that its sentence lists as {letters}

    def text(self, language: Language) -> str:
        if not self.effect:
            return tr(self.sentence)
        return tr(
            self.sentence, n=numeral(self.effect.figure, "g"), letters=listed(self.letter_set, language)
        )

    def is_offered(self, language: Language) -> bool:
        return is_offered(self.id, self.letter_set, language)
