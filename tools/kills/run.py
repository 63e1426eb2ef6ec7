"""A run, with its moves and its purchases. It has every game, whichever is asked for."""

from collections.abc import Iterator
from dataclasses import replace

from game.activities.run import flow, history
from game.activities.run.counter_screen.screen import CounterScreen
from game.activities.run.round.screen import RoundScreen
from game.activities.run.rules import new_run
from game.activities.run.state import Run
from game.arcade.arcade import Arcade
from game.core.game import Game
from game.selftest.run import bot_moves, buy_something
from game.storage.tables.saves import Save
from tools.headless import Rig

TICKETS = 30


def play(tour: Rig, game: Game) -> Iterator[tuple[int, ...]]:
    """One visit to the counter, or one round."""
    app = tour.app
    for each in app.games:
        app.roster.note_lesson(each)
    new = Save(replace(new_run(app.dealer.roll()), tickets=TICKETS), app.roster.player)
    save = history.unfinished(app, is_weekly=False) or new
    flow.take_up(app, save)
    tour.wait(4)
    if isinstance(tour.top, CounterScreen):
        while tour.top.payout:
            tour.wait(1)
        while buy_something(tour):
            yield save.id, *_advance(save.body)
        tour.choose("offer-0")
        return
    if isinstance(screen := tour.top, RoundScreen):
        for targets in bot_moves(screen):
            tour.click_all(targets)
            yield save.id, *_advance(save.body)
            tour.wait(0.6)
        if not screen.match.has_result:
            tour.choose("pause", "give-up", "confirm")
        tour.wait(12)


def check(arcade: Arcade, game: Game, shown: list[int] | None) -> int:
    """A run has no clock to lose."""
    runs = {save.id: save.body for save in (*arcade.saves.unfinished(Run), *arcade.saves.finished(Run))}
    journal = {word for (word,) in arcade.stores.database.execute("SELECT word FROM journal")}
    for run in runs.values():
        words = {scored.word for scored in run.round.words} if run.round else set()
        assert words <= journal, "the journal and the run disagree"
    if shown:
        id, *advance = shown
        assert _advance(runs[id]) >= tuple(advance), "a move or a purchase that was shown is lost"
    return 0


def _advance(run: Run) -> tuple[int, ...]:
    """It rises with every purchase, and with every move that is counted or scores."""
    bought = sum(ware.is_sold for ware in run.wares)
    return len(run.outcomes), bought, *((1, -run.round.moves_left, run.total) if run.round else (0, 0, 0))
