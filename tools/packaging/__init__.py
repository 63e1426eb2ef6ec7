"""What build.spec is made of: the game's data, trimming, the notices, and the archives for a release."""

from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


class Entry(NamedTuple):
    """A row of PyInstaller's tables of contents."""

    name: str  # within the build
    source: str
    kind: str
