"""Set up a virtual environment, then play, test, check, build or measure Lexicade.

usage: python3 tools/dev.py TASK [further arguments]
tasks: play, test, check, build, bench, balance, monkey, kills, faults, words, languages,
       translations, pictures, sounds, listen
"""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
TO_PLAY = ROOT / "requirements.txt"
TO_DEVELOP = ROOT / "tools" / "requirements-dev.txt"
TO_MAKE_SOUND = ROOT / "tools" / "requirements-sound.txt"

# Further arguments go to a task's last command.
TASKS = {
    "play": (TO_PLAY, [[PYTHON, str(ROOT / "main.py")]]),
    "test": (TO_DEVELOP, [[PYTHON, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal"]]),
    "check": (
        TO_DEVELOP,
        [
            [PYTHON, "-m", "ruff", "check"],
            [PYTHON, "-m", "ruff", "format", "--check"],
            [str(SCRIPTS / "lint-imports")],
            [PYTHON, "-m", "mypy", "--strict"],
        ],
    ),
    "build": (TO_PLAY, [[PYTHON, "-m", "PyInstaller", "--noconfirm", "build.spec"]]),
    "bench": (TO_DEVELOP, [[PYTHON, "-m", "tools.bench"]]),
    "balance": (TO_DEVELOP, [[PYTHON, "-m", "tools.balance"]]),
    "monkey": (TO_DEVELOP, [[PYTHON, "-m", "tools.monkey"]]),
    "kills": (TO_DEVELOP, [[PYTHON, "-m", "tools.kills"]]),
    "faults": (TO_DEVELOP, [[PYTHON, "-m", "tools.faults"]]),
    "words": (TO_DEVELOP, [[PYTHON, "-m", "tools.words"]]),
    "languages": (TO_DEVELOP, [[PYTHON, "-m", "tools.languages"]]),
    "translations": (TO_DEVELOP, [[PYTHON, "-m", "tools.translations"]]),
    "pictures": (TO_DEVELOP, [[PYTHON, "-m", "tools.make_pictures"]]),
    "sounds": (TO_MAKE_SOUND, [[PYTHON, "-m", "tools.sounds"]]),
    "listen": (TO_MAKE_SOUND, [[PYTHON, "-m", "tools.sounds.listen"]]),
}


def make_environment() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise SystemExit(
            "This Python cannot make a virtual environment. On Debian or Ubuntu, first run:\n"
            "    sudo apt install python3-venv"
        )
    import venv

    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")


def install(requirements: Path) -> None:
    """Make the environment, unless it already holds these very requirements."""
    wanted = TO_PLAY.read_bytes() + requirements.read_bytes()
    stamp = VENV / f"{requirements.stem}.installed"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not any(SCRIPTS.glob("pip*")):
        make_environment()
    print(f"Installing {requirements.name} into {VENV} ...", file=sys.stderr)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "-r", str(requirements)]
    subprocess.run(pip, check=True, stdout=sys.stderr)
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script meets whatever Python people have
        print("Lexicade needs Python 3.11 or later.", file=sys.stderr)
        return 2
    if not arguments or arguments[0] not in TASKS:
        print(__doc__, file=sys.stderr)
        return 2
    task, *further = arguments
    requirements, commands = TASKS[task]
    # A player's relative paths are relative to where the player is.
    folder = None if task == "play" else ROOT
    try:
        install(requirements)
        for command in [*commands[:-1], commands[-1] + further]:
            subprocess.run(command, check=True, cwd=folder)
    except subprocess.CalledProcessError as failure:
        return failure.returncode
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
