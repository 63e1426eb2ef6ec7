"""A few words from one tray."""

from dataclasses import replace
from itertools import pairwise
from math import isqrt
from random import Random

from game.core.jobs import Job
from game.core.parts.rivals import Rival
from game.core.parts.sprint import Find, Idea, Ideas, Sprint, Tool, Trait
from game.core.rng import Rng
from game.core.rules import Played, language_in
from game.i18n import N_, tr_n
from game.modes.cubes.rival import CubeRival
from game.modes.cubes.rules import CubeRules, State, Word
from lexicon import Language, Lexicon

NOTICE = 1.5  # times its attention and a word's ease, the chance that a rival sees that word
RETHROWN = "aaeeeiioostnrl"  # a rethrow is for getting unstuck, so it gives one of these that is cheap


class CubeSprint(Sprint[State]):
    moves = 6
    moves_left = N_("Words left")
    tool = Tool.RETHROW
    rules: CubeRules

    def deal(self, number: int, language: Language) -> State:
        return replace(super().deal(number, language), seconds=None, longest=None)

    def traits(self) -> set[Trait]:
        traits = {Trait.CORNER_CUBES, Trait.DIAGONAL_STEPS}
        return traits | {Trait.REUSED_CUBES} if self.rules.variant.reuse else traits

    def allowance(self, moves: int) -> str:
        return tr_n("{count} word", "{count} words", moves)

    def finds(self, played: Played) -> tuple[Find, ...]:
        return (_find(played.move, played.before.faces),) if isinstance(played.move, Word) else ()

    def ideas(self, rival: Rival, lexicon: Lexicon, dice: Random) -> Ideas:
        player = CubeRival(self.rules, rival, lexicon, dice)
        seen: dict[str, Idea] = {}
        unseen: dict[str, float] = {}
        faces = ""
        known: dict[str, float] = {}

        def idea_of(text: str, state: State) -> Idea:
            word = self.rules.word_on(state, self.rules.path_of(state, text))
            return Idea(word.path, (_find(word, state.faces),))

        def look(state: State) -> Job[list[Idea]]:
            """It sees most of what it will when the words are fresh, and a little more at each look."""
            nonlocal faces, known, seen, unseen
            fresh: set[str] = set()
            if state.faces != faces:  # the deal, or a rethrow
                faces, before = state.faces, known
                known = yield from player.known_words(state)
                fresh = known.keys() - before.keys()
                unseen = {text: ease for text, ease in known.items() if text in fresh or text in unseen}
                seen = {text: idea_of(text, state) for text in seen if text in known}
            for word in state.found:
                seen.pop(word.text, None)
                unseen.pop(word.text, None)
            for text, ease in sorted(unseen.items(), key=lambda known: -known[1]):
                share = 1 if text in fresh else 0.15
                if dice.random() < share * NOTICE * rival.attention * ease or not seen:
                    del unseen[text]
                    seen[text] = idea_of(text, state)
                    yield
            return [*seen.values()]

        return look

    def after_tool(self, state: State, cell: int) -> State:
        values = language_in(state).rack_values
        letters = [each for each in RETHROWN if values[each] == 1 and each != state.faces[cell]]
        letter = Rng.for_deal(state.faces, cell).choice(letters)
        return replace(state, faces=state.faces[:cell] + letter + state.faces[cell + 1 :])


def _find(word: Word, faces: str) -> Find:
    size = isqrt(len(faces))
    corners = {0, size - 1, len(faces) - size, len(faces) - 1}
    traits = {
        Trait.REUSED_CUBES: len(word.path) - len({*word.path}),
        Trait.CORNER_CUBES: len(corners.intersection(word.path)),
        Trait.DIAGONAL_STEPS: sum(abs(end - start) not in (1, size) for start, end in pairwise(word.path)),
    }
    return Find(word.text, traits)
