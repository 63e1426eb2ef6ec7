"""Build a dist/lexicade that runs on older systems too, and check which glibc it needs.

A distribution's Python is linked against that distribution's glibc, so this uses conda-forge's.

usage: python3 -m tools.build_linux          (needs micromamba, and binutils for objdump)
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / "build" / "linux" / "python"
PYTHON = ENVIRONMENT / "bin" / "python"
EXECUTABLE = ROOT / "dist" / "lexicade"
NEWEST_GLIBC = (2, 28)


def glibc_needed(executable: Path) -> tuple[int, ...]:
    """The newest that the file, or any library packed inside it, asks for."""
    from PyInstaller.archive.readers import CArchiveReader

    archive = CArchiveReader(str(executable))
    with TemporaryDirectory() as scratch:
        files = [executable]
        for number, name in enumerate(name for name in archive.toc if ".so" in name):
            if (data := archive.extract(name)).startswith(b"\x7fELF"):
                files.append(Path(scratch, str(number)))
                files[-1].write_bytes(data)
        headers = subprocess.run(["objdump", "-p", *files], capture_output=True, text=True, check=True).stdout
    return max(tuple(map(int, version.split("."))) for version in re.findall(r"GLIBC_([\d.]+)", headers))


def main() -> None:
    if Path(sys.prefix) != ENVIRONMENT:
        if not PYTHON.exists():
            create = ["micromamba", "create", "-qy", "-p", str(ENVIRONMENT), "-c", "conda-forge"]
            subprocess.run([*create, "python=3.11", "pip"], check=True)
        subprocess.run(
            [PYTHON, "-m", "pip", "install", "--quiet", "-r", ROOT / "requirements.txt"], check=True
        )
        sys.exit(subprocess.run([PYTHON, "-m", "tools.build_linux"], cwd=ROOT, check=False).returncode)

    build = ["--noconfirm", "--log-level=WARN", "--workpath", "build/linux/work", "build.spec"]
    subprocess.run([PYTHON, "-m", "PyInstaller", *build], cwd=ROOT, check=True)
    needed = glibc_needed(EXECUTABLE)
    print(f"{EXECUTABLE}: {EXECUTABLE.stat().st_size / 1e6:.1f} MB, needs glibc {'.'.join(map(str, needed))}")
    if needed[:2] > NEWEST_GLIBC:
        raise SystemExit("That is too new for older systems.")


if __name__ == "__main__":
    main()
