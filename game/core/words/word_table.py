"""Words of one length. A set of them has a bit for each, so a pattern takes one `&` a letter."""

from collections.abc import Iterable, Iterator
from copy import copy

from game.core.jobs import Job
from game.core.words.letters import BLANK


class WordTable:
    def __init__(self, length: int) -> None:
        self.length = length
        self.having: list[dict[str, int]] = []  # by position, and then by letter or blank
        self.allowed = -1  # every bit, unless some words are banned
        self._words = ""  # end to end

    def add(self, word: str) -> None:
        self._words += word

    def fill(self, alphabet: str) -> Job[None]:
        """Once every word has been added."""
        for position in range(self.length):
            column = self._words[position :: self.length][::-1]
            having = {BLANK: (1 << len(column)) - 1}
            for letter in alphabet:
                digits = {ord(each): "01"[each == letter] for each in alphabet}
                having[letter] = int("0" + column.translate(digits), 2)
                yield
            self.having.append(having)

    def without(self, banned: Iterable[str]) -> Job["WordTable"]:
        """It shares this table's memory."""
        table = copy(self)
        for word in banned:
            if len(word) == self.length:
                table.allowed &= ~self._bits(word)
            yield
        return table

    def fitting(self, pattern: str) -> Iterator[str]:
        bits = self._bits(pattern)
        while bits:
            index = bits.bit_length() - 1
            bits ^= 1 << index
            yield self._words[index * self.length : (index + 1) * self.length]

    def _bits(self, pattern: str) -> int:
        bits = self.allowed
        for having, letter in zip(self.having, pattern, strict=True):
            bits &= having.get(letter, 0)
        return bits
