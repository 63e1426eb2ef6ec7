"""Print the rivals' table and each game's other targets, and exit with 1 if any is missed.

usage: python3 tools/dev.py balance [--deals N] [PART ...]
"""

import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module

from game.core.parts.rivals import RIVALS
from game.i18n import tr
from tools.balance.check import Check
from tools.balance.ladder import LEAST_WINS

# Each is a module here, with a function `measure`.
PARTS = ("swap", "growing", "prolixity", "cubes", "versus", "run", "languages")


def measured(deals: int, part: str) -> tuple[list[str], bool, list[Check]]:
    ladders, checks = import_module(f"tools.balance.{part}").measure(deals)
    return [*map(str, ladders)], all(min(each.wins()) >= LEAST_WINS for each in ladders), checks


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--deals", type=int, default=200)
    given = parser.parse_args()
    with ProcessPoolExecutor() as workers:
        results = [*workers.map(partial(measured, given.deals), given.parts or PARTS)]
    print(f"Median results, and how often each beats the one below. The target is {LEAST_WINS}%.\n")
    print(f"| Game | {' | '.join(tr(rival.name) for rival in RIVALS)} |\n|---{'|---' * len(RIVALS)}|")
    print(*(row for rows, _, _ in results for row in rows), sep="\n")
    checks = [check for _, _, checks in results for check in checks]
    print("\n| What | Target | Measured | Met |\n|---|---|---|---|", *checks, sep="\n")
    return (
        0 if all(is_in_order for _, is_in_order, _ in results) and all(each.is_met for each in checks) else 1
    )


if __name__ == "__main__":
    sys.exit(main())
