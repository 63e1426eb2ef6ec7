"""Kill the game at random instants, and check that it continues with all that it had shown.

usage: python3 tools/dev.py kills [--kills N] [--seed N]
"""

import random
import subprocess
import sys
import time
from argparse import SUPPRESS, ArgumentParser
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.arcade.arcade import Arcade
from game.catalog import GAMES
from game.core.game import Game
from game.core.rules import TICKS_PER_SECOND
from tools.headless import headless
from tools.kills import run as the_run
from tools.kills import solo, training, versus

ROOT = Path(__file__).resolve().parents[2]
KILLS_PER_FOLDER = 25
WAYS = {"solo": solo, "versus": versus, "run": the_run, "training": training}


def play_until_killed(way: str, game: Game, folder: Path, seed: int) -> None:
    """It prints some numbers for each thing that the player has been shown."""
    print("starting", flush=True)
    with headless(folder, (320, 180), seed) as tour:
        tour.arcade.stores.database.start_backup()
        while True:
            for shown in WAYS[way].play(tour, game):
                print("shown", *shown, flush=True)


def kill_once(way: str, game: Game, folder: Path, dice: random.Random) -> list[int] | None:
    """Returns the last thing shown. One kill in five comes as the game opens its files."""
    awaited = b"starting" if dice.random() < 0.2 else b"shown"
    arguments = ["--victim", way, game.id, str(folder), "--seed", str(dice.getrandbits(32))]
    command = [sys.executable, "-m", "tools.kills", *arguments]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as victim:
        assert victim.stdout is not None
        lines = [b""]
        while not lines[-1].startswith(awaited):
            lines.append(victim.stdout.readline())
            assert lines[-1], "the game ended by itself"
        time.sleep(dice.uniform(0, 0.05 if awaited == b"starting" else 0.8))
        assert victim.poll() is None, "the game ended by itself"
        victim.kill()
        lines += victim.stdout.readlines()
    shown = [line for line in lines if line.startswith(b"shown") and line.endswith(b"\n")]
    return [*map(int, shown[-1].split()[1:])] if shown else None


def check(way: str, game: Game, folder: Path, shown: list[int] | None) -> float:
    """Returns the seconds that the clock lost."""
    with closing(Arcade(list(GAMES.values()), folder)) as arcade:
        assert arcade.stores.database.execute("PRAGMA integrity_check")[0][0] == "ok"
        lost: float = max(WAYS[way].check(arcade, game, shown), 0) / TICKS_PER_SECOND
        assert not arcade.notices, arcade.notices
    assert lost <= 2, f"the clock lost {lost} s"
    return lost


def run(kills: int, seed: int) -> tuple[int, float]:
    """Returns how many of the kills came during play, and the most that a clock lost."""
    dice, losses = random.Random(seed), []
    cases = [(way, game) for game in GAMES.values() for way in WAYS]
    with TemporaryDirectory() as scratch:
        for number in range(kills):
            (way, game), folder = cases[number % len(cases)], Path(scratch, str(number // KILLS_PER_FOLDER))
            shown = kill_once(way, game, folder, dice)
            lost = check(way, game, folder, shown)
            losses += [lost] if shown else []
    return len(losses), max(losses, default=0)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--victim", nargs=3, help=SUPPRESS)
    given = parser.parse_args()
    if given.victim:
        way, game, folder = given.victim
        play_until_killed(way, GAMES[game], Path(folder), given.seed)
    during_play, lost = run(given.kills, given.seed)
    print(
        f"{given.kills} kills, {during_play} during play: no move lost, and {lost:.1f} s of a clock at most"
    )


if __name__ == "__main__":
    main()
