"""Prolixity together: its rules and its rivals."""

import pytest

from game.activities.versus.match import ContestMatch, Opponent
from game.core.jobs import finish
from game.core.parts.contest import NOBODY, Handicap, Terms
from game.core.parts.rivals import BEAR, FROG, OWL
from game.core.rules import Refusal, Scored
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.contest import TAKEN, RackContest
from game.modes.prolixity.locks import Pass, deal_racks
from game.modes.prolixity.rules import Spell, slots_for
from game.modes.prolixity.solver import each_word
from game.storage.codec import decode, encode
from lexicon import shipped
from lexicon.language import language

EVEN = Handicap()


def contest_of(*handicaps, number=5):
    return RackContest(PROLIXITY.rules, number, Terms(handicaps, is_short=True))


def on_a_known_rack(*handicaps):
    contest = contest_of(*handicaps)
    contest.racks[0] = "staredingm"
    contest.state = contest.deal()
    return contest


def lock(contest, seat, word):
    move = contest.judge(seat, Spell(slots_for(word, contest.state.rack)), shipped())
    return move if isinstance(move, Refusal) else contest.play(seat, move)


def played_out(rivals, handicaps):
    contest = contest_of(*handicaps)
    seats = [Opponent(rival, contest, index, shipped()) for index, rival in enumerate(rivals)]
    match, moves = ContestMatch(PROLIXITY, contest, seats, shipped()), []
    match.save = lambda seat, played: moves.append((seat, contest.ticks, encode(played.move)))
    match.play_out()
    return contest, moves


@pytest.mark.parametrize("word", ["time", "times", "timed", "timer", "timers"])
def test_the_first_to_lock_a_word_owns_it_with_its_endings(word):
    contest = on_a_known_rack(EVEN, EVEN)
    lock(contest, 0, "time")
    contest.ticks += 1
    assert lock(contest, 1, word) is TAKEN
    assert lock(contest, 1, "items").words == ["items"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_two_who_lock_one_word_in_one_tick_both_score(order):
    contest = on_a_known_rack(EVEN, EVEN)
    for seat in order:
        lock(contest, seat, "time")
    assert contest.scores == [32, 32]


def test_a_word_is_journalled_when_locked_but_paid_only_when_shown():
    contest = on_a_known_rack(Handicap(5, 3), EVEN, EVEN)
    assert lock(contest, 0, "time").text == "Your words need 5 letters"
    assert lock(contest, 0, "times").scored == [Scored("times", 45)]
    contest.play(1, Pass())
    assert [*map(contest.may_move, contest.seats)] == [False, False, True]
    assert (contest.scores, contest.words) == ([0, 0, 0], [[], [], []])
    assert not contest.play(NOBODY, contest.move_at_deadline()).scored
    assert (contest.scores, contest.words[0]) == ([135, 0, 0], [Scored("times", 135)])
    assert not any(map(contest.may_move, contest.seats))


def test_it_ends_by_the_clock_alone_and_names_a_word_that_was_missed():
    contest = on_a_known_rack(EVEN, EVEN)
    contest.racks[1:] = ["qqqqqqqqqq"] * 2
    best = finish(contest.best_missed(shipped()))
    lock(contest, 0, best.word)
    for _ in range(6):
        assert not contest.is_over
        contest.play(NOBODY, contest.move_at_deadline())
    missed = finish(contest.best_missed(shipped()))
    assert contest.is_over and missed.word != best.word and shipped().is_common(missed.word)


def test_racks_keep_their_number_and_have_long_everyday_words_for_four():
    assert deal_racks(5, 1, language("en")) == ["urlnmdoiec"]
    for rack in deal_racks(1, 12, language("en")):
        assert sum(len(word) >= 5 and shipped().is_common(word) for word in each_word(rack, shipped())) >= 4


def test_rivals_mind_their_handicaps_and_their_match_is_rebuilt_from_its_moves():
    handicaps = (Handicap(5, 1), EVEN, EVEN, EVEN)
    contest, moves = played_out((FROG, FROG, OWL, OWL), handicaps)
    assert [len(words) for words in contest.words] == [3] * 4
    assert all(len(scored.word) >= 5 for scored in contest.words[0])
    assert min(contest.scores[2:]) > max(contest.scores[:2])
    again = contest_of(*handicaps)
    for seat, again.ticks, move in moves:
        again.play(seat, decode(again.move_type, move))
    assert (again.state, again.words) == (contest.state, contest.words)


def test_a_handicap_lets_the_frog_beat_the_bear():
    contest, _ = played_out((FROG, BEAR), (Handicap(3, 3), EVEN))
    assert contest.scores[0] > contest.scores[1] > contest.scores[0] / 3
