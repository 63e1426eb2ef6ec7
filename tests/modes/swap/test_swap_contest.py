from dataclasses import replace

import pytest

from game.activities.versus.match import ContestMatch, Opponent
from game.core.jobs import finish
from game.core.parts.contest import Handicap, Terms
from game.core.parts.rivals import FROG, OWL
from game.core.rules import TICKS_PER_SECOND, Scored
from game.engine.input.actions import KEYBOARD, MOUSE
from game.modes.swap import SWAP
from game.modes.swap.contest import TURN_SECONDS, SwapContest
from game.modes.swap.rules import IS_RED, Play
from game.storage.codec import decode, encode
from lexicon import shipped
from tests.activities.versus.parties import seat_party
from tests.modes.swap.test_swap_rules import board

WORDS = shipped()
PLAIN = Handicap()


def lay(contest, *rows):
    contest.state = replace(contest.state, letters=board(*rows).letters)
    return contest


def contest_for(*handicaps, **terms):
    return SwapContest(SWAP.rules, 5, Terms(handicaps, **terms))


def play(contest, *pair):
    return contest.play(contest.turn, contest.judge(contest.turn, Play(pair), WORDS))


def played_out(contest, *rivals):
    seats = [Opponent(rival, contest, seat, WORDS) for seat, rival in enumerate(rivals)]
    ContestMatch(SWAP, contest, seats, WORDS).play_out()
    return contest


def sit(driver, *holders):
    seat_party(driver, [SWAP], *holders)
    driver.wait(2)
    match = driver.screen.match
    match.session.state = lay(match.contest, "cav", "vvvvt").state
    return match.contest, [*driver.screen.view.controls.values()]


def test_the_best_set_is_chosen_among_the_words_that_are_long_enough():
    for shortest, paid in ((3, Scored("zap", 14)), (4, Scored("apple", 9))):
        contest = lay(contest_for(Handicap(shortest, 3), PLAIN), "zapple")
        assert play(contest, 1, 1).scored == [paid]
        assert contest.scores == [3 * paid.points, 0]


def test_a_paid_word_and_its_parts_do_not_pay_again_but_a_longer_one_does():
    contest = lay(contest_for(PLAIN, PLAIN), "chatv", "", "s")
    assert play(contest, 0, 0).words == ["chat"]
    assert play(contest, 2, 2).words == []
    assert play(contest, 20, 4).words == ["chats"]
    assert dict(contest.state.owners) == {0: 0, 2: 1, 20: 0, 4: 0}
    assert contest.judge(1, Play((2, 50)), WORDS) == IS_RED


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_rivals_move_equally_often_mind_their_handicaps_and_replay(count):
    handicaps = (Handicap(5), Handicap(4, 2), PLAIN, PLAIN)[:count]
    contest, again = (contest_for(*handicaps, first=count - 1, is_short=True) for _ in range(2))
    played_out(contest, *[OWL] * count)
    assert [seat for seat, _ in contest.history] == [count - 1, *range(count - 1)] * contest.moves_each
    for words, handicap in zip(contest.words, handicaps, strict=True):
        assert min(len(each.word) for each in words) >= handicap.shortest
    for seat, played in contest.history:
        again.play(seat, decode(again.move_type, encode(played.move)))
    assert (again.state, again.scores) == (contest.state, contest.scores)


def test_a_rival_with_no_word_still_moves():
    contest = played_out(lay(contest_for(PLAIN, PLAIN, is_short=True)), FROG, FROG)
    assert len(contest.state.red) == 2 * contest.moves_each and contest.scores == [0, 0]


def test_the_best_word_missed_is_one_that_nobody_made():
    contest = lay(contest_for(PLAIN, PLAIN), "zip")
    assert finish(contest.best_missed(WORDS)) == Scored("zip", 14)
    play(contest, 0, 0)
    assert finish(contest.best_missed(WORDS)) is None


def test_a_seat_is_told_its_pay_first_and_the_other_cannot_interfere(driver, keyboard, mouse):
    contest, (typist, clicker) = sit(driver, KEYBOARD, MOUSE)
    typist.board.cursor = 14
    keyboard.type("\n")
    mouse.drag(clicker.board.cells[0].centre, clicker.board.cells[1].centre)
    for step in ((0, -1), (-1, 0), (-1, 0)):
        keyboard.step(*step)
    assert "+5 for CAT" in driver.text_shown() and not contest.history
    keyboard.type("\n")
    assert contest.scores == [5, 0] and not typist.word_in_hand
    mouse.click(clicker.board.cells[0].centre)
    assert clicker.message == "That word has been paid"
    mouse.move(clicker.board.cells[9].centre)
    mouse.move(well := driver.screen.panels[clicker.seat].well.centre)
    mouse.click(well)
    assert contest.state.last.pair == (0, 0)


def test_running_out_of_time_mid_drag_passes_the_turn_and_frees_the_hand(driver, keyboard, mouse):
    contest, (typist, clicker) = sit(driver, KEYBOARD, MOUSE)
    cells = clicker.board.cells
    keyboard.type("\n\n")
    mouse.down(cells[14].centre)
    mouse.move(cells[2].centre)
    contest.ticks += TURN_SECONDS * TICKS_PER_SECOND
    driver.wait()
    mouse.up(cells[2].centre)
    assert (clicker.message, clicker.word_in_hand, typist.message) == ("Out of time", "", "")
    assert (contest.turn, len(contest.state.red), driver.screen.match.seconds_left) == (0, 1, TURN_SECONDS)
    keyboard.step(1, 0)
    keyboard.type("\n\n")
    mouse.move(cells[70].centre)
    assert contest.turn == 1 and clicker.board.cursor == 70


def test_a_pause_puts_the_tile_down(driver, keyboard):
    _, (typist, _) = sit(driver, KEYBOARD, MOUSE)
    keyboard.confirm()
    assert typist.word_in_hand and typist.message
    keyboard.pause()
    driver.wait()
    assert not typist.word_in_hand and not typist.message


def test_a_rival_is_seen_to_carry_its_tile_before_it_moves(driver, keyboard):
    contest, (_, rival) = sit(driver, KEYBOARD, OWL)
    keyboard.type("\n\n")
    held = []
    while contest.turn == 1:
        held.append((rival.board.lifted, rival.board.cursor))
        driver.wait(0.1)
    assert held[-1] == contest.state.last.pair and len(set(held)) > 2
    assert rival.message.startswith(f"+{contest.scores[1]} for ") and not rival.word_in_hand
