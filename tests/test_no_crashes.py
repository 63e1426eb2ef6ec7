"""The edges where games crash."""

import shutil
import subprocess
import sys

import pygame
import pytest

from game import safety_net
from game.catalog import GAMES
from game.modes.cubes import BLOGGLE
from game.modes.growing import GROWING
from game.modes.prolixity import PROLIXITY
from game.modes.swap import SWAP
from game.scenes.menus.menu import Menu
from game.scenes.play.pause import Pause
from game.scenes.shell.dialog import Message
from lexicon import ChunkedLexicon
from lexicon.language import ENGLISH, language
from tests.support.program import MAIN, lexicade
from tools import monkey

LETTERS = "stew qina herm dzol"
OUTSIDE = (-300, 2000)


def test_the_monkey_breaks_nothing():
    screens = monkey.run(3000, seed=4)
    assert len(screens) >= 15


@pytest.mark.parametrize("game", [SWAP, GROWING], ids=["swap", "growing"])
def test_a_pad_unplugged_with_a_tile_in_hand_pauses_and_the_move_can_still_be_made(driver, pad, game):
    screen = driver.start(game, number=5)
    lift, drop = screen.hud.targets_for(driver.bot_attempt())
    pad.pick(lift)
    pad.hold("DPAD_RIGHT")
    pad.unplug()
    driver.wait(1)
    assert isinstance(driver.screen, Pause) and screen.session.turn == 0
    pad.plug_in()
    pad.choose("Resume")
    pad.pick(drop)
    assert screen.session.turn == 1


@pytest.mark.parametrize("game", [SWAP, GROWING, PROLIXITY], ids=["swap", "growing", "prolixity"])
def test_a_tile_released_outside_the_window_goes_back(driver, mouse, game):
    screen = driver.start(game, number=5)
    mouse.drag(screen.hud.targets_for(driver.bot_attempt())[0].box.centre, OUTSIDE)
    assert screen.session.turn == 0 and screen.cursor_group.widgets[0].lifted is None
    mouse.play(driver.bot_attempt())
    assert screen.session.turn == 1


def test_a_chain_released_outside_the_window_is_submitted(driver, mouse):
    screen = driver.start(BLOGGLE, letters=LETTERS)
    mouse.drag(
        *(cell.centre for cell in screen.hud.controls.board.cells[:4]),
        (2000, screen.hud.controls.board.cells[3].centre[1]),
    )
    assert [word.text for word in screen.match.state.found] == ["stew"]


def test_time_running_out_in_the_middle_of_a_drag_scores_nothing(driver, mouse):
    screen = driver.start(BLOGGLE, letters=LETTERS)
    first, *_, last = (cell.centre for cell in screen.hud.controls.board.cells[:4])
    mouse.down(first)
    mouse.move(last)
    assert screen.hud.controls.chain.word == "stew"
    while screen.session.seconds_left:
        driver.wait(0.5)
    mouse.up(last)
    driver.wait(2)
    assert screen.session.is_over and screen.session.score == 0 and "Time!" in driver.text_shown()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so(folder):
    done = lexicade("--data-dir", folder, SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert done.stderr.splitlines()[-1] == "lexicade: there is no display to open a window on"


@pytest.mark.parametrize(
    ("arguments", "status"), [(["export"], 0), (["--help"], 0), (["define", "zzzz"], 1), (["solve", "x"], 2)]
)
def test_commands_run_with_nowhere_to_print(folder, arguments, status):
    script = (
        "import os, sys; from game.cli import main; sys.stdout = sys.stderr = None;"
        "sys.excepthook = lambda *error: os._exit(99); sys.exit(main())"
    )
    command = [sys.executable, "-c", script, "--data-dir", folder, *arguments]
    assert subprocess.run(command, cwd=MAIN.parent, timeout=60, check=False).returncode == status


def run_until_the_message(driver, monkeypatch):
    """The real loop, inside its safety net. Returns the exit status and what the player was told."""
    told, sleep = [], driver.loop.clock.sleep

    def watch(seconds):
        sleep(seconds)
        if isinstance(driver.screen, Message):
            told.append(driver.screen.text)
            driver.post(pygame.QUIT)
        assert driver.loop.frames < 2000

    monkeypatch.setattr(driver.loop.clock, "sleep", watch)
    return safety_net.run(driver.app, driver.loop, driver.folder), told[0]


def test_an_error_that_escapes_saves_the_game_writes_a_log_and_says_where(driver, mouse, monkeypatch):
    screen = driver.start(BLOGGLE)
    mouse.play(driver.bot_attempt())
    driver.wait(0.4)
    monkeypatch.setattr(screen, "draw_content", lambda canvas: 1 / 0)
    status, told = run_until_the_message(driver, monkeypatch)
    log = driver.folder / "lexicade.log"
    assert status == 0 and told == f"Your game is saved. The details are in {log}"
    assert "ZeroDivisionError" in log.read_text("utf-8")
    driver.restart()
    assert driver.arcade.dealer.unfinished(BLOGGLE) == [screen.session]


def test_if_even_the_menu_fails_it_closes_with_the_systems_own_message(driver, monkeypatch):
    alerts = []
    monkeypatch.setattr(Menu, "draw_content", lambda menu, canvas: 1 / 0)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, *rest: alerts.append(text))
    assert safety_net.run(driver.app, driver.loop, driver.folder) == 1
    assert len(alerts) == 1 and "lexicade.log" in alerts[0]


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_bytes(b"x\x9c junk")])
def test_a_missing_or_damaged_chunk_is_explained_and_loses_no_game(driver, tmp_path, monkeypatch, harm):
    copy = shutil.copytree(language(ENGLISH).folder / "words", tmp_path / "chunks")
    for chunk in copy.glob("*.bin"):
        harm(chunk)
    screen = driver.start(GAMES["loggle"], letters=LETTERS)
    driver.arcade.lexicon.base = ChunkedLexicon(language(ENGLISH), copy)
    driver.post(pygame.TEXTINPUT, text="stew")
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    _, told = run_until_the_message(driver, monkeypatch)
    assert "is missing or damaged; download Lexicade again. Your game is saved." in told
    assert driver.arcade.dealer.unfinished(screen.session.game) == [screen.session]
