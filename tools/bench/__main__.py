"""Measure speed and size against their targets, with each baseline taken in the same run. Linux only.

usage: python3 tools/dev.py bench [PART ...]
"""

import multiprocessing
import os
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor

from tools.bench import coaching, executable, frames, history, memory, rest, solving
from tools.headless import ENVIRONMENT

PARTS = {
    "executable": executable.launch_and_size,
    "frames": frames.frames,
    "still": rest.rest,
    "memory": memory.memory,
    "lexicon": solving.against_a_trie,
    "coach": coaching.swap_coach,
    "journal": history.journal,
}


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or [*PARTS]
    if unknown := set(names) - PARTS.keys():
        parser.error(f"there is no part called {unknown.pop()}")
    os.environ.update(ENVIRONMENT)  # for the parts that need no window
    print("| What | Target | Measured | Met |\n|---|---|---|---|", flush=True)
    rows = []
    for name in names:
        # A new process for each, so that none inherits another's caches.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            measured = process.submit(PARTS[name]).result()
        print(*measured, sep="\n", flush=True)
        rows += measured
    return 0 if all(row.is_met for row in rows) else 1


if __name__ == "__main__":
    raise SystemExit(main())
