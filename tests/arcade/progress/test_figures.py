from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from game.arcade.progress.blind_spots import FEWEST_BOARDS, Board, study
from game.arcade.progress.growth import MOST_POINTS, Course, Share, in_runs, pooled, trend, vocabulary
from game.core.jobs import finish
from game.core.medals import Medals
from game.core.words.letters import IN_ENGLISH
from tests.support.careers import FIRST_DAY, store_career
from tools.careers import CUBES, career, real_boards


def spots(boards):
    return [kind.ending or kind.length for kind in finish(study(boards)).blind_spots]


@pytest.mark.parametrize("planted", ["s", "e", 4])
def test_a_planted_blind_spot_is_found(planted):
    boards = [*career(real_boards(60), 1, lambda word: planted in (IN_ENGLISH.ending_of(word), len(word)))]
    assert spots(boards) == [planted]


def test_false_alarms_are_rare():
    assert sum(bool(spots(career(real_boards(60)[:30], seed))) for seed in range(60)) <= 1


def test_an_ending_is_not_blamed_for_the_length_of_its_words():
    rng, boards = Random(1), []
    for number in range(40):
        short = [f"{number:02}{letter}" for letter in "abcdfghi"]
        long = [f"{number:02}{letter}{end}" for letter in "abcdfghi" for end in ("ing", "ang")]
        found = rng.sample(short, 7) + rng.sample(long, 3)
        boards.append(Board(found, {*short, *long} - {*found}))
    ing = finish(study(boards)).endings[0]
    assert ing.is_tested and ing.share < 0.25 and not spots(boards)


def test_one_word_missed_again_and_again_is_no_blind_spot():
    assert not spots([Board(["cart", "dart"], ["cats"])] * 100)
    assert spots([Board([f"{n:03}t", f"{n:03}k"], [f"{n:03}s"]) for n in range(100)]) == ["s"]


def test_too_few_games_say_how_many_more():
    boards = [Board([f"{n:03}t", f"{n:03}k"], [f"{n:03}s"]) for n in range(FEWEST_BOARDS)]
    assert finish(study(boards[:5])).boards_needed == FEWEST_BOARDS - 5
    habits = finish(study(boards))
    plurals = next(kind for kind in habits.endings if kind.ending == "s")
    assert not habits.blind_spots and plurals.share is None and habits.boards_to_test(plurals) == 10


def games_with(finds):
    return [Share(FIRST_DAY, FIRST_DAY, 1, found, 100) for found in finds]


def test_a_trend_needs_enough_games_and_more_than_luck():
    rng = Random(2)
    steady = [trend(games_with(rng.randint(10, 40) for _ in range(20))) for _ in range(300)]
    assert sum(each.course is not Course.UNCLEAR for each in steady) <= 6
    rising = games_with(rng.randint(10, 30) + index for index in range(40))
    assert trend(rising).course is Course.RISING and trend(rising[::-1]).course is Course.FALLING
    assert trend(rising[:15]) is None


@pytest.mark.parametrize("count", [1, 5, 41, 2000])
def test_a_long_history_is_gathered_into_points_that_lose_nothing(count):
    games = games_with(index % 50 for index in range(count))
    assert len(in_runs(games)) == min(count, MOST_POINTS) and pooled(in_runs(games)) == pooled(games)
    new = {FIRST_DAY + timedelta(index): 1 + index % 3 for index in range(count)}
    points = vocabulary(new)
    assert len(points) <= MOST_POINTS and points[0].words == 0 and points[-1].day == max(new)
    assert all(each.words == sum(n for day, n in new.items() if day <= each.day) for each in points)


def test_the_stored_figures_are_those_of_the_present_player(arcade):
    boards = [*career(real_boards(60) * 4, 3)]
    store_career(arcade, boards)
    shares = finish(arcade.progress.shares())[CUBES.id]
    assert [(each.found, each.there) for each in shares] == [(len(f), len(f) + len(m)) for f, m in boards]
    for point in finish(arcade.progress.vocabulary()):
        played = boards[: max((point.day - FIRST_DAY).days + 1, 0)]
        assert point.words == len({word for board in played for word in board.found})
    arcade.roster.change_player(arcade.roster.add("Bo", arcade.roster.spare_face()))
    assert arcade.roster.player == "Bo"
    assert not finish(arcade.progress.shares()) and not finish(arcade.progress.vocabulary())
    assert arcade.progress.shelf(CUBES) == (Counter(), None)


@pytest.mark.parametrize("medals", [Medals(10, 20, 30), Medals(30, 20, 10), None])
def test_the_shelf_counts_medals_as_the_results_do(arcade, medals):
    store_career(arcade, [Board(["cat"] * score, []) for score in range(1, 36)])
    arcade.stores.database.execute(
        "UPDATE sessions SET bronze = ?, silver = ?, gold = ?", medals or [None] * 3
    )
    won = Counter(medals.won_by(score) if medals else 0 for score in range(1, 36))
    assert arcade.progress.shelf(CUBES) == (won, ({}, 35))


def test_totals_are_counted_ahead_and_again_after_any_change(open_arcade):
    arcade = open_arcade()
    store_career(arcade, [Board(["cat", "dog", "?lr"], ["cow"])])
    while arcade.progress.work():
        pass
    for tally in (arcade.progress.shelves, arcade.progress.shares, arcade.progress.vocabulary):
        assert not [*tally()]  # it takes no step
    assert finish(arcade.progress.vocabulary())[-1].words == 2
    for writer, word, total in ((arcade, "hen", 3), (open_arcade(), "owl", 4)):
        store_career(writer, [Board([word], [])])
        assert finish(arcade.progress.vocabulary())[-1].words == total
