import re
import zlib

import pytest

from lexicon import shipped
from lexicon.definitions import MEANINGS_FOLDER, dictionary
from tests.lexicon.test_lexicon import every_word
from tests.support.program import lexicade
from tools import build_definitions


def glosses(word):
    return [sense.gloss for meaning in dictionary().define(word) for sense in meaning.senses]


def test_98_percent_of_common_words_have_one_in_under_2_mb_and_none_shows_a_hidden_word():
    common = {word: glosses(word) for word in every_word() if shipped().is_common(word)}
    assert sum(map(bool, common.values())) / len(common) >= 0.98
    assert sum(path.stat().st_size for path in MEANINGS_FOLDER.iterdir()) <= 2_000_000
    used = set(re.findall("[a-z]+", str(common.values()).lower()))
    assert [*filter(shipped().is_hidden, used)] == []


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
    assert any("feline" in gloss for gloss in glosses("tiger"))
    assert all(map(glosses, ["the", "and", "which", "they"])) and "state" not in glosses("was")[0].split()[:3]


def test_the_define_command(folder):
    def define(word):
        result = lexicade("define", word, "--data-dir", folder)
        return result.returncode, result.stdout.partition("\n")[0]

    (folder / "my-words.txt").write_text("zzyzx")
    assert define("GEESE") == (0, "geese: plural of goose")
    assert define("zzyzx") == (0, "zzyzx: a word, but the dictionary has no definition of it")
    assert define("xqzzy") == (1, "")


def test_the_script_rebuilds_the_chunks(tmp_path):
    if not build_definitions.WORDNET_FOLDER.exists():
        pytest.skip("Debian's wordnet-base package is not installed")
    build_definitions.build(build_definitions.WORDNET_FOLDER, tmp_path)
    built, committed = (
        b"\n".join(zlib.decompress(path.read_bytes()) for path in sorted(each.glob("*.bin")))
        for each in (tmp_path, MEANINGS_FOLDER)
    )
    assert built == committed != b""
