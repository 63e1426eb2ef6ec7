"""What a build holds, and what it leaves out."""

import ctypes
import platform
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest

from game import assets
from lexicon import LexiconError, packing
from tools.packaging import ROOT, Entry, data, trimming

WHEEL_LIBRARIES = Path(pygame.__file__).parents[1] / "pygame_ce.libs"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return {
        Path(entry.name).as_posix(): Path(entry.source)
        for entry in data.game_data(tmp_path_factory.mktemp("build"))
    }


def run_without(modules, code):
    blocked = f"import sys; sys.modules.update(dict.fromkeys({modules!r}))\n"
    return subprocess.run([sys.executable, "-c", blocked + code], capture_output=True, text=True, cwd=ROOT)


def test_a_build_has_few_files_and_no_sources(built):
    assert len(built) < 200
    assert not [name for name in built if name.endswith((".po", ".bin", ".svg")) or "corrections" in name]
    assert {"assets/locale/nl.mo", "assets/sounds/music/hall.ogg"} <= set(built)


def test_every_chunk_reads_the_same_from_its_pack(built):
    indexes = [path for name, path in built.items() if name.endswith(packing.INDEX_NAME)]
    assert len(indexes) >= 19
    for loose in (index.parent for index in indexes):
        packed = built[(loose / packing.PACK_NAME).relative_to(ROOT).as_posix()].parent
        for number in range(len(packing.read_index(loose))):
            assert packing.read_chunk(packed, number) == packing.read_chunk(loose, number)


@pytest.mark.parametrize("kept", [0, 6, 5000])
def test_a_pack_that_is_cut_short_is_called_damaged(built, tmp_path, kept):
    whole = built[f"lexicon/languages/en/words/{packing.PACK_NAME}"].read_bytes()
    (tmp_path / packing.PACK_NAME).write_bytes(whole[:kept])
    with pytest.raises(LexiconError, match="damaged"):
        packing.read_chunk(tmp_path, 1)


def test_every_sprite_reads_the_same_from_the_archive(built, monkeypatch):
    folder = assets.ASSETS / "sprites"
    names = [path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.svg")]
    loose = list(map(assets.read_sprite, names))
    with ZipFile(built["assets/sprites.zip"]) as archive:
        monkeypatch.setattr(assets, "_sprite_archive", lambda: archive)
        assert list(map(assets.read_sprite, names)) == loose


@pytest.mark.parametrize(("system", "version"), [("darwin", "15.1"), ("linux", "")])
def test_the_macos_build_keeps_what_reads_the_version_of_macos(system, version):
    file = plistlib.dumps({"ProductVersion": "15.1"})
    code = f"""
import io, os, platform
os.path.exists, platform.open = lambda path: True, lambda *_: io.BytesIO({file!r})
os.uname = getattr(os, "uname", platform.uname)
print(platform.mac_ver()[0])
"""
    assert run_without(trimming.unused_modules(system), code).stdout == f"{version}\n"


def test_a_build_keeps_the_encodings_of_east_asian_locales():
    code = "print(all('\\u4e00'.encode(e) for e in ('euc_jp', 'gb18030', 'euc_kr', 'big5', 'big5hkscs')))"
    assert run_without(trimming.unused_modules(), code).stdout == "True\n"


def test_windows_keeps_only_the_libraries_that_it_loads(tmp_path):
    needed = ["SDL2_mixer.dll", "libpng16-16.dll", "VCRUNTIME140.dll"]
    unused = ["pygame\\SDL2_mixer.dll", "libxmp.dll", "libjpeg-62.dll", "api-ms-win-crt-heap-l1-1-0.dll"]
    entries = [Entry(name, "", "BINARY") for name in needed + unused]
    entries.append(Entry("pygame\\freesansbold.ttf", "", "DATA"))
    assert [entry.name for entry in trimming.trimmed(entries, tmp_path, "win32")] == needed


@pytest.mark.skipif(
    not (WHEEL_LIBRARIES.is_dir() and platform.machine() == "x86_64" and shutil.which("ld")),
    reason="stand-ins are made on Linux for x86-64, with binutils",
)
def test_a_stand_in_is_small_and_its_functions_do_nothing(tmp_path):
    (real,) = WHEEL_LIBRARIES.glob("libtiff*")
    made = trimming.stand_in(real, tmp_path)
    assert made.stat().st_size < real.stat().st_size / 10
    assert ctypes.CDLL(str(made)).TIFFGetVersion() == 0
