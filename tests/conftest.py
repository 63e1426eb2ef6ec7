import os
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import settings

from game.arcade.arcade import Arcade
from game.catalog import GAMES
from game.i18n import speak
from lexicon import caches
from tests.support.dictionary import Dictionary
from tests.support.driver import Driver
from tests.support.hands import Keyboard, Mouse, Pad
from tests.support.shortcuts import give_tables, remembered_medals, remembered_rendering
from tools.headless import ENVIRONMENT

os.environ |= ENVIRONMENT | {"no_proxy": "127.0.0.1"}
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ENABLE2K = Path(__file__).parents[2] / "shared" / "words" / "enable2k.txt"


@pytest.fixture(autouse=True)
def english_screens():
    """The screens' language is the process's, so one test could otherwise change it for the next."""
    speak("en")


@pytest.fixture(autouse=True)
def roomy_caches(monkeypatch):
    """The tests hop between five languages, and would spend their time unpacking the same words again."""
    for budget in (caches.CHUNKS, caches.PAGES, caches.FORKS, caches.GLOSSES):
        monkeypatch.setattr(budget, "limit", 20 * budget.limit)


@pytest.fixture(autouse=True)
def work_done_once(monkeypatch):
    monkeypatch.setattr("game.engine.drawing.raster._rendered", remembered_rendering)
    monkeypatch.setattr("game.arcade.progress.records.medals_for", remembered_medals)


@pytest.fixture
def enable2k():
    if not ENABLE2K.exists():
        pytest.skip("ENABLE2K is not at ../shared/words/enable2k.txt")
    return ENABLE2K


@pytest.fixture
def folder(tmp_path):
    """A data folder, with a name as awkward as a real one can be."""
    path = tmp_path / "Мои игры 100%"
    path.mkdir()
    return path


@pytest.fixture
def open_arcade(folder):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            closing(Arcade([*GAMES.values()], folder, seed=7, **options))
        )


@pytest.fixture
def arcade(open_arcade):
    return open_arcade()


@pytest.fixture
def driver(folder):
    give_tables(folder)
    with closing(Driver(folder)) as driver:
        yield driver


@pytest.fixture
def mouse(driver):
    return Mouse(driver)


@pytest.fixture
def keyboard(driver):
    return Keyboard(driver)


@pytest.fixture
def pad(driver):
    return Pad(driver)


@pytest.fixture(params=["mouse", "keyboard", "pad"])
def hand(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=GAMES.values(), ids=GAMES)
def game(request):
    return request.param


@pytest.fixture
def dictionary(monkeypatch):
    with closing(Dictionary()) as server:
        monkeypatch.setenv("LEXICADE_DICTIONARY_URL", server.url)
        yield server
