import pytest

from tools.packaging import HERE, Entry, notices

# As pygame-ce's wheel for macOS has them.
MACOS = """libwebp.7.2.0 libmpg123.0 libxmp.4.7.2 libogg.0.8.6 libbrotlicommon.1.2.0 libbrotlidec.1.2.0
libvorbisenc.2.0.12 libpng16.16.58.0 libvorbisfile.3.3.8 libtiff.6.3.0 libSDL2-2.0.0 libjpeg.62.4.0
libfreetype.6 libSDL2_mixer-2.0.0.800.2 libFLAC.14.0.0 libharfbuzz.0 libSDL2_ttf-2.0.0.2400.0
libwebpdemux.2.0.17 libz.1.3.1.zlib-ng libSDL2_image-2.0.0.800.12 libwavpack.1 libsndfile.1.0.37
libvorbis.0.4.9 libopusfile.0 libfluidsynth.3.5.6 libopus.0 libsharpyuv.0.1.2"""


@pytest.fixture(autouse=True)
def few_packages(monkeypatch):
    """Going through every installed package takes a second."""
    providers = {"pygame": ["pygame-ce"], "fsrs": ["fsrs"]}
    monkeypatch.setattr(notices, "packages_distributions", lambda: providers)


def libraries(*names):
    return [Entry(name, "", "BINARY") for name in names]


def test_every_library_of_the_macos_build_is_credited():
    files = libraries("Python.framework/Versions/3.11/Python", *(f"{name}.dylib" for name in MACOS.split()))
    text = notices.notices(files, ["json", "game.cli", "fsrs.card", "pygame"], "darwin")
    for wanted in ("The FreeType Project", "work of the Independent JPEG Group", "Xiph.Org", "\nfsrs 6."):
        assert wanted in text
    for title in ("FLAC", "Opus", "libwebp", "HarfBuzz", "Brotli", "libtiff", "WavPack", "libxmp", "SQLite"):
        assert f"=\n{title}\n=" in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text


@pytest.mark.parametrize(("system", "is_inside"), [("win32", True), ("linux", False)])
def test_the_notices_hold_what_is_linked_statically_and_nothing_that_is_absent(system, is_inside):
    text = notices.notices(libraries("SDL2_ttf.dll"), [], system)
    assert ("=\nHarfBuzz\n=" in text) == is_inside
    assert "=\nFLAC\n=" not in text
    assert "\nfsrs 6." not in text


@pytest.mark.parametrize(
    ("files", "modules", "culprit"),
    [
        (libraries("libreadline.so.8"), [], "libreadline.so.8"),
        ([Entry("pygame/freesansbold.ttf", "", "DATA")], [], "pygame/freesansbold.ttf"),
        ([], ["stray.module"], "stray"),
        ([Entry("stray/fast.so", "", "EXTENSION")], [], "stray"),
    ],
)
def test_whatever_has_no_notice_stops_the_build(files, modules, culprit):
    with pytest.raises(SystemExit, match=f"^{culprit} has no notice"):
        notices.notices(files, modules)


def test_every_licence_text_is_used_and_says_where_it_is_from():
    parts = [part for part in notices.PARTS.values() if "texts" in part]
    assert {name for part in parts for name in part["texts"]} == {
        path.name for path in (HERE / "licences").iterdir()
    }
    assert all(part["from"] for part in parts)
