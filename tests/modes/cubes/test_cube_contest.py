"""Loggle's board 5 is NATL / FISU / FEDR / UJMD."""

import pytest

from game.activities.versus.match import ContestMatch, Opponent
from game.arcade.play.seats import Seat
from game.core.jobs import finish
from game.core.parts.contest import Handicap, Terms
from game.core.parts.rivals import FROG, OWL
from game.core.rules import NOT_A_WORD, Scored
from game.modes.cubes import BLOGGLE, LOGGLE
from game.modes.cubes.contest import TAKEN
from game.modes.cubes.rules import ALREADY_PLAYED
from game.storage.codec import decode, encode
from lexicon import shipped

EVEN = Handicap()


def open_match(*handicaps, game=LOGGLE, rivals=()):
    contest = game.contest(game.rules, 5, Terms(handicaps, is_short=True))
    seats = [Opponent(rival, contest, index, shipped()) for index, rival in enumerate(rivals)]
    return ContestMatch(game, contest, seats + [Seat() for _ in handicaps[len(rivals) :]], shipped())


def submit(match, seat, word):
    return match.attempt(match.seats[seat], match.contest.rules.path_of(match.state, word))


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_dead_heat_pays_both_once_and_a_tick_later_is_too_late(order):
    match = open_match(EVEN, EVEN, EVEN)
    assert [submit(match, seat, "fist") for seat in order] == [None, None]
    assert submit(match, 0, "fist") == ALREADY_PLAYED
    match.tick()
    assert submit(match, 2, "fist") == TAKEN
    assert submit(match, 2, "fjm") == NOT_A_WORD
    assert match.contest.scores == [2, 2, 0]
    assert [word.text for word in match.state.found] == ["fist"]


def test_a_bonus_counts_only_the_seats_own_words_and_is_multiplied():
    match = open_match(Handicap(multiplier=2), EVEN)
    for seat, word in zip((0, 1, 0, 0, 0), ("fit", "fin", "fat", "fan", "sit"), strict=True):
        submit(match, seat, word)
    assert match.contest.scores == [8, 1]
    submit(match, 0, "sat")
    assert match.contest.scores == [(5 + 15) * 2, 1]
    assert match.contest.history[-1][1].scored == [Scored("sat", 1)]


def test_a_word_too_short_for_one_seat_is_left_for_the_others():
    match = open_match(Handicap(shortest=4), EVEN)
    assert submit(match, 0, "fit").text == "Your words need 4 letters"
    match.tick()
    assert submit(match, 1, "fit") is None


def test_a_rival_keeps_its_plan_until_its_word_is_taken():
    match = open_match(Handicap(shortest=4), EVEN, rivals=[FROG])
    rival = match.seats[0]
    while match.think():
        pass
    plan = rival.attempt
    submit(match, 1, "fit")
    assert rival.attempt == plan is not None
    match.attempt(match.seats[1], plan)
    assert rival.attempt is None


def test_the_best_word_missed_is_one_that_nobody_has():
    match = open_match(EVEN, EVEN)
    best = finish(match.contest.best_missed(shipped()))
    assert len(best.word) >= len("statuses")
    submit(match, 1, best.word)
    assert match.contest.words[1] == [best]
    assert finish(match.contest.best_missed(shipped())).word != best.word


@pytest.mark.parametrize("game", [BLOGGLE, LOGGLE], ids=lambda game: game.id)
def test_rivals_mind_their_handicaps_and_the_moves_rebuild_the_contest(game):
    handicaps = (Handicap(shortest=4), EVEN, Handicap(multiplier=3))
    match, saved = open_match(*handicaps, game=game, rivals=[OWL, OWL, FROG]), []
    contest = match.contest
    match.save = lambda seat, played: saved.append((seat, contest.ticks, encode(played.move)))
    match.play_out()
    assert contest.ticks == 90 * 60
    assert [min(len(each.word) for each in words) for words in contest.words[:2]] == [4, 3]

    again = open_match(*handicaps, game=game).contest
    for seat, again.ticks, move in saved:
        again.play(seat, decode(again.move_type, move))
    assert (again.state, again.scores, again.claims) == (contest.state, contest.scores, contest.claims)
