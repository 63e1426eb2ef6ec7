import codecs
import os
import subprocess
import sys
import tracemalloc
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core.jobs import finish
from game.modes.cubes.solver import find_words
from game.storage.my_words import open_lexicon
from lexicon import LexiconError, append_word, lift_ban, read_word_file, text, wordfile
from lexicon.remarks import Remark

AS_PEOPLE_SAVE_THEM = {
    "clean": b"cafe\ncat\ndog\n",
    "bom": codecs.BOM_UTF8 + b"cafe\ncat\ndog\n",
    "notepad unicode": "café\r\ncat\r\ndog".encode("utf-16"),
    "big-endian": codecs.BOM_UTF16_BE + "café\ncat\ndog\n".encode("utf-16-be"),
    "utf-16 without a mark": "cafe\ncat\ndog\n".encode("utf-16-le"),
    "utf-16 with a stray byte": "cafe\ncat\ndog\n".encode("utf-16") + b"\n",
    "windows-1252": "CAFÉ\r\nCat\r\nDOG\r\n".encode("cp1252"),
    "old mac": b"dog\rcat\rcafe",
    "untidy": b"# mine\n\n  dog  # a pet\n\tcat\ncat\ncafe\xcc\x81\n",
    "titled": b"My favourite words\ncafe\ncat\ndog\n",
    "spreadsheet": b'"cafe",\n"cat",\n"dog",\n,\n',
    "tournament": b"CAFE a small restaurant [n -S]\nCAT\tto hoist an anchor\nDOG to follow\n",
}


@pytest.fixture(params=AS_PEOPLE_SAVE_THEM)
def path(request, tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes(AS_PEOPLE_SAVE_THEM[request.param])
    return path


def test_they_all_read_alike(path):
    assert read_word_file(path).words == {"cafe", "cat", "dog"}


def test_appending_keeps_every_byte_and_the_encoding(path):
    before = path.read_bytes()
    append_word(path, "emu")
    assert path.read_bytes().startswith(before)
    assert read_word_file(path).words == {"cafe", "cat", "dog", "emu"}


def test_bans_win_and_useless_lines_are_named(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("cat\n-cat\ndog\n42\ndon't\nice cream\n")
    found = read_word_file(path)
    assert (found.words, found.banned) == ({"dog"}, {"cat"})
    assert found.notices("words.txt") == [
        "words.txt: 2 lines hold no usable word: 4, 5.",
        "words.txt: line 6 is passed over as a phrase or a title.",
    ]


def test_a_binary_a_huge_or_a_missing_file_is_refused(tmp_path):
    path = tmp_path / "words.txt"
    with pytest.raises(LexiconError, match="cannot read"):
        read_word_file(path)
    path.write_bytes(b"PK\x03\x04\x14\x00" + bytes(range(256)))
    with pytest.raises(LexiconError, match="not a text file"):
        read_word_file(path)
    with path.open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(LexiconError, match="over 50 MB"):
        read_word_file(path)


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_removing_a_line_keeps_every_other_byte(tmp_path, mark):
    path, comment = tmp_path / "words.txt", b"# \x81\xe9 \x90\r\n"
    path.write_bytes(mark + b"-cat\r\n" + comment + b"dog")
    lift_ban(path, "cat")
    assert path.read_bytes() == mark + comment + b"dog"


def test_a_long_list_takes_memory_in_proportion_to_its_size(tmp_path):
    def peak(count):
        words = ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=5), count)]
        path = tmp_path / "words.txt"
        path.write_text("\n".join(reversed(words)))
        tracemalloc.start()
        try:
            lexicon, _ = open_lexicon(None, path)
            assert words[-1] in lexicon and "zzzzz" not in lexicon
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(160_000) < 12 * peak(20_000)


