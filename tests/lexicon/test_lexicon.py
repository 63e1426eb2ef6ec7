import shutil
import zlib
from bisect import bisect_left
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import AmendedLexicon, ChunkedLexicon, LexiconError, ListLexicon, shipped
from lexicon.language import ENGLISH, language
from tools.words import build_lexicon, sources


@cache
def every_word():
    return shipped().starting_with("")


def test_it_holds_about_255000_sorted_words_in_under_500_kb():
    assert 254_000 < len(every_word()) < 256_000
    assert every_word() == sorted(set(every_word()))
    assert sum(path.stat().st_size for path in (language(ENGLISH).folder / "words").iterdir()) <= 500_000


def test_it_holds_nearly_all_of_enable2k(enable2k):
    words = {word for word in enable2k.read_text().split() if len(word) >= 3}
    assert len(words.intersection(every_word())) / len(words) >= 0.999


def test_opening_loads_nothing_and_one_look_up_loads_one_chunk():
    edges = [every_word()[index + offset] for index in range(2000, 250_000, 22_000) for offset in (-1, 0)]
    for text in ["", "a", "cat", "zzzzz", *edges, *(edge + "z" for edge in edges)]:
        for look_up in (ChunkedLexicon.__contains__, ChunkedLexicon.is_common):
            with patch.object(Path, "read_bytes", autospec=True, side_effect=Path.read_bytes) as read:
                lexicon = ChunkedLexicon(language(ENGLISH))
                assert read.call_count == 0
                look_up(lexicon, text)
                assert read.call_count == 1


@given(st.integers(0, 6300), st.integers(-1, 0), st.integers(1, 12), st.text("aesz", max_size=1))
def test_searches_agree_with_a_plain_list_at_the_edges_of_pages(page, offset, length, ending):
    words = every_word()
    text = words[page * 40 + offset][:length] + ending
    expected = words[bisect_left(words, text) : bisect_left(words, text + "~")]
    assert shipped().starting_with(text) == expected
    assert (text in shipped()) == (expected[:1] == [text])


def test_marks():
    lexicon = shipped()
    assert all(map(lexicon.is_common, ["banana", "cafe", "grasshopper", "spice", "assess"]))
    assert "zloty" in lexicon and not lexicon.is_common("zloty") and not lexicon.is_hidden("zloty")
    assert "shitted" in lexicon and lexicon.is_hidden("shitted") and not lexicon.is_common("bitch")
    assert 37_000 < sum(map(lexicon.is_common, every_word())) < 40_000


def test_everyday_words_are_common_and_oddities_and_names_are_not():
    everyday = ["online", "laptop", "yeah", "gusto", "app", "cyber", "gameplay", "selfie", "emoji"]
    oddities = ["afto", "rort", "weer", "alit", "duded", "amebae", "eskies", "ted"]
    assert [*filter(shipped().is_common, everyday + oddities)] == everyday
    assert all(word in shipped() for word in [*oddities, "merch", "acai"])


def test_familiarity_has_finer_steps():
    levels = [*map(shipped().familiarity, ["house", "ladder", "walrus", "zloty", "zoeal"])]
    assert levels == sorted(set(levels), reverse=True)


def test_slurs_are_hidden_in_every_form_and_delicate_words_are_never_common():
    assert all(map(shipped().is_hidden, ["gip", "gipped", "gips", "paleface", "palefaces"]))
    for word in ("sex", "sexy", "nude", "brothel"):
        assert shipped().is_delicate(word) and not shipped().is_common(word)
    assert all(shipped().is_polite(word) for length in range(3, 8) for word in language("en").targets(length))


def test_the_corrections_are_applied():
    assert all(word in shipped() for word in ["app", "bot", "bro", "max", "stat", "wifi"])
    assert not any(word in shipped() for word in ["dkl", "hhd", "csc"])
    assert set(filter(shipped().is_hidden, every_word())) == sources.correction("hidden")


def test_the_script_rebuilds_the_chunks_byte_for_byte(tmp_path):
    if not sources.SCOWL_FOLDER.exists():
        pytest.skip("Debian's scowl package is not installed")
    if "ng" in zlib.ZLIB_RUNTIME_VERSION:
        pytest.skip("zlib-ng deflates to other bytes than zlib")
    build_lexicon.build(tmp_path)
    built, committed = (
        {path.name: path.read_bytes() for path in each.iterdir()}
        for each in (tmp_path, language(ENGLISH).folder / "words")
    )
    assert built == committed


def test_a_damaged_chunk_is_named(tmp_path):
    folder = shutil.copytree(language(ENGLISH).folder / "words", tmp_path / "data")
    (folder / "000.bin").write_bytes(b"not deflated")
    lexicon = ChunkedLexicon(language(ENGLISH), folder)
    assert "zebra" in lexicon
    with pytest.raises(LexiconError, match=r"000\.bin"):
        lexicon.starting_with("aardv")


def test_a_players_list_borrows_our_marks():
    lexicon = ListLexicon(["zzyzx", "cat", "shit"], shipped())
    assert "zzyzx" in lexicon and "dog" not in lexicon
    assert lexicon.is_common("cat") and not lexicon.is_common("dog") and lexicon.is_hidden("shit")
    assert lexicon.starting_with("zzy") and not lexicon.starting_with("zzz")


def test_amendments_add_and_ban():
    lexicon = AmendedLexicon(
        ListLexicon(["cat", "cow", "dog"], shipped()), added=["cab"], banned=["cow", "dog"]
    )
    assert lexicon.starting_with("c") == ["cab", "cat"]
    assert "cow" not in lexicon and not lexicon.is_common("cow")
    assert lexicon.starting_with("cab") and not lexicon.starting_with("do")


def test_a_fork_parts_the_words_by_their_next_letter_with_amendments():
    def branches(lexicon, prefix):
        return {letter: branch.split() for letter, branch in lexicon.forks[prefix].items()}

    base = ListLexicon(["cat", "cats", "catsup", "catty", "cow"], shipped())
    assert branches(base, "cat") == {"": [], "s": ["Up"], "t": ["Y"]} and not base.forks["dog"]
    assert branches(AmendedLexicon(base, ["cata"], ["catty"]), "cat") == {"": [], "a": [], "s": ["Up"]}
    for prefix in ("cate", "cats"):
        assert shipped().forks[prefix] == ListLexicon(every_word(), shipped()).forks[prefix]


few_letters = st.text("abc", min_size=1, max_size=5)


@given(st.lists(few_letters, max_size=200), st.lists(st.tuples(st.booleans(), few_letters), max_size=8))
def test_an_amended_list_agrees_with_a_plain_set_after_every_change(listed, changes):
    listed += every_word()[:40]  # so that there are several pages
    lexicon, words = AmendedLexicon(ListLexicon(listed, shipped()), (), ()), set(listed)
    for is_ban, word in changes:
        lexicon.forks[word[:3]]
        (lexicon.ban if is_ban else lexicon.add)(word)
        (words.discard if is_ban else words.add)(word)
        for prefix in (word[:length] for length in range(len(word) + 1)):
            expected = sorted(each for each in words if each.startswith(prefix))
            assert lexicon.starting_with(prefix) == expected
            assert lexicon.forks[prefix] == ListLexicon(words, shipped()).forks[prefix] or lexicon.is_crowded(
                prefix
            )
            assert (prefix in lexicon) == (prefix in words)
