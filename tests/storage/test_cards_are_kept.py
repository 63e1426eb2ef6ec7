"""Cards through backups, damage, a locked file, and changes of player."""

import shutil
from contextlib import closing

import pytest

from game.core.player.cards import Rating
from game.storage.sqlite import database
from game.storage.sqlite.backups import BACKUP_NAME, FILE_NAME
from game.storage.sqlite.merging import holds_all_of, merge
from game.storage.sqlite.salvage import in_memory
from tests.arcade.cards.test_deck import set_day, some_words
from tests.storage.test_nothing_lost import PAGE, launched
from tests.storage.test_recovery import locked, until_saving


def study(arcade, player, **reviews):
    arcade.roster.change_player(player)
    for word, times in reviews.items():
        arcade.deck.star(word)
        for day in range(times):
            set_day(arcade, day)
            arcade.deck.review(word, Rating.GOOD)


def reviews_of(arcade, *words):
    return [card and card.reviews for card in map(arcade.deck.card, words)]


def copy_of(arcade):
    return closing(in_memory(arcade.stores.database.connection))


def merge_back(arcade, copy):
    with arcade.stores.database.connection as connection:
        merge(connection, copy)
    assert holds_all_of(connection, copy)


def test_of_two_copies_the_card_reviewed_further_stands_and_a_drop_is_not_undone(arcade):
    study(arcade, "Ann", cat=3, dog=1, hen=1, owl=0)
    with copy_of(arcade) as other:
        for table in ("cards", "reviews"):
            arcade.stores.database.execute(f"DELETE FROM {table} WHERE word != 'hen'")
        study(arcade, "Ann", dog=2, cat=1)
        arcade.deck.drop("hen")
        assert not holds_all_of(arcade.stores.database.connection, other)
        merge_back(arcade, other)
    assert reviews_of(arcade, "cat", "dog", "hen", "owl") == [3, 2, None, 0]


def test_cards_follow_a_rename_and_a_merge_whatever_an_older_copy_says(arcade):
    study(arcade, "Ann", cat=3, dog=1)
    study(arcade, "Bo", cat=1, dog=2, hen=0)
    with copy_of(arcade) as older:
        arcade.roster.merge("Ann", into="Bo")
        arcade.roster.edit("Bo", "Zoë", arcade.roster.face_of("Bo"))
        assert holds_all_of(arcade.stores.database.connection, older)
        merge_back(arcade, older)
    assert reviews_of(arcade, "cat", "dog", "hen") == [3, 2, 0] and arcade.deck.count() == 3
    arcade.roster.change_player("Ann")
    assert arcade.deck.count() == 0


def test_a_removed_players_cards_go_to_nobody(arcade):
    study(arcade, "Ann", cat=1)
    study(arcade, "Bo", dog=1)
    with copy_of(arcade) as older:
        arcade.roster.remove("Bo")
        merge_back(arcade, older)
    assert reviews_of(arcade, "cat", "dog") == [1, None]
    arcade.roster.change_player("Bo")
    assert arcade.deck.count() == 0


def test_a_backup_with_cards_that_the_database_lacks_gives_them_back(folder):
    with launched(folder) as arcade:
        study(arcade, "Ann", cat=1)
    shutil.copy(folder / FILE_NAME, folder / "older")
    with launched(folder) as arcade:
        arcade.stores.database.start_backup()
        study(arcade, "Ann", cat=2, dog=1)
    (folder / "older").replace(folder / FILE_NAME)
    with launched(folder) as arcade:
        arcade.stores.database.start_backup()
        arcade.stores.database.await_chores()
        assert reviews_of(arcade, "cat", "dog") == [2, 1]


@pytest.mark.parametrize("lost", ["cards_by_strength", "players"])
def test_cards_are_read_from_a_damaged_file(folder, lost):
    with launched(folder) as arcade:
        study(arcade, "Ann", cat=2)
        arcade.roster.edit("Ann", "Annie", arcade.roster.face_of("Ann"))
        arcade.deck.add(some_words(200))
        ration = arcade.deck.ration_left()
        [(page,)] = arcade.stores.database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", (lost,)
        )
    assert not (folder / BACKUP_NAME).exists()
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))
    with launched(folder) as arcade:
        arcade.deck.count()  # this meets the damage
        if lost == "players":  # with no game to bear the new name, only the first is known
            arcade.roster.change_player(arcade.roster.names()[-1])
        set_day(arcade, 1)
        assert (arcade.deck.count(), arcade.deck.ration_left()) == (201, ration)
        assert reviews_of(arcade, "cat") == [2] and "damaged" in arcade.notices[0]


def test_reviews_made_while_the_file_is_locked_reach_it_later(folder, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)
    with launched(folder) as arcade:
        study(arcade, "Ann", cat=1)
        with locked(folder):
            study(arcade, "Ann", cat=2, dog=1)
            assert not arcade.recorder.is_saving
        until_saving(arcade)
    with launched(folder) as arcade:
        assert reviews_of(arcade, "cat", "dog") == [2, 1]
