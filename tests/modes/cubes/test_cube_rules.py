from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade.play.fair_deals import MAX_TRIES, fair_number
from game.core.jobs import finish
from game.core.rules import GAME_OVER, NOT_A_WORD, TOO_SHORT, LettersError, Scored, Stop
from game.modes.cubes import BLOGGLE, BLOGGLE_RULES
from game.modes.cubes.board import parse_faces, paths_spelling
from game.modes.cubes.rules import ALREADY_PLAYED, CUBE_USED, NOT_ADJACENT, Sent, Unconfirmed
from lexicon import ListLexicon, shipped
from lexicon.language import language

BOARD = BLOGGLE_RULES.deal_letters({}, "stew qina herm dzol")
QUIT = (4, 5, 1)


def judge(path, state=BOARD):
    return BLOGGLE_RULES.judge(state, path, shipped())


def after(*paths):
    state = BOARD
    for path in paths:
        state, _ = BLOGGLE_RULES.apply(state, judge(path, state))
    return state


def naive_can_spell(faces, word, reuse, path=()):
    return not word or any(
        word.startswith(letters := "qu" if face == "q" else face)
        and (reuse or cube not in path)
        and (not path or max(abs(cube // 4 - path[-1] // 4), abs(cube % 4 - path[-1] % 4)) == 1)
        and naive_can_spell(faces, word[len(letters) :], reuse, (*path, cube))
        for cube, face in enumerate(faces)
    )


def test_quit_on_three_cubes_is_a_four_letter_word():
    assert BLOGGLE_RULES.apply(BOARD, judge(QUIT))[1] == [Scored("quit", 1)]


@pytest.mark.parametrize(("length", "points"), [(3, 1), (4, 1), (5, 2), (6, 3), (7, 5), (8, 11), (17, 11)])
def test_points_by_letters(length, points):
    assert BLOGGLE_RULES.variant.points_for("a" * length) == points


@pytest.mark.parametrize(
    ("path", "refusal"),
    [
        ((5, 1), TOO_SHORT),
        ((0, 2, 3), NOT_ADJACENT),
        ((3, 4, 5), NOT_ADJACENT),
        ((1, 2, 6, 1), CUBE_USED),
        ((12, 13, 10), NOT_A_WORD),
    ],
)
def test_refusals_say_why(path, refusal):
    assert judge(path) == refusal


def test_a_word_counts_once_by_whatever_path():
    assert judge((1, 5, 9), after((1, 5, 2))) == ALREADY_PLAYED


def test_singular_and_plural_are_separate_words():
    assert BLOGGLE_RULES.score(after((6, 2, 1), (6, 2, 1, 0))) == 2


def test_play_stops_but_a_word_already_sent_still_counts():
    word = BLOGGLE_RULES.word_on(BOARD, (12, 13, 14))
    state, _ = BLOGGLE_RULES.apply(BLOGGLE_RULES.apply(BOARD, Sent(word))[0], Stop())
    assert judge(QUIT, state) == GAME_OVER and not BLOGGLE_RULES.is_over(state)
    for move, score in ((word, 1), (Unconfirmed("dzo"), 0)):
        ended, _ = BLOGGLE_RULES.apply(state, move)
        assert BLOGGLE_RULES.is_over(ended) and BLOGGLE_RULES.score(ended) == score


def test_a_deal_is_one_face_of_each_die_at_any_of_four_angles():
    def can_be_thrown(faces, dice):
        return not faces or any(can_be_thrown(faces[1:], dice - {die}) for die in dice if faces[0] in die)

    deals = [BLOGGLE_RULES.deal({}, number) for number in range(1, 30)]
    assert all(
        can_be_thrown(deal.faces.upper(), set(language("en").dice["bloggle"].upper().split()))
        for deal in deals
    )
    assert {turn for deal in deals for turn in deal.turns} == {0, 1, 2, 3}


@settings(max_examples=60)
@given(
    st.text("aeqstu", min_size=16, max_size=16),
    st.sets(st.text("aeqstu", min_size=2, max_size=6), max_size=150),
)
def test_the_solver_agrees_with_a_naive_search(faces, words):
    expected = {word for word in words if len(word) >= 3 and naive_can_spell(faces, word, reuse=False)}
    assert set(BLOGGLE_RULES.solve(faces, ListLexicon(words, shipped()))) == expected


@pytest.mark.parametrize(
    "text", ["stewqinahermdzol", "STEW/QINA/HERM/DZOL", "s t e w qu i n a herm dzol", "STEWQuINAHERMDZOL"]
)
def test_letters_as_people_write_them(text):
    assert parse_faces(text, language("en")) == "stewqinahermdzol"


def test_q_then_u_is_two_cubes_when_the_count_says_so():
    assert parse_faces("quitabcdefghijkl", language("en"))[:2] == "qu"
    with pytest.raises(LettersError, match="16 or 25"):
        parse_faces("quit", language("en"))


def test_new_board_is_worth_playing():
    numbers = count(1)
    for _ in range(10):
        faces = BLOGGLE_RULES.deal(
            {}, fair := finish(fair_number(BLOGGLE, {}, numbers.__next__, shipped()))
        ).faces
        common = [word for word in BLOGGLE_RULES.solve(faces, shipped()) if shipped().is_common(word)]
        assert len(common) >= 40 and max(map(len, common)) >= 6, fair
        assert (
            len({cube for word in common for path in paths_spelling(faces, word, False) for cube in path})
            == 16
        )


def test_new_board_gives_up_with_the_best_so_far():
    poor = sorted(
        (finish(BLOGGLE_RULES.fairness(BLOGGLE_RULES.deal({}, number), shipped())), number)
        for number in range(1, 9)
    )
    poor = [number for fairness, number in poor if fairness < 1]
    rolls = iter([poor[0], poor[-1], *[poor[1]] * (MAX_TRIES - 2)])
    assert finish(fair_number(BLOGGLE, {}, rolls.__next__, shipped())) == poor[-1]


def test_a_board_with_one_useless_cube_is_not_fair():
    rich = replace(BOARD, faces="perslatgsineters")
    assert finish(BLOGGLE_RULES.fairness(rich, shipped())) == 1
    assert finish(BLOGGLE_RULES.fairness(replace(rich, faces="xzrsjqtgsineters"), shipped())) < 1
