"""The self-test's way through Versus: a cup against a rival, and then pass the pad."""

from dataclasses import replace
from random import Random

from game.activities.versus import flow
from game.activities.versus.reveal.podium import Podium
from game.activities.versus.round.screen import RoundScreen
from game.activities.versus.rules import Entrant
from game.activities.versus.sitting import Sitting
from game.arcade.play.seats import Seat
from game.core.jobs import finish
from game.core.parts.rivals import FOX
from game.engine.input.actions import MOUSE
from game.selftest.tour import Tour, TourError
from game.storage.tables.saves import Save

MOVES_AGAINST_A_CLOCK = 6  # and then it waits


def visit_versus(tour: Tour) -> str:
    tour.choose("versus")
    tour.look("versus-lobby")
    tour.choose("cup", "start")
    tour.look("versus-cup")
    for game in tour.app.games:
        tour.choose("next-round")
        tour.wait(2)
        screen = tour.expect(RoundScreen)
        _play_round(tour, screen, f"versus-{game.id}")
        tour.wait(5)
        tour.look(f"versus-{game.id}-reveal")
        tour.choose("podium" if screen.sitting.party.is_over else "standings")
        tour.wait(4)
    tour.expect(Podium)
    tour.look("versus-podium")
    party = screen.sitting.party
    if not all(result.words[0] for result in party.results):
        raise TourError("versus had a round in which the bot found nothing")
    _pass_the_pad(tour, screen.sitting)
    return f"versus: ok, {len(party.results)} rounds, {party.totals[0]} to {party.totals[1]}"


def bot_attempt(screen: RoundScreen, seat: Seat) -> object:
    match = screen.match
    bot = match.contest.rival(match.seats.index(seat), FOX, match.lexicon, Random(match.session.turn))
    plan = finish(bot.next_move(match.state))
    return plan and plan.attempt


def bot_move(tour: Tour, screen: RoundScreen, seat: Seat, picture: str = "") -> None:
    """For the seat with the mouse."""
    panel, attempt = screen.panels[seat], bot_attempt(screen, seat)
    tour.click_all([] if attempt is None else panel.controls.targets_for(attempt))
    if picture:
        tour.look(picture)
    if panel.controls.word_in_hand:
        tour.click(panel.well)


def _play_round(tour: Tour, screen: RoundScreen, picture: str) -> None:
    match, moves = screen.match, 0
    while not match.is_stopped:
        if match.may_move(match.seats[0]) and (moves < MOVES_AGAINST_A_CLOCK or match.turn):
            moves += 1
            bot_move(tour, screen, match.seats[0], picture if moves == 3 else "")
        tour.wait(1)


def _pass_the_pad(tour: Tour, last: Sitting) -> None:
    entrants = (last.party.entrants[0], Entrant("Bo", "penguin"))
    party = replace(last.party.rematch(), entrants=entrants, games=last.party.games[:1], is_passed=True)
    flow.play(Sitting(tour.app, Save(party), [MOUSE, MOUSE]))
    tour.look("versus-handover")
    tour.choose("ready")
    tour.wait(2)
    tour.look("versus-passed")
    tour.choose("pause")
    tour.look("versus-pause")
    tour.choose("help")
    tour.look("versus-help")
    tour.choose("done", "menu", "versus-options")
    tour.look("versus-continue")
    tour.choose("wins")
    tour.look("versus-wins")
    tour.to_menu()
