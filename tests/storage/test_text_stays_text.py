"""Whatever is typed or stored is read as data, or refused clearly."""

import csv
import io
import json
import zlib
from contextlib import closing, suppress
from dataclasses import fields

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.arcade.arcade import Arcade
from game.catalog import GAMES
from game.core.rules import Stop
from game.storage.codec import decode, encode
from lexicon import LexiconError, append_word, read_word_file
from tests.arcade.test_arcade import finished
from tests.modes.test_every_game import bot_plays
from tests.support.moves import make_move
from tests.support.program import lexicade

shares_a_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
any_game = st.sampled_from([*GAMES.values()])
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["is", "text"]), inner),
)


@pytest.mark.parametrize(
    ("name", "in_csv"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("'); DROP--", "'); DROP--"),
        ('A,"B";C', 'A,"B";C'),
        ("😀字{w}<b>", "😀字{w}<b>"),
    ],
)
def test_a_name_is_safe_in_sql_on_screen_and_in_a_spreadsheet(driver, keyboard, name, in_csv):
    keyboard.choose("Player")
    keyboard.enter(name)
    finished(driver.arcade, 5, 3)
    driver.restart()
    keyboard.choose("Top tens")
    assert name in driver.text_shown()
    exported = lexicade("export", "--data-dir", driver.folder).stdout
    assert [row["player"] for row in csv.DictReader(io.StringIO(exported))] == [in_csv]


@given(any_game, st.data())
def test_a_saved_state_with_any_character_changed_is_refused(game, data):
    saved = encode(game.rules.deal({}, 5))
    place = data.draw(st.integers(0, len(saved) - 1))
    other = data.draw(st.characters().filter(lambda character: character != saved[place]))
    with pytest.raises(ValueError):
        decode(game.rules.state_type, saved[:place] + other + saved[place + 1 :])


@given(any_game, st.data(), any_json)
def test_a_save_can_build_nothing_but_a_state(game, data, value):
    kind = game.rules.state_type
    saved = json.loads(encode(game.rules.deal({}, 5)).partition(" ")[2])
    text = json.dumps(
        saved | {data.draw(st.sampled_from(["is", *(each.name for each in fields(kind))])): value}
    )
    try:
        state = decode(kind, f"{zlib.crc32(text.encode()):08x} {text}")
    except ValueError as error:
        assert str(error)
    else:
        assert type(state) is kind and decode(kind, encode(state)) == state


COLUMNS = "slot options board day to_beat opening state turn ticks score practice played_at"


@settings(max_examples=300)
@given(
    any_game,
    st.sampled_from(COLUMNS.split()),
    st.text()
    | st.binary()
    | st.integers(-(2**62), 2**62)
    | st.floats(allow_nan=False)
    | any_json.map(json.dumps),
)
def test_a_session_with_anything_in_a_column_plays_on_or_is_named_as_damaged(game, column, value):
    with closing(Arcade([*GAMES.values()], None)) as arcade:
        arcade.dealer.choose_board(game, {}, 5)
        arcade.stores.database.execute(f"UPDATE OR IGNORE sessions SET {column} = ?", (value,))
        if sessions := arcade.dealer.unfinished(game):
            make_move(arcade, sessions[0], Stop())
            assert sessions[0].is_over and sessions[0].ticks >= 0
        else:
            assert "was damaged" in arcade.notices[0]


def test_a_damaged_move_ends_the_history_there_and_the_game_goes_on(arcade, game):
    session = arcade.dealer.choose_board(game, {}, 5)
    bot_plays(arcade, session, 3)
    arcade.stores.database.execute("UPDATE moves SET move = 'junk' WHERE turn = 2")
    bot_plays(arcade, session, 1)
    assert len([*arcade.records.history(session)]) == 1 and arcade.dealer.unfinished(game)[0].turn == 4


ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")
any_file = st.binary() | st.builds(
    lambda text, encoding: text.encode(encoding, "replace"),
    st.text(st.sampled_from('abcÉ \t\r\n#-,"') | st.characters()),
    st.sampled_from(ENCODINGS),
)


@settings(shares_a_folder, max_examples=400)
@given(any_file)
def test_any_word_file_gives_plain_words_or_a_clear_refusal_and_can_be_added_to(tmp_path, data):
    path = tmp_path / "words.txt"
    path.write_bytes(data)
    with suppress(LexiconError):
        assert all(
            word.isascii() and word.isalpha() and word.islower() for word in read_word_file(path).words
        )
        append_word(path, "emu")
    assert path.read_bytes().startswith(data)
    if path.read_bytes() != data:
        assert "emu" in read_word_file(path).words


def test_a_word_file_that_cannot_be_used_is_named_and_left_alone(open_arcade, folder):
    (folder / "my-words.txt").write_bytes(binary := b"PK\x03\x04" + bytes(range(32)))
    arcade = open_arcade()
    with pytest.raises(LexiconError, match="not a text file"):
        arcade.my_words.add("zzyzx")
    assert "not in use" in arcade.notices[0] and (folder / "my-words.txt").read_bytes() == binary
    assert arcade.stores.scores.place(finished(arcade, 5, 3)) == 1
