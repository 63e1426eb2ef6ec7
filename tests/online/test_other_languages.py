"""Wiktionary's titles are true spellings, and its entries are keyed by language."""

import time

import pytest

from game.online.answers import Unchecked
from game.online.verifier import REQUESTS_PER_MINUTE
from game.online.wiktionary import look_up
from lexicon.language import language
from tests.support.dictionary import entry


def check(arcade, word):
    for _ in range(2000):
        if (answer := arcade.word_book.check_online(word)) is not None:
            return answer
        time.sleep(0.005)
    raise TimeoutError


@pytest.mark.parametrize(("code", "word", "title"), [("fr", "eleve", "élève"), ("de", "haus", "Haus")])
def test_a_listed_word_is_asked_for_in_its_true_spelling(dictionary, code, word, title):
    dictionary.reply(title, {"en": [entry("Wrong.")], code: [entry("Right.", language="Other")]})
    assert [sense.gloss for sense in look_up(word, language(code))] == ["Right."]
    assert dictionary.asked == [title]


def test_an_unlisted_word_is_found_by_a_search_and_counts_in_that_language_alone(arcade, dictionary, folder):
    dictionary.suggest("zebule", "zebule", "zébulerie", "ZEBULE", "zébulé", "zébule")
    dictionary.define("zebule")
    dictionary.reply("zébulé", {"fr": [entry(language="French")]})
    arcade.word_book.switch_to("fr")
    assert check(arcade, "zebule") is True
    assert dictionary.asked == ["search zebule", "zebule", "zébulé"]
    assert (folder / "my-words-fr.txt").read_text() == "zebule\n" and arcade.word_book.meanings("zebule")
    arcade.word_book.switch_to("en")
    assert "zebule" not in arcade.lexicon and not arcade.word_book.meanings("zebule")


@pytest.mark.parametrize(
    ("status", "body"), [(404, b"{}"), (200, {"error": 1, "servedby": 2}), (200, b"<p>")]
)
def test_a_failed_search_is_not_a_no(dictionary, status, body):
    dictionary.reply("search zzz", body, status)
    assert isinstance(look_up("zzz", language("fr")), Unchecked)


def test_every_request_counts_towards_the_limit(arcade, dictionary):
    arcade.word_book.switch_to("de")
    answers = []
    for word in ("zza", "zzb", "zzc", "zzd"):
        dictionary.suggest(word, word, word.title())
        answers.append(check(arcade, word))
    assert answers == [False, False, False, Unchecked("too many checks")]
    assert len(dictionary.asked) == REQUESTS_PER_MINUTE
