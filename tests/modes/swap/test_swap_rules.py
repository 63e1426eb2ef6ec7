from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.jobs import finish
from game.core.rules import NOT_A_WORD
from game.core.words.lines import Run
from game.modes.swap import SWAP, rules
from game.modes.swap.board import State, swapped, values_in
from game.modes.swap.finder import Vocabulary, finder_for, warm_up
from game.modes.swap.rules import JUDGE, VARIANT, Claim, Play
from game.modes.swap.scoring import best_words, every_move, total
from game.modes.swap.search import best_move, can_move
from lexicon import ListLexicon, shipped
from lexicon.language import language
from tools.balance.swap import new_all_red_boards_won

VALUES = values_in(language("en"))
RULES = SWAP.rules
ALL_RED = {VARIANT.key: "all_red"}
WORDS = ListLexicon(["cat", "cats", "cot", "cut", "dog", "toy", "tax", "ram", "tit", "shit"], shipped())


def board(*rows, all_red=False, judge=False):
    """The top left of a board that is otherwise all Vs."""
    return State("".join(row.ljust(10, "v") for row in rows).ljust(100, "v"), all_red, judge)


def play(state, *attempts):
    for attempt in attempts:
        move = RULES.judge(state, Play(attempt) if isinstance(attempt, tuple) else attempt, WORDS)
        assert not hasattr(move, "reason"), move
        state, _ = RULES.apply(state, move)
    return state


def made(state):
    return sorted(word.text for word in state.last.words)


def test_the_deal_is_the_hundred_tiles():
    letters = RULES.deal({}, 1).letters
    assert (Counter(letters)["e"], Counter(letters)["?"], len(letters), sum(map(VALUES.get, letters))) == (
        12,
        2,
        100,
        187,
    )


def test_a_word_inside_a_longer_line_scores_the_sum_of_its_letters():
    state = play(board("xxcavxx", "t"), (4, 10))
    assert (made(state), state.score, state.red) == (["cat"], 5, (4, 10))


def test_four_words_from_one_swap():
    assert made(play(board("cadvvtog", "vvovvo", "vvyvvg"), (2, 5))) == ["cat", "dog", "dog", "toy"]


def test_a_run_through_both_tiles_counts_once():
    state = play(board("tacs"), (0, 2))
    assert (made(state), state.score) == (["cats"], 6)


def test_a_word_that_stood_before_the_swap_is_not_created():
    assert play(board("cat", "vvvvt"), (2, 14)).score == 0
    assert play(board("ca?", "vvvvt"), (2, 14)).score == 0


def test_a_standing_word_scores_again_for_each_mark_and_red_tiles_stay():
    state = play(board("cat"), (0, 0), (1, 1))
    assert state.score == 10
    assert RULES.judge(state, Play((0, 50)), WORDS) == RULES.judge(state, Play((1, 1)), WORDS) == rules.IS_RED


def test_a_blank_is_one_letter_in_a_turn_and_may_be_another_in_the_next():
    crossing = board("vd", "c?t", "vg")
    assert made(play(crossing, (11, 11))) == ["cot", "dog"]
    crossing = board("vd", "t?x", "vg")
    assert made(play(crossing, (11, 11))) == ["tax"]
    assert made(play(crossing, (10, 10), (1, 1))) == ["dog"]


def test_a_hidden_word_is_not_found_but_can_be_claimed():
    state = play(board("shit"), (0, 0))
    assert state.score == 0 and play(state, Claim(Run(0, 1, 4))).score == 7


def test_claims_are_judged():
    state = play(board("cats", "vvvvdog"), (0, 0))
    refusals = {
        Run(0, 1, 3): rules.NO_BETTER,
        Run(14, 1, 3): rules.MISSES_THE_TILE,
        Run(0, 10, 3): NOT_A_WORD,
    }
    assert {run: RULES.judge(state, Claim(run), WORDS) for run in refusals} == refusals


