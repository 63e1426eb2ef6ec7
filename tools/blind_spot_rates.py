"""How often the records see a blind spot in simulated players, with one planted and with none."""

from random import Random

from game.arcade.progress.blind_spots import FEWEST_BOARDS, MOST_BOARDS, study
from game.core.jobs import finish
from game.core.words.letters import IN_ENGLISH
from tools.careers import career, real_boards

PLAYERS = {FEWEST_BOARDS: 500, 50: 300, MOST_BOARDS: 100}  # by the games that each plays
PLANTED = ("s", "er", 4)
PLAYERS_PLANTED = 30


def spots(games: int, seed: int, planted: str | int | None = None) -> list[str | int]:
    boards = Random(seed).sample(real_boards(MOST_BOARDS), games)
    played = career(boards, seed, lambda word: planted in (IN_ENGLISH.ending_of(word), len(word)))
    return [kind.ending or kind.length for kind in finish(study(played)).blind_spots]


def main() -> None:
    print("| Games | False alarms | -S found | -ER found | 4 letters found |\n|---|---|---|---|---|")
    for games, players in PLAYERS.items():
        alarms = sum(bool(spots(games, seed)) for seed in range(players))
        hits = (sum(each in spots(games, seed, each) for seed in range(PLAYERS_PLANTED)) for each in PLANTED)
        print(f"| {games} | {alarms} of {players} |", *(f"{each} of {PLAYERS_PLANTED} |" for each in hits))


if __name__ == "__main__":
    main()
