"""Letter Swap: each tile moves once, and then it is red."""

from dataclasses import replace
from typing import TypeAlias

from game.core.jobs import Job
from game.core.options import LANGUAGE, ON_OFF, Option, Options, language_of, switch
from game.core.practice import Practice
from game.core.rng import Rng
from game.core.rules import GAME_OVER, NOT_A_WORD, TOO_SHORT, Event, Refusal, Rules, Scored, Stop
from game.core.words.letters import BLANK, EMPTY
from game.core.words.lines import SHORTEST_WORD, Run, every_line, spells
from game.frozen import frozen
from game.i18n import N_, tr, tr_n
from game.modes.swap.all_red import greedy_move
from game.modes.swap.board import BLANKS, CELLS, SIZE, Pair, State, Turn, Word, swapped, worth
from game.modes.swap.finder import Vocabulary, finder_for, warm_up
from game.modes.swap.scoring import best_words, clash, is_new, total
from lexicon import Lexicon

VARIANT = Option(
    "swap.variant",
    N_("Variant"),
    "score",
    {"score": N_("Score"), "all_red": N_("All Red")},
    N_(
        "Score: as many points as you can. All Red: every move must make a word, until all 100 tiles are red."
    ),
    is_always_named=True,
)
JUDGE = switch(
    "swap.judge",
    N_("You are the judge"),
    False,
    N_("You claim your own words, and nothing checks the spelling. Never ranked."),
)
QUICK_TURNS = 15
QUICK = Option(
    "swap.quick",
    N_("Fifteen moves"),
    False,
    ON_OFF,
    N_("A quick game of Score, with its own top ten."),
    needs=VARIANT,
)
MISSES_ALLOWED = 10
CLAIMS = Option(
    "swap.claims",
    N_("Claim your words"),
    False,
    ON_OFF,
    N_("Only the words that you claim count, and a wrong claim costs you. It has its own top ten."),
    needs=JUDGE,
)

IS_RED = Refusal(N_("A red tile never moves again"))
NO_WORD = Refusal(N_("That makes no new word"))
NEEDS_CLAIM = Refusal(N_("Pick the letters of your word"))
NOTHING_TO_CLAIM = Refusal(N_("Make a move first, and then claim its words"))
MISSES_THE_TILE = Refusal(N_("The word must run through a tile that just turned red"))
STOOD_BEFORE = Refusal(N_("That word stood before the swap"))
USED = Refusal(N_("That word has been used"))
NO_BETTER = Refusal(N_("A tile scores one word each way, and it has a better or equal one"))


@frozen
class Play:
    pair: Pair
    claim: Run | None = None  # All Red takes a move and its word together
    spelling: str = ""  # as in a Claim


@frozen
class Claim:
    """A word for the move just made."""

    run: Run
    spelling: str = ""  # the whole word, if the player has named its blanks


@frozen
class Claimed:
    word: Word
    displaced: tuple[Word, ...]


@frozen
class Missed:
    """A claim that was not a word. It costs its points, or a life in All Red, so guessing does not pay."""

    word: Word


Attempt: TypeAlias = Play | Claim
Move: TypeAlias = Turn | Claimed | Missed | Stop


@frozen
class WordMade(Event):
    word: Word


