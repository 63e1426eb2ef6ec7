"""Hints and the review, for Prolixity."""

from collections.abc import Iterator

from game.core.jobs import Job, first
from game.core.parts.coaching import Hint, Missed, Note, Review, ReviewTab, first_half
from game.core.rules import Played, language_in
from game.core.words.spelling import as_shown
from game.i18n import numeral, tr, tr_n
from game.modes.prolixity.bot import best_common_word, best_first
from game.modes.prolixity.rules import State, Word, points_for, slots_for
from lexicon import Lexicon


def hints(state: State, lexicon: Lexicon) -> Job[list[Hint]]:
    word = yield from best_common_word(state.rack, lexicon)
    if word is None:
        return [Hint(tr("This rack spells no common word. Redraw it."))]
    slots, half = slots_for(word, state.rack), first_half(word, lexicon)
    return [
        Hint(
            tr(
                "A word of {count} letters, worth {points}, starts with {letter}",
                count=len(word),
                points=points_for(word, lexicon.language),
                letter=word[0].upper(),
            ),
            slots[:1],
        ),
        Hint(tr("It begins {letters}, and uses these tiles", letters=word[:half].upper()), slots),
        Hint(tr("The word is {word}", word=word.upper()), slots),
    ]


def missed_words(state: State, history: Iterator[Played], lexicon: Lexicon) -> Job[Missed]:
    """The best common word of each rack, where it would have beaten the word played."""
    words = set()
    for before, move, _, _ in history:
        yield
        if isinstance(move, Word):
            best = yield from best_common_word(before.rack, lexicon)
            if best and points_for(best, lexicon.language) > move.points:
                words.add(best)
    return Missed(words)


def coach(review: Review, state: State, history: Iterator[Played], lexicon: Lexicon) -> Job[None]:
    common, every, yours = review.tabs = [
        ReviewTab(tr("Common"), tr("YOURS AND THE COMMON BEST")),
        ReviewTab(tr("Any word"), tr("YOURS AND THE BEST OF ALL")),
        ReviewTab(tr("Yours"), tr("IN THE ORDER PLAYED")),
    ]
    review.facts = {tr("Level"): str(state.level), tr("Words"): numeral(state.words)}
    if state.ranked_total is not None:
        review.facts[tr("After {count} words", count=state.ranked_after)] = numeral(state.ranked_total)
    for before, move, _, _ in history:
        yield
        if not isinstance(move, Word):
            continue
        words = yield from best_first(before.rack, lexicon)
        for tab, counts in ((common, lexicon.is_common), (every, lexicon.is_polite)):
            tab.notes.append(_beside_the_best(move, before, (yield from first(counts, words)) or ""))
        yours.notes.append(
            Note(as_shown(move.text, lexicon.language), str(move.points), before, move, move.text)
        )
    if matched := sum(note.is_ticked for note in common.notes):
        review.verdict = tr_n(
            "You matched or beat the best common word on {matched} of {count} rack",
            "You matched or beat the best common word on {matched} of {count} racks",
            state.words,
            matched=matched,
        )
    elif state.words:
        review.verdict = tr("Length multiplies: see what each rack was hiding")


def _beside_the_best(move: Word, before: State, text: str) -> Note:
    language = language_in(before)
    mine = f"{as_shown(move.text, language)} {move.points}"
    if points_for(text, language) <= move.points:
        return Note(mine, "", before, move, move.text, is_ticked=True)
    best = Word(text, slots_for(text, before.rack), points_for(text, language))
    return Note(mine, str(best.points), before, best, text, aside=as_shown(text, language))
