"""Whole matches through real devices, and the places where seats meet."""

from dataclasses import replace

import pytest

from game.activities.versus import flow
from game.activities.versus.handover import Handover
from game.activities.versus.lobby.claiming import ClaimSeats
from game.activities.versus.reveal.head_to_head import count_wins
from game.activities.versus.reveal.screen import Reveal
from game.activities.versus.round.pause import RoundPause
from game.activities.versus.round.screen import RoundScreen
from game.activities.versus.rules import Entrant, Party
from game.activities.versus.sitting import Sitting
from game.activities.versus.wins import Side
from game.core.jobs import finish
from game.core.parts.contest import Handicap
from game.core.parts.rivals import FROG, RABBIT
from game.engine.input.actions import KEYBOARD, MOUSE
from game.modes.cubes import BLOGGLE, LOGGLE
from game.selftest.versus import bot_attempt
from game.storage.tables.journal import Order
from game.storage.tables.saves import Save
from game.ui.widgets.widget import Target
from tests.activities.versus.parties import plugged, seat_party
from tests.support.hands import Mouse


def make_a_move(driver, hand, seat, attempt=None):
    screen = driver.screen
    panel = screen.panels[seat]
    hand.group = panel.controls
    attempt = attempt or bot_attempt(screen, seat)
    for target in [] if attempt is None else panel.controls.targets_for(attempt):
        hand.pick(target)
    hand.group = None
    if panel.controls.word_in_hand:
        hand.pick(Target(None, panel.well)) if isinstance(hand, Mouse) else hand.submit()


def play_to_the_end(driver, hands):
    """Against a clock, each person plays two words and then waits."""
    match = driver.screen.match
    while not match.is_stopped:
        for hand, seat in zip(hands, match.seats, strict=False):
            if match.may_move(seat) and (match.turn or len(match.words[seat]) < 2):
                make_a_move(driver, hand, seat)
        driver.wait(0.5 if match.turn else 2)
    driver.wait(2)
    assert isinstance(driver.screen, Reveal)


def test_four_controllers_play_each_game_to_its_end(driver, game):
    pads = plugged(driver, 4)
    sitting = seat_party(driver, [game, game], *pads.values())
    play_to_the_end(driver, pads)
    [result] = sitting.party.results
    assert all(result.words) and all(result.scores)


def test_a_keyboard_a_mouse_and_two_rivals_play_each_game_to_its_end(driver, game, keyboard, mouse):
    sitting = seat_party(driver, [game, game], KEYBOARD, MOUSE, RABBIT, FROG)
    play_to_the_end(driver, [keyboard, mouse])
    [result] = sitting.party.results
    assert all(result.words[:2]) and any(result.words[2:])


def named_party(driver, game, sources, **terms):
    entrants = tuple(Entrant(name, "cat", driver.app.roster.id_of(name)) for name in ("Ada", "Bo"))
    sitting = Sitting(driver.app, Save(Party(entrants, (game.id,), number=5, **terms)), sources)
    flow.play(sitting)
    driver.wait(2)
    return sitting


def journal_of(driver, name):
    return {row.word for row in driver.arcade.stores.journal.entries(name, Order.NEWEST)}


def test_a_match_continues_after_a_kill_and_words_reach_only_their_own_journal(driver, game, keyboard, mouse):
    named_party(driver, game, [KEYBOARD, MOUSE])
    match = driver.screen.match
    while not all(match.words.values()):
        for hand, seat in zip((keyboard, mouse), match.seats, strict=True):
            if match.may_move(seat):
                make_a_move(driver, hand, seat)
        driver.wait(0.5)
    driver.restart()
    mouse.choose("Versus")
    keyboard.confirm()
    mouse.click((5, 5))
    mouse.choose("This is me")
    driver.wait()
    again = driver.screen.match
    assert [seat.source for seat in again.seats] == [KEYBOARD, MOUSE]
    assert (again.state, again.contest.scores) == (match.state, match.contest.scores)
    assert [journal_of(driver, name) for name in ("Ada", "Bo")] == [
        {scored.word for scored in words} for words in match.words.values()
    ]
    assert not driver.app.records.ranked_options(game) and not driver.app.dealer.unfinished(game)


