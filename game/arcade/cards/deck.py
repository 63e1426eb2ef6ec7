"""The words that the present player is training, in the present language."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from itertools import islice

from game.arcade.play.dealer import Dealer
from game.arcade.word_book import WordBook
from game.core.player.cards import ZONE_SLACK, Card, Rating, scheduled
from game.storage.settings import Settings
from game.storage.stores import Stores
from game.storage.tables.cards import Review

RATION = 12  # words in a day: five minutes, at 25 seconds each
MOST_WAITING = 2 * RATION  # games add no more while this many cards have never been reviewed


class Deck:
    def __init__(self, stores: Stores, settings: Settings, dealer: Dealer, word_book: WordBook) -> None:
        self.revision = 0  # rises when a card changes, for whatever shows them
        self._cards = stores.cards
        self._database = stores.database
        self._settings = settings
        self._dealer = dealer
        self._word_book = word_book

    @property
    def _player(self) -> str:
        return self._settings.name

    def card(self, word: str) -> Card | None:
        """None unless the word is in training."""
        card = self._cards.read(self._player, word)
        return None if card and card.is_dropped else card

    def is_empty(self) -> bool:
        return self._cards.is_empty(self._player)

    def count(self) -> int:
        return self._cards.count(self._player)

    def words(self) -> list[str]:
        return self._cards.words(self._player)

    def learnt(self, limit: int = -1) -> list[Card]:
        """Those only just learnt come first."""
        return self._cards.learnt(self._player, limit)

    def learnt_count(self) -> int:
        return self._cards.count_learnt(self._player)

    def due(self, limit: int) -> list[Card]:
        """The most pressing first, whatever is left of the ration."""
        cards = self._cards.due(self._player, self._dealer.today)
        return [*islice(filter(self._is_playable, cards), limit)]

    def ration_left(self) -> int:
        return max(RATION - self._cards.count_trained(self._player, self._dealer.today), 0)

    def due_today(self) -> list[Card]:
        return self.due(self.ration_left())

    def due_count(self) -> int:
        """Never more than the ration: a backlog is not the player's worry."""
        return len(self.due_today())

    def next_day(self) -> date | None:
        """The first day after today on which a reviewed card falls due."""
        return self._cards.next_day(self._player, self._dealer.today)

    def star(self, word: str) -> None:
        """Train it, even if it was dropped. It keeps whatever was known of it."""
        self._change(word, lambda card: replace(card, is_starred=True, is_dropped=False))

    def drop(self, word: str) -> None:
        """Only a star brings it back."""
        self._change(word, lambda card: replace(card, is_starred=False, is_dropped=True))

    def is_new(self, word: str) -> bool:
        """Whether it has never been a card."""
        return self._cards.read(self._player, word) is None

    def room(self) -> int:
        """How many more cards games may add today."""
        added = self._cards.count_added(self._player, self._dealer.today)
        return max(min(RATION - added, MOST_WAITING - self._cards.count_new(self._player)), 0)

    def add(self, words: Iterable[str]) -> list[str]:
        """Returns those that became cards: the ones that may be shown unasked, and were never cards."""
        lexicon = self._word_book.lexicon
        fit = [word for word in dict.fromkeys(words) if word in lexicon and lexicon.is_polite(word)]

        def write() -> list[str]:
            self._database.lock()
            new = [*filter(self.is_new, fit)]
            for word in new:
                self._write(self._player, Card(word, self._dealer.today))
            return new

        return self._database.transaction(write)

    def review(self, word: str, rating: Rating) -> Card | None:
        """Training's verdict. The day's first stands, and takes the place of a find of the same day."""
        self._database.transaction(lambda: self._review(self._player, word, rating, is_rated=True))
        return self.card(word)

    def note_found(self, player: str, words: Iterable[str]) -> None:
        """Within the transaction that saves the words."""
        for word in words:
            self._review(player, word, Rating.GOOD, is_rated=False)

    def _review(self, player: str, word: str, rating: Rating, is_rated: bool) -> None:
        self._database.lock()
        card, today = self._cards.read(player, word), self._dealer.today
        if card is None or card.is_dropped:
            return
        if earlier := self._cards.review_on(player, word, today):
            if earlier.is_rated or not is_rated or card.reviewed != today:
                return
            review = earlier._replace(is_rated=True)
            card = replace(card, stability=review.stability, difficulty=review.difficulty)
        elif card.reviewed and today <= card.reviewed <= today + ZONE_SLACK:
            return
        else:
            days_away = card.days_away(today)
            review = Review(is_rated, card.is_due(today), card.stability, card.difficulty, days_away)
            card = replace(card, reviews=card.reviews + 1)
        self._write(player, scheduled(card, rating, today, review.days_away))
        self._cards.log(player, word, today, review)

    def _change(self, word: str, change: Callable[[Card], Card]) -> None:
        if not self._word_book.language.can_spell(word):
            raise ValueError(word)

        def write() -> None:
            self._database.lock()
            card = self._cards.read(self._player, word) or Card(word, self._dealer.today)
            self._write(self._player, change(card))

        self._database.transaction(write)

    def _write(self, player: str, card: Card) -> None:
        self._cards.write(player, card)
        self.revision += 1

    def _is_playable(self, card: Card) -> bool:
        """A card rests while its word would be refused. The menu asks, so the list is seldom unpacked."""
        lexicon = self._word_book.lexicon
        if card.is_starred or self._word_book.has_other_list:
            return card.word in lexicon and not self._word_book.veto(card.word)
        return card.word not in lexicon.banned
