import codecs
import tracemalloc
from itertools import islice, product
from string import ascii_lowercase

import pytest

from game.storage.my_words import open_lexicon
from lexicon import LexiconError, append_word, read_word_file, remove_word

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


def test_bans_win_and_useless_lines_are_counted(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("cat\n-cat\ndog\n42\ndon't\nice cream\n")
    found = read_word_file(path)
    assert (found.words, found.banned, found.skipped_lines) == ({"dog"}, {"cat"}, 3)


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
    remove_word(path, "-cat")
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
