"""A tour of the longest names, words and scores."""

from dataclasses import replace

from game.core.jobs import finish
from game.core.rules import BOARD_NUMBERS
from game.modes.cubes import BLOGGLE, LOGGLE
from game.modes.growing import GROWING
from game.modes.prolixity import PROLIXITY
from game.modes.swap import SWAP
from game.scenes.results.coach import Coach
from lexicon.language import language
from tests.support.moves import try_move

NAME = "W" * 10
NUMBER = BOARD_NUMBERS[-1]
SEVENTEEN_LETTERS = "inco qesn enti ylla"  # INCONSEQUENTIALLY winds down it
THOUSANDS_OF_WORDS = "ligdr manes ietil dsrac sepes"


def visit_the_extremes(tour):
    arcade = tour.arcade
    arcade.roster.change_player(NAME)
    for game in (BLOGGLE, LOGGLE):
        _fill_a_board(tour, game, SEVENTEEN_LETTERS, "long-word")
        _fill_a_board(tour, game, THOUSANDS_OF_WORDS, "300-words")
    long_words = tuple(
        sorted(language("en").targets(7), key=lambda word: -word.count("m") - word.count("w"))[:25]
    )
    changes = {
        SWAP: {},
        GROWING: {"score": 1_234_567, "level": 15, "listed": long_words, "remaining": long_words},
        PROLIXITY: {"total": 1_234_567, "level": 128, "rack": "mammograms"},
    }
    for game, change in changes.items():
        tour.app.play(arcade.dealer.choose(game, {}, NUMBER, replace(game.rules.deal({}, NUMBER), **change)))
        tour.wait(1)
        tour.bot_move(picture=f"extreme-{game.id}")
        _end(tour, f"extreme-{game.id}")
    tour.look("extreme-menu")
    ways = {"top-tens": ("top-tens", PROLIXITY.id), "journal": ("journal",), "players": ("player",)}
    for name, labels in (ways | {"setup": (LOGGLE.id,)}).items():
        tour.choose(*labels)
        tour.look(f"extreme-{name}")
        tour.back()


def _fill_a_board(tour, game, letters, name):
    arcade, rules, name = tour.arcade, game.rules, f"extreme-{game.id}-{name}"
    options = {"loggle.long_words": True} if game is LOGGLE else {}
    session = arcade.dealer.choose(game, options, NUMBER, rules.deal_letters(options, letters))
    words = sorted(finish(rules.words(session.state, arcade.lexicon)), key=lambda word: (len(word), word))
    *earlier, longest = (rules.path_of(session.state, word) for word in words[-300:])
    for path in earlier:
        try_move(arcade, session, path)
    tour.app.play(session)
    tour.wait(1)
    *cubes, submit = tour.top.hud.targets_for(longest)
    for cube in cubes:
        tour.click(cube.box)
    tour.look(name)
    tour.click(submit.box)
    _end(tour, name)


def _end(tour, name):
    tour.choose("pause", "end", "confirm")
    tour.wait(2.5)
    if not isinstance(tour.top, Coach):
        tour.look(f"{name}-summary")
        tour.choose("board")
    tour.choose([*tour.top.tabs.labels][-1])
    tour.look(f"{name}-results")
    tour.app.to_menu()
    tour.wait(0.1)
