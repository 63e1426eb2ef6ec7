import json
import re
import zlib
from pathlib import Path
from unittest.mock import patch

import pytest

from game.modes.cubes import BLOGGLE
from lexicon import shipped
from lexicon.definitions import Dictionary, dictionary
from lexicon.language import ENGLISH, language
from tests.lexicon.test_lexicon import every_word
from tests.support.program import lexicade
from tools.words import build_definitions, sources
from tools.words.boards import words_on_boards


def glosses(word):
    return [sense.gloss for meaning in dictionary().define(word) for sense in meaning.senses]


def first_line(word):
    return dictionary().lines(word)[0]


def test_nearly_every_common_word_has_one_and_none_is_crude():
    common = {word: glosses(word) for word in every_word() if shipped().is_common(word)}
    assert sum(map(bool, common.values())) / len(common) >= 0.998
    assert sum(path.stat().st_size for path in (language(ENGLISH).folder / "meanings").iterdir()) <= 2_400_000
    text = str(common.values()).lower()
    assert [*filter(shipped().is_hidden, set(re.findall("[a-z]+", text)))] == []
    assert not re.search("sexual intercourse|prostitut|street names? for|copulat", text)


def test_four_in_five_words_on_boards_have_one():
    dealt = words_on_boards(BLOGGLE, shipped(), 40, seed=5)
    assert sum(count for word, count in sorted(dealt.items()) if glosses(word)) / dealt.total() >= 0.8


def test_every_growing_words_target_has_one():
    assert all(glosses(word) for length in range(3, 8) for word in language("en").targets(length))


@pytest.mark.parametrize(
    ("word", "sign"),
    [("does", "of do:"), ("tiger", "cat"), ("van", "vehicle"), ("bear", "animal"), ("texted", "message")],
)
def test_the_sense_that_people_mean_comes_first(word, sign):
    assert sign in first_line(word)


@pytest.mark.parametrize("word", ["his", "butcher", "species", "news", "number", "corner"])
def test_a_word_that_only_looks_like_an_inflection_is_not_read_as_one(word):
    assert [meaning.form for meaning in dictionary().define(word)] == [""]


def test_one_look_up_reads_one_chunk():
    for word in ("was", "went", "geese", "zebras", "aardvark", "xqzzy"):
        with patch.object(Path, "read_bytes", autospec=True, side_effect=Path.read_bytes) as read:
            Dictionary(language(ENGLISH)).define(word)
        assert read.call_count == 1


@pytest.mark.parametrize(
    ("word", "form"),
    [
        ("geese", "plural of goose"),
        ("was", "a form of be"),
        ("happiest", "superlative of happy"),
        ("hoped", "past of hope"),
    ],
)
def test_an_inflection_leads_to_its_base(word, form):
    assert dictionary().define(word)[0].form == form


def test_it_keeps_more_than_the_first_sense_and_knows_function_words():
    assert len(glosses("bank")) > 1
    assert all(map(glosses, ["the", "and", "which", "they"])) and "state" not in glosses("was")[0].split()[:3]


def test_the_define_command(folder):
    def define(word):
        result = lexicade("define", word, "--data-dir", folder)
        return result.returncode, result.stdout.partition("\n")[0]

    (folder / "my-words.txt").write_text("zzyzx")
    assert define("GEESE") == (0, "geese: plural of goose")
    assert define("zzyzx") == (0, "zzyzx: a word, but the dictionary has no definition of it")
    assert define("xqzzy") == (1, "")


def test_define_prints_json(folder):
    def define(word):
        return json.loads(lexicade("define", word, "--json", "--data-dir", folder).stdout)

    geese = define("Geese")
    assert (geese["word"], geese["grade"]) == ("geese", "common")
    assert geese["senses"][0].startswith("plural of goose: ")
    assert define("zoeal") == {"word": "zoeal", "grade": "rare", "senses": []}
    assert define("shit")["grade"] == "hidden"


def test_the_script_rebuilds_the_chunks(tmp_path):
    if not sources.WORDNET_FOLDER.exists():
        pytest.skip("Debian's wordnet-base package is not installed")
    build_definitions.build(shipped(), tmp_path)
    built, committed = (
        b"\n".join(zlib.decompress(path.read_bytes()) for path in sorted(each.glob("*.bin")))
        for each in (tmp_path, language(ENGLISH).folder / "meanings")
    )
    assert built == committed != b""
