"""Growing Words for several seats."""

from dataclasses import replace
from random import Random

import pytest

from game.activities.versus.match import ContestMatch, Opponent
from game.core.jobs import finish
from game.core.parts.contest import Handicap, Terms
from game.core.parts.rivals import BEAR, FOX, FROG, OWL
from game.core.rules import Scored
from game.core.words.letters import EMPTY
from game.engine.input.actions import KEYBOARD, MOUSE
from game.modes.growing import GROWING
from game.modes.growing.rules import Carry, Seedling, Skip
from game.modes.growing.together.contest import Withered
from game.modes.growing.together.garden import COLUMNS, MOVES, ROWS
from game.modes.growing.together.rival import Gardener
from game.storage.codec import decode, encode
from tests.activities.versus.parties import seat_party

LISTED = ("cat", "frog", "plant", "garden", "owl", "seed", "bloom", "meadow")
EVEN = Handicap()


def contest_of(*handicaps, number=5, **terms):
    return GROWING.contest(GROWING.rules, number, Terms(handicaps, **terms))


def laid_out(top_row, *handicaps, seedlings=()):
    contest = contest_of(*handicaps)
    plot = top_row.ljust(COLUMNS * ROWS, EMPTY)
    contest.state = replace(contest.state, plot=plot, listed=LISTED, remaining=LISTED, seedlings=seedlings)
    return contest


def play_between(contest, *players):
    while not contest.is_over:
        contest.play(contest.turn, finish(players[contest.turn].next_move(contest.state)).attempt)
    return contest.scores


class Waiter(Gardener):
    """It misses nothing, but only finishes words of which three letters are laid."""

    def _look(self, garden):
        seen = yield from super()._look(garden)
        return {plan: moves for plan, moves in seen.items() if len(plan.word) - moves >= 3}


def test_whoever_completes_a_word_takes_it_and_another_is_listed():
    contest = laid_out("p.....l.a.n.t", EVEN, Handicap(multiplier=2))
    for move in Carry(6, 1), Carry(8, 2), Carry(10, 3):
        contest.play(0, move)
    assert contest.turn == 1
    played = contest.play(1, Carry(12, 4))
    assert contest.scores == [0, 140]
    assert [(each.word, each.points) for each in played.scored] == [("plant", 70)]
    assert (contest.turn, contest.state.moves_left) == (1, 2)
    assert "plant" not in contest.state.listed
    assert [*map(len, contest.state.listed)] == [*map(len, LISTED)]


def test_only_one_move_can_be_saved_however_long_a_seat_waits():
    contest = contest_of(EVEN, EVEN, first=1)
    moves = []
    for _ in range(6):
        moves.append((contest.turn, contest.state.moves_left))
        contest.play(contest.turn, Skip())
    assert moves == [(1, 3), (0, 3), (1, 4), (0, 4), (1, 4), (0, 4)]


@pytest.mark.parametrize(("shortest", "scores"), [(3, [20, 0]), (4, [0, 0])])
def test_a_word_that_sprouts_complete_is_for_the_seat_whose_turn_ended(shortest, scores):
    contest = laid_out("ca", Handicap(shortest), EVEN, seedlings=(Seedling(2, "t"),))
    played = contest.play(0, contest.judge(0, Skip(), None))
    assert contest.scores == scores
    assert (Withered("cat") in played.events) == (shortest == 4)
    assert not contest.state.plot.strip(EMPTY)


def test_a_seat_cannot_complete_a_word_below_its_shortest():
    contest = laid_out("ca...t", Handicap(4), EVEN)
    assert contest.judge(0, Carry(5, 2), None).text == "Your words need 4 letters"
    assert contest.judge(1, Carry(5, 2), None) == Carry(5, 2)


def test_the_best_word_missed_was_within_a_turn(arcade):
    contest = laid_out("pl...a.n.t.g.r.d.e", EVEN, EVEN)
    contest.play(0, Skip())
    assert finish(contest.best_missed(arcade.lexicon)) == Scored("plant", 70)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_rivals_play_equal_turns_to_an_end_that_the_saved_moves_rebuild(arcade, seats):
    handicaps = (Handicap(5, 2), *[EVEN] * (seats - 1))
    contest, again = (contest_of(*handicaps, first=1, is_short=True) for _ in range(2))
    rivals = [Opponent(FOX, contest, seat, arcade.lexicon) for seat in contest.seats]
    ContestMatch(GROWING, contest, rivals, arcade.lexicon).play_out()
    turns = {played.before.turns_played: seat for seat, played in contest.history}
    assert sorted(turns.values()) == sorted([*contest.seats] * contest.turns_each)
    assert all(len(each.word) >= 5 for each in contest.words[0])
    assert all(contest.scores[1:])
    for seat, played in contest.history:
        again.play(seat, decode(again.move_type, encode(played.move)))
    assert (again.state, again.scores) == (contest.state, contest.scores)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_waiting_to_steal_loses_to_an_ordinary_rival(arcade, number):
    contest = contest_of(EVEN, EVEN, number=number)
    waiter = Waiter(replace(OWL, attention=1), arcade.lexicon, Random(number), 3)
    waited, built = play_between(contest, waiter, contest.rival(1, BEAR, arcade.lexicon, Random(number)))
    assert waited < built


def test_a_rival_whose_move_is_refused_ends_its_turn(arcade):
    contest = laid_out("ca...t", EVEN, EVEN)
    rival = contest.rival(0, replace(OWL, attention=1), arcade.lexicon, Random(1))
    assert [finish(rival.next_move(contest.state)).attempt for _ in range(2)] == [Carry(5, 2), Skip()]


def test_each_seat_acts_only_in_its_turn_and_a_pause_puts_its_letter_down(driver, mouse, keyboard):
    seat_party(driver, [GROWING], MOUSE, KEYBOARD)
    view, contest = driver.screen.view, driver.screen.match.contest
    first, second = view.controls.values()
    origin = next(cell for cell, letter in enumerate(contest.state.plot) if letter != EMPTY)
    lift, drop = first.targets_for(Carry(origin, contest.state.plot.index(EMPTY)))
    keyboard.type(contest.state.plot[origin] + " \n")
    assert (second.board.lifted, contest.history) == (None, [])
    mouse.pick(lift)
    assert first.board.lifted == origin
    driver.screen.suspend()
    driver.screen.resume()
    assert first.board.lifted is None
    mouse.drag(lift.box.centre, drop.box.centre)
    assert "2 moves left" in driver.text_shown()
    mouse.pick(*first.targets_for(Skip()))
    mouse.pick(drop)
    assert (contest.turn, first.board.lifted) == (1, None)
    keyboard.next_panel()
    keyboard.next_panel()
    keyboard.confirm()
    assert (contest.turn, contest.state.moves_left) == (0, MOVES + 1)


def test_a_rival_is_seen_to_carry_its_letters_and_is_soon_done(driver):
    seat_party(driver, [GROWING], FROG, KEYBOARD)
    rival, match, carried = driver.screen.view.in_turn, driver.screen.match, set()
    while match.turn is rival.seat:
        carried.add(rival.board.dragged_to)
        driver.wait(0.1)
    assert len(carried) > 4
    assert rival.board.lifted is None
    assert match.contest.ticks < 5 * 60
