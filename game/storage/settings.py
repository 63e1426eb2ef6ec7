"""The settings file: a small JSON object that people may edit by hand."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core.game import Game
from game.core.options import Option, Options, T, departures
from game.core.player.names import ANONYMOUS, tidy_name
from game.core.player.preferences import FOR_CONTROLS, FOR_SIGHT, FOR_WORDS, GENERAL, LANGUAGES
from game.i18n import tr
from game.storage.files import name_for_damaged, replacing

FILE_NAME = "settings.json"

_PAIR = re.compile(r'"[\w.]{1,40}"\s*:\s*(true|false|\d+(?=\s*[,}\n])|"[^"\n]*"|\{[^{}]*\})')


class Settings:
    def __init__(
        self,
        folder: Path | None,
        games: Iterable[Game],
        tell: Callable[[str], None],
        is_read_only: bool = False,
    ) -> None:
        self._path = folder and folder / FILE_NAME
        self._tell = tell
        self._is_read_only = is_read_only
        # Keys that this version does not know are kept, for the version that does.
        self._values: dict[str, Any] = {}
        self._unsaved: dict[str, object] = {}
        self._overruled: dict[str, int | str] = {}
        try:
            self._values = self._read()
        except OSError as error:
            tell(
                tr(
                    "{file} cannot be read ({why}), so the defaults are in use.",
                    file=FILE_NAME,
                    why=error.strerror,
                )
            )
        is_new = not self._values
        for options in (
            GENERAL,
            LANGUAGES,
            FOR_WORDS,
            FOR_SIGHT,
            FOR_CONTROLS,
            *(game.rules.options + game.preferences for game in games),
        ):
            for option in options:
                first = (
                    option.for_newcomers if is_new and option.for_newcomers is not None else option.default
                )
                if not option.allows(self._values.setdefault(option.key, first)):
                    self.fall_back(option.key, option.default)
        name = self._values.setdefault("name", ANONYMOUS)
        if not (isinstance(name, str) and name and name == tidy_name(name)):
            self.fall_back("name", ANONYMOUS)

    def __getitem__(self, option: Option[T]) -> T:
        return option.of(self._overruled if option.key in self._overruled else self._values)

    def __setitem__(self, option: Option[T], value: T) -> None:
        self._overruled.pop(option.key, None)
        self.store(option.key, value)

    def overrule(self, option: Option[T], value: T) -> None:
        """Until the player quits or chooses again. The file keeps its own value."""
        self._overruled[option.key] = value

    @property
    def name(self) -> str:
        return str(self._values["name"])

    @name.setter
    def name(self, name: str) -> None:
        self.store("name", name)

    def options_for(self, game: Game) -> Options:
        return departures(game.rules.options, self._values | self._overruled)

    def get(self, key: str) -> object:
        """For a value that is not an Option, and that its user must check."""
        return self._values.get(key)

    def fall_back(self, key: str, default: object) -> None:
        self._tell(tr('"{key}" in {file} is not valid, so its default is used.', key=key, file=FILE_NAME))
        self._values[key] = default

    def store(self, key: str, value: object) -> None:
        self._values[key] = self._unsaved[key] = value
        if failure := self.save():
            self._tell(
                tr(
                    "Settings are not being saved, because {path} cannot be written ({why}).",
                    path=self._path,
                    why=failure.strerror,
                )
            )

    def save(self) -> OSError | None:
        """Write the changes that the file lacks. If that fails, they wait for the next try."""
        if self._path and self._unsaved and not self._is_read_only:
            try:
                # Read again first: another copy of Lexicade, or the player, may have changed other keys.
                _write(self._path, self._values | self._read() | self._unsaved)
            except OSError as error:
                return error
        self._unsaved.clear()
        return None

    def _read(self) -> dict[str, Any]:
        if self._path is None or not self._path.exists():
            return {}
        data = self._path.read_bytes()
        values, is_whole = _parse(data)
        if not is_whole and not self._is_read_only:
            with suppress(OSError):
                spare = name_for_damaged(self._path)
                with replacing(spare) as draft:
                    draft.write_bytes(data)
                _write(self._path, values)
                self._tell(
                    tr(
                        "{file} was damaged, and is kept as {name}. What could be read is in use.",
                        file=FILE_NAME,
                        name=spare.name,
                    )
                )
        return values


def _write(path: Path, values: dict[str, Any]) -> None:
    with replacing(path) as draft:
        draft.write_text(json.dumps(values, indent=2, sort_keys=True) + "\n", "utf-8")


def _parse(data: bytes) -> tuple[dict[str, Any], bool]:
    """The values, and whether the file was sound. From one that is not, each intact pair is taken."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    with suppress(ValueError, RecursionError):
        if isinstance(values := json.loads(text), dict):
            return values, True
    values = {}
    for pair in _PAIR.finditer(text):
        with suppress(ValueError):
            values |= json.loads(f"{{{pair[0]}}}")
    return values, False
