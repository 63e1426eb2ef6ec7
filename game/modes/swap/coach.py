"""Hints and the review, for Letter Swap."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.coaching import Hint, Note, Played, Review, ReviewTab
from game.core.jobs import Job
from game.modes.swap.board import CELLS, Pair, State, Turn
from game.modes.swap.bot import next_attempt
from game.modes.swap.rules import Claimed, Play, SwapRules
from game.modes.swap.scoring import Vocabulary, best_words, finder_for, total
from lexicon import Lexicon

MOVES_SHOWN = 9


def bot_turn(state: State, lexicon: Lexicon) -> Job[Turn | None]:
    """The bot's move, credited with common words alone."""
    attempt = yield from next_attempt(state, lexicon)
    return _common_turn(state, attempt.pair, lexicon) if isinstance(attempt, Play) else None


def _common_turn(state: State, pair: Pair, lexicon: Lexicon) -> Turn:
    return Turn(*pair, best_words(state, pair, finder_for(lexicon, Vocabulary.COMMON), lexicon))


def _named(turn: Turn) -> str:
    return ", ".join(word.text.upper() for word in turn.words)


def hints(state: State, lexicon: Lexicon) -> Job[list[Hint]]:
    turn = yield from bot_turn(state, lexicon)
    if turn is None:
        return []
    gain = "make a word" if state.is_all_red else f"score {total(turn.words)}"
    return [
        Hint(f"This tile can {gain}", turn.pair[:1]),
        Hint(f"It can help to make {_named(turn)}", turn.pair[:1]),
        Hint(f"{'Mark it' if turn.first == turn.second else 'Swap these two'} for {_named(turn)}", turn.pair),
    ]


def coach(
    rules: SwapRules, review: Review, state: State, history: Iterator[Played], lexicon: Lexicon
) -> Job[None]:
    missed = ReviewTab("Missed", "WHERE MOST POINTS WERE MISSED")
    yours = ReviewTab("Your words", "IN THE ORDER PLAYED")
    review.tabs = [yours] if state.is_all_red else [missed, yours]
    review.facts = {"Red tiles": str(len(state.red)), "Moves": str(state.turns)}
    turns: list[tuple[State, Turn]] = []
    for before, move, after, texts in history:
        if isinstance(move, Turn):
            turns.append((before, move))
        elif isinstance(move, Claimed):
            turns[-1:] = [(board, after.last) for board, _ in turns[-1:]]
        if turns and after.last:
            yours.notes += [
                Note(word.text.upper(), "" if state.is_all_red else str(word.points), *turns[-1], word.text)
                for word in after.last.words
                if word.text in texts
            ]
        yield
    if not turns:
        return

    for number, (before, turn) in enumerate([] if state.is_all_red else turns, start=1):
        review.verdict = f"Looking at move {number} of {len(turns)}…"
        best = yield from bot_turn(before, lexicon)
        if best and (loss := total(best.words) - total(turn.words)) > 0:
            word = max(best.words, key=lambda word: word.points).text
            missed.notes.append(Note(f"Move {number}", f"+{loss}", before, best, word, aside=_named(best)))
            missed.notes.sort(key=lambda note: -int(note.figure))
            # A move that goes on being missed is shown once, where it cost most.
            dearest = {note.move: note for note in reversed(missed.notes)}
            missed.notes[:] = [note for note in missed.notes if dearest[note.move] is note][:MOVES_SHOWN]

    review.verdict = "Working out par…"
    par = replace(turns[0][0], player_judges=False)
    # A game of Score that was ended early is held to a par with no more tiles than it used.
    tiles = len(CELLS) if state.is_all_red or state.is_played_out else len(state.red)
    while not rules.is_over(par) and len(par.red) < tiles and (move := (yield from bot_turn(par, lexicon))):
        par, _ = rules.apply(par, move)
    if state.is_all_red:
        review.facts["Par, in moves"] = str(par.turns) if len(par.red) == len(CELLS) else "–"
        review.verdict = f"{len(state.red)} tiles red. Deal with J, Q, X and Z early."
    else:
        review.facts["Par"] = f"{par.score:,}"
        review.verdict = f"{100 * state.score // max(par.score, 1)}% of par, from a bot that tries every move"
