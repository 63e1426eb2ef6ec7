"""Ranking, practice and what is kept."""

import io

from game.core.jobs import finish
from game.core.player.preferences import FAIR_DEALS
from game.core.practice import Practice
from game.core.rules import Stop
from game.core.session import Slot
from game.modes.cubes import BLOGGLE, BLOGGLE_RULES
from game.modes.cubes.rules import Word
from game.storage.export import COLUMNS, played_words, write_csv
from lexicon import shipped
from tests.support.moves import make_move


def finished(arcade, number, points):
    session = arcade.dealer.choose_board(BLOGGLE, {}, number)
    if points:
        make_move(arcade, session, Word("cat", (0, 1, 2), points))
    make_move(arcade, session, Stop())
    return session


def test_a_top_ten_keeps_the_best_ten_and_the_earlier_of_a_tie(arcade):
    sessions = [
        finished(arcade, number, points) for number, points in enumerate([5, 9, 5, 0, *range(11, 19)], 1)
    ]
    assert [score.board for score in arcade.stores.scores.top_ten(BLOGGLE, {})] == [
        12,
        11,
        10,
        9,
        8,
        7,
        6,
        5,
        2,
        1,
    ]
    assert [arcade.stores.scores.place(session) for session in sessions[:4]] == [10, 9, None, None]


def test_a_deal_seen_before_is_practice_for_that_player_only(arcade):
    arcade.roster.change_player("Ann")
    assert finished(arcade, 5, 3).practice is None
    assert finished(arcade, 5, 9).practice is Practice.SEEN
    arcade.roster.change_player("Bob")
    assert finished(arcade, 5, 4).practice is None
    assert [(score.name, score.value) for score in arcade.stores.scores.top_ten(BLOGGLE, {})] == [
        ("Bob", 4),
        ("Ann", 3),
    ]


def test_giving_a_first_name_does_not_make_a_seen_deal_new(arcade):
    finished(arcade, 5, 3)
    arcade.roster.change_player("Ann")
    assert finished(arcade, 5, 9).practice is Practice.SEEN


def test_letters_by_hand_are_practice_and_give_the_deal_away(arcade):
    assert (
        arcade.dealer.choose_letters(BLOGGLE, {}, BLOGGLE_RULES.deal({}, 5).faces).practice
        is Practice.LETTERS
    )
    assert finished(arcade, 5, 3).practice is Practice.SEEN


def test_another_word_list_is_practice_even_in_a_continued_game(open_arcade, tmp_path):
    open_arcade().dealer.choose_board(BLOGGLE, {}, 5)
    (tmp_path / "list.txt").write_text("cat")
    arcade = open_arcade(word_list=tmp_path / "list.txt")
    assert finished(arcade, 5, 3).practice is finished(arcade, 6, 3).practice is Practice.OTHER_LIST
    assert arcade.stores.scores.top_ten(BLOGGLE, {}) == []


def test_chosen_deals_never_displace_the_ordinary_game_or_each_other(arcade):
    ordinary = finish(arcade.dealer.new_board(BLOGGLE))
    five, six = (arcade.dealer.choose_board(BLOGGLE, {}, number) for number in (5, 6))
    assert arcade.dealer.unfinished(BLOGGLE) == [ordinary, six, five]
    assert arcade.dealer.choose_board(BLOGGLE, {}, 5) == five and five.slot is Slot.CHOSEN


def test_the_setting_turns_fair_deals_off(arcade):
    def fairness():
        return [
            finish(BLOGGLE_RULES.fairness(finish(arcade.dealer.new_board(BLOGGLE)).opening, shipped()))
            for _ in range(8)
        ]

    assert min(fairness()) == 1
    arcade.settings[FAIR_DEALS] = False
    assert min(fairness()) < 1


def test_export_has_thrown_away_games_and_disarms_formulas(arcade):
    arcade.roster.change_player('=1+"1",')
    session = finish(arcade.dealer.new_board(BLOGGLE))
    make_move(arcade, session, Word("cat", (0, 1, 2), 1))
    finish(arcade.dealer.new_board(BLOGGLE))
    finish(write_csv(COLUMNS, played_words(arcade.stores.database.connection), text := io.StringIO()))
    header, row = text.getvalue().splitlines()
    assert header == "played_at,player,game,board,word,points"
    assert row.endswith(f',"\'=1+""1"",",bloggle,{session.number},cat,1')
