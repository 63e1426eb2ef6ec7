"""The real loop in a real window, played by bots on a clock that needs no waiting."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

from game.activities.run import flow as run_flow
from game.activities.run.charms import CHARMS
from game.activities.run.counter_screen.screen import CounterScreen
from game.activities.run.round.screen import RoundScreen as RunRound
from game.activities.run.rules import new_run
from game.activities.run.state import Held
from game.activities.versus import flow as versus_flow
from game.activities.versus.round.screen import RoundScreen as VersusRound
from game.activities.versus.rules import Entrant, Party, rival_entrant
from game.activities.versus.sitting import Sitting
from game.arcade.arcade import Arcade
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.parts.rivals import RIVALS
from game.engine.clock import SimulatedClock
from game.engine.input.actions import MOUSE
from game.launch import opened
from game.scenes.play.screen import PlayScreen
from game.selftest import run, versus
from game.selftest.tour import Tour
from game.storage.tables.saves import Save
from tools.bench.screen import HEIGHT, WIDTH

Kind = TypeVar("Kind", bound=Tour)

MOVES_IN_A_GAME = 50
SECONDS_OF_VERSUS = 40
CHARMS_HELD = 5
# The machine may have no sound card, and then nothing would play. This driver mixes as any other does.
SOUND = {"SDL_AUDIODRIVER": "dummy"}


@contextmanager
def at_the_menu(folder: Path, kind: type[Kind]) -> Iterator[Kind]:
    with (
        closing(Arcade([*GAMES.values()], folder, seed=1)) as arcade,
        opened(arcade, (WIDTH, HEIGHT), SimulatedClock()) as (app, loop),
    ):
        loop.frame()  # the first frame is part of the launch
        app.stage.audio.start()
        yield kind(app, loop)


def play_a_game(tour: Tour, game_id: str) -> None:
    tour.app.play(finish(tour.app.dealer.new_board(GAMES[game_id])))
    tour.wait(1)
    screen: PlayScreen = tour.expect(PlayScreen)
    while screen.session.turn < MOVES_IN_A_GAME and tour.top is screen and not screen.match.is_stopped:
        if not tour.bot_move():
            break
        tour.wait(0.5)
    if not screen.session.is_over:
        screen.match.stop()
    tour.wait(4)


def play_four_seats(tour: Tour, game_id: str) -> None:
    """The mouse, against the three best rivals."""
    party = Party((Entrant("Bo", "penguin"), *map(rival_entrant, RIVALS[-3:])), (game_id,))
    versus_flow.play(Sitting(tour.app, Save(party), [MOUSE, None, None, None]))
    tour.wait(3)
    screen, until = tour.expect(VersusRound), tour.loop.clock.now() + SECONDS_OF_VERSUS
    while not screen.match.is_stopped and tour.loop.clock.now() < until:
        if screen.match.may_move(seat := screen.match.seats[0]):
            versus.bot_move(tour, screen, seat)
        tour.wait(1)


def play_a_round_of_the_run(tour: Tour, seed: int) -> None:
    """With a full row of charms that change the score, and a target too high to end it early."""
    scoring = [Held(charm.id) for charm in CHARMS.values() if charm.effect]
    charms = tuple(islice(scoring, seed, None, len(scoring) // CHARMS_HELD))[:CHARMS_HELD]
    start = replace(new_run(seed, 0, language=tour.app.language), charms=charms, stage=9)
    run_flow.take_up(tour.app, Save(start, tour.app.roster.player))
    tour.wait(3)
    tour.expect(CounterScreen)
    tour.choose("offer-0")
    if not isinstance(tour.top, RunRound):
        tour.choose("play")
    run.play_round(tour, "run")
