"""Build the Windows downloads on Linux under Wine, and try them in a fresh Wine prefix.

usage: python3 -m tools.build_windows        (needs wine, xvfb-run and micromamba)
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from tools.packaging import ROOT, downloads

WORK = ROOT / "build" / "windows"
PYTHON = WORK / "python"
BUILT = WORK / "dist"  # apart from dist/, where Linux has a folder and notices of the same names
# pip weighs "only on Windows" against the system that it runs on, so PyInstaller's two are named here.
WINDOWS_ONLY = ("pefile", "pywin32-ctypes")
TIME_LIMIT = 900  # an unhandled exception opens a dialog that would wait for ever


def install_python() -> None:
    if not (PYTHON / "python.exe").exists():
        create = [
            "micromamba",
            "create",
            "-qy",
            "-p",
            str(PYTHON),
            "--platform",
            "win-64",
            "-c",
            "conda-forge",
        ]
        subprocess.run([*create, "python=3.11"], check=True)
    for_windows = [
        "--platform",
        "win_amd64",
        "--python-version",
        "3.11",
        "--only-binary=:all:",
        "--no-compile",
    ]
    target = ["--upgrade", "--target", str(PYTHON / "Lib" / "site-packages")]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", *for_windows, *target]
    subprocess.run([*pip, "-r", str(ROOT / "requirements.txt"), *WINDOWS_ONLY], check=True)


def wine(prefix: Path, *command: str | Path, folder: Path = ROOT, path: tuple[Path, ...] = ()) -> str:
    environment = os.environ | {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offers to install Mono and Gecko, and no Direct3D 12, which aborts on Mesa's Vulkan.
        "WINEDLLOVERRIDES": "mscoree,mshtml,d3d12=",
        "WINEPATH": ";".join(str(PureWindowsPath("Z:", each)) for each in path),
    }
    # Output goes to a pipe: with a file there, Python under Wine dies of an invalid handle.
    done = subprocess.run(
        ["wine", *command], cwd=folder, env=environment, timeout=TIME_LIMIT, text=True, errors="replace",
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False,
    )  # fmt: skip
    if done.returncode:
        raise SystemExit(f"{done.stdout}\nwine {command[0]} failed with status {done.returncode}")
    return done.stdout


def new_prefix(name: str) -> Path:
    prefix = WORK / name
    shutil.rmtree(prefix, ignore_errors=True)
    wine(prefix, "wineboot", "-i")
    wine(prefix, "winecfg", "-v", "win10")
    return prefix


def main() -> None:
    if missing := [tool for tool in ("wine", "micromamba") if not shutil.which(tool)]:
        raise SystemExit(f"Install {' and '.join(missing)} first.")
    if "DISPLAY" not in os.environ:
        raise SystemExit("Wine needs a display. Try: xvfb-run python3 -m tools.build_windows")
    WORK.mkdir(parents=True, exist_ok=True)
    install_python()
    places = ("--workpath", "build/windows/work", "--distpath", "build/windows/dist")
    build = ("-m", "PyInstaller", "--noconfirm", *places, "build.spec")
    builder = WORK / "builder" if (WORK / "builder" / "system.reg").exists() else new_prefix("builder")
    wine(builder, PYTHON / "python.exe", *build, path=(PYTHON, PYTHON / "Library" / "bin"))
    files = downloads.pack(BUILT, "windows")
    shutil.copy(BUILT / "lexicade.exe", ROOT / "dist")

    # A prefix with no Python in it shows that they stand alone.
    player = new_prefix("player")
    folder = player / "drive_c"
    shutil.unpack_archive(files[-1], folder)
    print(wine(player, folder / "Lexicade" / "lexicade.exe", "define", "arcade", folder=folder), end="")
    print(wine(player, shutil.copy(files[0], folder), "selftest", folder=folder), end="")
    downloads.report(files)


if __name__ == "__main__":
    main()