def test_a_controller_unplugged_mid_word_comes_back_under_a_new_id_to_its_own_seat(driver):
    (one, first), (two, second) = plugged(driver, 2).items()
    seat_party(driver, [BLOGGLE], first, second)
    make_a_move(driver, one, driver.screen.match.seats[0])
    one.tap("A")
    two.tap("A")
    in_hand = [panel.controls.word_in_hand for panel in driver.screen.panels.values()]
    one.unplug()
    left = driver.app.stage.stack.scenes[1].match.seconds_left
    two.tap("A")
    driver.wait(30)
    assert isinstance(driver.screen, ClaimSeats)
    one.plug_in()
    one.tap("A")
    driver.wait(2)
    match = driver.screen.match
    assert match.seats[0].source not in (first, second) and left - match.seconds_left <= 1
    assert (
        all(in_hand) and [panel.controls.word_in_hand for panel in driver.screen.panels.values()] == in_hand
    )
    one.tap("Y")
    make_a_move(driver, one, match.seats[0])
    assert [len(words) for words in match.words.values()] == [2, 0]


def test_a_pause_is_its_openers_and_a_rival_takes_the_seat_that_they_leave(driver):
    (one, first), (two, second) = plugged(driver, 2).items()
    sitting = seat_party(driver, [BLOGGLE], first, second)
    make_a_move(driver, two, driver.screen.match.seats[1])
    two.pause()
    one.tap("B", "A", "START")
    assert isinstance(driver.screen, RoundPause) and "Cat paused" in driver.text_shown()
    two.choose("Give my seat to a rival", "Leave")
    driver.wait(40)
    assert [entrant.is_stand_in for entrant in sitting.party.entrants] == [False, True]
    assert len(driver.screen.match.contest.words[1]) > 1


@pytest.mark.parametrize("strikes_out", [False, True])
def test_passing_the_pad_shows_no_answer_until_the_last_has_played(driver, pad, strikes_out):
    sitting = named_party(driver, LOGGLE, [None, None], is_passed=True, strikes_out=strikes_out)
    found = []
    for words in (2, 1):  # the bot finds the same first word for both
        assert isinstance(driver.screen, Handover)
        pad.confirm()
        driver.wait(2)
        match = driver.screen.match
        assert not any(scored.word.upper() in driver.text_shown().split() for scored in found)
        for _ in range(words):
            make_a_move(driver, pad, match.seats[0])
        found += match.contest.words[0]
        pad.pause()
        pad.choose("End my turn")
        driver.wait(2.5)
    first, second, again = found
    [result] = sitting.party.results
    assert isinstance(driver.screen, Reveal) and first == again
    shared = 0 if strikes_out else first.points
    assert result.scores == (shared + second.points, shared)


def test_the_help_tells_of_no_race_when_the_pad_is_passed(driver, mouse):
    named_party(driver, LOGGLE, [None, None], is_passed=True)
    driver.wait(1)
    mouse.choose("How to play")
    assert "Pass the pad" in driver.text_shown() and "Be first" not in driver.text_shown()


def test_every_game_can_be_passed_round_with_each_seats_own_handicap(driver, game, mouse):
    handicaps = Handicap(), Handicap(multiplier=3)
    entrants = tuple(replace(Entrant("Guest", "cat"), handicap=each) for each in handicaps)
    sitting = Sitting(driver.app, Save(Party(entrants, (game.id,) * 2, True, number=5)), [None, None])
    flow.play(sitting)
    for _ in entrants:
        driver.wait(1)
        mouse.choose("I'm ready")
        driver.wait(2)
        while isinstance(screen := driver.screen, RoundScreen):
            match, [seat] = screen.match, screen.match.seats
            if match.may_move(seat) and (match.turn or len(match.words[seat]) < 2):
                make_a_move(driver, mouse, seat)
            driver.wait(2)
    plain, tripled = sitting.party.results[0].scores
    assert tripled == 3 * plain > 0


def test_a_guest_becomes_a_player_in_the_lobby_and_their_win_is_kept(driver, mouse, keyboard):
    host = driver.app.roster.player
    mouse.choose("Versus")
    keyboard.confirm()
    mouse.click((5, 5))
    mouse.choose("New player")
    keyboard.enter("Cy")
    mouse.click((5, 5))
    mouse.choose("Start")
    driver.wait(2)
    make_a_move(driver, keyboard, driver.screen.match.seats[1])
    driver.wait(185)
    wins = finish(count_wins(driver.app))
    assert wins.between(Side("Cy"), Side(host)) == (1, 0, 0) and driver.app.roster.player == host
