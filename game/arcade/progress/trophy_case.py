"""Granting trophies from what is stored, and keeping them."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.game import Game
from game.core.jobs import Job
from game.core.parts.trophies import ActivityPlay, SoloPlay, Standing, Trophy
from game.storage.settings import Settings
from game.storage.stores import Stores
from game.storage.tables.saves import Save, Status
from game.storage.tables.trophies import Bookmark, Entry, Showcase

BATCH = 100  # games between two saves, so that a check that is cut short loses little
GAMES_WATCHED = 200  # finished ones, whose medals may yet be set
SAVES_WATCHED = 3  # finished ones, since a win may be played on


class TrophyCase:
    """The present player's. `shared` are the trophies that belong to no one game."""

    def __init__(
        self, stores: Stores, settings: Settings, games: Sequence[Game], shared: Sequence[Trophy]
    ) -> None:
        self._stores = stores
        self._settings = settings
        self._games = {game.id: game for game in games}
        self._shared = shared
        self.all = [*(trophy for game in games for trophy in game.trophies), *shared]

    def standings(self, player: str | None = None) -> dict[str, Standing]:
        """By id, for every trophy."""
        kept = {standing.id: standing for standing in self._read(player).body.standings}
        return {trophy.id: kept.get(trophy.id, Standing(trophy.id)) for trophy in self.all}

    def prizes(self, player: str | None = None) -> set[str]:
        standings = self.standings(player)
        return {trophy.prize for trophy in self.all if trophy.prize and standings[trophy.id].day}

    def unannounced(self) -> list[Trophy]:
        standings = self.standings()
        return [each for each in self.all if standings[each.id].day and not standings[each.id].is_announced]

    def note_announced(self, trophies: Iterable[Trophy]) -> None:
        self._keep(Standing(trophy.id, is_announced=True) for trophy in trophies)

    @property
    def tiles(self) -> str:
        """The set that they wear. It is empty for the plain tiles."""
        return self._read().body.tiles

    def wear_tiles(self, tiles: str) -> None:
        if tiles != self.tiles and tiles in {"", *self.prizes()}:
            save = self._read()
            self._write(replace(save, body=replace(save.body, tiles=tiles)))

    def read_again(self) -> None:
        """The next check starts from the first game, since old ones have changed."""
        self._keep((), ((), ""))

    def check(self) -> Job[None]:
        """Measure whatever has been played since the last check. Drop it if the player changes."""
        store, player = self._stores.trophies, self._settings.name
        if not (ids := store.player_ids(player)):
            return
        # A merge of players, or a release with more trophies, has everything read again.
        scope = f"{zlib.crc32(repr((ids, [trophy.id for trophy in self.all])).encode()):08x}"
        showcase, standings = self._read().body, self.standings()
        marks = {mark.kind: mark for mark in showcase.bookmarks if showcase.scope == scope}
        for kind in dict.fromkeys(trophy.reads for trophy in self.all):
            name = kind.__name__ if kind else ""
            mark = marks[name] if name in marks and store.is_sound(marks[name]) else Bookmark(name)
            entries = store.changed(player, mark) + store.following(player, mark, BATCH)
            while entries:
                for entry in entries:
                    if entry.is_theirs:
                        self._measure(kind, entry, ids, standings)
                        yield
                marks[name] = mark = _moved_past(mark, entries)
                self._keep(standings.values(), (tuple(marks.values()), scope))
                yield
                entries = store.following(player, mark, BATCH)

    def _measure(
        self, kind: type | None, entry: Entry, ids: list[str], standings: dict[str, Standing]
    ) -> None:
        game = None if kind else self._games.get(entry.game)
        candidates = (*(game.trophies if game else ()), *self._shared)
        wanted = [each for each in candidates if each.reads is kind and not standings[each.id].day]
        play: SoloPlay | ActivityPlay
        if wanted and kind and (body := self._stores.trophies.body(kind, entry.id)):
            play = ActivityPlay(body, ids)
        elif wanted and game and (session := self._stores.sessions.by_id(game, entry.id)):
            play = SoloPlay(session, self._stores.trophies.turns(entry.id))
            wanted = [each for each in wanted if each.allows_practice or not session.practice]
        else:
            return
        for trophy in wanted:
            standings[trophy.id] = standings[trophy.id].after(trophy, play, entry.day)

    def _read(self, player: str | None = None) -> Save[Showcase]:
        """Players who have been merged have a save each. The newest takes in the others."""
        player = player or self._settings.name
        saves = [
            *self._stores.saves.read(Showcase, Status.PLAYING, player, by_merit=False, any_language=True)
        ]
        save = saves[0] if saves else Save(Showcase(), player)
        standings = _joined(standing for each in saves for standing in each.body.standings)
        return replace(save, body=replace(save.body, standings=standings))

    def _keep(
        self, standings: Iterable[Standing], read_to: tuple[tuple[Bookmark, ...], str] | None = None
    ) -> None:
        save = self._read()
        body = replace(save.body, standings=_joined((*save.body.standings, *standings)))
        if read_to:
            body = replace(body, bookmarks=read_to[0], scope=read_to[1])
        self._write(replace(save, body=body))

    def _write(self, save: Save[Showcase]) -> None:
        self._stores.database.transaction(lambda: self._stores.saves.write(save))


def _joined(standings: Iterable[Standing]) -> tuple[Standing, ...]:
    by_id: dict[str, Standing] = {}
    for each in standings:
        by_id[each.id] = each.joined(by_id[each.id]) if each.id in by_id else each
    return tuple(each for each in by_id.values() if each != Standing(each.id))


def _moved_past(mark: Bookmark, entries: list[Entry]) -> Bookmark:
    """Whatever is unfinished stays watched, and so do the newest of those that are less likely to change."""
    read = {entry.id for entry in entries}
    watched = [each for each in mark.watched if each[0] not in read]
    watched += [(entry.id, entry.version) for entry in entries if entry.is_theirs and entry.may_change]
    ended = [each for each in watched if not each[1].startswith(Status.PLAYING)]
    dropped = {*sorted(ended)[: -(SAVES_WATCHED if mark.kind else GAMES_WATCHED)]}
    return Bookmark(mark.kind, max(mark.last, *read), tuple(each for each in watched if each not in dropped))
