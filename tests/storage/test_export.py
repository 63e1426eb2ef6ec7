"""`export` writes every word, or says that it has not."""

import os
import subprocess
import sys

import pytest

from game import cli
from game.storage.sqlite.backups import BACKUP_NAME, FILE_NAME
from tests.storage.test_nothing_lost import PAGE, contents, posix_only, room_for
from tests.storage.test_recovery import history  # noqa: F401 - a fixture
from tests.support.program import MAIN, lexicade

pytestmark = pytest.mark.usefixtures("history")


@pytest.fixture
def output(tmp_path):
    path = tmp_path / "words.csv"
    path.write_text("an earlier export\n" * 10)
    return path


def zero_a_page_of_words(folder):
    word = lexicade("export", "--data-dir", folder).stdout.splitlines()[500].split(",")[4]
    data = bytearray((folder / FILE_NAME).read_bytes())
    page = data.index(word.encode() + bytes([len(word)]) + b"20") // PAGE
    data[page * PAGE : (page + 1) * PAGE] = bytes(PAGE)
    (folder / FILE_NAME).write_bytes(data)


def test_the_backup_fills_in_for_a_bad_page_and_no_file_changes(folder):
    whole = lexicade("export", "--data-dir", folder).stdout
    zero_a_page_of_words(folder)
    before = contents(folder)
    result = lexicade("export", "--data-dir", folder)
    assert (result.returncode, result.stdout) == (0, whole) and "backups have filled in" in result.stderr
    assert contents(folder) == before


def test_with_words_lost_it_writes_the_rest_fails_and_replaces_no_file(folder, output):
    zero_a_page_of_words(folder)
    (folder / BACKUP_NAME).unlink()
    result = lexicade("export", "--data-dir", folder)
    assert result.returncode == 1 and "words are missing" in result.stderr
    assert 880 < result.stdout.count("\n") < 1000
    assert lexicade("export", "--data-dir", folder, "--output", output).returncode == 2
    assert output.read_text() == "an earlier export\n" * 10


@posix_only
def test_a_full_disk_leaves_the_earlier_export_whole(folder, output, capsys):
    with room_for(PAGE):
        assert cli.main(["export", "--data-dir", str(folder), "--output", str(output)]) == 2
    assert f"cannot write {output}" in capsys.readouterr().err
    assert output.read_text() == "an earlier export\n" * 10 and not [*output.parent.glob("*.tmp")]


def test_a_mistyped_folder_is_named_and_replaces_no_file(tmp_path, output):
    result = lexicade("export", "--data-dir", tmp_path / "typo")
    assert result.stderr == f"lexicade: there are no saved games in {tmp_path / 'typo'}\n"
    assert lexicade("export", "--data-dir", tmp_path / "typo", "--output", output).returncode == 2
    assert output.read_text() == "an earlier export\n" * 10 and not (tmp_path / "typo").exists()


def printing_to(file, *arguments):
    command = [sys.executable, MAIN, *map(str, arguments)]
    result = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, text=True, check=False)
    return result.returncode, result.stderr


@posix_only
@pytest.mark.parametrize("command", ["export", "solve abcdefghijklmnop", "define cat", "--help"])
def test_a_reader_that_has_gone_is_no_error(folder, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert printing_to(pipe, *command.split(), "--data-dir", folder) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_a_full_device_is_named(folder):
    full = "No space left on device\n"
    result = lexicade("export", "--data-dir", folder, "--output", "/dev/full")
    assert (result.returncode, result.stderr) == (2, f"lexicade: cannot write /dev/full: {full}")
    with open("/dev/full", "w") as device:  # noqa: PTH123
        assert printing_to(device, "deal", "swap", 1) == (2, f"lexicade: cannot use the output: {full}")
