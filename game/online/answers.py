"""What a look-up can come to: yes, no, or could not check."""

from typing import TypeAlias

from game.frozen import frozen
from lexicon.definitions import Sense

TIMEOUT_SECONDS = 5.0


@frozen
class Unchecked:
    """Not the same as "not a word", and never remembered."""

    why: str
    retry_after: int = 0


Answer: TypeAlias = bool | Unchecked
Reply: TypeAlias = list[Sense] | Unchecked  # with no senses, it is not a word
