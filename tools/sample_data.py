"""A long history of play, made quickly, for the benchmark and the tests."""

import random
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from game.arcade.arcade import Arcade
from game.arcade.match import Match
from game.arcade.seats import Seat
from game.catalog import GAMES
from game.core.cards import Card
from game.core.rules import Scored, Stop
from game.modes.cubes.rules import CubeRules
from game.storage.surveys import Survey
from lexicon import ChunkedLexicon

WORDS_PER_GAME = 25
WORDS_PER_CARD = 20
GAMES_PER_DAY = 8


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


def fill_with_training(arcade: Arcade, cards: int) -> None:
    """Made-up surveys of the games so far, which spare solving them, and cards of every strength."""
    stores, player, today, dice = arcade.stores, arcade.roster.player, arcade.dealer.today, random.Random(2)
    common = [*filter(arcade.lexicon.is_common, arcade.lexicon.starting_with(""))]
    waiting = {id: game for game in arcade.games for id in stores.surveys.waiting(player, game.id)}

    def add() -> None:
        for age, id in enumerate(sorted(waiting, reverse=True)):
            day, words = today - timedelta(age // GAMES_PER_DAY), tuple(dice.sample(common, 80))
            found, is_whole = dice.randint(10, WORDS_PER_GAME), isinstance(waiting[id].rules, CubeRules)
            stores.surveys.add(
                Survey(id, waiting[id].id, day, words[:found], words[found:] * is_whole, is_whole)
            )
        for word in dice.sample(common, cards):
            days = dice.randint(1, 60)
            reviewed = today - timedelta(dice.randint(1, days + 5))
            card = Card(word, reviewed, reviews=3, stability=days, difficulty=5)
            stores.cards.write(player, replace(card, reviewed=reviewed, due=reviewed + timedelta(days)))

    stores.database.transaction(add)


def folder_with_words(parent: Path, count: int) -> Path:
    folder = parent / f"{count} words"
    with closing(Arcade(list(GAMES.values()), folder)) as arcade:
        fill_with_words(arcade, count)
        fill_with_training(arcade, count // WORDS_PER_CARD)
    return folder