class SwapRules(Rules[State, Attempt, Move]):
    state_type = State
    move_type = Move
    options = (VARIANT, JUDGE, QUICK, CLAIMS, LANGUAGE)
    takes_turns = True

    def deal(self, options: Options, number: int) -> State:
        letters = "".join(Rng.for_deal("swap", number).shuffled(language_of(options).bag + BLANK * BLANKS))
        return State(
            letters,
            VARIANT.of(options) == "all_red",
            JUDGE.of(options),
            QUICK_TURNS if QUICK.of(options) else None,
            player_claims=CLAIMS.of(options) and CLAIMS.applies(options),
            language=LANGUAGE.of(options),
        )

    def judge(self, state: State, attempt: Attempt, lexicon: Lexicon) -> Move | Refusal:
        if self.is_over(state):
            return GAME_OVER
        if isinstance(attempt, Claim):
            return judge_claim(state, attempt, lexicon)
        if state.is_played_out:
            return GAME_OVER
        if any(cell in state.red for cell in attempt.pair):
            return IS_RED
        if attempt.claim:
            claim = Claim(attempt.claim, attempt.spelling)
            readings = _readings(state, state.letters, attempt.pair, claim, lexicon)
            return Turn(*attempt.pair, (readings[0],)) if isinstance(readings, list) else readings
        finder = finder_for(lexicon, Vocabulary.UNHIDDEN)
        words = best_words(state, attempt.pair, finder, lexicon) if state.finds_words else ()
        if state.is_all_red and not words:
            return NO_WORD if state.finds_words else NEEDS_CLAIM
        return Turn(*attempt.pair, words)

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        if isinstance(move, Stop):
            return replace(state, stopped=True), []
        if isinstance(move, Missed):
            score = state.score if state.is_all_red else max(state.score - move.word.points, 0)
            return replace(state, score=score, misses=state.misses + 1), []
        if isinstance(move, Claimed):
            assert state.last is not None
            gain = 0 if state.is_all_red else move.word.points - total(move.displaced)
            words = (*(word for word in state.last.words if word not in move.displaced), move.word)
            state = replace(state, score=state.score + gain, last=replace(state.last, words=words))
            if state.is_all_red:
                state = replace(state, used=(*state.used[:-1], move.word))
            return state, [Scored(move.word.text, gain), WordMade(move.word)]
        red = tuple(sorted({*state.red, *move.pair}))
        state = replace(
            state, letters=swapped(state.letters, move.pair), red=red, last=move, turns=state.turns + 1
        )
        if state.is_all_red:
            state = replace(state, score=len(red), used=state.used + move.words)
        else:
            state = replace(state, score=state.score + total(move.words))
        scored = [Scored(word.text, 0 if state.is_all_red else word.points) for word in move.words]
        return state, [*scored, *map(WordMade, move.words)]

    def is_over(self, state: State) -> bool:
        if state.is_all_red:
            return state.stopped or state.is_played_out or state.misses == MISSES_ALLOWED
        # A player who claims still has the last move's words to come.
        return state.stopped or (state.is_played_out and state.finds_words)

    def score(self, state: State) -> int:
        """All Red has no points, so its measure is the number of red tiles."""
        return state.score

    def score_in_words(self, state: State) -> str:
        if state.is_all_red:
            return tr_n("{count} red tile", "{count} red tiles", state.score)
        return super().score_in_words(state)

    def ends_turn(self, move: Move) -> bool:
        return isinstance(move, Turn)

    def ranks_by_time(self, options: Options) -> bool:
        return VARIANT.of(options) == "all_red"

    def ranked_value(self, state: State, seconds_played: int) -> int | None:
        if state.is_all_red:
            return max(seconds_played, 1) if len(state.red) == len(CELLS) else None
        return super().ranked_value(state, seconds_played)

    def why_unranked(self, state: State) -> str:
        return tr("Not ranked: that takes every tile red")

    def practice(self, options: Options) -> Practice | None:
        return Practice.JUDGE if JUDGE.of(options) else None

    def letters(self, state: State) -> str:
        return state.letters

    def needs_fair_deal(self, options: Options) -> bool:
        return self.ranks_by_time(options)

    def warm_up(self, lexicon: Lexicon) -> Job[None]:
        return warm_up(lexicon)

    def fairness(self, opening: State, lexicon: Lexicon) -> Job[float]:
        """No hidden word may stand in plain view, and the bot must be able to win All Red."""
        finder = finder_for(lexicon, Vocabulary.ALL)
        for line in every_line(SIZE):
            standing = yield from finder.search(line.read(opening.letters).replace(BLANK, EMPTY))
            if any(lexicon.is_hidden(word) for _, word in standing):
                return 0
        if not opening.is_all_red:
            return 1
        state = replace(opening, player_judges=False, player_claims=False)
        while pair := (yield from greedy_move(state, lexicon)):
            yield
            turn = self.judge(state, Play(pair), lexicon)
            assert isinstance(turn, Turn)
            state, _ = self.apply(state, turn)
        return len(state.red) / len(CELLS)


def judge_claim(state: State, claim: Claim, lexicon: Lexicon) -> Claimed | Missed | Refusal:
    """A claim takes the place of any words that it clashes with, if it is worth more than they are."""
    if state.last is None:
        return NOTHING_TO_CLAIM
    pair, counted = state.last.pair, state.last.words
    readings = _readings(state, swapped(state.letters, pair), pair, claim, lexicon)
    if not isinstance(readings, list):
        return readings
    if state.is_all_red:  # the move's one word is whichever the player says
        return Claimed(readings[0], counted)
    claims = [
        Claimed(word, tuple(other for other in counted if clash(word, other, state.letters, pair)))
        for word in readings
    ]
    best = min(claims, key=lambda claim: total(claim.displaced))
    return best if best.word.points > total(best.displaced) else NO_BETTER


def _readings(
    state: State, before: str, pair: Pair, claim: Claim, lexicon: Lexicon
) -> list[Word] | Missed | Refusal:
    """The words that a claimed run could be, the most everyday first. A blank allows several."""
    run = claim.run
    letters = run.read(swapped(before, pair))
    if run.length < SHORTEST_WORD:
        return TOO_SHORT
    if not any(cell in run.cells for cell in pair):
        return MISSES_THE_TILE
    spelt = claim.spelling if spells(letters, claim.spelling) else letters
    found = ((0, spelt),) if state.player_judges else finder_for(lexicon, Vocabulary.ALL).in_line(spelt)
    texts = [text for _, text in found if len(text) == run.length]
    if not texts:
        return (
            Missed(Word(run, spelt, worth(letters, lexicon.language))) if state.player_claims else NOT_A_WORD
        )
    texts.sort(key=lambda text: (lexicon.is_hidden(text), not lexicon.is_common(text)))
    words = [
        Word(run, text, worth(letters, lexicon.language)) for text in texts if is_new(before, pair, run, text)
    ]
    if not words:
        return STOOD_BEFORE
    return [word for word in words if word not in state.used] or USED
