"""Write the third-party notices that go out with the downloads.

usage: python -m tools.make_notices FILE     (in the environment that built the executable)
"""

import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from game.assets import ASSETS

PACKAGES = ("pygame-ce", "platformdirs", "fsrs", "typing-extensions", "truststore", "pyinstaller")
LICENCE_FILES = ("LICENSE", "LICENCE", "COPYING", "LGPL")
ALSO_INSIDE = """The executable also holds SQLite (public domain), OpenSSL (Apache 2.0), zlib, libffi, and the
libraries of pygame-ce's wheel: SDL and its image, font and sound libraries, with their codecs.
pygame-ce, FluidSynth, libsndfile, mpg123 and alsa-lib are under the LGPL. Their source is published by their
projects, and Lexicade can be rebuilt with any other build of them from its own source and build.spec."""


def notices() -> Iterator[tuple[str, str]]:
    yield "Lexicade", (ASSETS.parent / "LICENSE").read_text("utf-8")
    for path in sorted((ASSETS / "licences").iterdir()):
        yield path.stem, path.read_text("utf-8")
    yield "Libraries", ALSO_INSIDE
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            yield "Python", path.read_text("utf-8")
    for name in PACKAGES:
        package = distribution(name)
        files = [file for file in package.files or () if file.name.upper().startswith(LICENCE_FILES)]
        if not files:
            raise SystemExit(f"{name} has no licence file")
        for file in files:
            yield f"{name} {package.version}: {file.name}", file.read_binary().decode("utf-8", "replace")


def main() -> None:
    sections = (f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n" for title, text in notices())
    Path(sys.argv[1]).write_text("\n\n".join(sections), "utf-8")


if __name__ == "__main__":
    main()
