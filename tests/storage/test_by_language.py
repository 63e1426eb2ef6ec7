"""One data folder holds every language's play, and shows one language's at a time."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from game.catalog import GAMES
from game.core.jobs import finish
from game.core.options import LANGUAGE
from game.core.player.cards import Rating
from game.core.player.preferences import SCREEN_LANGUAGE
from game.core.practice import Practice
from game.core.rules import Stop
from game.core.session import Slot
from game.i18n import speak
from game.modes.cubes.rules import Word
from game.storage.sqlite import schema
from game.storage.sqlite.backups import FILE_NAME
from game.storage.sqlite.merging import merge
from game.storage.sqlite.salvage import is_sound
from game.storage.tables.journal import Order
from game.storage.tables.saves import Save
from lexicon.definitions import Sense
from lexicon.language import language, offered
from tests.support.moves import make_move
from tests.support.program import lexicade

BLOGGLE = GAMES["bloggle"]
FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


@dataclass(frozen=True)
class Outing:
    place: str


def play(arcade, code, *words):
    """Today's daily, with these words."""
    arcade.word_book.switch_to(code)
    options = arcade.settings.options_for(BLOGGLE)
    opening = BLOGGLE.rules.deal(options, 5)
    session = arcade.dealer.start(BLOGGLE, options, 5, opening, Slot.DAILY, arcade.dealer.today)
    for word in words:
        make_move(arcade, session, Word(word, (0, 1, 2), 1))
    make_move(arcade, session, Stop())


def journal(arcade):
    return [(row.word, row.times) for row in arcade.records.journal(Order.A_TO_Z)]


def all_that_is_kept(arcade):
    return {
        "journal": journal(arcade),
        "top tens": arcade.records.ranked_options(BLOGGLE),
        "medals": arcade.progress.shelf(BLOGGLE).games,
        "vocabulary": finish(arcade.progress.vocabulary()),
        "surveys": arcade.stores.surveys.latest(arcade.settings.name, 5, whole_only=False),
        "streak": arcade.dailies.days_on_time("Player"),
        "daily": arcade.dailies.first_attempts("Player", arcade.dealer.today),
        "unfinished": arcade.dealer.unfinished(BLOGGLE),
        "cards": arcade.deck.words(),
        "trained": 12 - arcade.deck.ration_left(),
        "saves": [*arcade.saves.unfinished(Outing)],
        "fetched": arcade.my_words.kept_senses("zzz"),
        "refused": arcade.my_words.was_refused_today("zzz"),
    }


def test_each_language_has_its_own_of_everything(arcade):
    play(arcade, "es", "año", "pan")
    finish(arcade.surveys.catch_up())
    finish(arcade.dealer.new_board(BLOGGLE))
    arcade.deck.star("año")
    arcade.deck.review("año", Rating.GOOD)
    arcade.saves.keep(Save(Outing("Madrid")))
    arcade.my_words.remember_refusal("zzz")
    arcade.my_words.keep_senses("zzz", [Sense("n", "sleep")])
    spanish = all_that_is_kept(arcade)
    assert all(spanish.values()) and is_sound(arcade.stores.database.connection)

    arcade.word_book.switch_to("en")
    assert not any(all_that_is_kept(arcade).values())
    play(arcade, "en", "pan")
    finish(arcade.dealer.new_board(BLOGGLE))
    assert journal(arcade) == [("pan", 1)]
    arcade.word_book.switch_to("es")
    assert all_that_is_kept(arcade) == spanish


def test_each_language_has_its_own_word_file_and_a_list_stays_with_its_language(open_arcade, folder):
    (listed := folder / "list.txt").write_text("Año\n", "utf-8")
    arcade = open_arcade(language="es", word_list=listed)
    arcade.word_book.add("ñññ")
    assert arcade.lexicon.starting_with("") == ["año", "ñññ"]
    arcade.word_book.switch_to("en")
    assert "cat" in arcade.lexicon and "ñññ" not in arcade.lexicon
    assert arcade.dealer.choose_board(BLOGGLE, {}, 5).practice is None
    assert [path.name for path in folder.glob("my-words*")] == ["my-words-es.txt"]
    arcade.word_book.switch_to("es")
    assert (
        "ñññ" in arcade.lexicon and finish(arcade.dealer.new_board(BLOGGLE)).practice is Practice.OTHER_LIST
    )


