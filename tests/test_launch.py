"""What is imported before the first frame, and what is left for later."""

import json
import subprocess
import sys
from fnmatch import fnmatch

import pytest

from tests.support.program import MAIN

# A process of its own, since this one has imported everything.
LAUNCH = """
import json, sys
from game import cli
from game.engine.loop import Loop

def run(loop):
    Loop._work = lambda loop, deadline, is_full: False
    loop.frame()
    steps = [[*sys.modules]]
    while loop.stage.stack.scenes[0].work():
        steps.append([*sys.modules][sum(map(len, steps)):])
    print(json.dumps(steps))

Loop.run = run
cli.main(sys.argv[1:])
"""
MOST_MODULES = 275  # of ours, at the first frame
LATE = (
    "game.selftest*", "game.scenes.play", "game.scenes.board", "game.scenes.results", "game.scenes.records",
    "game.scenes.journal", "game.scenes.menus.setup", "game.modes.*.screen*",
    "game.activities.*.flow", "game.activities.*.screen", "game.activities.run.charms", "ssl", "fsrs",
    "statistics", "game.modes.*.contest",
)  # fmt: skip


def ours(modules):
    return [name for name in modules if name.startswith(("game.", "lexicon."))]


@pytest.fixture(scope="module")
def steps(tmp_path_factory):
    """The modules at the first frame, and then those that each step of the menu's work adds."""
    command = [sys.executable, "-c", LAUNCH, "--data-dir", tmp_path_factory.mktemp("launch")]
    result = subprocess.run(command, cwd=MAIN.parent, capture_output=True, text=True, timeout=120, check=True)
    return json.loads(result.stdout)


def test_the_first_frame_waits_for_no_screen_but_the_menu(steps):
    assert [name for name in steps[0] if any(fnmatch(name, late) for late in LATE)] == []
    assert len(ours(steps[0])) <= MOST_MODULES


def test_the_menu_imports_every_other_screen_in_small_steps_and_then_rests(steps):
    imported = {name for step in steps for name in step}
    for package in ("scenes", "modes", "activities"):
        for path in (MAIN.parent / "game" / package).rglob("[!_]*.py"):
            assert ".".join(path.relative_to(MAIN.parent).with_suffix("").parts) in imported
    assert "fsrs" in imported
    assert max(len(ours(step)) for step in steps[1:]) <= 12  # the charms' package brings in every family
