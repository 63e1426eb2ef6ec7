"""Games played by the real rules, and stored as a player's are."""

from dataclasses import replace
from itertools import permutations

from game.activities.run import counter, rules
from game.activities.run.campaign import Campaign
from game.activities.run.state import CHARM_SLOTS, Offer, Run
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.rules import Stop
from game.core.words.letters import EMPTY
from game.modes.growing.rules import Carry, Skip
from game.storage.tables.saves import Save
from tests.support.moves import make_move, try_move


def earned(app):
    finish(app.trophies.check())
    return {id for id, standing in app.trophies.standings().items() if standing.day}


def play_on(arcade, session, moves):
    for _ in range(moves):
        if not session.is_over and (
            attempt := finish(session.game.bot(session.state, arcade.word_book.lexicon))
        ):
            assert try_move(arcade, session, attempt) is None
    return session


def play(arcade, game, number, moves, **options):
    options = {f"{game}.{key}": value for key, value in options.items()}
    return play_on(arcade, arcade.dealer.choose_board(GAMES[game], options, number), moves)


def stop(arcade, session):
    if not session.is_over:
        make_move(arcade, session, Stop())
    return session


def spell(arcade, session, *words):
    """On a cube board."""
    for word in words:
        assert try_move(arcade, session, session.rules.path_of(session.state, word)) is None
    return session


def cube_words(arcade, session, length):
    words = finish(session.rules.words(session.state, arcade.word_book.lexicon))
    return sorted(word for word in words if len(word) == length)


def harvest_two(arcade, session):
    """Lay two words in a row that share a letter, and put that one in last."""
    one, other = next(pair for pair in permutations(session.state.remaining, 2) if pair[0][-1] == pair[1][0])
    row = one + other[1:]
    for cell in (0, 1, 3, 4, 2):
        while session.state.plot[cell] != row[cell] and one in session.state.remaining:
            plot = session.state.plot
            if plot[cell] != EMPTY:
                move = Carry(cell, plot.rindex(EMPTY))
            else:
                move = Carry(plot.rindex(row[cell]), cell) if row[cell] in plot[len(row) :] else Skip()
            assert try_move(arcade, session, move) is None


def new_campaign(app):
    return Campaign(app, Save(rules.new_run(1), app.roster.player))


def end_rounds(campaign, *targets):
    """Nothing is scored, so a target of 0 is passed and any other is missed."""
    sprint = GAMES["bloggle"].sprint
    for target in targets:
        campaign.keep(
            rules.end_round(rules.begin_round(campaign.run, Offer("bloggle", 1, target, 9), sprint), sprint)
        )


def buy_a_charm(campaign):
    run = replace(campaign.run, tickets=50)
    bought = counter.buy(run, next(index for index, ware in enumerate(run.wares) if not ware.is_letter))
    assert isinstance(bought, Run)
    assert len(bought.charms) <= CHARM_SLOTS
    campaign.keep(bought)
