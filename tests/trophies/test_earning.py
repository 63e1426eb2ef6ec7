"""Each trophy is withheld just short of its feat, and granted with it."""

from dataclasses import replace
from datetime import timedelta

import pytest

from game.activities.training import rules as training_rules
from game.activities.training.rules import TrainingDay
from game.activities.versus.rules import Entrant, rival_entrant
from game.arcade.play.dailies import LATE
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.medals import Medals
from game.core.parts.rivals import BEAR, FOX
from game.core.session import Slot
from game.modes.swap.rules import Play
from game.storage.tables.saves import Save
from tests.activities.versus.reveal.endings import CUP, played, players
from tests.support.moves import try_move
from tests.trophies.feats import (
    buy_a_charm,
    cube_words,
    earned,
    end_rounds,
    harvest_two,
    new_campaign,
    play,
    play_on,
    spell,
    stop,
)

FEATS = {}
QUICK_TO_PLAY = {"swap": {"variant": "all_red"}, "growing": {"brisk": True}}


def feat(*ids):
    """A feat yields when all but its last step is done."""

    def register(steps):
        FEATS[ids] = steps
        return steps

    return register


def score_a_word(app, session):
    while not app.records.words(session):
        play_on(app, session, 1)
    return session


def daily(app, game, days_ago, slot=Slot.DAILY):
    game, day = GAMES[game], app.dealer.today - timedelta(days_ago)
    options = {f"{game.id}.{key}": value for key, value in QUICK_TO_PLAY.get(game.id, {}).items()}
    session = app.dealer.start(game, options, 9, game.rules.deal(options, 9), slot, day)
    return stop(app, score_a_word(app, session))


def race(app, ghost_words, words):
    first = play(app, "bloggle", 2, 0)
    short = cube_words(app, first, 3)
    ghost = finish(app.records.ghost_of(stop(app, spell(app, first, *short[:ghost_words]))))
    return spell(app, app.dealer.race(first, ghost), *short[:words])


@feat("teapot")
def long_bloggle_word(app):
    session = play(app, "bloggle", 2, 0)
    spell(app, session, cube_words(app, session, 6)[0])
    yield
    spell(app, session, cube_words(app, session, 7)[0])


@feat("pancakes")
def many_words(app):
    play(app, "bloggle", 1, 25, clock="none")
    session = play(app, "bloggle", 2, 24)
    yield
    play_on(app, session, 1)


@feat("egg-timer")
def long_race(app):
    play(app, "bloggle", 1, 20)
    session = play(app, "bloggle", 2, 8, clock="race")
    yield
    play_on(app, session, 12)


@feat("canoe", "campfire", "big-fish")
def loggle(app):
    session = play(app, "loggle", 2, 0)
    spell(app, session, next(word for word in cube_words(app, session, 3) if len({*word}) == 3))
    yield
    play_on(app, session, 45)


@feat("top-hat", "chips")
def rich_swap(app):
    play(app, "swap", 4, 5, variant="all_red")
    yield
    try_move(app, play(app, "swap", 1, 0), Play((73, 77)))
    try_move(app, play(app, "swap", 1, 0), Play((67, 90)))


@feat("red-cards")
def all_red(app):
    session = play(app, "swap", 1, 49, variant="all_red")
    yield
    play_on(app, session, 5)


@feat("watering-can", "carrots")
def first_level(app):
    score_a_word(app, play(app, "growing", 1, 0, brisk=True))
    yield
    play(app, "growing", 1, 25, brisk=True)
    harvest_two(app, play(app, "growing", 2, 0))


@feat("pumpkin")
def brisk_game(app):
    session = play(app, "growing", 1, 105, brisk=True)
    yield
    play_on(app, session, 1)


@feat("scroll", "inkwell", "typewriter")
def prolixity(app):
    play(app, "prolixity", 1, 10)
    yield
    play(app, "prolixity", 2, 10, quick=True)


@feat("high-five")
def five_dailies(app):
    *others, last = GAMES
    for game in others:
        daily(app, game, 0)
    daily(app, last, 1)
    yield
    daily(app, last, 0)


