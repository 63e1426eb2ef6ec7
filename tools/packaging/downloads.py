"""Pack what build.spec made into dist/downloads, as a release offers it.

usage: python3 -m tools.packaging.downloads
"""

import platform
import shutil
import sys
import tarfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tools.packaging import HERE, ROOT, notices

DOWNLOADS = ROOT / "dist" / "downloads"


def pack(built: Path, system: str, into: Path = DOWNLOADS) -> list[Path]:
    """`system` is linux, windows, or macos with its processor, such as macos-arm64."""
    into.mkdir(parents=True, exist_ok=True)
    folder, notice = built / "lexicade-folder", built / notices.NAME
    stem = f"lexicade-{system}"
    if system == "windows":
        return [
            Path(shutil.copy(built / "lexicade.exe", into)),
            Path(shutil.copy(notice, into / f"{notice.stem}-windows.txt")),
            _zip(into / f"{stem}-folder.zip", folder),
        ]
    if system == "linux":
        extras = [HERE / "lexicade.desktop", HERE / "lexicade.png"]
        return [
            _tar(into / f"{stem}.tar.gz", [built / "lexicade", notice, *extras]),
            _tar(into / f"{stem}-folder.tar.gz", [*sorted(folder.iterdir()), *extras], "Lexicade/"),
        ]
    return [
        _tar(into / f"{stem}.tar.gz", [built / "lexicade", notice]),
        _tar(into / f"{stem}-app.tar.gz", [built / "Lexicade.app"]),
    ]


def report(files: list[Path]) -> None:
    for file in files:
        print(f"{file}: {file.stat().st_size / 1e6:.1f} MB")


def _tar(path: Path, contents: list[Path], prefix: str = "") -> Path:
    """A tar keeps modes and symbolic links, which a bare download or a zip does not."""
    with tarfile.open(path, "w:gz") as archive:
        for each in contents:
            archive.add(each, prefix + each.name, filter=_without_owner)
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _zip(path: Path, folder: Path) -> Path:
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, "Lexicade" / file.relative_to(folder))
    return path


def main() -> None:
    system = {"win32": "windows", "darwin": f"macos-{platform.machine()}"}.get(sys.platform, "linux")
    if not (ROOT / "dist" / "lexicade-folder").is_dir():
        raise SystemExit("There is nothing to pack. Build first: python3 tools/dev.py build")
    report(pack(ROOT / "dist", system))


if __name__ == "__main__":
    main()
