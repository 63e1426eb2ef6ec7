import json
from functools import partial

import pytest

from game.cli import main
from game.modes.cubes import BLOGGLE
from game.selftest import route
from tests.arcade.test_arcade import finished
from tests.support import program


@pytest.fixture
def lexicade(folder):
    return partial(program.lexicade, "--data-dir", folder)


@pytest.mark.parametrize(
    ("cubes", "total", "count"),
    [
        ("perslatgsineters", 3625, None),
        ("gesorntreaieslps", 3569, 1158),
        ("qaicdrneetasnnil", 1391, None),
        ("abcdefghijklmnop", 18, None),
        ("ligdrmanesietildsracsepes", 10406, None),
    ],
)
def test_solve_reproduces_the_published_results(lexicade, enable2k, cubes, total, count):
    result = json.loads(lexicade("solve", cubes, "--words", enable2k, "--json").stdout)
    assert result["total"] == total == sum(word["points"] for word in result["words"])
    assert count in (None, len(result["words"]))
    assert ({"word": "quadricentennials", "points": 11} in result["words"]) == (cubes[0] == "q")


def test_solve_knows_each_games_rules(lexicade):
    def points(game, letters):
        words = json.loads(lexicade("solve", letters, "--game", game, "--json").stdout)["words"]
        return {each["word"]: each["points"] for each in words}

    assert points("prolixity", "EXEMPT")["exempt"] == 138
    assert points("loggle", "stnaperloigdmchu")["steps"] == 4 and "steps" not in points(
        "bloggle", "stnaperloigdmchu"
    )


def test_solve_can_keep_to_the_common_words(lexicade):
    result = json.loads(lexicade("solve", "stewqinahermdzol", "--common", "--json").stdout)
    words = {each["word"] for each in result["words"]}
    assert {"stew", "quite"} <= words and "etna" not in words
    assert "etna 1" in lexicade("solve", "stewqinahermdzol").stdout
    assert result["total"] == sum(each["points"] for each in result["words"])


def test_solve_uses_the_players_word_file(lexicade, folder):
    (folder / "my-words.txt").write_text("abc\n-knife\n???\n")
    result = lexicade("solve", "ABCD", "EFGH", "IJKL", "MNOP")
    assert "abc 1\n" in result.stdout and "plonk 2\n" in result.stdout and "knife" not in result.stdout
    assert result.stderr == "lexicade: my-words.txt: line 3 holds no usable word.\n"


def test_export_prints_or_writes_every_word(lexicade, arcade, tmp_path):
    arcade.roster.change_player("Zoë")
    finished(arcade, 5, 3)
    printed = lexicade("export", PYTHONIOENCODING="ascii").stdout
    assert printed.splitlines()[1].endswith(f",Zoë,{BLOGGLE.id},5,cat,3")
    lexicade("export", "--output", tmp_path / "words.csv")
    assert (tmp_path / "words.csv").read_text("utf-8") == printed


def test_export_with_nothing_played_makes_no_files(lexicade, folder):
    assert lexicade("export").stdout == "played_at,player,game,board,word,points\n"
    assert [*folder.iterdir()] == []


@pytest.mark.parametrize(
    "arguments",
    [
        "solve abc",
        "solve abcdefghijklmno1",
        "solve abcdefghijklmnop --words no-such-file",
        "deal bloggle 0",
        "deal bloggle 1000000000",
        "deal chess 1",
        "--board 5",
        "--game bloggle --board 5 --letters abc",
        "--game bloggle --letters abc",
        "--windowed big",
        "--windowed 1x1",
        "export --output no/such/folder.csv",
        "frobnicate",
    ],
)
def test_bad_arguments_get_one_plain_line(lexicade, arguments):
    result = lexicade(*arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert result.stderr.startswith("lexicade: ")


@pytest.mark.parametrize(
    "arguments", ["--help", "--version", "solve abcdefghijklmnop", "deal bloggle 1", "export"]
)
def test_only_playing_imports_pygame(lexicade, arguments):
    result = lexicade(*arguments.split(), python=["-X", "importtime"])
    assert result.returncode == 0 and result.stdout
    assert "game.cli" in result.stderr and "pygame" not in result.stderr


def test_selftest_saves_its_pictures_and_leaves_the_data_folder_alone(folder, tmp_path, monkeypatch, capsys):
    """On a short route. tests/scenes takes the whole one, and so does the executable in `.ci/run`."""
    monkeypatch.setattr(route, "visit_everything", lambda tour: [tour.look("menu"), "game: ok"][1:])
    assert main(["--data-dir", str(folder), "selftest", "--screenshots", str(tmp_path / "pictures")]) == 0
    checked = [line.split(",")[0] for line in capsys.readouterr().out.splitlines()]
    assert checked == ["languages: ok", "music: ok", "game: ok", "selftest: ok"]
    assert (tmp_path / "pictures" / "menu.png").exists() and [*folder.iterdir()] == []
