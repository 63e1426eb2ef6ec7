"""The present player's records, gathered from the stores."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from game.arcade.cards.deck import Deck
from game.arcade.progress.blind_spots import MOST_BOARDS, Board, Habits, Kind, study
from game.arcade.progress.growth import Share, Vocabulary, vocabulary
from game.arcade.word_book import WordBook
from game.core.game import Game
from game.core.jobs import Job, Jobs
from game.core.medals import Medal
from game.core.options import Options
from game.storage.settings import Settings
from game.storage.stores import Stores
from game.storage.tables.progress import ProgressStore
from game.storage.tables.sessions import read_options

WORDS_OFFERED = 8

T = TypeVar("T")


class Shelf(NamedTuple):
    medals: Counter[Medal]
    best: tuple[Options, int] | None  # with the options played most, since others do not compare

    @property
    def games(self) -> int:
        return self.medals.total()


class Tally(Generic[T]):
    """A count of a whole history, which is kept for as long as `version` gives the same answer."""

    def __init__(self, count: Callable[[], Job[T]], version: Callable[[], Hashable]) -> None:
        self._count = count
        self._version = version
        self._kept: tuple[Hashable, T] | None = None

    def __call__(self) -> Job[T]:
        version = self._version()
        if not (self._kept and self._kept[0] == version):
            self._kept = version, (yield from self._count())
        return self._kept[1]


class Progress:
    def __init__(
        self, stores: Stores, settings: Settings, games: Sequence[Game], word_book: WordBook, deck: Deck
    ) -> None:
        self._store = ProgressStore(stores.database)
        self._surveys = stores.surveys
        self._settings = settings
        self._word_book = word_book
        self._deck = deck
        self._games = games
        self.shelves = Tally(self._shelves, self._version)
        self.shares = Tally(self._shares, self._version)
        self.vocabulary = Tally(self._vocabulary, self._version)
        self._background = Jobs()
        self._counted_for: Hashable = None

    def work(self) -> bool:
        """One short step of counting ahead, so that Records opens at once however long the history is."""
        if self._counted_for != (version := self._version()):
            self._counted_for = version
            self._background.start("tallies", self._count_ahead())
        return self._background.step()

    def shelf(self, game: Game) -> Shelf:
        results = self._store.results(self._settings.name, game.id)
        medals, played = Counter[Medal](), Counter[str]()
        for each in results:
            medals[each.medal] += each.games
            played[each.options] += each.games
        for key, _ in played.most_common():
            with suppress(ValueError):  # damaged options
                options, alike = read_options(game, key), [each for each in results if each.options == key]
                if game.rules.ranks_by_time(options):
                    return Shelf(medals, (options, min(each.lowest for each in alike)))
                return Shelf(medals, (options, max(each.highest for each in alike)))
        return Shelf(medals, None)

    def _version(self) -> Hashable:
        return self._settings.name, self._store.version()

    def _count_ahead(self) -> Job[None]:
        yield from self.shelves()
        yield from self.shares()
        yield from self.vocabulary()

    def _shelves(self) -> Job[list[Shelf]]:
        shelves = []
        for game in self._games:
            shelves.append(self.shelf(game))
            yield
        return shelves

    def _shares(self) -> Job[dict[str, list[Share]]]:
        """By the game's id, the oldest first."""
        shares = defaultdict(list)
        for game, day, found, missed in (yield from self._store.finds(self._settings.name)):
            if found or missed:
                shares[game].append(Share(day, day, 1, found, found + missed))
        return {game: sorted(each, key=lambda share: share.first) for game, each in shares.items()}

    def _vocabulary(self) -> Job[list[Vocabulary]]:
        return vocabulary((yield from self._store.new_words_by_day(self._settings.name)))

    def habits(self) -> Job[Habits]:
        surveys = self._surveys.latest(self._settings.name, MOST_BOARDS, whole_only=True)
        # A board that was left without a find says nothing of what is overlooked.
        boards = (Board(each.found, each.missed) for each in surveys if each.found)
        return (yield from study(boards, self._word_book.language))

    def words_to_train(self, kind: Kind) -> list[str]:
        """Those missed most often, of the ones that have never been cards."""
        lexicon = self._word_book.lexicon
        fit = (
            word
            for word, _ in kind.missed.most_common()
            if word in lexicon and lexicon.is_polite(word) and self._deck.is_new(word)
        )
        return [*islice(fit, WORDS_OFFERED)]
