"""Hints and the review, for the cube games."""

from collections import Counter
from collections.abc import Iterator

from game.core.jobs import Job, ask_each, sift
from game.core.parts.coaching import Hint, Missed, Note, Review, ReviewTab, Tally, first_half
from game.core.rules import Played
from game.core.words.spelling import as_shown
from game.i18n import N_, tr
from game.modes.cubes.board import letters_on, spell
from game.modes.cubes.bot import next_chain
from game.modes.cubes.rules import CubeRules, State
from lexicon import Lexicon
from lexicon.base import COMMON

# By the percentage of the board's common words found, so that a poor board does not mean a poor rank.
RANKS = {
    0: N_("Warming up"),
    5: N_("Word spotter"),
    12: N_("Word hunter"),
    22: N_("Wordsmith"),
    35: N_("Word wizard"),
    50: N_("Lexicographer"),
    75: N_("Walking dictionary"),
}
LONG = 7


def hints(rules: CubeRules, state: State, lexicon: Lexicon) -> Job[list[Hint]]:
    path = yield from next_chain(rules, state, lexicon)
    if path is None:
        return []
    word = spell(state.faces, path).upper()
    half = path[: first_half([letters_on(state.faces[cube]) for cube in path], lexicon)]
    return [
        Hint(tr("A word of {count} letters starts here", count=len(word)), path[:1]),
        Hint(
            tr(
                "It begins {letters}, and has {count} letters",
                letters=spell(state.faces, half).upper(),
                count=len(word),
            ),
            half,
        ),
        Hint(tr("The word is {word}", word=word), path),
    ]


def missed_words(rules: CubeRules, state: State, history: Iterator[Played], lexicon: Lexicon) -> Job[Missed]:
    return Missed({*(yield from rules.words(state, lexicon))}, is_whole=True)


def coach(
    rules: CubeRules, review: Review, state: State, history: Iterator[Played], lexicon: Lexicon
) -> Job[None]:
    found = {word.text: word for word in state.found}
    polite = yield from sift(lexicon.is_polite, sorted((yield from rules.words(state, lexicon))))
    words = {*polite, *found}
    familiarity = yield from ask_each(lexicon.familiarity, sorted(words))
    common = {word for word in words if familiarity[word] >= COMMON}

    share = len(common.intersection(found)) / max(len(common), 1)
    percent = 100 if share == 1 else min(round(100 * share), 99)
    rank = tr(RANKS[max(floor for floor in RANKS if floor <= percent)])
    review.verdict = tr("{rank}: {percent}% of the common words", rank=rank, percent=percent)
    if words and words == set(found):
        review.verdict = tr("A perfect board: every word found")
    elif percent == 100:
        review.verdict = tr("Board cleared: every common word found")
    there, got = (
        Counter(min(len(word), LONG) for word in each) for each in (common, common.intersection(found))
    )
    review.tallies = [
        Tally(f"{length}+" if length == LONG else str(length), got[length], there[length])
        for length in range(state.shortest, LONG + 1)
    ]
    titles = (tr("Missed"), tr("Found {count}", count=len(found)), tr("All {count}", count=len(words)))
    missed, played, every = review.tabs = [ReviewTab(title, tr("MOST FAMILIAR FIRST")) for title in titles]
    yield
    for text in sorted(words, key=lambda word: (-familiarity[word], -len(word), word)):
        word = found.get(text) or rules.word_on(state, rules.path_of(state, text))
        note = Note(
            as_shown(text, lexicon.language),
            str(word.points),
            state,
            word,
            text,
            is_dim=text not in common,
            is_ticked=text in found,
        )
        (played if text in found else missed).notes.append(note)
        every.notes.append(note)
        yield
