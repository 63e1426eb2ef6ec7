"""The coach, hints and the replay."""

import re
from dataclasses import replace

import pytest

from game.core.jobs import finish
from game.core.parts.coaching import Review
from game.core.practice import Practice
from game.core.rules import Stop
from game.modes.cubes import BLOGGLE, LOGGLE
from game.modes.cubes.board import spell
from game.modes.growing import GROWING
from game.modes.growing.rules import Skip
from game.modes.prolixity import PROLIXITY
from game.modes.swap import SWAP
from game.modes.swap.rules import Play
from game.scenes.results.coach import Coach
from game.scenes.shell.dialog import Confirm
from lexicon import ListLexicon, shipped
from tests.arcade.test_arcade import finished
from tests.modes.prolixity.test_prolixity import RACK
from tests.modes.prolixity.test_prolixity import spell as from_the_rack
from tests.modes.swap.test_swap_rules import board
from tests.modes.test_every_game import bot_plays
from tests.support.moves import make_move, try_move


def reviewed(arcade, session):
    if not session.is_over:
        make_move(arcade, session, Stop())
    finish(
        session.game.coach(review := Review(), session.state, arcade.records.history(session), arcade.lexicon)
    )
    return review


def hidden_words_in(text):
    return set(filter(shipped().is_hidden, re.findall("[a-z]+", text.lower())))


def test_cubes_list_common_words_first_each_with_its_path(arcade):
    session = arcade.dealer.choose_board(BLOGGLE, {}, 48213)
    bot_plays(arcade, session, 5)
    review = reviewed(arcade, session)
    missed, found, every = (page.notes for page in review.tabs)
    is_common = [shipped().is_common(note.word) for note in every]
    assert len(found) == 5 and len(missed) == len(every) - 5
    assert is_common == sorted(is_common, reverse=True) and not is_common[-1]
    assert all(spell(session.state.faces, note.move.path) == note.word for note in every)
    assert sum(tally.there for tally in review.tallies) == sum(is_common)
    assert f": {round(500 / sum(is_common))}% of the common words" in review.verdict


def test_a_poor_board_does_not_mean_a_poor_rank(arcade):
    session = arcade.dealer.choose_letters(BLOGGLE, {}, "catx xxxx xxxx xxxx")
    bot_plays(arcade, session, 9)
    assert session.score < 4 and reviewed(arcade, session).verdict.startswith("A perfect board")


def test_prolixity_sets_each_word_beside_the_best_common_one(arcade):
    session = arcade.dealer.choose_letters(PROLIXITY, {}, RACK)
    try_move(arcade, session, from_the_rack("bat"))
    bot_plays(arcade, session, 1)
    first, second = reviewed(arcade, session).tabs[0].notes
    assert (first.text, first.aside, first.figure, second.is_ticked) == ("BAT 21", "EXEMPTS", "168", True)


def test_swap_shows_the_worst_misses_as_the_board_stood_and_the_bot_makes_par(arcade):
    session = arcade.dealer.choose_board(SWAP, SWAP.daily_options, 1)
    bot_plays(arcade, session, 14)
    before = session.state
    try_move(arcade, session, Play((before.free[0], before.free[0])))
    review = reviewed(arcade, session)
    [miss] = review.tabs[0].notes
    assert (miss.text, miss.state) == ("Move 15", before) and int(review.facts["Par"]) > 15 * 20


def test_growing_compares_turns_for_each_word_with_the_bots_level_by_level(arcade):
    session = arcade.dealer.choose_board(GROWING, {}, 1)
    while session.state.level == 1:
        bot_plays(arcade, session, 1)
    pace = f"{session.turn / 25:.1f}"
    try_move(arcade, session, Skip())
    first, second = reviewed(arcade, session).tabs[0].notes
    assert (first.figure, first.aside, second.figure) == (f"you {pace}", f"bot {pace}", "you –")