@feat("sunrise", "rocket")
def streak(app):
    for days_ago in (6, 4, 3, 2, 1):
        daily(app, "bloggle", days_ago)
    yield
    daily(app, "bloggle", 0)
    daily(app, "bloggle", 9, LATE)


@feat("sofa", "fox-tail", "cup")
def versus(app):
    me, friend = players(app, app.roster.player, "Bo")
    played(app, [me, rival_entrant(FOX), rival_entrant(BEAR)], (5, 5, 1))
    played(app, [me, rival_entrant(BEAR)], (5, 1))
    played(app, [me, rival_entrant(BEAR)], *[(1, 5)] * 5, games=CUP)
    played(app, [friend, Entrant("Cat", "cat"), rival_entrant(FOX)], *[(9, 1, 1)] * 5, games=CUP)
    played(app, [me, friend, rival_entrant(FOX)], (9, 1, 1), games=CUP)
    yield
    played(app, [me, friend, rival_entrant(FOX)], *[(9, 1, 1)] * 5, games=CUP)


@feat("bullseye", "elephant")
def training(app):
    save, words = Save(TrainingDay("2026-01-01", ration=12), app.roster.player), ["cat", "dog", "hen"]

    def solve_a_board(hints):
        day = replace(save.body, board=None, played=save.body.boards)
        board = finish(training_rules.deal_board(day, words, app.games, len(day.played) + 1, app.lexicon))
        board = training_rules.with_clue(board, replace(board.clues[0], hints=hints))
        save.body = replace(day, board=training_rules.after_move(board, None, words))
        app.saves.keep(save)

    for _ in range(3):
        solve_a_board(hints=1)
    yield
    solve_a_board(hints=0)


@feat("key")
def first_floor(app):
    end_rounds(campaign := new_campaign(app), 0, 0, 9)
    yield
    end_rounds(campaign, 0)


@feat("treasure")
def five_charms(app):
    campaign = new_campaign(app)
    for _ in range(4):
        buy_a_charm(campaign)
        end_rounds(campaign, 0)
    yield
    buy_a_charm(campaign)


@feat("castle")
def whole_run(app):
    end_rounds(campaign := new_campaign(app), 9, *[0] * 11)
    yield
    end_rounds(campaign, 0)


@feat("shield")
def flawless_run(app):
    end_rounds(new_campaign(app), *[0] * 11, 9, 0)
    yield
    end_rounds(new_campaign(app), *[0] * 12)


@feat("compass", "rosette")
def every_game(app):
    def win_bronze(game):
        options = QUICK_TO_PLAY.get(game, {}) | ({"quick": True} if game == "prolixity" else {})
        session = stop(app, play(app, game, 1, 60 if game == "swap" else 10, **options))
        app.stores.sessions.save_medals(
            session.id, Medals(9, 8, 7) if game == "swap" else Medals(1, 9998, 9999)
        )

    *others, last = GAMES
    for game in others:
        win_bronze(game)
    play(app, last, 3, 0)
    yield
    win_bronze(last)


@feat("gold-bar")
def gold(app):
    finish(app.records.set_medals(stop(app, play(app, "prolixity", 1, 1, quick=True))))
    session = play(app, "prolixity", 2, 10, quick=True)
    yield
    finish(app.records.set_medals(session))


@feat("ghost-jar")
def ghost(app):
    stop(app, race(app, 2, 2))
    session = race(app, 1, 5)
    yield
    stop(app, session)


@feat("camera")
def close_race(app):
    stop(app, race(app, 1, 5))
    yield
    stop(app, race(app, 1, 4))


@pytest.mark.parametrize("ids", FEATS, ids="+".join)
def test_a_trophy_takes_its_feat(app, ids):
    steps = FEATS[ids](app)
    next(steps)
    assert not earned(app) & {*ids}
    next(steps, None)
    assert earned(app) >= {*ids}


def test_every_trophy_has_a_feat(app):
    assert sorted(id for ids in FEATS for id in ids) == sorted(trophy.id for trophy in app.trophies.all)
