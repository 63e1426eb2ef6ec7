"""A simulated player's games, put straight into the stores."""

from dataclasses import replace
from datetime import date, timedelta

from game.core.medals import Medals
from game.core.rules import Scored
from game.storage.tables.surveys import Survey
from tools.careers import CUBES

FIRST_DAY = date(2024, 3, 1)


def store_career(arcade, boards, games=(CUBES,)):
    """As finished and surveyed games of the present player, of each kind in turn."""
    stores, execute = arcade.stores, arcade.stores.database.execute
    models = [arcade.dealer.choose_board(game, {}, 999_999_999) for game in games]

    def add():
        for index, (found, missed) in enumerate(boards):
            session = replace(models[index % len(models)], number=index + 1, medals=Medals(10, 20, 30))
            day = FIRST_DAY + timedelta(index)
            stores.sessions.add(session)
            stores.sessions._insert_words(session.id, 1, [Scored(word, 1) for word in found])
            execute("UPDATE words SET played_at = ? WHERE session = ?", (f"{day}T12:00:00", session.id))
            execute("UPDATE sessions SET status = 'finished' WHERE id = ?", (session.id,))
            stores.scores.add(session, max(len(found), 1))
            is_whole = type(session.state) is type(models[0].state)
            stores.surveys.add(Survey(session.id, session.game.id, day, found, missed, is_whole))
        stores.journal.recount_all()

    stores.database.transaction(add)
