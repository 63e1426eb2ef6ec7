"""Build the Linux downloads so that they run on older systems too, and check which glibc they need.

A distribution's Python is linked against that distribution's glibc, so this uses conda-forge's.

usage: python3 -m tools.build_linux          (needs micromamba, and binutils)
"""

import re
import subprocess
import sys
from pathlib import Path

from tools.packaging import ROOT, downloads

ENVIRONMENT = ROOT / "build" / "linux" / "python"
PYTHON = ENVIRONMENT / "bin" / "python"
DIST = ROOT / "dist"
NEWEST_GLIBC = (2, 28)


def glibc_needed(folder: Path) -> tuple[int, ...]:
    """The newest that the program or any of its libraries asks for. The single file holds the same ones."""
    files = [folder / "lexicade", *folder.rglob("*.so*")]
    headers = subprocess.run(["objdump", "-p", *files], capture_output=True, text=True, check=True).stdout
    return max(tuple(map(int, version.split("."))) for version in re.findall(r"GLIBC_([\d.]+)", headers))


def main() -> None:
    if Path(sys.prefix).resolve() != ENVIRONMENT.resolve():
        if not PYTHON.exists():
            create = ["micromamba", "create", "-qy", "-p", str(ENVIRONMENT), "-c", "conda-forge"]
            subprocess.run([*create, "python=3.11", "pip"], check=True)
        subprocess.run(
            [PYTHON, "-m", "pip", "install", "--quiet", "-r", ROOT / "requirements.txt"], check=True
        )
        sys.exit(subprocess.run([PYTHON, "-m", "tools.build_linux"], cwd=ROOT, check=False).returncode)

    build = ["--noconfirm", "--log-level=WARN", "--workpath", "build/linux/work", "build.spec"]
    # This Python's libraries are larger. To make room, its bytecode keeps line numbers but not columns.
    subprocess.run([PYTHON, "-X", "no_debug_ranges", "-m", "PyInstaller", *build], cwd=ROOT, check=True)
    needed = glibc_needed(DIST / "lexicade-folder")
    print(f"It needs glibc {'.'.join(map(str, needed))}")
    if needed[:2] > NEWEST_GLIBC:
        raise SystemExit("That is too new for older systems.")
    downloads.report([DIST / "lexicade", *downloads.pack(DIST, "linux")])


if __name__ == "__main__":
    main()
