"""Each launch here is a real process, which runs the hook as the single file does."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tools.packaging import leftovers

LAUNCH = """
import runpy, sys
sys._MEIPASS = sys.argv[2]
runpy.run_path(sys.argv[1], run_name="__main__")
print("playing", flush=True)
input()
"""


@pytest.fixture
def launch():
    with ExitStack() as processes:

        def start(folder):
            (folder / "assets").mkdir(parents=True)
            command = [sys.executable, "-S", "-c", LAUNCH, leftovers.__file__, folder]
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            processes.enter_context(process)
            processes.callback(process.kill)
            assert process.stdout.readline() == "playing\n"
            return process

        yield start


def kill(process):
    process.kill()
    process.wait()


def test_a_launch_clears_our_dead_and_nothing_else(launch, tmp_path):
    launch(tmp_path / "_MEIalive")
    kill(launch(tmp_path / "_MEIdead"))
    for name in ("_MEIanother-program", "_MEIstarting", "a-copy"):
        (tmp_path / name).mkdir()
    (tmp_path / "_MEIstarting" / leftovers.MARK).touch()
    (tmp_path / "a-copy" / leftovers.MARK).write_text("running")
    if os.name != "nt":
        (tmp_path / "_MEIlink").symlink_to("a-copy")
    before = set(tmp_path.iterdir())

    launch(tmp_path / "_MEInew")
    assert before - set(tmp_path.iterdir()) == {tmp_path / "_MEIdead"}
    assert (tmp_path / "a-copy" / leftovers.MARK).exists()


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root can give a folder away")
def test_another_users_leftovers_stay(launch, tmp_path):
    kill(launch(tmp_path / "_MEItheirs"))
    os.chown(tmp_path / "_MEItheirs", 12345, 12345)
    launch(tmp_path / "_MEInew")
    assert (tmp_path / "_MEItheirs" / "assets").exists()


def test_the_folder_download_is_never_marked(launch, tmp_path):
    launch(tmp_path / "_internal")
    assert not (tmp_path / "_internal" / leftovers.MARK).exists()
