"""Hints and the review, for Prolixity."""

from collections.abc import Iterator

from game.core.coaching import Hint, Note, Played, Review, ReviewTab, first_half
from game.core.jobs import Job
from game.modes.prolixity.bot import best_common_word
from game.modes.prolixity.rules import State, Word, points_for, slots_for
from lexicon import Lexicon


def hints(state: State, lexicon: Lexicon) -> Job[list[Hint]]:
    word = yield from best_common_word(state.rack, lexicon)
    if word is None:
        return [Hint("This rack spells no everyday word. Redraw it.")]
    slots, half = slots_for(word, state.rack), first_half(word, lexicon)
    return [
        Hint(
            f"A word of {len(word)} letters, worth {points_for(word)}, starts with {word[0].upper()}",
            slots[:1],
        ),
        Hint(f"It begins {word[:half].upper()}, and uses these tiles", slots),
        Hint(f"The word is {word.upper()}", slots),
    ]


def coach(review: Review, state: State, history: Iterator[Played], lexicon: Lexicon) -> Job[None]:
    turns, yours = review.tabs = [
        ReviewTab("Each turn", "YOUR WORD, AND THE BEST"),
        ReviewTab("Your words", "IN THE ORDER PLAYED"),
    ]
    review.facts = {"Level": str(state.level), "Words": f"{state.words:,}"}
    if state.ranked_total is not None:
        review.facts[f"After {state.ranked_after} words"] = f"{state.ranked_total:,}"
    matched = 0
    for before, move, _, _ in history:
        yield
        if not isinstance(move, Word):
            continue
        text = yield from best_common_word(before.rack, lexicon)
        best = Word(text, slots_for(text, before.rack), points_for(text)) if text else move
        mine = f"{move.text.upper()} {move.points}"
        if best.points > move.points:
            turns.notes.append(Note(mine, str(best.points), before, best, best.text, aside=best.text.upper()))
        else:
            turns.notes.append(Note(mine, "", before, move, move.text, is_ticked=True))
            matched += 1
        yours.notes.append(Note(move.text.upper(), str(move.points), before, move, move.text))
    if matched:
        review.verdict = f"You matched or beat the best common word on {matched} of {state.words} racks"
    elif state.words:
        review.verdict = "Length multiplies: see what each rack was hiding"
