"""The settings file: a small JSON object that people may edit by hand."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.core.names import ANONYMOUS, tidy_name
from game.core.options import Option, Options, T, departures, switch
from game.core.rules import Game

FILE_NAME = "settings.json"

_VOLUMES = {percent: f"{percent}%" if percent else "Off" for percent in range(0, 101, 10)}

FULLSCREEN = switch("fullscreen", "Fullscreen", True, "F11 and Alt+Enter switch too.")
EFFECTS_VOLUME = Option("effects_volume", "Sound effects", 80, _VOLUMES)
MUSIC_VOLUME = Option("music_volume", "Music", 50, _VOLUMES)
RUMBLE = switch("rumble", "Controller rumble", True)
UPRIGHT = switch(
    "upright_letters", "Upright letters", False, "Cubes land with their letters the right way up."
)
FAIR_DEALS = switch("fair_deals", "Fair deals", True, "New Board skips boards that are not worth playing.")
GENERAL: tuple[Option[Any], ...] = (FULLSCREEN, EFFECTS_VOLUME, MUSIC_VOLUME, RUMBLE, UPRIGHT, FAIR_DEALS)


class Settings:
    def __init__(self, folder: Path, games: Iterable[Game]) -> None:
        self._path = folder / FILE_NAME
        self.notices: list[str] = []
        # Keys that this version does not know are kept, for the version that does.
        self._values = self._read()
        for option in [*GENERAL, *(each for game in games for each in game.rules.options + game.preferences)]:
            if not option.allows(self._values.setdefault(option.key, option.default)):
                self._fall_back(option.key, option.default)
        name = self._values.setdefault("name", ANONYMOUS)
        if not (isinstance(name, str) and name and name == tidy_name(name)):
            self._fall_back("name", ANONYMOUS)

    def __getitem__(self, option: Option[T]) -> T:
        return option.of(self._values)

    def __setitem__(self, option: Option[T], value: T) -> None:
        self._store(option.key, value)

    @property
    def name(self) -> str:
        return str(self._values["name"])

    @name.setter
    def name(self, name: str) -> None:
        self._store("name", name)

    def options_for(self, game: Game) -> Options:
        return departures(game.rules.options, self._values)

    def _fall_back(self, key: str, default: object) -> None:
        self.notices.append(f'"{key}" in {FILE_NAME} is not valid, so {json.dumps(default)} is used.')
        self._values[key] = default

    def _read(self) -> dict[str, Any]:
        try:
            values = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return {}
        except (OSError, ValueError):
            values = None
        if isinstance(values, dict):
            return values
        self.notices.append(f"{FILE_NAME} could not be read. It is kept as {set_aside(self._path).name}.")
        return {}

    def _store(self, key: str, value: object) -> None:
        self._values[key] = value
        # Written beside the file and then moved over it, so that a kill cannot leave half a file.
        draft = self._path.with_suffix(".tmp")
        draft.write_text(json.dumps(self._values, indent=2, sort_keys=True) + "\n", "utf-8")
        draft.replace(self._path)


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, without overwriting an earlier one."""
    number = 1
    while (spare := path.with_name(f"{path.stem}.damaged-{number}{path.suffix}")).exists():
        number += 1
    return path.rename(spare)
