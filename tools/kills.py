"""Kill the game at random instants, and check that it continues with all that it had shown.

usage: python3 tools/dev.py kills [--kills N] [--seed N]
"""

import random
import subprocess
import sys
import time
import zlib
from argparse import SUPPRESS, ArgumentParser
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.arcade.arcade import Arcade
from game.catalog import GAMES
from game.core.game import Game
from game.core.jobs import finish
from game.core.rules import TICKS_PER_SECOND
from game.scenes.play.screen import PlayScreen
from game.storage.codec import decode
from tools.headless import headless

ROOT = Path(__file__).resolve().parent.parent
KILLS_PER_FOLDER = 25
MOVES_BEFORE_A_NEW_GAME = 24


def fingerprint(state: object) -> int:
    return zlib.crc32(repr(state).encode())


def play_until_killed(game: Game, folder: Path, seed: int) -> None:
    """After each click it prints what the player has been shown."""
    print("starting", flush=True)
    with headless(folder, (320, 180), seed) as tour:
        arcade = tour.arcade
        arcade.stores.database.start_backup()
        while True:
            session = arcade.dealer.ordinary_game(game)
            if session is None or session.turn >= MOVES_BEFORE_A_NEW_GAME:
                session = finish(arcade.dealer.new_board(game))
            tour.app.play(session)
            tour.wait(1)
            screen: PlayScreen = tour.expect(PlayScreen)
            while session.turn < MOVES_BEFORE_A_NEW_GAME and not screen.match.is_stopped:
                for target in screen.hud.targets_for(finish(game.bot(session.state, arcade.lexicon))):
                    tour.click(target.box)
                    print(
                        "shown",
                        session.id,
                        session.turn,
                        session.ticks,
                        fingerprint(session.state),
                        flush=True,
                    )


def kill_once(game: Game, folder: Path, dice: random.Random) -> list[int] | None:
    """Returns the last thing shown. One kill in five comes as the game opens its files."""
    awaited = b"starting" if dice.random() < 0.2 else b"shown"
    command = [
        sys.executable,
        "-m",
        "tools.kills",
        "--victim",
        game.id,
        str(folder),
        "--seed",
        str(dice.getrandbits(32)),
    ]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as victim:
        assert victim.stdout is not None
        lines = [b""]
        while not lines[-1].startswith(awaited):
            lines.append(victim.stdout.readline())
            assert lines[-1], "the game ended by itself"
        time.sleep(dice.uniform(0, 0.05 if awaited == b"starting" else 0.8))
        assert victim.poll() is None, "the game ended by itself"
        victim.kill()
        shown = [
            line
            for line in lines + victim.stdout.readlines()
            if line.startswith(b"shown") and line.endswith(b"\n")
        ]
    return [*map(int, shown[-1].split()[1:])] if shown else None


def check(game: Game, folder: Path, shown: list[int] | None) -> float:
    """Returns the seconds that the clock lost."""
    with closing(Arcade(list(GAMES.values()), folder)) as arcade:
        execute = arcade.stores.database.execute
        assert execute("PRAGMA integrity_check")[0][0] == "ok" and not arcade.notices, arcade.notices
        for session in arcade.dealer.unfinished(game):
            assert [*session.replay(arcade.stores.sessions.moves(session))][-1] == session.state
        if shown is None:
            return 0
        number, turn, ticks, expected = shown
        [(opening, saved_ticks)] = execute("SELECT opening, ticks FROM sessions WHERE id = ?", (number,))
        state = decode(game.rules.state_type, opening)
        for (move,) in execute(
            "SELECT move FROM moves WHERE session = ? AND turn <= ? ORDER BY turn", (number, turn)
        ):
            state, _ = game.rules.apply(state, decode(game.rules.move_type, move))
        assert fingerprint(state) == expected, "a move that was shown is lost"
        lost: float = max(ticks - saved_ticks, 0) / TICKS_PER_SECOND
        assert lost <= 2, f"the clock lost {lost} s"
        return lost


def run(kills: int, seed: int) -> tuple[int, float]:
    """Returns how many of the kills came during play, and the most that a clock lost."""
    dice, games, losses = random.Random(seed), list(GAMES.values()), []
    with TemporaryDirectory() as scratch:
        for number in range(kills):
            game, folder = games[number % len(games)], Path(scratch, str(number // KILLS_PER_FOLDER))
            shown = kill_once(game, folder, dice)
            lost = check(game, folder, shown)
            losses += [lost] if shown else []
    return len(losses), max(losses, default=0)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--victim", nargs=2, help=SUPPRESS)
    given = parser.parse_args()
    if given.victim:
        play_until_killed(GAMES[given.victim[0]], Path(given.victim[1]), given.seed)
    during_play, lost = run(given.kills, given.seed)
    print(
        f"{given.kills} kills, {during_play} during play: no move lost, and {lost:.1f} s of a clock at most"
    )


if __name__ == "__main__":
    main()