THREE = "stew quit wine"
# The file, its words and bans, and the lines that each remark names.
SHAPES = {
    "one line": ("stew, quit, wine\n", THREE, {"EVERY_WORD": [1]}),
    "one line with a ban": ("stew;-damp;quit;wine", THREE + " -damp", {"EVERY_WORD": [1]}),
    "wrapped": ("stew, quit, wine,\nroam, mare\n", THREE + " roam mare", {"EVERY_WORD": [1, 2]}),
    "a run of bans": ("stew\n-damp, -moist\n", "stew -damp -moist", {"EVERY_WORD": [2]}),
    "second column": ("id,word\n1,stew\n2,quit\n3,wine\n4,-damp\n", THREE + " -damp", {"HEADER": [1]}),
    "named column": (
        'My list\nPart;Note;Word\nnoun;"hot; thick";stew\nverb;;quit\nnoun;red;wine\nnoun;none;\n',
        THREE,
        {"HEADER": [1, 2], "NO_WORD": [6]},
    ),
    "first column": ("stew,noun\nquit,verb\nwine,noun\n", THREE, {"FIRST_WORD": [1, 2, 3]}),
    "no header": ("1,stew\n2,quit\n3,wine\n", THREE, {}),
    "unknown header": ("nr,wort\n1,stew\n2,quit\n3,wine\n", THREE, {"HEADER": [1]}),
    "header or word": ("word\nstew\n", "word stew", {"NOT_HEADER": [1]}),
    "word is a word": ("stew\t9\nword\t8\nwine\t7\n", "stew word wine", {}),
    "numbered": ("1. stew\n2) quit\n3.wine\n", THREE, {}),
    "bullets": ("* stew\n• quit\n•wine\n", THREE, {}),
    "dashes": ("- stew\n- quit\n- wine\n", THREE, {"DASH_AS_BULLET": [1, 2, 3]}),
    "dash as a ban": ("stew\n- moist\n- damp\n", "stew -moist -damp", {"DASH_AS_BAN": [2, 3]}),
    "word and count": ("stew 23135851162\nquit 2,313\nwine 0.5\n", THREE, {}),
    "rank, word and count": ("rank word count\n1 stew 30\n2 quit 20\n3 wine 10\n", THREE, {"HEADER": [1]}),
    "count and word": ("   2313 stew\n    200 quit\n      1 wine\n", THREE, {}),
    "hunspell": ("4\nstew/SM\nquit/S\nwine\nAaron/M\n", THREE, {"AFFIXES": [2, 3, 5], "NAME": [5]}),
    "a slash": ("stew\nand/or\n", "stew", {"NO_WORD": [2]}),
    "phrases": ("ice cream\nhot dog\nrizz\n", "rizz", {"SEVERAL_WORDS": [1, 2]}),
    "titles": ("Top 100\nMade by me at home\nstew\nquit\nwine\n", THREE, {"SEVERAL_WORDS": [1, 2]}),
    "notes then bans": (
        "rizz  charm\nyeetz  to throw\n-moist\n-damp\n",
        "rizz yeetz -moist -damp",
        {"FIRST_WORD": [1, 2]},
    ),
    "spaced notes": ("rizz charm\nstew a hot dish\n", "rizz stew", {"FIRST_WORD": [1, 2]}),
    "other notes": ("stew: a dish\nquit - to stop\nwine (red)\n", THREE, {"FIRST_WORD": [1, 2, 3]}),
    "titled tournament": (
        "Official Word List\n\nSTEW to boil [v]\nQUIT to end\nWINE\tdrink\n",
        THREE,
        {"SEVERAL_WORDS": [1], "FIRST_WORD": [3, 4, 5]},
    ),
    "system dictionary": (
        "Aaron\nAaron's\nNASA\nstew\nquit\nwine\n",
        THREE,
        {"NAME": [1, 3], "NO_WORD": [2]},
    ),
    "two encodings": ("café\nna\udcefve\nstew\n", "cafe naive stew", {"WINDOWS_1252": [2]}),
    "polish": ("żółw\n", "zolw", {}),
    "too long": (f"stew\n{'a' * 5000}\n{'b' * 101}\n", "stew", {"TOO_LONG": [2, 3]}),
}


def saved(folder, content, encoding="utf-8"):
    path = folder / "my-words.txt"
    path.write_bytes(text.encode(content, encoding))
    return path


def entries(path):
    found = read_word_file(path)
    return found.words | {f"-{word}" for word in found.banned}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_its_words_and_names_the_doubtful_lines(tmp_path, shape, line_end):
    content, expected, remarks = SHAPES[shape]
    path = saved(tmp_path, content.replace("\n", line_end))
    assert entries(path) == set(expected.split())
    found = read_word_file(path)
    assert {remark.name: lines.first for remark, lines in found.remarks.items()} == remarks
    assert len(found.notices("a")) == len(remarks)


def test_lines_are_numbered_through_a_long_file_and_only_the_first_few_are_named(tmp_path):
    found = read_word_file(saved(tmp_path, "stew\r\n" * 30_000 + "?\r\n" * 7))
    assert found.remarks[Remark.NO_WORD].count == 7
    assert found.notices("a")[0].endswith(": 30001, 30002, 30003, 30004, 30005, ....")


