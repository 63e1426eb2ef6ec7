"""A long history of play, made quickly, for the benchmark and the tests."""

import random
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from game.arcade.arcade import Arcade
from game.arcade.play.match import Match
from game.arcade.play.seats import Seat
from game.catalog import GAMES
from game.core.medals import Medals
from game.core.player.cards import Card
from game.core.rules import Scored, Stop
from game.modes.cubes.rules import CubeRules
from game.storage.tables.surveys import Survey
from lexicon import ChunkedLexicon
from lexicon.language import ENGLISH, language

WORDS_PER_GAME = 25
WORDS_PER_CARD = 20
WORDS_ON_A_BOARD = 80
GAMES_PER_DAY = 8
MEDALS = Medals(180, 220, 260)  # or the menu would have the rivals play every deal


def fill_with_words(arcade: Arcade, count: int) -> list[str]:
    """Finished games of each kind in turn, with `count` different words. Returns them as played."""
    words = random.Random(1).sample(ChunkedLexicon(language(ENGLISH)).starting_with(""), count)
    models = [arcade.dealer.choose_board(game, {}, 999_999_999) for game in arcade.games]
    for model in models:
        arcade.stores.sessions.save_medals(model.id, MEDALS)
        model.medals = MEDALS
        Match(model, [Seat()], arcade.lexicon, arcade.recorder).stop()

    def add_games() -> None:
        for number, start in enumerate(range(0, count, WORDS_PER_GAME), start=1):
            session = replace(models[number % len(models)], number=number, medals=MEDALS)
            scored = [Scored(word, len(word)) for word in words[start : start + WORDS_PER_GAME]]
            arcade.stores.sessions.add(session)
            arcade.stores.sessions.add_move(session, Stop(), scored)
            arcade.stores.scores.add(session, sum(each.points for each in scored))
        arcade.stores.journal.recount_all()
        _make_up_surveys(arcade, words)

    arcade.stores.database.transaction(add_games)
    return words


def _make_up_surveys(arcade: Arcade, words: list[str]) -> None:
    """Otherwise the menu would set about solving every board."""
    surveys, dice = arcade.stores.surveys, random.Random(2)
    cube_games = {game.id for game in arcade.games if isinstance(game.rules, CubeRules)}
    for age, (session, game) in enumerate(surveys.waiting(arcade.roster.player)):
        day, start = arcade.dealer.today - timedelta(age // GAMES_PER_DAY), dice.randrange(len(words) or 1)
        there, count = tuple(words[start : start + WORDS_ON_A_BOARD]), dice.randint(10, WORDS_PER_GAME)
        is_whole = game in cube_games
        surveys.add(Survey(session, game, day, there[:count], there[count:] if is_whole else (), is_whole))


def fill_with_cards(arcade: Arcade, count: int) -> None:
    """Of every strength, and some of them due."""
    player, today, dice = arcade.roster.player, arcade.dealer.today, random.Random(3)
    common = [*filter(arcade.lexicon.is_common, arcade.lexicon.starting_with(""))]

    def add_cards() -> None:
        for word in dice.sample(common, count):
            days = dice.randint(1, 60)
            reviewed = today - timedelta(dice.randint(1, days + 5))
            card = Card(word, reviewed, reviews=3, stability=days, difficulty=5, reviewed=reviewed)
            arcade.stores.cards.write(player, replace(card, due=reviewed + timedelta(days)))

    arcade.stores.database.transaction(add_cards)


def folder_with_words(parent: Path, count: int) -> Path:
    folder = parent / f"{count} words"
    with closing(Arcade(list(GAMES.values()), folder)) as arcade:
        fill_with_words(arcade, count)
        fill_with_cards(arcade, count // WORDS_PER_CARD)
    return folder
