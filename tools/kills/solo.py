"""A game played alone."""

import zlib
from collections.abc import Iterator

from game.arcade.arcade import Arcade
from game.core.game import Game
from game.core.jobs import finish
from game.scenes.play.screen import PlayScreen
from game.storage.codec import decode
from tools.headless import Rig

MOVES_BEFORE_A_NEW_GAME = 24


def play(tour: Rig, game: Game) -> Iterator[tuple[int, ...]]:
    session = tour.arcade.dealer.ordinary_game(game)
    if session is None or session.turn >= MOVES_BEFORE_A_NEW_GAME:
        session = finish(tour.arcade.dealer.new_board(game))
    tour.app.play(session)
    tour.wait(1)
    screen = tour.expect(PlayScreen)
    while session.turn < MOVES_BEFORE_A_NEW_GAME and not screen.match.is_stopped:
        for target in screen.hud.targets_for(finish(game.bot(session.state, tour.arcade.lexicon))):
            tour.click(target.box)
            yield session.id, session.turn, session.ticks, _fingerprint(session.state)


def check(arcade: Arcade, game: Game, shown: list[int] | None) -> int:
    """Returns the ticks that the clock lost."""
    for session in arcade.dealer.unfinished(game):
        assert [*session.replay(arcade.stores.sessions.moves(session))][-1] == session.state
    if shown is None:
        return 0
    number, turn, ticks, expected = shown
    execute = arcade.stores.database.execute
    [(opening, saved_ticks)] = execute("SELECT opening, ticks FROM sessions WHERE id = ?", (number,))
    state = decode(game.rules.state_type, opening)
    sql = "SELECT move FROM moves WHERE session = ? AND turn <= ? ORDER BY turn"
    for (move,) in execute(sql, (number, turn)):
        state, _ = game.rules.apply(state, decode(game.rules.move_type, move))
    assert _fingerprint(state) == expected, "a move that was shown is lost"
    return int(ticks - saved_ticks)


def _fingerprint(state: object) -> int:
    return zlib.crc32(repr(state).encode())
