import json
import sys

import pytest

from game.catalog import GAMES
from game.core.player.preferences import EFFECTS_VOLUME, FAIR_DEALS, MUSIC_VOLUME, RUMBLE
from game.storage.settings import Settings


def load(folder, notices=None):
    return Settings(folder, GAMES.values(), ([] if notices is None else notices).append)


def test_changes_are_kept_and_so_are_keys_from_another_version(folder):
    (folder / "settings.json").write_text('{"later": [1]}')
    settings = load(folder)
    settings[MUSIC_VOLUME], settings.name = 20, "Zoë"
    assert (load(folder)[MUSIC_VOLUME], load(folder).name) == (20, "Zoë")
    assert json.loads((folder / "settings.json").read_text())["later"] == [1]


def test_a_bad_value_falls_back_alone_with_a_notice(folder):
    text = '{"music_volume": 900, "effects_volume": 30, "rumble": 0, "fair_deals": false, "name": 4}'
    (folder / "settings.json").write_text(text, "utf-16")
    settings = load(folder, notices := [])
    assert [settings[each] for each in (MUSIC_VOLUME, EFFECTS_VOLUME, RUMBLE, FAIR_DEALS)] == [
        50,
        30,
        True,
        False,
    ]
    assert settings.name == "Player" and len(notices) == 3


def test_a_damaged_file_is_set_aside_what_can_be_read_is_kept_and_the_player_is_told_once(folder):
    damaged = ["[2]", '{"name": "Ann", "music_volume": 20,\n "effects_volume": 3']
    for text in damaged:
        (folder / "settings.json").write_text(text)
        load(folder, notices := [])
        settings = load(folder, notices)
        assert len(notices) == 1 and "was damaged" in notices[0]
    assert (settings.name, settings[MUSIC_VOLUME], settings[EFFECTS_VOLUME]) == ("Ann", 20, 80)
    assert sorted(path.read_text() for path in folder.glob("*.damaged*")) == damaged


def test_two_copies_keep_each_others_changes(folder):
    one, other = load(folder), load(folder)
    one[MUSIC_VOLUME] = 10
    other[RUMBLE] = False
    assert (load(folder)[MUSIC_VOLUME], load(folder)[RUMBLE]) == (10, False)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_linked_file_stays_linked(folder, tmp_path):
    (tmp_path / "synced.json").write_text("{}")
    (folder / "settings.json").symlink_to(tmp_path / "synced.json")
    load(folder)[MUSIC_VOLUME] = 10
    assert json.loads((tmp_path / "synced.json").read_text())["music_volume"] == 10
