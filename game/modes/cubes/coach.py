"""Hints and the review, for the cube games."""

from collections import Counter
from collections.abc import Iterator

from game.core.coaching import Hint, Note, Played, Review, ReviewTab, Tally, first_half
from game.core.jobs import Job
from game.modes.cubes.board import letters_on, spell
from game.modes.cubes.bot import next_chain
from game.modes.cubes.rules import CubeRules, State
from lexicon import Lexicon

# By the percentage of the board's common words found, so that a poor board does not mean a poor rank.
RANKS = {
    0: "Warming up",
    5: "Word spotter",
    12: "Word hunter",
    22: "Wordsmith",
    35: "Word wizard",
    50: "Lexicographer",
    75: "Walking dictionary",
}
LONG = 7


def hints(rules: CubeRules, state: State, lexicon: Lexicon) -> Job[list[Hint]]:
    path = yield from next_chain(rules, state, lexicon)
    if path is None:
        return []
    word = spell(state.faces, path).upper()
    half = path[: first_half([letters_on(state.faces[cube]) for cube in path], lexicon)]
    return [
        Hint(f"A word of {len(word)} letters starts here", path[:1]),
        Hint(f"It begins {spell(state.faces, half).upper()}, and has {len(word)} letters", half),
        Hint(f"The word is {word}", path),
    ]


def coach(
    rules: CubeRules, review: Review, state: State, history: Iterator[Played], lexicon: Lexicon
) -> Job[None]:
    found = {word.text: word for word in state.found}
    words = {word for word in (yield from rules.words(state, lexicon)) if not lexicon.is_hidden(word)} | set(
        found
    )
    common = set(filter(lexicon.is_common, words))

    percent = 100 * len(common.intersection(found)) // max(len(common), 1)
    review.verdict = (
        f"{RANKS[max(floor for floor in RANKS if floor <= percent)]}: {percent}% of the common words"
    )
    there, got = (
        Counter(min(len(word), LONG) for word in each) for each in (common, common.intersection(found))
    )
    review.tallies = [
        Tally(f"{length}{'+' * (length == LONG)}", got[length], there[length])
        for length in range(state.shortest, LONG + 1)
    ]
    titles = ("Missed", f"Found {len(found)}", f"All {len(words)}")
    missed, played, every = review.tabs = [ReviewTab(title, "COMMON WORDS FIRST") for title in titles]
    for text in sorted(words, key=lambda word: (word not in common, -len(word), word)):
        word = found.get(text) or rules.word_on(state, rules.path_of(state, text))
        note = Note(
            text.upper(),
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
