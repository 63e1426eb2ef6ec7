"""Where the sprites, fonts and sounds are."""

from functools import cache
from pathlib import Path
from zipfile import ZipFile

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries them inside the package. In a checkout and in the executable they stand beside it.
ASSETS = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent / "assets"


def read_sprite(name: str) -> str:
    file, archive = f"{name}.svg", _sprite_archive()
    return (archive.read(file) if archive else (ASSETS / "sprites" / file).read_bytes()).decode()


@cache
def _sprite_archive() -> ZipFile | None:
    """An executable has this in place of a file for each sprite."""
    return ZipFile(ASSETS / "sprites.zip") if (ASSETS / "sprites.zip").exists() else None