def test_a_judge_claims_anything_and_the_sum_is_automatic():
    state = play(board("zzq", judge=True), (0, 0))
    assert state.score == 0
    assert play(state, Claim(Run(0, 1, 3)), Claim(Run(0, 10, 3)), Claim(Run(0, 1, 4))).score == 34 + 18


def test_in_all_red_a_move_must_make_a_word_and_a_word_serves_once():
    state = board("cat", "vvvvvvvvvv", "vvvvcat", all_red=True)
    assert RULES.judge(state, Play((50, 60)), WORDS) == rules.NO_WORD
    state = play(state, (0, 0), (24, 24))
    assert RULES.judge(state, Play((1, 1)), WORDS) == rules.NO_WORD
    assert RULES.judge(state, Play((1, 1), Run(0, 1, 3)), WORDS) == rules.USED


def test_it_notices_when_no_move_makes_a_word():
    assert finish(can_move(board("c", "vvva", "vvvvvvt"), WORDS)) is False
    assert finish(can_move(board("ca", "vvvvvvt"), WORDS)) is True


def naive_score(before, pair, words):
    """The rules read slowly: every letter for every blank, and every way to share out the runs."""
    after, best = swapped(before, pair), 0
    blanks = [cell for cell, letter in enumerate(after) if letter == "?"]
    for letters in product("aet", repeat=len(blanks)):
        filled = [
            dict(zip(blanks, letters, strict=True)).get(cell, letter) for cell, letter in enumerate(after)
        ]
        points = 0
        for lines in (
            [range(row * 10, row * 10 + 10) for row in range(10)],
            [range(column, 100, 10) for column in range(10)],
        ):
            runs = [
                run
                for line in lines
                for start, end in product(range(10), range(11))
                if len(run := line[start:end]) >= 3 and set(run) & set(pair)
                if "".join(filled[cell] for cell in run) in words
                if pair[0] == pair[1] or any(before[cell] not in ("?", filled[cell]) for cell in run)
            ]
            points += max(
                sum(VALUES[after[cell]] for cell in [*one, *other])
                for one, other in product([(), *runs], repeat=2)
                if not set(one) & set(other) & set(pair)
            )
        best = max(best, points)
    return best


near_the_corner = st.sampled_from([row * 10 + column for row in range(4) for column in range(6)])


@settings(max_examples=200)
@given(
    st.randoms(use_true_random=True),
    st.sets(near_the_corner, max_size=2),
    st.tuples(near_the_corner, near_the_corner),
)
def test_scoring_agrees_with_a_naive_reading_of_the_rules(dice, blanks, pair):
    letters = "".join("?" if cell in blanks else dice.choice("aet") for cell in range(100))
    words = {"".join(dice.choices("aet", k=dice.randint(3, 5))) for _ in range(25)}
    turn = RULES.judge(State(letters, False, False), Play(pair), ListLexicon(words, shipped()))
    assert total(turn.words) == naive_score(letters, pair, words)


@pytest.mark.parametrize("number", [1, 2])
def test_the_quick_search_finds_the_best_of_all_moves(number):
    state = replace(RULES.deal({}, number), red=tuple(range(0, 100, 2)))
    finish(warm_up(shipped()))
    finder = finder_for(shipped(), Vocabulary.COMMON)
    slow = max(total(best_words(state, pair, finder, shipped())) for pair in every_move(state))
    assert finish(best_move(state, shipped()))[1] == slow


def test_the_bot_wins_every_new_all_red_board():
    """A sample. `tools/dev.py balance swap` plays 200."""
    assert new_all_red_boards_won(10) == 10


def test_an_unwinnable_board_or_one_that_swears_is_not_fair():
    assert finish(RULES.fairness(board("cat", all_red=True), shipped())) < 1
    assert (
        finish(RULES.fairness(board("shit"), shipped()))
        < finish(RULES.fairness(board("ship"), shipped()))
        == 1
    )


def test_the_judge_is_never_ranked():
    assert RULES.practice({JUDGE.key: True}) and not RULES.practice(ALL_RED)
