"""A long history of play, made quickly, for the benchmark and the tests."""

import random
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.arcade.arcade import Arcade
from game.arcade.match import Match
from game.arcade.seats import Seat
from game.catalog import GAMES
from game.core.rules import Scored, Stop
from lexicon import ChunkedLexicon

WORDS_PER_GAME = 25


def fill_with_words(arcade: Arcade, count: int) -> list[str]:
    """Finished games of each kind in turn, with `count` different words. Returns them as played."""
    words = random.Random(1).sample(ChunkedLexicon().starting_with(""), count)
    models = [arcade.dealer.choose_board(game, {}, 999_999_999) for game in arcade.games]
    for model in models:
        Match(model, [Seat()], arcade.lexicon, arcade.recorder).stop()

    def add_games() -> None:
        for number, start in enumerate(range(0, count, WORDS_PER_GAME), start=1):
            session = replace(models[number % len(models)], number=number)
            scored = [Scored(word, len(word)) for word in words[start : start + WORDS_PER_GAME]]
            arcade.stores.sessions.add(session)
            arcade.stores.sessions.add_move(session, Stop(), scored)
            arcade.stores.scores.add(session, sum(each.points for each in scored))
        arcade.stores.journal.recount_all()

    arcade.stores.database.transaction(add_games)
    return words


def folder_with_words(parent: Path, count: int) -> Path:
    folder = parent / f"{count} words"
    with closing(Arcade(list(GAMES.values()), folder)) as arcade:
        fill_with_words(arcade, count)
    return folder
