import os
import tarfile
from zipfile import ZipFile

import pytest

from game.selftest import contents
from game.selftest.tour import TourError
from tools import dev
from tools.packaging import downloads, notices


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize(
    ("system", "built", "unpacked"),
    [("linux", "lexicade-folder", "Lexicade"), ("macos-arm64", "Lexicade.app", "Lexicade.app")],
)
def test_the_archives_keep_modes_and_links(tmp_path, system, built, unpacked):
    (tmp_path / built).mkdir()
    (tmp_path / notices.NAME).touch()
    for program in (tmp_path / "lexicade", tmp_path / built / "lexicade"):
        program.touch(0o755)
    (tmp_path / built / "link").symlink_to("lexicade")
    single, folder = downloads.pack(tmp_path, system, tmp_path / "downloads")
    with tarfile.open(single) as archive:
        assert archive.getmember("lexicade").mode & 0o100
        assert notices.NAME in archive.getnames()
    with tarfile.open(folder) as archive:
        assert archive.getmember(f"{unpacked}/lexicade").mode & 0o100
        assert archive.getmember(f"{unpacked}/link").linkname == "lexicade"


def test_windows_gets_a_file_its_notices_and_a_zip(tmp_path):
    (tmp_path / "lexicade-folder" / "_internal").mkdir(parents=True)
    for name in ("lexicade.exe", notices.NAME, "lexicade-folder/_internal/SDL2.dll"):
        (tmp_path / name).touch()
    *loose, folder = downloads.pack(tmp_path, "windows", tmp_path / "downloads")
    assert [file.name for file in loose] == ["lexicade.exe", "THIRD-PARTY-NOTICES-windows.txt"]
    with ZipFile(folder) as archive:
        assert "Lexicade/_internal/SDL2.dll" in archive.namelist()


def test_the_selftest_fails_on_music_that_does_not_decode(tmp_path, monkeypatch):
    (tmp_path / "music").mkdir()
    (tmp_path / "music" / "hall.ogg").write_bytes(b"OggS" + bytes(100))
    monkeypatch.setattr(contents, "SOUNDS", tmp_path)
    with pytest.raises(TourError, match=r"hall\.ogg cannot be played"):
        contents.check_contents()


def test_a_python_without_ensurepip_is_told_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(dev.sys.modules, "ensurepip", None)
    monkeypatch.setattr(dev, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(dev, "SCRIPTS", tmp_path / ".venv" / "bin")
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        dev.main(["play"])
    assert not any(tmp_path.iterdir())
