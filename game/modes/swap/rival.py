"""A rival at Letter Swap. It looks at a few tiles, and asks which letters would make a word there."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from math import ceil
from random import Random

from game.core.jobs import Job, sift
from game.core.parts.rivals import Rival, RivalMove, RivalPlayer
from game.core.words.letters import BLANK
from game.core.words.lines import lines_through
from game.core.words.patterns import LENGTHS, index_for
from game.modes.swap.board import SIZE, Pair, State, Turn, Word, swapped, values_in, worth
from game.modes.swap.finder import Vocabulary, finder_for
from game.modes.swap.rules import Claim, Claimed, Play, SwapRules
from game.modes.swap.scoring import candidates, prepare, unused
from lexicon import Lexicon

GLANCE = 30  # the tiles that it would look at for one move, were its attention perfect
MARK_WEIGHT = 1.5  # a mark spends one tile and a swap two, which matters unless moves are counted
ENDGAME = 10  # in All Red, it plans to the end from this many free tiles
MOVE_EFFORT = 2.5
GLANCE_EFFORT = 1.0
CLAIM_EFFORT = 0.5
TRIAL_EFFORT = 3.0  # of finding by trial a word that it does not know

_RULES = SwapRules()


class SwapRival(RivalPlayer[State]):
    def __init__(self, rival: Rival, lexicon: Lexicon, dice: Random) -> None:
        super().__init__(rival, lexicon, dice)
        self._index = index_for(lexicon)
        self._values = values_in(lexicon.language)
        self._chance = lru_cache(maxsize=1024)(self._chance_of_noticing)
        # By line and position. What it overlooks stays overlooked until the line changes.
        self._seen: dict[tuple[str, int], dict[str, int]] = {}
        self._played: Pair | None = None

    def next_move(self, state: State) -> Job[RivalMove | None]:
        yield from self._index.fill()
        if state.is_all_red:
            return (yield from self._all_red_move(state))
        if claim := (yield from self._claim(state)):
            return self.taking(claim, CLAIM_EFFORT)
        if state.is_played_out:
            return None
        return (yield from self._scoring_move(state))

    def scoring_words(self, state: State, pair: Pair) -> Iterator[Word]:
        return self._words(state.letters, pair)

    def prepare(self, letters: str, pair: Pair) -> Job[None]:
        return prepare(letters, pair, finder_for(self.lexicon, Vocabulary.UNHIDDEN))

    def notice(self, state: State, count: int) -> Job[list[Pair]]:
        """Some of the moves that it sees at a glance."""
        yield from self._index.fill()
        cells, size = self.dice.sample(state.free, len(state.free)), round(GLANCE * self.rival.attention)
        for start in range(0, len(cells), size):
            if ideas := (yield from self._ideas(state, cells[start : start + size])):
                ranked = [pair for pair, _ in ideas.most_common()]
                return [pair for pair in ranked if self.dice.random() < self.rival.attention][
                    :count
                ] or ranked[-1:]
        return []

    def _scoring_move(self, state: State) -> Job[RivalMove | None]:
        """The best of what it sees at a glance. It looks further only if that is nothing."""
        cells = self.dice.sample(state.free, len(state.free))
        size = round(GLANCE * self.rival.attention)
        if state.turn_limit:  # a few moves leave more to luck, so skill is made to count for more
            size = ceil(size * self.rival.attention)
        for glances, start in enumerate(range(0, len(cells), size), 1):
            ideas = yield from self._ideas(state, cells[start : start + size])
            ranked = [pair for pair, _ in ideas.most_common()]
            noticed = [pair for pair in ranked if self.dice.random() < self.rival.attention]
            for pair in noticed + ranked[::-1]:  # having overlooked them all, it takes the poorest
                yield from self.prepare(state.letters, pair)
                if any(self.knows(word.text) for word in self.scoring_words(state, pair)):
                    self._played = pair
                    return self.taking(Play(pair), MOVE_EFFORT + GLANCE_EFFORT * glances)
        return None

    def _ideas(self, state: State, cells: list[int]) -> Job[Counter[Pair]]:
        """The moves that put a useful letter in one of the cells, and what each seems to be worth."""
        holding = defaultdict(list)
        for cell in state.free:
            holding[state.letters[cell]].append(cell)
        ideas: Counter[Pair] = Counter()
        for cell in cells:
            for letter, points in (yield from self._wanted(state.letters, cell)).items():
                if letter != state.letters[cell]:
                    for other in holding[letter]:
                        ideas[min(cell, other), max(cell, other)] += points
                else:
                    ideas[cell, cell] = points if state.turn_limit else round(points * MARK_WEIGHT)
            yield
        return ideas

    def _claim(self, state: State) -> Job[Claim | None]:
        """The best word that it knows and has yet to claim for its own last move."""
        if state.finds_words or not state.last or state.last.pair != self._played:
            return None
        words = self._words(swapped(state.letters, state.last.pair), state.last.pair)
        known = [word for word in words if self.knows(word.text)]
        for word in sorted(known, key=lambda word: (-word.points, -self.ease(word.text))):
            claim = Claim(word.run, word.text)
            if isinstance(_RULES.judge(state, claim, self.lexicon), Claimed):
                return claim
            yield
        return None

    def _all_red_move(self, state: State) -> Job[RivalMove | None]:
        """The awkward tiles go first, while there is still a choice of partners."""
        wanted = {}
        for cell in self.dice.sample(state.free, len(state.free)):
            wanted[cell] = yield from self._wanted(state.letters, cell)
            yield
        cells = sorted(wanted, key=lambda cell: len(wanted[cell]) - self._values[state.letters[cell]] / 2)
        seen = (
            (cell, other)
            for cell, other in _pairs(cells)
            if state.letters[other] in wanted[cell] or state.letters[cell] in wanted[other]
        )
        plan = (yield from self._finish(state, cells)) if len(cells) <= ENDGAME else None
        # With no word of its own in sight, it tries tiles until the game takes one.
        turn = plan[0] if plan else (yield from self._first_turn(state, chain(seen, _pairs(cells))))
        if turn is None:
            return None
        [word] = turn.words
        effort = GLANCE_EFFORT * (2 - self.ease(word.text)) if self.knows(word.text) else TRIAL_EFFORT
        return self.taking(Play(turn.pair, word.run, word.text), MOVE_EFFORT + effort)

    def _first_turn(self, state: State, pairs: Iterable[Pair]) -> Job[Turn | None]:
        for pair in pairs:
            if turn := (yield from self._turn(state, pair)):
                return turn
        return None

    def _finish(self, state: State, cells: list[int]) -> Job[list[Turn] | None]:
        """Turns that leave none of the cells free."""
        if not cells:
            return []
        turns = []
        for other in reversed(cells):
            if turn := (yield from self._turn(state, (cells[0], other))):
                turns.append(turn)
        for turn in sorted(turns, key=lambda turn: not self.knows(turn.words[0].text)):
            after, _ = _RULES.apply(state, turn)
            rest = yield from self._finish(after, [cell for cell in cells if cell not in turn.pair])
            if rest is not None:
                return [turn, *rest]
        return None

    def _turn(self, state: State, pair: Pair) -> Job[Turn | None]:
        """The move with its most familiar unused word, if it has one."""
        yield from self.prepare(state.letters, pair)
        fresh = unused(self._words(state.letters, pair), state)
        words = yield from sift(lambda word: self.lexicon.is_polite(word.text), fresh)
        if not words:
            return None
        return Turn(*pair, (max(words, key=lambda word: self.lexicon.familiarity(word.text)),))

    def _words(self, letters: str, pair: Pair) -> Iterator[Word]:
        return candidates(letters, pair, finder_for(self.lexicon, Vocabulary.UNHIDDEN))

    def _wanted(self, letters: str, cell: int) -> Job[dict[str, int]]:
        """The letters that it sees would make words in the cell, with the points across and down."""
        row, column = lines_through(SIZE, cell)
        across = yield from self._look_along(row.read(letters), cell % SIZE)
        down = yield from self._look_along(column.read(letters), cell // SIZE)
        return across | {letter: points + across.get(letter, 0) for letter, points in down.items()}

    def _look_along(self, line: str, position: int) -> Job[dict[str, int]]:
        if (key := (line, position)) in self._seen:
            return self._seen[key]
        line = line[:position] + BLANK + line[position + 1 :]
        best: dict[str, int] = {}
        for length in LENGTHS:
            for start in range(max(position - length + 1, 0), min(position, SIZE - length) + 1):
                pattern = line[start : start + length]
                points = worth(pattern, self.lexicon.language)
                for word in self._index.fitting(pattern):
                    if self.dice.random() < self._chance(word):
                        for letter in (word[position - start], BLANK):
                            best[letter] = max(best.get(letter, 0), points + self._values[letter])
                    if pattern.count(BLANK) > 1:  # hundreds may fit
                        yield
        self._seen[key] = best
        yield
        return best

    def _chance_of_noticing(self, word: str) -> float:
        return self.ease(word) if self.knows(word) else 0


def _pairs(cells: list[int]) -> Iterator[Pair]:
    """Every move, those of the first cell first. A swap turns two tiles with one word, so a mark is last."""
    for index, cell in enumerate(cells):
        for other in (*cells[index + 1 :], cell):
            yield (cell, other)
