"""Adding, renaming, merging and removing players, and what a recovery makes of that."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from game.core.jobs import finish
from game.core.medals import Medal, Medals
from game.core.practice import Practice
from game.core.rules import Stop
from game.core.session import Slot
from game.modes.cubes import BLOGGLE
from game.modes.cubes.rules import Word
from game.storage.export import played_words
from game.storage.sqlite.backups import BACKUP_NAME, FILE_NAME
from game.storage.sqlite.merging import merge
from game.storage.sqlite.salvage import in_memory
from game.storage.tables.journal import Order
from tests.arcade.test_arcade import finished
from tests.storage.test_old_data import FIXTURES
from tests.support.moves import make_move


@pytest.fixture
def household(arcade):
    """Ann and then Bob have played board 5, and Bob has played board 6 too."""
    arcade.roster.change_player("Ann")
    finished(arcade, 5, 3)
    arcade.roster.change_player("Bob")
    finished(arcade, 5, 9)
    finished(arcade, 6, 4)
    return arcade


def top_ten(arcade):
    return [(score.name, score.value) for score in arcade.records.top_ten(BLOGGLE, {})]


def everything(arcade):
    connection = arcade.stores.database.connection
    return (
        arcade.stores.players.faces(),
        top_ten(arcade),
        [row["player"] for row in played_words(connection)],
        [tuple(row) for row in connection.execute("SELECT player, times FROM journal ORDER BY player")],
    )


def start_daily(arcade):
    return arcade.dealer.start(BLOGGLE, {}, 77, BLOGGLE.rules.deal({}, 77), Slot.DAILY, arcade.dealer.today)


@pytest.mark.parametrize(("name", "again"), [("Ann", "ANN"), ("Zoë", "ZOE\u0308"), ("Ольга", "ольга")])
def test_names_that_differ_only_in_case_are_one_player(arcade, name, again):
    for each in (name, "Bob", again):
        arcade.roster.change_player(each)
    assert arcade.roster.names() == [name, "Bob"]


def test_players_get_different_faces_and_keep_them(household, open_arcade):
    roster = household.roster
    assert len({roster.face_of("Ann"), roster.face_of("Bob"), roster.spare_face()}) == 3
    roster.change_player("Cy", "pig")
    roster.edit("Ann", "Ann", "lion")
    assert [*map(open_arcade().roster.face_of, ["ann", "Cy"])] == ["lion", "pig"]


def test_a_suggested_name_is_free(arcade):
    for _ in range(3):
        arcade.roster.change_player(arcade.roster.name_for("penguin"))
    assert sorted(arcade.roster.names()) == ["Penguin", "Penguin 2", "Penguin 3"]


def test_a_renamed_player_keeps_their_games_and_cannot_rank_a_daily_again(household):
    daily = start_daily(household)
    household.roster.edit("Bob", "Rob", "dog")
    assert household.roster.names() == ["Rob", "Ann"]
    assert top_ten(household) == [("Rob", 9), ("Rob", 4), ("Ann", 3)]
    assert [row.times for row in household.records.journal(Order.NEWEST)] == [2]
    assert household.dailies.first_attempt(BLOGGLE, household.roster.player, daily.day).id == daily.id
    assert start_daily(household).practice is Practice.SEEN


def test_after_a_merge_only_the_first_try_at_a_deal_ranks(household):
    household.roster.merge("Bob", "Ann")
    assert household.roster.names() == ["Ann"] and top_ten(household) == [("Ann", 4), ("Ann", 3)]
    assert [row.times for row in household.records.journal(Order.NEWEST)] == [3]


def test_after_a_merge_an_unfinished_second_try_at_a_daily_cannot_rank(household):
    first = start_daily(household)
    make_move(household, first, Stop())
    household.roster.change_player("Ann")
    assert start_daily(household).practice is None
    household.roster.merge("Bob", "Ann")
    [second] = household.dealer.unfinished(BLOGGLE)
    for move in (Word("cat", (0, 1, 2), 50), Stop()):
        make_move(household, second, move)
    assert household.records.place(second) is None
    assert household.dailies.first_attempt(BLOGGLE, household.roster.player, first.day).id == first.id


def test_a_merge_keeps_both_unfinished_games_and_one_is_the_ordinary_one(household):
    bobs = finish(household.dealer.new_board(BLOGGLE))
    household.roster.change_player("Ann")
    anns = finish(household.dealer.new_board(BLOGGLE))
    household.roster.merge("Bob", "Ann")
    slots = [(each.id, each.slot) for each in household.dealer.unfinished(BLOGGLE)]
    assert slots == [(anns.id, Slot.ORDINARY), (bobs.id, Slot.CHOSEN)]


def test_a_removed_player_leaves_nothing_not_even_to_a_namesake(household):
    finish(household.dealer.new_board(BLOGGLE))
    household.roster.remove("Bob")
    assert household.roster.names() == ["Ann"]
    household.roster.change_player("Bob")
    assert everything(household)[1:] == ([("Ann", 3)], ["Ann"], [("Ann", 1)])
    assert not household.dealer.unfinished(BLOGGLE) and household.roster.needs_lesson(BLOGGLE)


def test_removing_everyone_leaves_a_new_machine(household):
    for name in household.roster.names():
        household.roster.remove(name)
    assert household.roster.is_nameless and everything(household) == ({}, [], [], [])


def trade_names(roster):
    for old, new in (("Ann", "X"), ("Bob", "Ann"), ("X", "Bob")):
        roster.edit(old, new, roster.face_of(old))


def replace_bob(roster):
    roster.remove("Bob")
    roster.change_player("Bob")


CHANGES = {"rename": trade_names, "merge": lambda roster: roster.merge("Bob", "Ann"), "remove": replace_bob}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("trouble", ["games lost", "older file put back"])
def test_an_older_copy_undoes_no_change(household, folder, open_arcade, change, trouble):
    household.close()
    shutil.copy(folder / FILE_NAME, older := folder / "older")
    arcade = open_arcade()
    change(arcade.roster)
    expected = everything(arcade)
    if trouble == "games lost":
        for table in ("sessions", "moves", "words", "scores"):
            arcade.stores.database.execute(f"DELETE FROM {table}")
    arcade.close()
    if trouble == "games lost":
        older.replace(folder / BACKUP_NAME)
    else:
        (folder / FILE_NAME).replace(folder / BACKUP_NAME)
        older.replace(folder / FILE_NAME)
    arcade = open_arcade()
    arcade.stores.database.start_backup()
    arcade.close()
    assert everything(open_arcade()) == expected


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_outlives_damage_to_the_table_of_players(household, change):
    connection = household.stores.database.connection
    with closing(in_memory(connection)) as older:
        older.row_factory = sqlite3.Row
        change(household.roster)
        expected = everything(household)
        with connection:
            connection.execute("DELETE FROM players")
            merge(connection, older)
    assert everything(household)[1:] == expected[1:]


def test_format_1_players_get_faces_and_two_spellings_become_one(folder, open_arcade):
    shutil.copytree(FIXTURES / "format-1", folder, dirs_exist_ok=True)
    with closing(sqlite3.connect(folder / FILE_NAME)) as old, old:
        old.execute("UPDATE sessions SET player = 'ZOË' WHERE id = 2")
    arcade = open_arcade()
    assert arcade.roster.names() == ["Zoë", "Second"]
    assert arcade.roster.face_of("Zoë") != arcade.roster.face_of("Second")
    assert 2 in [each.id for each in arcade.dealer.unfinished(BLOGGLE)]


def test_losing_the_settings_adds_no_player(household, folder, open_arcade):
    (folder / "settings.json").unlink()
    assert open_arcade().roster.names() == ["Bob", "Ann"]


def test_bests_are_the_present_players_own(household):
    household.stores.sessions.save_medals(finished(household, 7, 2).id, Medals(1, 2, 3))
    assert household.records.own_bests(BLOGGLE, {}) == (9, Medal.SILVER)
    household.roster.change_player("Ann")
    assert household.records.own_bests(BLOGGLE, {}) == (3, Medal.NONE)
