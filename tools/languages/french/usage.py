"""How much each French word is used, and in which of its readings."""

from collections import defaultdict
from math import log10

from wordfreq import get_frequency_dict

from tools.languages.french.sources import Reading, untied
from tools.languages.words import COMMON_FROM, INFLECTION_COMMON_FROM

# On the Zipf scale. A verb is spread over forty forms, so a form is judged with its base.
ENOUGH_USE = 2.5
ENOUGH_WITH_AN_EVERYDAY_BASE, EVERYDAY_BASE = 2.0, 3.5
ENOUGH_FOR_A_SHORT_BASE = 3.0  # short oddities turn up on board after board
ENOUGH_FOR_A_LITERARY_TENSE = 3.6
NAME_ALLOWANCE = 0.7  # wordfreq ignores case, so a name lends its count to a word. Lexique's count caps it
SPOKEN_TENSES = ("infi", "ppre", "ppas", "ipre", "iimp", "ifut", "cond", "spre", "impe")


def _zipf(per_million: float) -> float:
    return 3 + log10(max(per_million, 0.001))


class Usage:
    def __init__(self, tags: dict[Reading, str], uses: dict[Reading, float]) -> None:
        self._tags, self._uses = tags, uses
        self._online = get_frequency_dict("fr", "large")
        self._of_spelling: dict[str, float] = defaultdict(float)
        self._of_base: dict[tuple[str, str], float] = defaultdict(float)
        for (spelling, base, part), count in uses.items():
            self._of_spelling[spelling] += count
            self._of_base[base, part] += count
        self.readings: dict[str, list[Reading]] = defaultdict(list)  # by spelling, the likeliest first
        for reading in sorted(tags, key=lambda each: (-self.weight(each), each)):
            self.readings[reading.spelling].append(reading)

    def weight(self, reading: Reading) -> float:
        """Uses in a million. Where Lexique has not met the reading, its base's use breaks ties."""
        spelling, base = untied(reading.spelling), untied(reading.base)
        counted = self._uses.get(Reading(spelling, base, reading.part), 0)
        if reading.part == "w":  # Lexique calls many of these adjectives
            counted = counted or self._uses.get(Reading(spelling, base, "a"), 0)
        return counted + self._of_base[base, reading.part] / 1_000_000

    def of_base(self, reading: Reading) -> float:
        """Uses in a million of all its base's forms."""
        return max(self._of_base[untied(reading.base), reading.part], self.weight(reading))

    def zipf(self, spelling: str) -> float:
        """Moved to the side of the builder's thresholds on which the word belongs."""
        online = 9 + log10(self._online.get(spelling, 1e-9))
        use = min(online, _zipf(self._of_spelling[untied(spelling)]) + NAME_ALLOWANCE)
        if any(self._is_known(each, use) for each in self.readings.get(spelling, ())):
            return max(use, COMMON_FROM)
        return INFLECTION_COMMON_FROM - 0.01 if use >= INFLECTION_COMMON_FROM else use

    def _is_known(self, reading: Reading, use: float) -> bool:
        of_base = _zipf(self.of_base(reading))
        if of_base < (ENOUGH_FOR_A_SHORT_BASE if len(reading.spelling) <= 4 else ENOUGH_USE):
            return False
        if reading.part == "v" and not any(tense in self._tags[reading] for tense in SPOKEN_TENSES):
            return use >= ENOUGH_FOR_A_LITERARY_TENSE
        return use >= (ENOUGH_WITH_AN_EVERYDAY_BASE if of_base >= EVERYDAY_BASE else ENOUGH_USE)
