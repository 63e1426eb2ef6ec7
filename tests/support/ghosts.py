"""Games to make ghosts of."""

from game.arcade.play.rival_play import seated
from game.core.jobs import finish
from game.core.parts.rivals import OWL
from game.core.rules import Stop
from game.scenes.results.sharing import share_text
from tests.support.moves import make_move, try_move


def played_by_a_rival(arcade, game, options=None, moves=6, number=77, rival=OWL):
    session = arcade.dealer.choose_board(game, options or {}, number)
    player = seated(rival, session, arcade.lexicon)
    while session.turn < moves and not session.is_over and session.ranked_value is None:
        if not (found := finish(player.next_move(session.state))):
            break
        session.ticks += found.ticks
        if session.seconds_left == 0:
            break
        assert try_move(arcade, session, found.attempt) is None
    if not session.is_over:
        make_move(arcade, session, Stop())
    return session


def message_for(arcade, session):
    line = finish(arcade.records.ghost_line(session, arcade.games))
    return share_text([session], arcade.games, [f"👻 Race my ghost: {line}"])
