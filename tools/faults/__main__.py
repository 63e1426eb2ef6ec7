"""Make each file operation fail in turn, or kill the process there, and check that no word is lost.

usage: python3 tools/dev.py faults [--every N] [SCENARIO ...]        (Linux, with a C compiler)
"""

import ctypes
import os
import shutil
import signal
import subprocess
import sys
import traceback
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from enum import IntEnum
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

from game.core.player.preferences import MUSIC_VOLUME
from game.storage.settings import Settings
from game.storage.sqlite.backups import FILE_NAME
from tools.faults import scenarios
from tools.faults.scenarios import EXPORT_NAME, Words

NEW_WORD = "yak"
OLD_EXPORT = "an earlier export, which is longer than a line of column names\n"
SUCCEEDED, GAVE_UP, CRASHED = 0, 3, 4


class Fault(IntEnum):
    FAILS_ONCE = 0
    DISK_FILLS = 1
    KILLED = 2


class Scenario(NamedTuple):
    prepare: Callable[[Path], Words]
    is_export: bool = False


SCENARIOS = {each.__name__: Scenario(each) for each in scenarios.FOLDERS} | {
    f"export_{each.__name__}": Scenario(each, is_export=True) for each in scenarios.EXPORTED
}


def sabotaged(scenario: Scenario, folder: Path, victim: int, fault: Fault, log: int = 0) -> int:
    """Run it in a child process, and return its exit status."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115 - the process is about to end
        ctypes.CDLL(None).arm(bytes(folder), victim, fault, log)
        succeeded = scenarios.export(folder) if scenario.is_export else scenarios.launch(folder, NEW_WORD)
        os._exit(SUCCEEDED if succeeded else GAVE_UP)
    except BaseException:
        traceback.print_exc(file=sys.stdout)
        sys.stdout.flush()
        os._exit(CRASHED)


def trial(scenario: Scenario, model: Path, words: Words, call: tuple[int, Fault]) -> str:
    """Returns what went wrong, if anything."""
    with TemporaryDirectory(dir=model.parent) as scratch:
        folder = Path(shutil.copytree(model, Path(scratch, "data")))
        status = sabotaged(scenario, folder, *call)
        if status not in ((SUCCEEDED, -signal.SIGKILL) if call[1] is Fault.KILLED else (SUCCEEDED, GAVE_UP)):
            return f"exit status {status}"
        if scenario.is_export:
            text = (folder / EXPORT_NAME).read_text()
            is_whole = sorted(line.split(",")[4] for line in text.splitlines()[1:]) == words
            if not (is_whole or (status != SUCCEEDED and text == OLD_EXPORT)):
                return "the export is neither the old one nor whole"
        if not scenarios.launch(folder):
            return "the next launch does not save"
        volume = Settings(folder, (), print)[MUSIC_VOLUME]
        if (model / "settings.json").exists() and volume not in (20, 30):
            return "a setting is lost"
        found = scenarios.words_in(folder / FILE_NAME)
        # One failure must not cost the new word, and nothing may once the program has said it is saved.
        must_have_new = not scenario.is_export and (status == SUCCEEDED or call[1] is Fault.FAILS_ONCE)
        if found != sorted([*words, NEW_WORD]) and (must_have_new or found != words):
            return f"the next launch has {len(found)} words: {found[:8]}"
    return ""


def run(name: str, scratch: Path, every: int) -> tuple[int, int, int]:
    """Returns how many operations there are, how many trials were made, and how many of those failed."""
    scenario, model = SCENARIOS[name], scratch / name
    model.mkdir()
    words = scenario.prepare(model)
    (model / EXPORT_NAME).write_text(OLD_EXPORT)
    with TemporaryFile("w+") as log:
        rehearsal = Path(shutil.copytree(model, scratch / f"{name} rehearsal"))
        assert sabotaged(scenario, rehearsal, -1, Fault.FAILS_ONCE, log.fileno()) == SUCCEEDED
        log.seek(0)
        operations = log.read().splitlines()
    assert any("pread" in each for each in operations), "SQLite's own calls are not being seen"
    calls = [
        (number, fault)
        for number, operation in enumerate(operations)
        for fault in Fault
        # A disk that fills before a read is the same trial as one that fills at the next write.
        if (fault is not Fault.DISK_FILLS or operation.startswith("1"))
        and (number % every == 0 or operation.split()[1] == "rename")
    ]
    with ProcessPoolExecutor() as workers:
        problems = [*workers.map(partial(trial, scenario, model, words), calls, chunksize=8)]
    for (number, fault), problem in zip(calls, problems, strict=True):
        if problem:
            print(f"{name}: {fault.name} at call {number} ({operations[number][2:]}): {problem}", flush=True)
    print(f"{name}: {len(operations):,} operations, {len(calls):,} trials", flush=True)
    return len(operations), len(calls), sum(map(bool, problems))


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--every", type=int, default=1, help="try only every Nth operation, and each rename")
    given = parser.parse_args()
    # In memory if there is such a disk, since the trials spend most of their time waiting for flushes.
    with TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as scratch:
        if not hasattr(ctypes.CDLL(None), "arm"):
            with TemporaryDirectory() as build:
                library, source = f"{build}/saboteur.so", Path(__file__).with_name("saboteur.c")
                subprocess.run(["cc", "-shared", "-fPIC", "-o", library, str(source), "-ldl"], check=True)
                command = [sys.executable, "-m", "tools.faults", *sys.argv[1:]]
                return subprocess.call(command, env=os.environ | {"LD_PRELOAD": library})
        results = [run(name, Path(scratch), given.every) for name in given.names or SCENARIOS]
    operations, trials, failures = map(sum, zip(*results, strict=True))
    print(f"{operations:,} file operations, {trials:,} trials, {failures:,} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
