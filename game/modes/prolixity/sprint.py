"""A few words from one rack."""

from random import Random

from game.core.jobs import Job
from game.core.parts.rivals import Rival
from game.core.parts.sprint import Find, Idea, Ideas, Sprint, Tool, Trait
from game.core.rules import Played
from game.i18n import N_, tr_n
from game.modes.prolixity.rival import RackRival
from game.modes.prolixity.rules import RACK_SIZE, Redraw, Spell, State, slots_for
from lexicon import Lexicon


class RackSprint(Sprint[State]):
    moves = 4
    moves_left = N_("Words left")
    tool = Tool.REDRAW

    def traits(self) -> set[Trait]:
        return {Trait.TILES_KEPT}

    def allowance(self, moves: int) -> str:
        return tr_n("{count} word", "{count} words", moves)

    def finds(self, played: Played) -> tuple[Find, ...]:
        return tuple(map(_find, played.words))

    def ideas(self, rival: Rival, lexicon: Lexicon, dice: Random) -> Ideas:
        player = RackRival(rival, lexicon, dice)

        def look(state: State) -> Job[list[Idea]]:
            _, words = yield from player.notice(state.rack)
            return [Idea(Spell(slots_for(word, state.rack)), (_find(word),)) for word in words]

        return look

    def takes_a_move(self, played: Played) -> bool:
        return bool(played.words)

    def after_tool(self, state: State, cell: int) -> State:
        after: State = self.rules.apply(state, Redraw())[0]
        return after


def _find(word: str) -> Find:
    return Find(word, {Trait.TILES_KEPT: RACK_SIZE - len(word)})
