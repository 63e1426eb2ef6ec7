"""The people who share this machine, and which of them is playing."""

from game.core.game import Game
from game.core.player.names import ANONYMOUS, FACES, FREE_FACES, MAX_NAME_LENGTH, folded, tidy_name
from game.i18n import tr
from game.storage.settings import Settings
from game.storage.stores import Stores


class Roster:
    def __init__(self, stores: Stores, settings: Settings) -> None:
        self._players = stores.players
        self._settings = settings
        names = self._players.names()
        if len({*map(folded, names)}) < len(names):  # format 1 took Zoë and ZOË for two people
            self._players.settle()
            names = self._players.names()
        name = _find(self.player, names)
        if not name and names and self.player == ANONYMOUS:  # losing the settings file must not add a player
            name = names[0]
        if name and name != self.player:
            settings.name = name

    @property
    def player(self) -> str:
        return self._settings.name

    @property
    def is_nameless(self) -> bool:
        """Nobody has given a name yet."""
        return self.player == ANONYMOUS and not self._players.has_anyone_signed()

    def names(self) -> list[str]:
        """The present player, and then the others from the one who played last."""
        others = (name for name in self._players.names() if folded(name) != folded(self.player))
        return [self.player, *others]

    def find(self, name: str) -> str | None:
        """The player with that name in any case, as they spell it."""
        return _find(name, self.names())

    def id_of(self, name: str) -> str:
        """It stays theirs through any change of name. A new name adds a player."""
        return self._players.enrol(name)

    def name_with_id(self, id: str) -> str:
        """Empty if there is no such player any more."""
        return self._players.name_with_id(id)

    def face_of(self, name: str) -> str:
        """The name of a sprite in `faces/`."""
        faces = {folded(each): face for each, face in self._players.faces().items()}
        return faces.get(folded(name)) or self._players.spare_face()

    def spare_face(self) -> str:
        """For somebody new: one of those that the fewest players have."""
        worn = [] if self.is_nameless else [*map(self.face_of, self.names())]
        return min(FREE_FACES, key=worn.count)

    def name_for(self, face: str) -> str:
        """The animal's name, numbered if somebody has it."""
        name = animal = tidy_name(tr(FACES[face]))
        number = 1
        while self.find(name):
            number += 1
            name = f"{animal[: MAX_NAME_LENGTH - len(str(number)) - 1]} {number}"
        return name

    def games_played(self, name: str) -> int:
        return self._players.games_played(name)

    def needs_lesson(self, game: Game) -> bool:
        return self._players.needs_lesson(self.player, game)

    def note_lesson(self, game: Game) -> None:
        self._players.note_lesson(self.player, game)

    def change_player(self, name: str, face: str | None = None) -> None:
        """A new name adds a player. The first ever given also claims what was played without one."""
        if self.is_nameless:
            self.edit(ANONYMOUS, name, face or self.face_of(ANONYMOUS))
            return
        self._players.enrol(self.player)  # who may so far be only in the settings file
        known = self.find(name)
        if face or not known:
            self._players.change(known or name, known or name, face or self.spare_face())
        self._settings.name = known or name

    def add(self, name: str, face: str) -> str:
        """Without their taking over. Returns the name as they spell it, since they may be known already."""
        self._players.enrol(self.player)
        if not (known := self.find(name)):
            self._players.change(name, name, face)
        return known or name

    def edit(self, player: str, name: str, face: str) -> None:
        """Give them this name and face. If the name is somebody else's, the two become one player."""
        self._players.change(player, name, face)
        if folded(self.player) in (folded(player), folded(name)):
            self._settings.name = name

    def merge(self, player: str, into: str) -> None:
        self.edit(player, into, self.face_of(into))

    def remove(self, player: str) -> None:
        """If they were playing, whoever played last takes over."""
        self._players.remove(player)
        if player == self.player:
            self._settings.name = next(iter(self._players.names()), ANONYMOUS)


def _find(name: str, names: list[str]) -> str | None:
    return next((each for each in names if folded(each) == folded(name)), None)
