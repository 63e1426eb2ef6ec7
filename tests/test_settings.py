import json

from game.catalog import GAMES
from game.storage.settings import EFFECTS_VOLUME, FAIR_DEALS, MUSIC_VOLUME, RUMBLE, Settings


def load(folder):
    return Settings(folder, GAMES.values())


def test_changes_are_kept_and_so_are_keys_from_another_version(folder):
    (folder / "settings.json").write_text('{"later": [1]}')
    settings = load(folder)
    settings[MUSIC_VOLUME], settings.name = 20, "Zoë"
    assert (load(folder)[MUSIC_VOLUME], load(folder).name) == (20, "Zoë")
    assert json.loads((folder / "settings.json").read_text())["later"] == [1]


def test_a_bad_value_falls_back_alone_with_a_notice(folder):
    text = '{"music_volume": 900, "effects_volume": 30, "rumble": 0, "fair_deals": false, "name": 4}'
    (folder / "settings.json").write_text(text, "utf-16")
    settings = load(folder)
    assert [settings[each] for each in (MUSIC_VOLUME, EFFECTS_VOLUME, RUMBLE, FAIR_DEALS)] == [
        50,
        30,
        True,
        False,
    ]
    assert settings.name == "Player" and len(settings.notices) == 3


def test_an_unreadable_file_is_set_aside(folder):
    for text in ("{oops", "[2]"):
        (folder / "settings.json").write_text(text)
        assert "could not be read" in load(folder).notices[0]
    assert sorted(path.read_text() for path in folder.iterdir()) == ["[2]", "{oops"]
