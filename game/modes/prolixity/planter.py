"""Words planted in a rack, which share its tiles."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from game.core.jobs import Job
from game.core.parts.planting import WORDS_PLANTED, Planted, Planter, spare_letters
from game.core.rules import Played
from game.modes.prolixity.rules import FEWEST_VOWELS, MOST_VOWELS, RACK_SIZE, Spell, State, slots_for
from game.modes.prolixity.solver import SHORTEST_WORD
from lexicon import Lexicon

SHUFFLES = 20


class RackPlanter(Planter[State]):
    has_paths = False

    def fits(self, word: str) -> bool:
        return SHORTEST_WORD <= len(word) <= RACK_SIZE

    def plant(self, opening: State, words: Sequence[str], lexicon: Lexicon, dice: Random) -> Job[Planted]:
        vowels = lexicon.language.vowels
        chosen = yield from _sharing_a_rack(words, vowels)
        tiles = _tiles_for(chosen)
        tiles += "".join(spare_letters(opening.rack, tiles, vowels, dice))
        racks = ("".join(dice.sample(tiles, RACK_SIZE)) for _ in range(SHUFFLES))
        rack = min(racks, key=lambda rack: _pairs_on_show(rack, chosen))
        return Planted(replace(opening, rack=rack), chosen)

    def cells_of(self, state: State, word: str) -> tuple[int, ...]:
        return slots_for(word, state.rack)

    def attempt_on(self, cells: tuple[int, ...]) -> Spell:
        return Spell(cells)

    def state_after(self, played: Played) -> State:
        """The tiles of a word come back to the rack."""
        after: State = played.after
        return replace(after, rack=played.before.rack) if played.words else after


def _sharing_a_rack(words: Sequence[str], vowels: str) -> Job[tuple[str, ...]]:
    for count in range(WORDS_PLANTED, 1, -1):
        for chosen in combinations(words, count):
            if len({*"".join(chosen)}) <= RACK_SIZE and _is_usual(_tiles_for(chosen), vowels):
                return chosen
            yield
    return (words[0],)


def _tiles_for(words: Sequence[str]) -> str:
    tiles: Counter[str] = Counter()
    for word in words:
        tiles |= Counter(word)
    return "".join(tiles.elements())


def _is_usual(tiles: str, vowels: str) -> bool:
    """Whether an ordinary rack could hold them."""
    count = sum(tile in vowels for tile in tiles)
    return count <= MOST_VOWELS and len(tiles) + max(FEWEST_VOWELS - count, 0) <= RACK_SIZE


def _pairs_on_show(rack: str, words: Sequence[str]) -> int:
    return sum(word[at : at + 2] in rack for word in words for at in range(len(word) - 1))
