"""What has been played: the top tens, and the present player's games and words."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from game.arcade.play.match import replay
from game.arcade.play.rival_play import medals_for
from game.arcade.sharing.ghost_line import write_ghost
from game.arcade.sharing.ghosts import ghost_of
from game.core.game import Game
from game.core.ghost import Ghost
from game.core.jobs import Job
from game.core.medals import Medal
from game.core.options import Options
from game.core.rules import Played, Scored
from game.core.session import Session, TimedMove
from game.storage.export import write_csv
from game.storage.files import replacing, unused
from game.storage.settings import Settings
from game.storage.stores import Stores
from game.storage.tables.journal import JournalRow, Order
from game.storage.tables.last_played import LastPlayed, last_played
from game.storage.tables.scores import Score

RECENT_DEALS = 60
JOURNAL_COLUMNS = ("word", "points", "game", "last_played", "times")


class Records:
    def __init__(self, stores: Stores, settings: Settings) -> None:
        self._stores = stores
        self._sessions = stores.sessions
        self._settings = settings

    def last_played(self, kinds_of_save: Sequence[str]) -> LastPlayed | None:
        return last_played(self._stores.database, self._settings.name, kinds_of_save)

    def top_ten(self, game: Game, options: Options, by_share_of_gold: bool = False) -> list[Score]:
        return self._stores.scores.top_ten(game, options, by_share_of_gold)

    def set_medals(self, session: Session[Any]) -> Job[None]:
        """Let the rivals play its deal, unless they have."""
        if session.medals is None:
            session.medals = yield from medals_for(session.game, session.options, session.opening)
            self._sessions.save_medals(session.id, session.medals)

    def set_missing_medals(self, game: Game, options: Options) -> Job[None]:
        """For a top ten's scores from before there were medals."""
        for score in self.top_ten(game, options):
            if score.medals is None:
                medals = yield from medals_for(game, options, game.rules.deal(options, score.board))
                self._sessions.save_medals(score.session, medals)

    def place(self, session: Session[Any]) -> int | None:
        return self._stores.scores.place(session)

    def ranked_options(self, game: Game) -> list[Options]:
        return self._stores.scores.tables(game)

    def recent_scores(self, session: Session[Any], count: int) -> list[int]:
        return self._sessions.recent_scores(session, count)

    def history(self, session: Session[Any]) -> Iterator[Played]:
        return replay(session, self._sessions.moves(session))

    def game_behind(self, game: Game, score: Score) -> Session[Any] | None:
        return self._sessions.by_id(game, score.session)

    def ghost_of(self, session: Session[Any]) -> Job[Ghost | None]:
        return ghost_of(session, self._sessions.moves(session))

    def ghost_line(self, session: Session[Any], games: Sequence[Game]) -> Job[str | None]:
        """It is empty for a game that has no ghost to send, and None for one that is too long."""
        # A game continued from a copy does not begin at the deal that its code names.
        is_whole = session.number and session.opening == session.rules.deal(session.options, session.number)
        if not (is_whole and (yield from self.ghost_of(session))):
            return ""
        return (yield from write_ghost(session, self._sessions.moves(session), games))

    def moves(self, session: Session[Any]) -> Iterator[TimedMove]:
        return self._sessions.moves(session)

    def words(self, session: Session[Any]) -> list[Scored]:
        return self._sessions.words(session)

    def every_word(self, game: Game, skip: int, count: int) -> list[tuple[int, str, int]]:
        return self._sessions.every_word(game, self._settings.name, skip, count)

    def journal(self, order: Order) -> Iterator[JournalRow]:
        return self._stores.journal.entries(self._settings.name, order)

    def journal_rows_of(self, word: str) -> list[JournalRow]:
        return self._stores.journal.rows_of(self._settings.name, word)

    def times_played(self, after: str, count: int) -> dict[str, int]:
        return self._stores.journal.times_played(self._settings.name, after, count)

    def is_new_word(self, word: str) -> bool:
        return not self._stores.journal.has(self._settings.name, word)

    def was_missed(self, word: str, games: Iterable[Game], but_not_on: str) -> bool:
        """Whether it lay unfound on one of their recent deals, other than the one with those letters."""
        rules = {game.id: game.rules for game in games}
        deals = self._sessions.deals_without(self._settings.name, word, RECENT_DEALS)
        return any(
            game in rules and letters != but_not_on and rules[game].holds(letters, word)
            for game, letters in deals
        )

    def export_journal(self, rows: Iterable[JournalRow], day: date) -> Job[Path]:
        """Into a new file in the data folder. It may raise OSError."""
        assert self._stores.folder is not None
        path = unused(self._stores.folder / f"word-journal-{day}.csv")
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
            yield from write_csv(JOURNAL_COLUMNS, rows, file)
        return path

    def own_bests(self, game: Game, options: Options) -> tuple[int, Medal] | None:
        """The best result and the best medal, which may come from different games."""
        if not (results := self._stores.scores.results_of(self._settings.name, game, options)):
            return None
        best = min if game.rules.ranks_by_time(options) else max
        won = (medals.won_by(value) for value, medals in results if medals)
        return best(value for value, _ in results), max(won, default=Medal.NONE)
