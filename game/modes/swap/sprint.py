"""A few moves on a fresh board."""

from random import Random

from game.core.jobs import Job
from game.core.parts.rivals import Rival
from game.core.parts.sprint import Find, Idea, Ideas, Sprint, Trait
from game.core.rules import Played
from game.i18n import N_, tr_n
from game.modes.swap.board import State, Turn
from game.modes.swap.rival import SwapRival
from game.modes.swap.rules import Play
from lexicon import Lexicon

MOST_IDEAS = 16  # that a rival would weigh, were its attention perfect


class SwapSprint(Sprint[State]):
    moves = 4
    moves_left = N_("Moves left")

    def traits(self) -> set[Trait]:
        return {Trait.OTHER_WORDS, Trait.RED_TILES}

    def allowance(self, moves: int) -> str:
        return tr_n("{count} move", "{count} moves", moves)

    def finds(self, played: Played) -> tuple[Find, ...]:
        return _finds(played.before, played.move) if isinstance(played.move, Turn) else ()

    def ideas(self, rival: Rival, lexicon: Lexicon, dice: Random) -> Ideas:
        player = SwapRival(rival, lexicon, dice)

        def look(state: State) -> Job[list[Idea]]:
            ideas = []
            for pair in (yield from player.notice(state, max(round(MOST_IDEAS * rival.attention), 1))):
                yield from player.prepare(state.letters, pair)
                turn = self.rules.judge(state, Play(pair), lexicon)
                assert isinstance(turn, Turn)
                ideas.append(Idea(Play(pair), _finds(state, turn)))
                yield
            return ideas

        return look


def _finds(before: State, turn: Turn) -> tuple[Find, ...]:
    others, red = len(turn.words) - 1, {*before.red}
    return tuple(
        Find(word.text, {Trait.OTHER_WORDS: others, Trait.RED_TILES: len(red.intersection(word.run.cells))})
        for word in turn.words
    )