EVERY_LINE = sorted({line for content, _, _ in SHAPES.values() for line in content.splitlines()})


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=400, deadline=None)
@given(
    st.sampled_from([content for content, _, _ in SHAPES.values()])
    | st.lists(st.sampled_from(EVERY_LINE), max_size=6).map("\n".join),
    st.sampled_from(["utf-8", "utf-16-le"]),
    st.lists(st.tuples(st.booleans(), st.sampled_from(["emu", "stew", "word", "moist", "damp"])), max_size=8),
)
def test_the_games_edits_change_one_word_and_no_other(tmp_path, content, encoding, edits):
    path = saved(tmp_path, "\ufeff" + content, encoding)
    is_a_jumble = all(content != each for each, _, _ in SHAPES.values())
    for is_ban, word in edits:
        before = entries(path)
        if is_ban:
            append_word(path, f"-{word}")
        else:
            try:
                lift_ban(path, word)
            except LexiconError:
                assert is_a_jumble and entries(path) == before
                continue
            append_word(path, word)
        assert entries(path) == before - {word, f"-{word}"} | {f"-{word}" if is_ban else word}


def test_lifting_a_ban_keeps_the_rest_of_its_row(tmp_path):
    path = saved(tmp_path, "id,word,note\n1,-damp,wet\n2,stew,hot\n")
    lift_ban(path, "damp")
    assert path.read_text() == "id,word,note\n1,damp,wet\n2,stew,hot\n"


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_edits_go_through_a_link_and_keep_the_files_mode(tmp_path):
    real, link = saved(tmp_path, "-damp\nstew\n"), tmp_path / "link.txt"
    real.chmod(0o600)
    link.symlink_to(real)
    lift_ban(link, "damp")
    append_word(link, "emu")
    assert link.is_symlink() and real.read_text() == "stew\nemu\n" and real.stat().st_mode & 0o777 == 0o600


def test_what_the_player_saves_during_an_edit_is_kept(tmp_path, monkeypatch):
    path = saved(tmp_path, "-damp\n")
    monkeypatch.setattr(os, "fsync", lambda _: path.write_text("-damp\nstew\n"))
    with pytest.raises(LexiconError, match="changed by another program"):
        lift_ban(path, "damp")
    assert entries(path) == {"-damp", "stew"} and list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot limit the size of files")
@pytest.mark.parametrize(
    ("trouble", "edit"),
    [
        ("setrlimit(RLIMIT_FSIZE, (19, 19))", "append_word(path, 'zebras')"),
        ("setrlimit(RLIMIT_FSIZE, (4, 4))", "lift_ban(path, 'damp')"),
        ("os.fsync = lambda _: os.kill(os.getpid(), 9)", "lift_ban(path, 'damp')"),
    ],
)
def test_a_full_disk_or_a_kill_leaves_the_file_as_it_was(tmp_path, trouble, edit):
    path = saved(tmp_path, content := "stew\n-damp\nwine\n")
    imports = "import os, sys, pathlib; from resource import *; from lexicon import *"
    script = f"{imports}; path = pathlib.Path(sys.argv[1]); {trouble}; {edit}"
    result = subprocess.run(
        [sys.executable, "-B", "-c", script, path], cwd=Path(__file__).parents[2], capture_output=True
    )
    assert result.returncode == -9 or b"LexiconError: cannot write" in result.stderr
    assert path.read_text() == content


@pytest.mark.parametrize("separator", ["\n", ", "])
def test_too_many_words_are_refused(tmp_path, monkeypatch, separator):
    for module in (text, wordfile):
        monkeypatch.setattr(module, "MAX_WORDS", 10)
    with pytest.raises(LexiconError, match="over 10 words"):
        read_word_file(saved(tmp_path, separator.join(["stew"] * 12)))


def test_running_out_of_memory_is_said_plainly(tmp_path, monkeypatch):
    def exhausted(_):
        raise MemoryError

    path = saved(tmp_path, "stew\n")
    monkeypatch.setattr(wordfile.WordFile, "each_word", exhausted)
    with pytest.raises(LexiconError, match="not enough memory"):
        open_lexicon(None, path)
    lexicon, notices = open_lexicon(tmp_path, None)
    assert "cat" in lexicon and "not enough memory" in notices[0]


def test_no_word_is_long_enough_to_overflow_a_solver(tmp_path):
    lexicon, _ = open_lexicon(None, saved(tmp_path, f"{'a' * 100}\n{'a' * 5000}\n"))
    lexicon.add("a" * 4000)
    assert finish(find_words("a" * 16, lexicon, reuse=True)) == {"a" * 100}
