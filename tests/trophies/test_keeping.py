import shutil
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from game.arcade.progress import trophy_case
from game.core.player import preferences
from game.core.player.names import FACES, FREE_FACES
from game.engine.drawing.raster import Rasteriser
from game.scenes.players.profile import EditPlayer, NewPlayer
from game.scenes.shell.trophy_banner import trophy_picture
from game.scenes.trophies.page import TrophyPage
from game.ui import emblems, tiles
from game.ui.tile_sets import TILE_SETS
from game.ui.widgets.widget import Target
from tests.trophies.feats import earned, play, play_on

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def old_player(folder):
    shutil.copytree(FORMAT_1, folder, dirs_exist_ok=True)


def test_old_games_earn_theirs_in_one_banner_that_comes_once(old_player, driver):
    driver.wait(2)
    assert {"teapot", "top-hat", "compass"} < earned(driver.app)
    assert f"{len(earned(driver.app))} new trophies" in driver.text_shown()
    driver.wait(7)
    assert "trophies" not in driver.text_shown()
    driver.restart()
    driver.wait(2)
    assert "trophies" not in driver.text_shown()


def test_the_banner_waits_until_the_board_is_put_away(driver):
    session = play(driver.arcade, "prolixity", 1, 9, quick=True)
    driver.app.play(session)
    driver.wait(3)
    assert "troph" not in driver.text_shown()
    driver.app.play(play_on(driver.arcade, session, 1))
    driver.wait(0.1)
    driver.wait(2)
    assert "2 new trophies" in driver.text_shown()


def test_a_hint_earns_nothing(app):
    session = play(app, "prolixity", 2, 0, quick=True)
    app.recorder.take_hint(session)
    play_on(app, session, 10)
    assert not earned(app)


def test_only_new_play_is_read_even_after_a_check_is_cut_short(app, monkeypatch):
    monkeypatch.setattr(trophy_case, "BATCH", 2)
    first, *_ = [play(app, "prolixity", number, 1) for number in range(1, 7)]
    check = app.trophies.check()
    for _ in range(4):
        next(check)
    with patch.object(app.stores.sessions, "by_id", wraps=app.stores.sessions.by_id) as reads:
        earned(app)
        assert reads.call_count == 4
        play_on(app, first, 1)
        earned(app)
        earned(app)
        assert reads.call_count == 5


def test_trophies_are_each_players_own_and_follow_renames_and_merges(app):
    app.roster.change_player("Ada")
    play(app, "prolixity", 2, 10, quick=True)
    app.stores.database.execute("UPDATE sessions SET played_at = '2020-02-03T10:00:00+00:00'")
    hers = earned(app)
    app.roster.change_player("Bo")
    play(app, "loggle", 2, 4)
    his = earned(app)
    assert hers and his and not hers & his
    app.roster.edit("Ada", "Eve", "cat")
    app.roster.merge("Eve", "Bo")
    assert earned(app) == hers | his
    standings = app.trophies.standings()
    assert (standings["scroll"].day, standings["compass"].best) == ("2020-02-03", 2)


def test_each_device_wears_what_is_unlocked_and_nothing_else(old_player, driver, hand):
    driver.screen.open(page := TrophyPage(driver.app))
    driver.wait(0.5)
    face = driver.app.roster.face_of(driver.app.roster.player)
    for id in ("marble", "jade", "dragon"):
        hand.pick(next(Target(each, each.box) for each in page.widgets if each.id == id))
    driver.restart()
    assert tiles.worn(tiles.IVORY) == tiles.worn(tiles.WOOD) == TILE_SETS["marble"][1]
    assert driver.app.roster.face_of(driver.app.roster.player) == face


def test_a_set_is_one_players_and_gives_way_to_high_contrast(old_player, driver):
    app, plain = driver.app, tiles.exact_tile("a", 50)
    app.trophies.wear_tiles("marble")
    app.apply_settings(None)
    assert tiles.tile("a", 50) != plain
    assert tiles.tile("a", 50, tiles.RED) == tiles.exact_tile("a", 50, tiles.RED)
    app.change(preferences.HIGH_CONTRAST, True)
    assert tiles.tile("a", 50) == plain
    app.roster.change_player("Second")
    app.change(preferences.HIGH_CONTRAST, False)
    assert tiles.tile("a", 50) == plain


def test_a_face_is_offered_only_to_the_player_who_earned_it(driver, mouse):
    app = driver.app
    app.roster.change_player("Ada")
    play(driver.arcade, "growing", 1, 106, brisk=True)
    driver.screen.open(page := TrophyPage(app))
    driver.wait(0.1)
    driver.wait(0.1)
    mouse.pick(next(each.target for each in page.widgets if each.id == "hedgehog"))
    assert app.roster.face_of("Ada") == "hedgehog"
    for number in range(len(FACES)):
        app.roster.add(f"P{number}", app.roster.spare_face())
        app.roster.id_of(f"Q{number}")
    assert {app.roster.face_of(name) for name in app.roster.names()} - {*FREE_FACES} == {"hedgehog"}
    dialogs = EditPlayer(app, "#ffffff", "Ada"), EditPlayer(app, "#ffffff", "P1"), NewPlayer(app, "#ffffff")
    offered = [{each.id for each in dialog.widgets} & (FACES.keys() - FREE_FACES) for dialog in dialogs]
    assert offered == [{"hedgehog"}, set(), set()]


def luminance(colour):
    linear = [
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in pygame.Color(colour).normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_picture_draws_and_every_set_is_legible(driver):
    rasteriser, trophies = Rasteriser(1), driver.app.trophies.all
    locked = FACES.keys() - FREE_FACES
    assert sorted(each.prize for each in trophies if each.prize) == sorted({*locked, *TILE_SETS})
    pictures = [
        *(trophy_picture(each, 40) for each in trophies),
        *(emblems.face(each, 40) for each in locked),
    ]
    assert len({pygame.image.tobytes(rasteriser.surface(each), "RGBA") for each in pictures}) == len(pictures)
    for _, skin in TILE_SETS.values():
        blank = rasteriser.surface(tiles.exact_tile("", 100, skin))
        left, top = blank.width // 2 - 28, blank.height // 2 - 30
        for x in range(left, left + 56, 2):
            for y in range(top, top + 52, 2):
                dark, light = sorted(map(luminance, (skin.ink, blank.get_at((x, y)))))
                assert (light + 0.05) / (dark + 0.05) >= 4.5, skin.pattern