def test_the_checks_take_every_alphabet_and_nothing_damaged():
    sql = "INSERT INTO words VALUES (NULL, 1, 1, ?, 1, '2026-01-01')"
    with closing(schema.blank()) as database:
        database.executemany(sql, [(language(code).alphabet,) for code in offered()])
        for damaged in ("Cat", "c t", "ca\ufffd", "AÑO", b"cat"):
            with pytest.raises(sqlite3.IntegrityError):
                database.execute(sql, (damaged,))


def test_an_interrupted_migration_leaves_format_1_whole(folder):
    shutil.copytree(FORMAT_1, folder, dirs_exist_ok=True)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        before, steps = [*database.iterdump()], []
        database.set_trace_callback(steps.append)
        database.set_progress_handler(lambda: "INSERT INTO lookups" in "".join(steps[-1:]), 1)
        with pytest.raises(sqlite3.OperationalError, match="interrupted"):
            try:
                schema.migrate(database)
            finally:
                database.set_progress_handler(None, 1)
    assert any("DROP TABLE old_words" in step for step in steps)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        assert schema.format_of(database) == 1 and [*database.iterdump()] == before


def test_a_changed_byte_in_format_1_costs_one_word_and_does_not_stop_the_migration(open_arcade, folder):
    shutil.copy(FORMAT_1 / FILE_NAME, folder)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        [(count,)] = database.execute("SELECT count(*) FROM words")
        database.executescript(
            "PRAGMA ignore_check_constraints = 1; UPDATE words SET word = 'c#t' WHERE id = 1"
        )
    database = open_arcade().stores.database
    assert database.is_saving and len(database.execute("SELECT id FROM words")) == count - 1


def test_merging_and_salvage_keep_the_languages_apart(open_arcade, folder):
    arcade = open_arcade()
    for code, words in {"en": ["arm"], "de": ["arm", "tür"]}.items():
        play(arcade, code, *words)
        arcade.deck.star("arm")
    with closing(schema.blank()) as copy:
        merge(copy, arcade.stores.database.connection)
        for table in ("journal", "cards"):
            rows = copy.execute(f"SELECT language FROM {table} WHERE word = 'arm' ORDER BY 1")
            assert [code for (code,) in rows] == ["de", "en"]
    arcade.close()
    path = folder / FILE_NAME
    path.write_bytes(path.read_bytes().replace("tür".encode(), "tÜr".encode()))
    mended = open_arcade()
    mended.stores.database.start_backup()
    mended.stores.database.await_chores()
    mended.stores.database.maintain()
    assert any("damaged" in notice for notice in mended.notices)
    assert journal(mended) == [("arm", 1)] and mended.deck.words() == ["arm"]


def test_export_follows_the_flag_and_not_the_settings(arcade, folder):
    play(arcade, "en", "cat")
    play(arcade, "es", "año")
    for flag, word in (((), "cat"), (("--language", "es"), "año")):
        header, row = lexicade("export", "--data-dir", folder, *flag, PYTHONIOENCODING="ascii").stdout.split()
        assert header == "played_at,player,game,board,word,points" and row.endswith(f",{word},1")
    assert "--language en|es" in lexicade("export", "--data-dir", folder, "--language", "fr").stderr


@pytest.mark.parametrize(("kept", "code"), [("", "de"), (FILE_NAME, "en"), ("settings.json", "en")])
def test_only_a_first_launch_follows_the_system(open_arcade, folder, request, kept, code):
    request.addfinalizer(lambda: speak("en"))
    if kept:
        shutil.copy(FORMAT_1 / kept, folder)
    for system in ("de", "fr"):
        arcade = open_arcade(first_language=system)
        assert arcade.word_book.language.code == arcade.settings[SCREEN_LANGUAGE] == code


def test_the_flag_lasts_for_one_launch(open_arcade):
    arcade = open_arcade(language="fr")
    arcade.roster.change_player("Zoé")
    assert finish(arcade.dealer.new_board(BLOGGLE)).language.code == "fr"
    assert open_arcade().settings[LANGUAGE] == "en"
