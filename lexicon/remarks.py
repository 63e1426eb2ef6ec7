"""What the player is told about lines that were passed over, or could be read in two ways."""

from dataclasses import dataclass, field
from enum import Enum

from lexicon.base import MAX_LETTERS
from lexicon.messages import N_, tr_n

LINES_NAMED = 5


class Remark(Enum):
    """Each has a sentence for one line, and one for several."""

    NO_WORD = (
        N_("{file}: line {lines} holds no usable word."),
        N_("{file}: {count} lines hold no usable word: {lines}."),
    )
    SEVERAL_WORDS = (
        N_("{file}: line {lines} is passed over as a phrase or a title."),
        N_("{file}: {count} lines are passed over as phrases or titles: {lines}."),
    )
    TOO_LONG = (
        N_("{file}: line {lines} has a word of over {letters} letters, which is left out."),
        N_("{file}: {count} lines have words of over {letters} letters, which are left out: {lines}."),
    )
    NAME = (
        N_("{file}: line {lines} is left out as a name."),
        N_("{file}: {count} lines are left out as names: {lines}."),
    )
    HEADER = (
        N_("{file}: line {lines} is taken as a header, not as words."),
        N_("{file}: {count} lines are taken as headers, not as words: {lines}."),
    )
    NOT_HEADER = (
        N_("{file}: line {lines} is taken as a word, not as a header."),
        N_("{file}: {count} lines are taken as words, not as headers: {lines}."),
    )
    FIRST_WORD = (
        N_("{file}: only the first word of line {lines} is taken."),
        N_("{file}: only the first word is taken from {count} lines: {lines}."),
    )
    EVERY_WORD = (
        N_("{file}: every word of line {lines} is taken."),
        N_("{file}: every word is taken from {count} lines: {lines}."),
    )
    DASH_AS_BULLET = (
        N_("{file}: the dash on line {lines} is taken as a bullet, not as a ban."),
        N_("{file}: the dash is taken as a bullet, not as a ban, on {count} lines: {lines}."),
    )
    DASH_AS_BAN = (
        N_("{file}: the dash on line {lines} is taken as a ban, not as a bullet."),
        N_("{file}: the dash is taken as a ban, not as a bullet, on {count} lines: {lines}."),
    )
    AFFIXES = (
        N_("{file}: the affixes on line {lines} are not expanded."),
        N_("{file}: affixes are not expanded on {count} lines: {lines}."),
    )
    WINDOWS_1252 = (
        N_("{file}: line {lines} is not UTF-8, and is read as Windows-1252."),
        N_("{file}: {count} lines are not UTF-8, and are read as Windows-1252: {lines}."),
    )


@dataclass
class Lines:
    """How many there are, and the numbers of the first few."""

    count: int = 0
    first: list[int] = field(default_factory=list)

    def add(self, number: int) -> None:
        self.count += 1
        if self.count <= LINES_NAMED:
            self.first.append(number)


def notice(remark: Remark, lines: Lines, file: str) -> str:
    numbers = [str(number) for number in lines.first]
    if lines.count > len(numbers):
        numbers.append("...")
    for_one, for_several = remark.value
    return tr_n(for_one, for_several, lines.count, file=file, lines=", ".join(numbers), letters=MAX_LETTERS)
