"""Lists that come from the player."""

from collections.abc import Iterable

from lexicon.base import Lexicon, first_from, slice_starting_with


class ListLexicon(Lexicon):
    """Any words, held in memory. A plain list has no marks, so it borrows those of `marked`."""

    def __init__(self, words: Iterable[str], marked: Lexicon) -> None:
        self._words = sorted(set(words))
        self._marked = marked

    def __contains__(self, word: str) -> bool:
        return bool(word) and first_from(self._words, word) == word

    def starting_with(self, prefix: str) -> list[str]:
        return slice_starting_with(self._words, prefix)

    def has_prefix(self, prefix: str) -> bool:
        word = first_from(self._words, prefix)
        return bool(word) and word.startswith(prefix)

    def is_common(self, word: str) -> bool:
        return word in self and self._marked.is_common(word)

    def is_hidden(self, word: str) -> bool:
        return self._marked.is_hidden(word)


class AmendedLexicon(Lexicon):
    """Another list, with some words added and some banned. A ban wins."""

    def __init__(self, base: Lexicon, added: Iterable[str], banned: Iterable[str]) -> None:
        self.base = base
        self.banned = frozenset(banned)
        self._added = ListLexicon(set(added) - self.banned, base)

    def add(self, word: str) -> None:
        """It lifts any ban on the word."""
        self.revision += 1
        self.banned -= {word}
        self._added = ListLexicon({*self._added.starting_with(""), word}, self.base)

    def ban(self, word: str) -> None:
        self.revision += 1
        self.banned |= {word}

    def __contains__(self, word: str) -> bool:
        return word not in self.banned and (word in self.base or word in self._added)

    def starting_with(self, prefix: str) -> list[str]:
        words = self.base.starting_with(prefix)
        if added := self._added.starting_with(prefix):
            words = sorted({*words, *added})
        return [word for word in words if word not in self.banned] if self.banned else words

    def branches(self, prefix: str) -> tuple[str, ...]:
        is_amended = self._added.has_prefix(prefix) or any(word.startswith(prefix) for word in self.banned)
        return super().branches(prefix) if is_amended else self.base.branches(prefix)

    def has_prefix(self, prefix: str) -> bool:
        if any(word.startswith(prefix) for word in self.banned):
            return bool(self.starting_with(prefix))
        return self.base.has_prefix(prefix) or self._added.has_prefix(prefix)

    def is_common(self, word: str) -> bool:
        return word not in self.banned and self.base.is_common(word)

    def is_hidden(self, word: str) -> bool:
        return self.base.is_hidden(word)
