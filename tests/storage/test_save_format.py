"""A state can gain a field without a migration, and whatever is written can be read."""

from dataclasses import dataclass, fields, make_dataclass

import pytest

from game.core.practice import Practice
from game.storage.codec import decode, encode
from tests.modes.test_every_game import bot_plays


@dataclass(frozen=True)
class Sample:
    share: float
    pair: tuple[str, int]
    rows: tuple[tuple[float, ...], ...]
    maybe: float | None = None


@pytest.mark.parametrize("value", [Sample(0.1, ("a", 1), ((1e300, 2), ()), -0.5), Sample(1, ("", 0), ())])
def test_what_is_written_is_read(value):
    assert decode(Sample, encode(value)) == value


@pytest.mark.parametrize("value", [[1], {"a": 1}, {1}, b"a", Practice.HINT])
def test_what_could_not_be_read_is_not_written(value):
    with pytest.raises(TypeError):
        encode(Sample(0.5, ("a", 1), (), value))


def test_a_game_saved_before_its_state_had_a_field_goes_on_ranked_with_its_history(arcade, game):
    session = arcade.dealer.choose_board(game, {}, 5)
    bot_plays(arcade, session, 2)
    state = session.state
    older = {each.name: getattr(state, each.name) for each in fields(state)}
    del older[next(each.name for each in fields(state) if each.default == older[each.name])]
    saved = encode(make_dataclass(type(state).__name__, older)(**older))
    arcade.stores.database.execute("UPDATE sessions SET state = ?", (saved,))
    [session] = arcade.dealer.unfinished(game)
    bot_plays(arcade, session, 1)
    assert (session.practice, len([*arcade.records.history(session)])) == (None, 3)
