"""The game's data as a build carries it. Each file costs time at launch, so small ones travel in archives."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from lexicon.packing import PACK_NAME, chunk_name, join_chunks, read_index
from tools.packaging import ROOT, Entry

SOURCES_ONLY = (".po", ".pot")
ALREADY_COMPRESSED = (".ogg", PACK_NAME)


def game_data(work: Path) -> list[Entry]:
    """Makes the archives in `work`. game/assets.py and lexicon/packing.py read them in place."""
    sprites = ROOT / "assets" / "sprites"
    files = sorted(
        path
        for folder in ("assets", "lexicon/languages")
        for path in (ROOT / folder).rglob("*.*")
        if path.suffix not in SOURCES_ONLY and "corrections" not in path.relative_to(ROOT).parts
    )
    archives = {Path("assets/sprites.zip"): _zipped(sprites)}
    for folder in sorted({path.parent for path in files if path.suffix == ".bin"}):
        chunks = [(folder / chunk_name(number)).read_bytes() for number in range(len(read_index(folder)))]
        archives[folder.relative_to(ROOT) / PACK_NAME] = join_chunks(chunks)
    for name, contents in archives.items():
        (work / name).parent.mkdir(parents=True, exist_ok=True)
        (work / name).write_bytes(contents)
    entries = [Entry(str(name), str(work / name), "DATA") for name in archives]
    loose = (path for path in files if path.suffix != ".bin" and not path.is_relative_to(sprites))
    return entries + [Entry(str(path.relative_to(ROOT)), str(path), "DATA") for path in loose]


def without_deflating_twice(entries: Iterable[Entry]) -> list[Entry]:
    """The single file stores a ZIPFILE as it is, and deflates DATA."""
    return [
        entry._replace(kind="ZIPFILE") if entry.name.endswith(ALREADY_COMPRESSED) else entry
        for entry in entries
    ]


def _zipped(sprites: Path) -> bytes:
    """Stored, so that the single file can deflate them all together."""
    contents = BytesIO()
    with ZipFile(contents, "w") as archive:
        for file in sorted(sprites.rglob("*.svg")):
            archive.writestr(ZipInfo(file.relative_to(sprites).as_posix()), file.read_bytes())
    return contents.getvalue()
