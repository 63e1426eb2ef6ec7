"""A player for Letter Swap."""

from dataclasses import replace

from game.core.jobs import Job
from game.modes.swap.all_red import greedy_move
from game.modes.swap.board import Pair, State, Turn, Word, swapped
from game.modes.swap.finder import Vocabulary, finder_for
from game.modes.swap.rules import Attempt, Claim, Claimed, Play, judge_claim
from game.modes.swap.scoring import best_words
from game.modes.swap.search import best_move
from lexicon import Lexicon


def next_attempt(state: State, lexicon: Lexicon) -> Job[Attempt | None]:
    if claimed := next_claim(state, lexicon):
        return Claim(claimed.word.run, claimed.word.text)
    turn = yield from bot_turn(state, lexicon)
    if turn and state.is_all_red and not state.finds_words:
        return Play(turn.pair, turn.words[0].run, turn.words[0].text)
    return Play(turn.pair) if turn else None


def bot_turn(state: State, lexicon: Lexicon) -> Job[Turn | None]:
    """The bot's move, credited with common words alone."""
    if state.is_played_out:
        return None
    if state.is_all_red:
        pair = yield from greedy_move(state, lexicon)
    else:
        best = yield from best_move(state, lexicon)
        pair = best[0] if best else None
    return Turn(*pair, _common_words(state, pair, lexicon)) if pair else None


def next_claim(state: State, lexicon: Lexicon) -> Claimed | None:
    """A common word that the last move made, and that would still add to the score."""
    if state.last is None or not state.invites_claims:
        return None
    before = replace(state, letters=swapped(state.letters, state.last.pair))
    for word in _common_words(before, state.last.pair, lexicon):
        if isinstance(move := judge_claim(state, Claim(word.run, word.text), lexicon), Claimed):
            return move
    return None


def _common_words(state: State, pair: Pair, lexicon: Lexicon) -> tuple[Word, ...]:
    return best_words(state, pair, finder_for(lexicon, Vocabulary.COMMON), lexicon)
