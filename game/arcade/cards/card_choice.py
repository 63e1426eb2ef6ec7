"""Which of a game's missed words are worth learning."""

from collections.abc import Callable, Sequence

from game.core.jobs import Job
from lexicon import Lexicon
from lexicon.definitions import Dictionary, Meaning
from lexicon.language import Language, english

SHORTEST = 4  # the most familiar words of all are short ones that nobody needs to learn
LONG_ENOUGH = 8  # letters. A longer word is no better a card, and is harder to plant
EVERYDAY = 7  # the familiarity of ALSO and LEAST, which nobody needs to be taught
SHORTEST_CLUE = 2  # words
NO_PART_OF_SPEECH = "w"  # such as THAT and WITH, whose meanings make poor clues


def by_worth(words: Sequence[str], lexicon: Lexicon) -> Job[list[str]]:
    """The best cards first. A letter more counts for two steps of familiarity."""
    worth = {}
    for word in sorted(words):
        if (familiarity := lexicon.familiarity(word)) < EVERYDAY:
            worth[word] = 2 * min(len(word), LONG_ENOUGH) + familiarity
        yield
    return sorted(worth, key=lambda word: -worth[word])


def worth_learning(
    missed: Sequence[str],
    found: Sequence[str],
    count: int,
    is_new: Callable[[str], bool],
    language: Language | None = None,
) -> Job[list[str]]:
    """The first `count` that would teach something."""
    dictionary = (language or english()).dictionary
    chosen: list[str] = []
    for word in missed:
        if len(chosen) >= count:
            break
        if len(word) >= SHORTEST and is_new(word):
            meanings = dictionary.define(word)
            if _makes_a_clue(word, meanings) and not any(
                _is_kin(word, each, dictionary) for each in (*found, *chosen)
            ):
                chosen.append(word)
            yield
    return chosen


def _makes_a_clue(word: str, meanings: list[Meaning]) -> bool:
    """An inflection has only its base's meaning, and the base makes the better card."""
    if not meanings or meanings[0].form:
        return False
    part, gloss = meanings[0].senses[0]
    return part != NO_PART_OF_SPEECH and sum(word not in each for each in gloss.split()) >= SHORTEST_CLUE


def _is_kin(word: str, other: str, dictionary: Dictionary) -> bool:
    """Whether one is the other with an inflection on its end, as TEARS is to TEAR."""
    shorter, longer = sorted((word, other), key=len)
    return longer.startswith(shorter) and any(meaning.form for meaning in dictionary.define(longer))
