"""The keepers of the floors. Each has a twist, and a face in `assets/sprites/keepers/<id>.svg`."""

from collections.abc import Callable

from game.activities.run.effects import VOWEL, Effect, plus_tickets, spelt, times_mult, voids
from game.activities.run.letter_sets import is_offered, listed
from game.activities.run.tally import Tally
from game.frozen import frozen
from game.i18n import N_, tr
from lexicon import Language


@frozen
class Keeper:
    """Its name and its twist are marked with N_. A run is saved with its id, so never change or drop one."""

    id: str
    name: str
    twist: str
    effect: Effect | None = None  # on each word, before the charms
    sends_to_sleep: Callable[[int], int] | None = None  # a slot, from the number of charms held
    extra_moves: int = 0
    letter_value: Callable[[bool, int], int] | None = None  # from whether it is a vowel, and its usual value
    letter_set: str = ""  # the one that its twist lists as {letters}

    def text(self, language: Language) -> str:
        return tr(self.twist, letters=listed(self.letter_set, language))

    def is_offered(self, language: Language) -> bool:
        return is_offered(self.id, self.letter_set, language)


def _is_no_longer(tally: Tally) -> bool:
    return any(len(tally.word) <= len(last) for last in tally.earlier[-1:])


def _begins_alike(tally: Tally) -> bool:
    return any(word[0] == tally.word[0] for word in tally.earlier)


_ALL = (
    Keeper(
        "pedant",
        N_("The Pedant"),
        N_("No word ending in {letters} scores"),
        voids(spelt("[<pedant>]$")),
        letter_set="pedant",
    ),
    Keeper(
        "climber",
        N_("The Climber"),
        N_("A word no longer than the last scores half"),
        times_mult(0.5, _is_no_longer),
    ),
    Keeper("sandman", N_("The Sandman"), N_("Your first charm is asleep"), sends_to_sleep=lambda held: 0),
    Keeper(
        "night-owl",
        N_("The Night Porter"),
        N_("Your last charm is asleep"),
        sends_to_sleep=lambda held: held - 1,
    ),
    Keeper("giant", N_("The Giant"), N_("No word of 3 letters scores"), voids(spelt("^...$"))),
    Keeper("barber", N_("The Barber"), N_("No word of more than 5 letters scores"), voids(spelt("^.{6,}"))),
    Keeper(
        "mime",
        N_("The Mime"),
        N_("Vowels are worth nothing"),
        letter_value=lambda is_vowel, usual: 0 if is_vowel else usual,
    ),
    Keeper(
        "leveller", N_("The Leveller"), N_("Every letter is worth 1"), letter_value=lambda is_vowel, usual: 1
    ),
    Keeper(
        "collector",
        N_("The Collector"),
        N_("No two words may begin with the same letter"),
        voids(_begins_alike),
    ),
    Keeper(
        "thief",
        N_("The Thief"),
        N_("Each {letters} halves the mult"),
        times_mult(0.5, spelt("[<thief>]")),
        letter_set="thief",
    ),
    Keeper(
        "taxman",
        N_("The Taxman"),
        N_("Each word costs a ticket"),
        plus_tickets(-1, lambda tally: tally.run.tickets > 0),
    ),
    Keeper("hare", N_("The Hare"), N_("You get one play fewer than usual"), extra_moves=-1),
    Keeper("doorman", N_("The Doorman"), N_("No word ending in a vowel scores"), voids(spelt(f"{VOWEL}$"))),
)
KEEPERS = {keeper.id: keeper for keeper in _ALL}
