"""What every language's folder must hold."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from game.modes.cubes.board import paths_spelling
from lexicon import LexiconError
from lexicon.conventions import LANGUAGES_FOLDER, Conventions
from lexicon.definitions import FORMS
from lexicon.language import ENGLISH, language, offered

SAMPLES = Path(__file__).with_name("samples")
OPENING = """
import sys
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
from lexicon.language import language, offered
offered()
print("launched")
chosen = language(sys.argv[1])
word = chosen.targets(4)[0]
chosen.spelling(word), chosen.dictionary.define(word), word in chosen.lexicon, word in chosen.frozen
"""


@pytest.fixture(params=offered())
def each(request):
    return language(request.param)


def test_every_folder_is_offered_and_any_other_code_is_refused():
    assert sorted(offered()) == sorted(path.parent.name for path in LANGUAGES_FOLDER.glob("*/words"))
    with pytest.raises(LexiconError, match="xx"):
        language("xx")


@pytest.mark.parametrize("text", ["name = ", 'name = "English"'])
def test_damaged_facts_are_named(tmp_path, text):
    (tmp_path / "language.toml").write_text(text)
    with pytest.raises(LexiconError, match=r"language\.toml"):
        Conventions.read(tmp_path)


def test_dice_and_tiles_use_the_alphabet(each):
    alphabet = set(each.alphabet)
    assert each.fold(each.upper(each.alphabet)) == each.alphabet and set(each.vowels) < alphabet
    for name, count in {"bloggle": 16, "loggle": 16, "large": 25}.items():
        dice = each.dice[name].split()
        assert [*map(len, dice)] == [6] * count and all(map(each.can_spell, dice))
    assert len(each.bag) == 98 and each.can_spell(each.bag)
    assert each.swap_values.keys() == each.rack_values.keys() == alphabet
    assert set(each.rack_values.values()) == {1, 5, 10}


def test_endings_are_spelt_with_tiles_and_forms_have_known_names(each):
    assert all(map(each.can_spell, [*each.endings.plurals, *each.endings.family, *each.endings.studied]))
    assert {name for names in each.forms.values() for name in names.values()} <= FORMS.keys()


def test_targets_are_plenty_common_polite_and_defined(each):
    assert len(each.targets(3)) >= 60 and all(len(each.targets(length)) >= 150 for length in range(4, 8))
    targets = sorted(word for length in range(3, 8) for word in each.targets(length))
    assert [word for word in targets if not each.lexicon.is_common(word)] == []
    assert [word for word in targets if not each.lexicon.is_polite(word)] == []
    assert [word for word in targets if not each.dictionary.define(word)] == []
    assert [word for word in targets if each.fold(each.spelling(word)) != word] == []


def test_hidden_words_are_in_the_list_and_marked(each):
    lines = (each.folder / "corrections" / "hidden.txt").read_text("utf-8").splitlines()
    hidden = {each.fold(word).rstrip("+") for line in lines for word in line.partition("#")[0].split()}
    assert len(hidden) > 30
    assert sorted(word for word in hidden if not each.lexicon.is_hidden(word)) == []


def test_lessons_use_common_words_that_their_boards_hold(each):
    lessons = each.lessons
    for lesson in lessons.values():
        words = [*lesson.words, *lesson.found, lesson.example]
        assert [word for word in words if not each.lexicon.is_common(word)] == []
    for game, reuse in (("bloggle", False), ("loggle", True)):
        faces = lessons[game].board.replace(" ", "")
        assert len(faces) == 16 and each.can_spell(faces)
        for word in (*lessons[game].words, *lessons[game].found):
            assert any(paths_spelling(faces, word, reuse)), word
    assert [*map(len, (*lessons["loggle"].found, lessons["loggle"].words[2]))] == [4] * 5
    rack = lessons["prolixity"]
    assert len(rack.board) == 10 and all(Counter(word) <= Counter(rack.board) for word in rack.words)
    assert 10 in map(each.rack_values.get, rack.words[1])
    assert [*map(len, lessons["swap"].words)] == [3, 3, 4, 3]
    assert all(Counter(word) <= Counter(each.bag) for word in lessons["swap"].words)
    assert len(set(lessons["growing"].words) & set(each.targets(3))) == 6


@pytest.mark.parametrize("code", [code for code in offered() if code != ENGLISH])
def test_a_sample_of_everyday_words_is_accepted(code):
    chosen, lines = language(code), (SAMPLES / f"{code}.txt").read_text("utf-8").splitlines()
    sample = [word for line in lines for word in chosen.fold(line.partition("#")[0]).split()]
    refused = [word for word in sample if word not in chosen.lexicon]
    assert len(sample) >= 190 and len(refused) <= len(sample) * 0.02, refused


def test_opening_one_reads_nothing_of_the_others(each):
    command = [sys.executable, "-X", "utf8", "-c", OPENING, each.code]
    output = subprocess.check_output(command, cwd=LANGUAGES_FOLDER.parents[1], encoding="utf-8")
    at_launch, in_use = (
        {
            Path(line).relative_to(LANGUAGES_FOLDER).parts[0]
            for line in part.splitlines()
            if Path(line).is_relative_to(LANGUAGES_FOLDER)
        }
        for part in output.split("launched\n")
    )
    assert at_launch == set() and in_use == {each.code}
