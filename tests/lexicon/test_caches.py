"""What is unpacked stays within its budgets, and no one look-up unpacks much."""

from random import Random
from sys import getsizeof
from unittest.mock import patch

import pytest

from game.core.jobs import finish
from game.modes.cubes.solver import find_words
from lexicon import AmendedLexicon, ChunkedLexicon, ListLexicon, caches, packing, shipped
from lexicon.base import CROWD, rests_in
from lexicon.caches import ENTRY_BYTES, Budget, Cache
from lexicon.language import FolderLanguage, language

BUDGETS = (caches.CHUNKS, caches.PAGES, caches.FORKS, caches.GLOSSES)


@pytest.fixture
def roomy_caches():
    """These tests have the game's own budgets."""


def bytes_in(thing, seen):
    """Of all the text and containers that it holds."""
    if id(thing) in seen:
        return 0
    seen.add(id(thing))
    parts = [*thing, *thing.values()] if isinstance(thing, dict) else thing
    inside = sum(bytes_in(part, seen) for part in parts) if isinstance(thing, dict | list | tuple) else 0
    return getsizeof(thing) + inside


def test_the_oldest_entry_goes_first_whichever_cache_holds_it():
    budget = Budget(3 * (ENTRY_BYTES + 1))
    upper, lower = Cache(budget, str.upper, len), Cache(budget, str.lower, len)
    assert [upper["a"], lower["B"], upper["c"], upper["a"], lower["D"]] == [*"AbCAd"]
    assert upper == {"c": "C"} and lower == {"B": "b", "D": "d"}


def test_the_budgets_leave_room_for_an_index_in_about_ten_megabytes():
    assert sum(budget.limit for budget in BUDGETS) <= 8_500_000


def test_languages_together_keep_to_the_budgets_and_still_answer_rightly(monkeypatch):
    for budget in BUDGETS:
        monkeypatch.setattr(budget, "limit", budget.limit // 10)
    languages, dice = [FolderLanguage.read(language(code).folder) for code in ("es", "de")], Random(1)
    for each in languages:
        faces = "".join(dice.sample(each.bag, 25))
        words = finish(find_words(faces, each.lexicon, reuse=True))
        assert words and words == finish(find_words(faces, each.lexicon, reuse=True))
        for word in sorted(words)[::10] + each.targets(5):
            assert word in each.lexicon and each.fold(each.spelling(word)) == word
            each.frozen.is_common(word), each.dictionary.define(word)
    owners = [
        owner for each in languages for owner in (each.lexicon, each.frozen, each.dictionary, each._spellings)
    ]
    held = [value for owner in owners for value in vars(owner).values() if isinstance(value, dict)]
    allowed = sum(budget.limit for budget in BUDGETS)
    assert allowed / 2 < bytes_in(held, set()) <= allowed


def test_no_step_unpacks_more_than_a_crowd_even_of_the_59000_spanish_words_in_des():
    search = find_words("desaecnortiasmpl", ChunkedLexicon(language("es")), reuse=False)
    with patch.object(packing, "unpack_words", side_effect=packing.unpack_words) as unpack:
        for _ in search:
            assert unpack.call_count * packing.WORDS_PER_PAGE <= CROWD
            unpack.reset_mock()


def under(lexicon, prefix):
    for letter, branch in lexicon.forks[prefix].items():
        if not letter:
            yield prefix
        elif branch:
            yield from (prefix + letter + rest for rest in rests_in(branch))
        else:
            yield from under(lexicon, prefix + letter)


@pytest.mark.parametrize(("code", "prefix"), [("en", "co"), ("es", "a\xf1"), ("de", "\xfc")])
def test_forks_hold_every_word_in_order_with_amendments(code, prefix):
    base = language(code).lexicon
    words = base.starting_with(prefix)
    assert [*under(base, prefix)] == words == [*under(ListLexicon(words, base), prefix)]
    amended = AmendedLexicon(base, [prefix + "zz", words[1]], words[::3])
    assert [*under(amended, prefix)] == sorted({*words, prefix + "zz"} - {*words[::3]})
    amended.add(words[0])
    amended.ban(words[1])
    assert [*under(amended, prefix)] == amended.starting_with(prefix)


def test_a_scan_gives_every_word_and_leaves_the_answers_as_they_were():
    scanned, fresh = (ChunkedLexicon(shipped().language, shipped().language.folder / "frozen") for _ in "ab")
    levels = {word: level for page in scanned.scan(5) for word, level in page.items()}
    assert [*levels] == [word for word in fresh.starting_with("") if len(word) <= 5]
    for word in [*[*levels][::7], "", "ca", "catx", "cat:"]:
        assert levels.get(word, 0) == scanned.familiarity(word) == fresh.familiarity(word)
        assert (word in scanned) == (word in fresh)
