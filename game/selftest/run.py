"""The self-test's way through the Run: its first round, and then a leap to each of its endings."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from game.activities.run import counter, flow, history
from game.activities.run.charms import CHARMS
from game.activities.run.counter_screen.screen import CounterScreen
from game.activities.run.front.ending import Ending
from game.activities.run.front.lesson import NewGameCard
from game.activities.run.offers import points_for
from game.activities.run.round.ceremony import Entrance
from game.activities.run.round.screen import RoundScreen
from game.activities.run.rules import keeper_of
from game.activities.run.state import FLOORS, ROUNDS, Held, Run
from game.activities.run.tally import Change
from game.activities.run.wording import figure
from game.core.jobs import finish
from game.core.parts.rivals import BEAR
from game.engine.geometry import Box
from game.engine.input.actions import MOUSE, PointerMoved
from game.selftest.tour import Tour, TourError
from game.storage.tables.saves import Save
from game.ui.widgets.widget import Target

TRILLION = 10**12


def visit_the_run(tour: Tour) -> str:
    tour.choose("run")
    tour.look("run-welcome")
    tour.choose("start")
    tour.look("run-counter")
    campaign = tour.expect(CounterScreen).campaign
    if not buy_something(tour):
        raise TourError("the Run's counter sold nothing")
    tour.choose("offer-0")
    _meet_the_game(tour)
    play_round(tour, "run-round")
    tour.look("run-payout")
    tour.expect(CounterScreen)
    first = campaign.run
    if not first.total:
        raise TourError("the Run had a round in which the bot scored nothing")
    _visit_the_front(tour)
    won = _win(tour, campaign.save)
    _lose(tour)
    tour.to_menu()
    return f"run: ok, {first.total} points in its first round, and a win with {figure(won.total)}"


def mighty_charms() -> tuple[Held, ...]:
    """With these any word scores past a trillion, even if a keeper sends one to sleep."""
    growing = (charm for charm in CHARMS.values() if charm.effect and charm.effect.grows is Change.MULT)
    return tuple(Held(charm.id, TRILLION) for charm in islice(growing, 2))


def bot_moves(screen: RoundScreen) -> Iterator[list[Target]]:
    """What to click or pick for each move, until the round is over or the bot has no idea."""
    match = screen.match
    ideas_in = match.sprint.ideas(BEAR, match.lexicon, Random(match.round.offer.number))
    while not match.has_result and (ideas := finish(ideas_in(match.state))):
        memory = screen.campaign.memory
        best = max(ideas, key=lambda idea: points_for(idea, match.run, memory) / idea.moves)
        yield screen.board.targets_for(best.attempt)


def buy_something(tour: Tour) -> bool:
    """The first ware that can be had. Returns whether one was bought."""
    campaign = tour.expect(CounterScreen).campaign
    for index in range(len(campaign.run.wares)):
        if isinstance(counter.buy(campaign.run, index), Run):
            tour.choose(f"ware-{index}")
            return campaign.run.wares[index].is_sold
    return False


def _meet_the_game(tour: Tour) -> None:
    screen = tour.expect(RoundScreen)
    screen.open(NewGameCard(tour.app, tour.app.cabinet(screen.match.session.game), screen.board.how_to_move))
    tour.look("run-new-game")
    tour.choose("play")


def play_round(tour: Tour, picture: str) -> None:
    tour.wait(1)
    screen = tour.expect(RoundScreen)
    for move, targets in enumerate(bot_moves(screen)):
        before = screen.match.run
        tour.click_all(targets[:-1])
        if not move:  # with the word's preview
            tour.send(PointerMoved(targets[-1].box.centre, source=MOUSE))
            tour.look(picture)
        tour.click(targets[-1].box)
        if screen.match.run == before:
            raise TourError(f"the Run did not take the bot's move: {screen.board.controls.message}")
        tour.wait(0.6)
    if not screen.match.has_result:
        tour.choose("pause", "give-up", "confirm")
    _wait_for_the_verdict(tour, screen)


def _wait_for_the_verdict(tour: Tour, screen: RoundScreen) -> None:
    for _ in range(100):
        if tour.top is not screen:
            return
        tour.wait(0.3)
    raise TourError("a round of the Run did not end")


def _visit_the_front(tour: Tour) -> None:
    tour.to_menu()
    tour.open_options("run")
    tour.look("run-front")
    tour.choose("new-0")
    tour.look("run-start-again")
    tour.choose("cancel", "collection")
    tour.look("run-collection")
    tour.choose("keepers")
    tour.look("run-keepers")


def _win(tour: Tour, save: Save[Run]) -> Run:
    keeper = keeper_of(save.body, FLOORS)
    save.body = replace(save.body, stage=ROUNDS - 1, keeper=keeper, charms=mighty_charms(), offers=())
    flow.take_up(tour.app, save)
    tour.wait(4)
    tour.choose("offer-1")
    tour.expect(Entrance)
    tour.look("run-entrance")
    tour.click(Box(600, 300, 80, 80))
    play_round(tour, "run-keeper")
    tour.look("run-won")
    won = tour.expect(Ending).run
    if won.total < TRILLION or [each.body for each in history.top_ten(tour.app)] != [won]:
        raise TourError("the Run's top ten does not hold its win")
    tour.choose("top-ten")
    tour.look("run-top-ten")
    tour.choose("week")
    tour.look("run-week")
    tour.choose("back", "done")
    return won


def _lose(tour: Tour) -> None:
    tour.choose("new-1")
    campaign = tour.expect(CounterScreen).campaign
    campaign.keep(replace(campaign.run, hearts=1))
    tour.choose("offer-0")
    screen = tour.expect(RoundScreen)
    tour.choose("pause")
    tour.look("run-pause")
    tour.choose("give-up", "confirm")
    _wait_for_the_verdict(tour, screen)
    tour.expect(Ending)
    tour.look("run-lost")
