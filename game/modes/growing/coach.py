"""Hints and the review, for Growing Words."""

from collections.abc import Iterator
from itertools import groupby

from game.core.jobs import Job
from game.core.parts.coaching import Hint, Note, Review, ReviewTab
from game.core.rules import Played, Stop
from game.core.words.letters import EMPTY
from game.core.words.spelling import as_shown
from game.i18n import numeral, tr, tr_n
from game.modes.growing.bot import best_plan, step_towards
from game.modes.growing.rules import Carry, GrowingRules, State
from lexicon import Lexicon


def hints(state: State, lexicon: Lexicon) -> Job[list[Hint]]:
    plan = yield from best_plan(state)
    word, move = plan.word.upper(), step_towards(plan, state.plot)
    if isinstance(move, Carry):
        answer = Hint(
            tr(
                "For {word}, move this {letter} to the empty cell",
                word=word,
                letter=state.plot[move.origin].upper(),
            ),
            (move.origin, move.cell),
        )
    else:
        answer = Hint(tr("{word} needs a letter that has not come up. Skip a turn.", word=word))
    return [
        Hint(tr("{word} is the nearest word", word=word), plan.letters_at_hand(state.plot)),
        Hint(tr("Build {word} here", word=word), tuple(plan.run.cells)),
        answer,
    ]


def coach(
    rules: GrowingRules, review: Review, state: State, history: Iterator[Played], lexicon: Lexicon
) -> Job[None]:
    levels, yours = review.tabs = [
        ReviewTab(tr("Levels"), tr("TURNS FOR EACH WORD")),
        ReviewTab(tr("Your words"), tr("IN THE ORDER PLAYED")),
    ]
    review.facts = {tr("Levels cleared"): str(state.level - bool(state.remaining))}
    my_turns = my_words = 0
    for level, moves in groupby(
        (each for each in history if each.move != Stop()), lambda each: each.before.level
    ):
        played = []
        for each in moves:
            played.append(each)
            yours.notes += [
                Note(as_shown(word, lexicon.language), "", each.before, each.move, word)
                for word in each.words
            ]
            yield
        words = sum(len(each.words) for each in played)
        my_turns, my_words = my_turns + len(played), my_words + words
        pace = yield from _bot_pace(rules, played[0].before)
        levels.notes.append(
            Note(
                tr("Level {level}", level=level),
                tr("you {pace}", pace=_pace(len(played), words)),
                played[-1].after if played[-1].after.level == level else played[-1].before,
                aside=tr("bot {pace}", pace=pace),
            )
        )
    review.facts |= {tr("Words"): numeral(my_words), tr("Turns a word"): _pace(my_turns, my_words)}
    review.verdict = _verdict(state)


def _verdict(state: State) -> str:
    if state.is_won:
        free = state.plot.count(EMPTY)
        return tr_n("You won with {count} cell to spare", "You won with {count} cells to spare", free)
    if state.is_brisk and state.level == state.last_level:
        return tr_n("Only {count} word from a win", "Only {count} words from a win", len(state.remaining))
    return tr("Build on letters that already stand in line")


def _bot_pace(rules: GrowingRules, opening: State) -> Job[str]:
    """From the same opening of the same level."""
    state, turns = opening, 0
    while state.level == opening.level and not rules.is_over(state):
        state, _ = rules.apply(state, step_towards((yield from best_plan(state)), state.plot))
        turns += 1
    left = state.remaining if state.level == opening.level else ()
    return _pace(turns, len(opening.listed) - len(left))


def _pace(turns: int, words: int) -> str:
    return numeral(turns / words, ".1f") if words else "–"
