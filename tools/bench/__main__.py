"""Measure speed and size against their targets, with each baseline taken in the same run. Linux only.

usage: python3 tools/dev.py bench [PART ...]
"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from importlib import import_module

from tools.bench.row import Row

PARTS = {
    "executable": "executable.launch_and_size",
    "frames": "frames.frames",
    "still": "rest.rest",
    "memory": "memory.memory",
    "lexicon": "solving.against_a_trie",
    "coach": "coaching.swap_coach",
    "journal": "history.journal",
}
HEADING = "| What | Target | Measured | Met |\n|---|---|---|---|"


def measure(part: str) -> bool:
    """Returns whether every target was met."""
    module, function = PARTS[part].split(".")
    rows: list[Row] = getattr(import_module(f"tools.bench.{module}"), function)()
    print(*rows, sep="\n", flush=True)
    return all(row.is_met for row in rows)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or [*PARTS]
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"there is no part called {unknown.pop()}")
    print(HEADING, flush=True)
    # A new process for each, so that none holds the modules or caches of another.
    code = "import sys, tools.bench.__main__ as bench; sys.exit(not bench.measure(sys.argv[1]))"
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    return max(subprocess.call([sys.executable, "-c", code, part], env=quiet) for part in parts)


if __name__ == "__main__":
    raise SystemExit(main())
