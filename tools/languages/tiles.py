"""First drafts of a language's dice and tiles, and a measure of the boards that dice give."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random

from game.core.jobs import finish
from game.modes.cubes.solver import find_words
from lexicon import Language

FACES = 6
BAG_SIZE = 98
LONGEST_COUNTED = 7  # boards seldom hold longer words, whose endings would skew the counts
# The least share of all letters that earns each value.
SWAP_VALUES = {1: 0.04, 2: 0.028, 3: 0.018, 4: 0.009, 5: 0.006, 8: 0.003, 10: 0.0}
RACK_VALUES = {1: 0.04, 5: 0.009, 10: 0.0}


def letter_shares(language: Language) -> dict[str, float]:
    lexicon = language.lexicon
    words = (word for word in lexicon.starting_with("") if len(word) <= LONGEST_COUNTED)
    counts = Counter("".join(filter(lexicon.is_common, words)))
    return {letter: counts[letter] / counts.total() for letter in language.alphabet}


def apportion(shares: Mapping[str, float], total: int) -> dict[str, int]:
    """One of every letter, and each further one to the letter that is furthest below its share."""
    counts = dict.fromkeys(shares, 1)
    for _ in range(total - len(counts)):
        counts[max(counts, key=lambda letter: shares[letter] * total - counts[letter])] += 1
    return counts


def propose_dice(shares: Mapping[str, float], vowels: str, count: int, seed: int) -> str:
    """Vowels are kept together, which steadies their number on a board. So are the rarest letters."""
    faces = [letter for letter, times in apportion(shares, count * FACES).items() for _ in range(times)]
    Random(seed).shuffle(faces)
    faces.sort(key=lambda letter: (letter in vowels, shares[letter] > RACK_VALUES[5]))
    dice = ("".join(sorted(faces[start : start + FACES])) for start in range(0, len(faces), FACES))
    return " ".join(sorted(dice))


def common_words_on_boards(language: Language, dice: str, boards: int, reuse: bool = False) -> list[set[str]]:
    """On unfiltered boards, and the same ones each time."""
    rng, lexicon, cubes = Random(0), language.lexicon, dice.lower().split()
    dealt = ("".join(map(rng.choice, rng.sample(cubes, len(cubes)))) for _ in range(boards))
    return [set(filter(lexicon.is_common, finish(find_words(faces, lexicon, reuse)))) for faces in dealt]


def proposal(language: Language) -> Iterable[str]:
    """Lines for language.toml."""
    shares = letter_shares(language)
    yield "[dice]"
    for seed, (name, count) in enumerate({"bloggle": 16, "loggle": 16, "large": 25}.items()):
        yield f'{name} = "{propose_dice(shares, language.vowels, count, seed).upper()}"'
    bag = " ".join(f"{letter.upper()}{count}" for letter, count in apportion(shares, BAG_SIZE).items())
    yield f'\n[tiles]\nbag = "{bag}"'
    for name, steps in {"swap_values": SWAP_VALUES, "rack_values": RACK_VALUES}.items():
        letters = dict.fromkeys(steps, "")
        for letter, share in shares.items():
            letters[next(value for value, least in steps.items() if share >= least)] += letter
        fields = ", ".join(f'{value} = "{each}"' for value, each in letters.items() if each)
        yield f"{name} = {{ {fields} }}"
