"""Hints and the review, for Letter Swap."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.jobs import Job
from game.core.parts.coaching import Hint, Note, Review, ReviewTab
from game.core.rules import Played
from game.core.words.spelling import as_shown
from game.i18n import numeral, tr, tr_n
from game.modes.swap.board import CELLS, State, Turn
from game.modes.swap.bot import bot_turn, next_claim
from game.modes.swap.finder import Vocabulary, finder_for
from game.modes.swap.rules import Claimed, SwapRules
from game.modes.swap.scoring import best_words, total
from lexicon import Lexicon

MOVES_SHOWN = 9


def _named(turn: Turn) -> str:
    return ", ".join(word.text.upper() for word in turn.words)


def hints(state: State, lexicon: Lexicon) -> Job[list[Hint]]:
    if claimed := next_claim(state, lexicon):
        return _hints_to_claim(claimed)
    turn = yield from bot_turn(state, lexicon)
    if turn is None:
        return []
    points = total(turn.words)
    if state.finds_words:  # the rare words that the game will find are paid too
        points = total(best_words(state, turn.pair, finder_for(lexicon, Vocabulary.UNHIDDEN), lexicon))
    words = _named(turn)
    nudge = (
        tr("This tile can make a word")
        if state.is_all_red
        else tr("This tile can score {points}", points=points)
    )
    is_a_mark = turn.first == turn.second
    answer = (
        tr("Mark it for {words}", words=words) if is_a_mark else tr("Swap these two for {words}", words=words)
    )
    return [
        Hint(nudge, turn.pair[:1]),
        Hint(tr("It can help to make {words}", words=words), turn.pair[:1]),
        Hint(answer, turn.pair),
    ]


def _hints_to_claim(claimed: Claimed) -> list[Hint]:
    word, cells = claimed.word.text.upper(), tuple(claimed.word.run.cells)
    gain = claimed.word.points - total(claimed.displaced)
    return [
        Hint(tr("A word to claim begins here"), cells[:1]),
        Hint(tr("Claim {word} for {points}", word=word, points=gain), cells),
    ]


def coach(
    rules: SwapRules, review: Review, state: State, history: Iterator[Played], lexicon: Lexicon
) -> Job[None]:
    missed = ReviewTab(tr("Missed"), tr("WHERE MOST POINTS WERE MISSED"))
    yours = ReviewTab(tr("Your words"), tr("IN THE ORDER PLAYED"))
    review.tabs = [yours] if state.is_all_red else [missed, yours]
    review.facts = {tr("Red tiles"): str(len(state.red)), tr("Moves"): str(state.turns)}
    if state.player_claims:
        review.facts[tr("Wrong claims")] = str(state.misses)
    turns: list[tuple[State, Turn]] = []
    for played in history:
        before, move, after, _ = played
        if isinstance(move, Turn):
            turns.append((before, move))
        elif isinstance(move, Claimed):
            turns[-1:] = [(board, after.last) for board, _ in turns[-1:]]
        if turns and after.last:
            yours.notes += [
                Note(
                    as_shown(word.text, lexicon.language),
                    "" if state.is_all_red else str(word.points),
                    *turns[-1],
                    word.text,
                )
                for word in after.last.words
                if word.text in played.words
            ]
        yield
    if not turns:
        return

    losses: dict[Turn, tuple[int, int, Note]] = {}
    for number, (before, turn) in enumerate([] if state.is_all_red else turns, start=1):
        review.verdict = tr("Looking at move {number} of {count}…", number=number, count=len(turns))
        best = yield from bot_turn(before, lexicon)
        if best and (loss := total(best.words) - total(turn.words)) > 0:
            word = max(best.words, key=lambda word: word.points).text
            note = Note(
                tr("Move {number}", number=number), f"+{loss}", before, best, word, aside=_named(best)
            )
            # A move that goes on being missed is shown once, where it cost most.
            if best not in losses or loss > losses[best][0]:
                losses[best] = (loss, -number, note)
            missed.notes[:] = [note for *_, note in sorted(losses.values(), reverse=True)[:MOVES_SHOWN]]

    review.verdict = tr("Working out par…")
    par = replace(turns[0][0], player_judges=False, player_claims=False)
    # A game of Score that was ended early is held to a par with no more tiles than it used.
    tiles = len(CELLS) if state.is_all_red or state.is_played_out else len(state.red)
    while not rules.is_over(par) and len(par.red) < tiles and (move := (yield from bot_turn(par, lexicon))):
        par, _ = rules.apply(par, move)
    if state.is_all_red:
        review.facts[tr("Par, in moves")] = str(par.turns) if len(par.red) == len(CELLS) else "–"
        values = lexicon.language.swap_values
        a, b, c, d = sorted(map(str.upper, sorted(values, key=values.__getitem__)[-4:]))
        review.verdict = tr_n(
            "{count} tile red. Deal with {a}, {b}, {c} and {d} early.",
            "{count} tiles red. Deal with {a}, {b}, {c} and {d} early.",
            len(state.red),
            a=a,
            b=b,
            c=c,
            d=d,
        )
    else:
        review.facts[tr("Par")] = numeral(par.score)
        review.verdict = tr(
            "{percent}% of par, from a bot that tries every move",
            percent=100 * state.score // max(par.score, 1),
        )