@pytest.mark.parametrize(
    ("game", "opening"),
    [
        (BLOGGLE, BLOGGLE.rules.deal_letters({}, "fuck sree shit tyed")),
        (LOGGLE, LOGGLE.rules.deal_letters({}, "fuck sree shit tyed")),
        (PROLIXITY, PROLIXITY.rules.deal_letters({}, "fuckersing")),
        (SWAP, replace(board("fuckers", "", "vshitvcat"), turn_limit=3)),
    ],
    ids=lambda each: getattr(each, "id", ""),
)
def test_no_hidden_word_surfaces_in_a_hint_a_missed_list_a_par_or_the_demos_bot(arcade, game, opening):
    assert hidden_words_in(game.rules.letters(opening)[:4]) == {"fuck"}
    session, shown = arcade.dealer.choose(game, {}, None, opening), []
    for _ in range(3):
        shown += [hint.text for hint in finish(game.hints(session.state, arcade.lexicon))]
        bot_plays(arcade, session, 1)
    review = reviewed(arcade, session)
    shown += [f"{note.text} {note.aside} {note.word}" for page in review.tabs for note in page.notes]
    shown += [scored.word for scored in arcade.stores.sessions.words(session)]
    assert session.score and hidden_words_in(" ".join(shown)) == set()
    assert int(review.facts.get("Par", 0)) <= session.score


@pytest.mark.parametrize(("game", "letters"), [(BLOGGLE, "asse xxxt xxxx xxxx"), (PROLIXITY, "asset")])
def test_half_a_word_is_never_a_hidden_one(game, letters):
    hints = finish(game.hints(game.rules.deal_letters({}, letters), ListLexicon(["asset"], shipped())))
    assert shipped().is_hidden("ass") and hints[1].text.startswith("It begins ASSE,")


def test_a_hint_says_first_that_it_makes_practice_and_then_goes_from_a_nudge_to_the_answer(
    driver, hand, game
):
    screen = driver.start(game)
    hand.choose("bulb")
    assert isinstance(driver.screen, Confirm) and "practice" in driver.text_shown()
    hand.choose("Cancel")
    assert (screen.session.practice, screen.hud.host.hint) == (None, None)
    steps = []
    for labels in (["bulb", "Hint"], ["bulb"], ["help", "Hint"]):
        hand.choose(*labels)
        steps.append(screen.hud.host.hint)
    assert len(set(steps)) == 3 and steps[-1].text in driver.text_shown()
    hand.play(driver.bot_attempt())
    assert screen.session.practice is Practice.HINT and screen.hud.host.hint is None


def test_one_device_alone_reads_the_coach_steps_through_the_replay_and_plays_again(driver, hand, game):
    session = driver.arcade.dealer.choose_board(game, game.daily_options, 48213)
    bot_plays(driver.arcade, session, 4)
    make_move(driver.arcade, session, Stop())
    driver.app.play(session)
    driver.wait()
    if not isinstance(driver.screen, Coach):
        hand.choose("See the missed words")
    coach = driver.screen
    hand.choose([*coach.tabs.labels.values()][-1])
    hand.pick_row(coach.notes, 0)
    assert driver.screen.word == coach.notes.items[0].word
    hand.choose("Close", "Watch it back", *["Next"] * 5, "Previous")
    assert "MOVE 3 OF 4" in driver.text_shown()
    assert driver.screen.moves.current.move == [*driver.arcade.stores.sessions.moves(session)][2].move
    hand.choose("Back", "Try again")
    assert (driver.session.state, driver.session.practice) == (session.opening, Practice.SEEN)


def test_recent_scores_are_the_players_own_with_the_same_options(arcade):
    arcade.roster.change_player("Ann")
    finished(arcade, 1, 50)
    arcade.roster.change_player("Bob")
    make_move(arcade, arcade.dealer.choose_board(BLOGGLE, {"bloggle.size": 5}, 1), Stop())
    sessions = [finished(arcade, number, number * 2) for number in range(1, 6)]
    assert arcade.stores.sessions.recent_scores(sessions[-1], 3) == [6, 8, 10]


def test_swap_ended_early_lists_a_miss_once_and_has_a_par_for_as_many_tiles(arcade):
    session = arcade.dealer.choose_board(SWAP, {}, 1)
    for cell in (0, 9, 90, 99):
        try_move(arcade, session, Play((cell, cell)))
    make_move(arcade, session, Stop())
    review = reviewed(arcade, session)
    missed = [note.move for note in review.tabs[0].notes]
    assert 0 < len(missed) == len({*missed}) < 4
    assert 20 < int(review.facts["Par"]) < 150
