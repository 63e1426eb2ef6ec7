"""The game's data as a build carries it. Each file costs time at launch, so small ones travel in archives."""

from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.packaging import ROOT, Entry

SOURCES_ONLY = (".po", ".pot")
ALREADY_COMPRESSED = (".ogg", "chunks.zip")


def game_data(work: Path) -> list[Entry]:
    """Makes the archives in `work`. game/assets.py and lexicon/packing.py read them in place."""
    sprites = ROOT / "assets" / "sprites"
    files = sorted(
        path
        for folder in ("assets", "lexicon/languages")
        for path in (ROOT / folder).rglob("*.*")
        if path.suffix not in SOURCES_ONLY and "corrections" not in path.relative_to(ROOT).parts
    )
    entries = [_archive(sprites, sorted(sprites.rglob("*.svg")), "assets/sprites.zip", work)]
    for folder in sorted({path.parent for path in files if path.suffix == ".bin"}):
        name = f"{folder.relative_to(ROOT).as_posix()}/chunks.zip"
        entries.append(_archive(folder, sorted(folder.glob("*.bin")), name, work))
    loose = (path for path in files if path.suffix != ".bin" and not path.is_relative_to(sprites))
    return entries + [Entry(str(path.relative_to(ROOT)), str(path), "DATA") for path in loose]


def without_deflating_twice(entries: Iterable[Entry]) -> list[Entry]:
    """The single file stores a ZIPFILE as it is, and deflates DATA."""
    return [
        entry._replace(kind="ZIPFILE") if entry.name.endswith(ALREADY_COMPRESSED) else entry
        for entry in entries
    ]


def _archive(folder: Path, files: Iterable[Path], name: str, work: Path) -> Entry:
    path = work / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w") as archive:
        for file in files:
            archive.writestr(ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes())
    return Entry(str(Path(name)), str(path), "DATA")
