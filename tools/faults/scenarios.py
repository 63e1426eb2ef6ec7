"""Data folders in each kind of trouble, and what the program does with them."""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from game import cli
from game.arcade.arcade import Arcade
from game.arcade.play.match import Match
from game.arcade.play.seats import Seat
from game.catalog import GAMES
from game.core.player.preferences import MUSIC_VOLUME
from game.modes.cubes import BLOGGLE
from game.modes.cubes.rules import Word
from game.storage.sqlite.backups import BACKUP_NAME, FILE_NAME, write_unsaved

FORMAT_1 = Path(__file__).resolve().parents[2] / "tests" / "fixtures" / "format-1"
EXPORT_NAME = "words.csv"
PAGE = 4096
DAY = 86_400

Words = list[str]


def opened(folder: Path) -> "closing[Arcade]":
    return closing(Arcade(list(GAMES.values()), folder))


def launch(folder: Path, word: str = "") -> bool:
    """Start, back up, perhaps play a word and change a setting, and quit. Returns whether it was saving."""
    with opened(folder) as arcade:
        arcade.stores.database.start_backup()
        arcade.stores.database.await_chores()
        if word:
            _play(arcade, word)
            arcade.settings[MUSIC_VOLUME] = 30
        return arcade.stores.database.is_saving


def export(folder: Path) -> bool:
    return cli.main(["export", "--data-dir", str(folder), "--output", str(folder / EXPORT_NAME)]) == 0


def words_in(path: Path) -> Words:
    with closing(sqlite3.connect(path)) as database:
        return [word for (word,) in database.execute("SELECT word FROM words ORDER BY word")]


def _play(arcade: Arcade, word: str) -> None:
    session = arcade.dealer.choose_board(BLOGGLE, {}, int(word, 36) % 999_999_999)
    match = Match(session, [Seat()], arcade.lexicon, arcade.recorder)
    match.play(match.seats[0], Word(word, (0, 1, 2), 1))
    match.stop()


def zero_the_page_of(path: Path, name: str) -> None:
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,))
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def first_launch(folder: Path) -> Words:
    return []


def after_a_kill(folder: Path) -> Words:
    """One word is only in the log. The backup is days old, and the oldest dated one is due to go."""
    with opened(source := folder.with_name("killed")) as arcade:
        for age, word in zip(range(5, 1, -1), ("ant", "bee", "cat", "dog"), strict=True):
            _play(arcade, word)
            arcade.stores.database.start_backup()
            arcade.stores.database.await_chores()
            made = (source / BACKUP_NAME).stat().st_mtime - age * DAY
            os.utime(source / BACKUP_NAME, (made, made))
        arcade.stores.database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        _play(arcade, "eel")
        arcade.settings[MUSIC_VOLUME] = 20
        shutil.copytree(source, folder, dirs_exist_ok=True)
    shutil.rmtree(source)
    return ["ant", "bee", "cat", "dog", "eel"]


def deleted(folder: Path) -> Words:
    launch(folder, "ant")
    (folder / FILE_NAME).unlink()
    return ["ant"]


def damaged(folder: Path) -> Words:
    """The damaged file has a word that the backup lacks, and its log has another. The settings are cut."""
    launch(source := folder.with_name("killed"), "ant")
    with opened(source) as arcade:
        _play(arcade, "bee")
        arcade.stores.database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        _play(arcade, "cat")
        shutil.copytree(source, folder, dirs_exist_ok=True)
    shutil.rmtree(source)
    zero_the_page_of(folder / FILE_NAME, "lessons")
    (folder / "settings.json").write_text('{"music_volume": 20,\n "rumb')
    return ["ant", "bee", "cat"]


def poorer_than_its_backup(folder: Path) -> Words:
    launch(folder, "ant")
    older = (folder / FILE_NAME).read_bytes()
    launch(folder, "bee")
    (folder / FILE_NAME).write_bytes(older)
    return ["ant", "bee"]


def with_unsaved_play(folder: Path) -> Words:
    launch(folder, "ant")
    with opened(elsewhere := folder.with_name("elsewhere")) as arcade:
        _play(arcade, "bee")
        write_unsaved(folder, arcade.stores.database.connection)
    shutil.rmtree(elsewhere)
    return ["ant", "bee"]


def format_1(folder: Path) -> Words:
    shutil.copytree(FORMAT_1, folder, dirs_exist_ok=True)
    return words_in(folder / FILE_NAME)


def format_1_damaged(folder: Path) -> Words:
    words = format_1(folder)
    zero_the_page_of(folder / FILE_NAME, "words")
    return words


FOLDERS: tuple[Callable[[Path], Words], ...] = (
    first_launch,
    after_a_kill,
    deleted,
    damaged,
    poorer_than_its_backup,
    with_unsaved_play,
    format_1,
    format_1_damaged,
)
EXPORTED = (after_a_kill, damaged, format_1)
