"""The people who share this machine, and which of them is playing."""

from game.core.game import Game
from game.core.names import ANONYMOUS
from game.storage.settings import Settings
from game.storage.stores import Stores


class Roster:
    def __init__(self, stores: Stores, settings: Settings) -> None:
        self._stores = stores
        self._settings = settings

    @property
    def player(self) -> str:
        return self._settings.name

    @property
    def is_nameless(self) -> bool:
        """Nobody has given a name yet."""
        return self.names() == [ANONYMOUS]

    def names(self) -> list[str]:
        """The present player, and then the others from the one who played last."""
        others = (name for name in self._stores.players.names() if name.lower() != self.player.lower())
        return [self.player, *others]

    def needs_lesson(self, game: Game) -> bool:
        return self._stores.players.needs_lesson(self.player, game)

    def note_lesson(self, game: Game) -> None:
        self._stores.players.note_lesson(self.player, game)

    def change_player(self, name: str) -> None:
        """The first name ever given also claims what was played without one."""

        def claim() -> None:
            if self.is_nameless:
                self._stores.players.rename(ANONYMOUS, name)
                self._stores.journal.recount_all()

        self._stores.database.transaction(claim)
        self._settings.name = name
