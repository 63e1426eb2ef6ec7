"""A match owns the ticks, the turns and the ending, with no screen."""

from game.arcade.play.match import NOT_YOUR_TURN, rehearsal
from game.arcade.play.seats import RecordedSeat, RivalSeat, Seat
from game.core.session import TimedMove
from game.modes.cubes import BLOGGLE
from game.modes.cubes.rules import Word
from game.modes.growing import GROWING
from game.modes.growing.rules import Skip
from game.modes.prolixity import PROLIXITY
from tests.support.moves import QUICK_RIVAL


def run(match, ticks):
    for _ in range(ticks):
        while match.think():
            pass
        match.tick()


def test_the_clock_ends_a_timed_match():
    match = rehearsal(BLOGGLE, BLOGGLE.rules.deal({}, 5), [seat := Seat()])
    run(match, 180 * 60 - 1)
    assert match.may_move(seat)
    run(match, 5)
    assert match.session.is_over and match.session.ticks == 180 * 60 and not match.may_move(seat)


def test_seats_take_turns_where_the_game_has_them():
    match = rehearsal(GROWING, GROWING.rules.deal({}, 5), [one := Seat("one"), two := Seat("two")])
    refusals = [match.attempt(seat, Skip()) for seat in (two, one, one, two)]
    assert refusals == [NOT_YOUR_TURN, None, NOT_YOUR_TURN, None] and match.turn is one


def test_a_recording_plays_each_move_at_its_tick():
    moves = [TimedMove(tick, Word(text, (0, 1, 2), 1)) for tick, text in ((10, "cat"), (90, "dog"))]
    match = rehearsal(BLOGGLE, BLOGGLE.rules.deal({}, 5), [Seat(), ghost := RecordedSeat(moves)])
    run(match, 89)
    assert [each.word for each in match.words[ghost]] == ["cat"]
    run(match, 1)
    assert match.session.score == 2


def test_a_run_waits_where_it_is_ranked_and_then_goes_on():
    match = rehearsal(PROLIXITY, PROLIXITY.rules.deal({}, 5), [RivalSeat(QUICK_RIVAL)])
    run(match, 1000)
    assert match.has_result and match.state.words == 25 and not match.session.is_over
    match.carry_on()
    run(match, 100)
    assert match.state.words > 25
