import textwrap
from dataclasses import replace
from random import Random

import pytest

from game.arcade.sharing import ghost_line
from game.arcade.sharing.challenge import CodeError, code_for, read_code
from game.arcade.sharing.ghost_line import read_message, unwrapped, wrapped, write_ghost
from game.arcade.sharing.ghosts import lead
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.practice import Practice
from game.core.rules import Stop
from game.core.session import TimedMove
from game.core.words.lines import Run
from game.modes.prolixity.rules import Arrange, Redraw, Spell
from game.modes.swap.rules import Claim, Play
from tests.support.ghosts import message_for, played_by_a_rival
from tests.support.moves import make_move, try_move

BLOGGLE, PROLIXITY, SWAP = GAMES["bloggle"], GAMES["prolixity"], GAMES["swap"]
PINNED = {
    "[ghost1:uWfhRSVg35aBNhwfFovGbURhpFJjNbqViNNnozl00cL9P30IBCoSwie]": 18,
    "[ghost1:xcfEIaFZITNb041YDgNxyds7pXH5BZKSXIKV6pn3kFyxeNOGhEb]": 300,
    "[ghost1:53zz44URKdQnOwrF9JXZZRWS5sfBpEcYTa1rk1]": 67,
    "[ghost1:hp7g8k663GitBQZyHjMsBFO8kvpyuLBmFFadJo3cvgh]": 6,
    "[ghost1:m1Bv9YUR2QYARKO71cFpgInWreFR2TuOa8llUL28KBZVIDRrHH0IMuZy1]": 684,
}


def read(arcade, message):
    return finish(read_message(message, arcade.games, arcade.lexicon))


def bot_move(arcade, session):
    assert try_move(arcade, session, finish(session.game.bot(session.state, arcade.lexicon))) is None


@pytest.mark.parametrize(
    ("name", "options", "moves"),
    [
        ("bloggle", {}, 6),
        ("bloggle", {"bloggle.size": 5, "bloggle.clock": "race"}, 4),
        ("loggle", {"loggle.clock": "none"}, 12),
        ("prolixity", {"prolixity.quick": True}, 4),
        ("growing", {}, 12),
        ("swap", {}, 2),
        ("swap", {"swap.claims": True}, 4),
        ("swap", {"swap.variant": "all_red"}, 3),
    ],
)
def test_a_pasted_ghost_is_the_game_that_was_shared(arcade, name, options, moves):
    session = played_by_a_rival(arcade, GAMES[name], options, moves)
    message = message_for(arcade, session)
    challenge, ghost, problem = read(arcade, message)
    assert (
        not problem and ghost == finish(arcade.records.ghost_of(session)) and ghost.score == session.score > 0
    )
    assert [word for word, _ in ghost.words] == [each.word for each in arcade.records.words(session)]
    assert (
        challenge
        == read_code(message, arcade.games)
        == read_code(code_for(session, arcade.games), arcade.games)
    )


def test_shuffles_redraws_and_wrong_claims_do_not_upset_a_ghost(arcade):
    rack = arcade.dealer.choose_board(PROLIXITY, {}, 5)
    for attempt in (Arrange(tuple(range(9, -1, -1))), Redraw(), Arrange((*range(1, 10), 0))):
        bot_move(arcade, rack)
        assert try_move(arcade, rack, attempt) is None
    bot_move(arcade, rack)
    tiles = arcade.dealer.choose_board(SWAP, {"swap.claims": True}, 77)
    cell = tiles.state.free[0]
    for attempt in (Play((cell, cell)), Claim(Run(cell, 10, 3))):
        assert try_move(arcade, tiles, attempt) is None
    assert tiles.state.misses == 1
    bot_move(arcade, tiles)
    bot_move(arcade, tiles)
    for session in (rack, tiles):
        make_move(arcade, session, Stop())
        assert read(arcade, message_for(arcade, session)).ghost.score == session.score


@pytest.fixture
def shared(arcade):
    session = played_by_a_rival(arcade, BLOGGLE)
    return session, message_for(arcade, session)


def test_a_ghost_survives_what_chat_programs_do(arcade, shared):
    session, message = shared
    lines = textwrap.wrap(message, 9)
    for form in (
        "\r\n".join(lines),
        "\n".join(f"> {line}" for line in lines),
        "\u200b".join(lines),
        "[12:01] Sam: " + message.replace("[", "\\[").replace("]", "\\]") + " good luck",
        message.splitlines()[-1],
    ):
        assert read(arcade, form).ghost == finish(arcade.records.ghost_of(session))


def test_a_bad_ghost_is_named_and_leaves_the_challenge(arcade, shared):
    _, message = shared
    start = message.index("[ghost1:") + 8
    other = message_for(arcade, played_by_a_rival(arcade, BLOGGLE, number=78))
    cases = {message[:end]: ghost_line.CUT_SHORT for end in range(start, len(message) - 1)}
    for at in range(start, len(message) - 1):
        cases[message[:at] + ("y" if message[at] == "x" else "x") + message[at + 1 :]] = ghost_line.ALTERED
    cases[message[:start] + "z" * 1_000_000] = ghost_line.OVERSIZED
    cases[message.replace("ghost1", "ghost2")] = ghost_line.NEWER
    cases[message[:start] + other[other.index("[ghost1:") + 8 :]] = ghost_line.OTHER_GAME
    challenge = read_code(message, arcade.games)
    for text, problem in cases.items():
        assert read(arcade, text) == (challenge, None, problem)
    with pytest.raises(CodeError, match="cut short"):
        read(arcade, message.splitlines()[-1][:-9])


def test_moves_that_pass_the_check_must_still_pass_the_judge(arcade, game):
    session, dice = played_by_a_rival(arcade, game, moves=12 if game.id == "growing" else 2), Random(1)
    line = finish(arcade.records.ghost_line(session, arcade.games))
    number = unwrapped(line)
    for size in (8, 40, 400, 9000):
        kept = number % 2 ** (number.bit_length() - 4)
        forged = wrapped(kept + (dice.getrandbits(size) << number.bit_length()))
        assert read(arcade, code_for(session, arcade.games) + " beat it with " + forged).ghost is None


def test_a_ghost_cannot_claim_more_points_or_more_time(arcade, shared):
    session, _ = shared
    moves = [*arcade.stores.sessions.moves(session)]
    late = [TimedMove(tick + 181 * 60, move) for tick, move in moves]
    richer = replace(session, state=replace(session.state, found=session.state.found * 2))
    for line in (
        finish(write_ghost(session, late, arcade.games)),
        finish(write_ghost(richer, moves, arcade.games)),
    ):
        assert read(arcade, line).problem == ghost_line.ALTERED


def test_a_word_that_the_list_lacks_is_named_until_it_is_added(arcade):
    session = arcade.dealer.choose_board(PROLIXITY, {}, 5)
    slots, word = tuple(range(6)), session.state.rack[:6]
    arcade.word_book.add(word)
    assert try_move(arcade, session, Spell(slots)) is None
    make_move(arcade, session, Stop())
    message = message_for(arcade, session)
    assert read(arcade, message).ghost.words[0][0] == word
    arcade.word_book.ban(word)
    assert read(arcade, message).problem == ghost_line.OTHER_WORDS


@pytest.mark.parametrize(
    ("given", "shown"), [("{0}{a!r}%s", "{0}{a!r}%s"), ("\u202eA\x00n\nn\u2066", "Ann"), ("\t", "Player")]
)
def test_a_name_stays_text(arcade, shared, monkeypatch, given, shown):
    session, _ = shared
    with monkeypatch.context() as patch:
        patch.setattr(ghost_line, "tidy_name", str)
        line = finish(arcade.records.ghost_line(replace(session, player=given), arcade.games))
    assert read(arcade, line).ghost.name == shown


def test_a_game_that_is_too_long_is_not_carried(arcade):
    session = arcade.dealer.choose_board(PROLIXITY, {}, 5)
    assert finish(write_ghost(session, [TimedMove(0, Redraw())] * 1501, arcade.games)) is None


def test_without_a_clock_the_ghost_waits_for_the_player(arcade):
    theirs = played_by_a_rival(arcade, PROLIXITY, moves=3)
    ghost = finish(arcade.records.ghost_of(theirs))
    race = arcade.dealer.race(theirs, ghost)
    race.ticks = 100_000
    try_move(arcade, race, Arrange(tuple(range(9, -1, -1))))
    assert (ghost.score_at(race.progress), race.practice) == (0, Practice.SEEN)
    bot_move(arcade, race)
    assert lead(race) == race.score - ghost.words[0][1]
    make_move(arcade, race, Stop())
    assert lead(race) == race.score - theirs.score


def test_a_race_outlives_a_kill_and_a_game_outlives_its_ghost(open_arcade):
    arcade = open_arcade()
    theirs = played_by_a_rival(arcade, BLOGGLE)
    race = arcade.dealer.race(theirs, finish(arcade.records.ghost_of(theirs)))
    bot_move(arcade, race)
    assert open_arcade().dealer.unfinished(BLOGGLE) == [race]
    arcade.stores.database.execute("UPDATE sessions SET ghost = 'rubbish'")
    assert arcade.dealer.unfinished(BLOGGLE) == [replace(race, ghost=None)]


def test_the_first_version_of_the_format_keeps_its_meaning(arcade):
    ghosts = [read(arcade, line).ghost for line in PINNED]
    assert [ghost.score for ghost in ghosts] == [*PINNED.values()]


def test_a_rack_that_was_shuffled_between_words_still_makes_its_ghost(arcade):
    session, dice = arcade.dealer.choose_board(PROLIXITY, {"prolixity.quick": True}, 5), Random(1)
    while not session.is_over:
        try_move(arcade, session, Arrange(tuple(dice.sample(range(10), 10))))
        bot_move(arcade, session)
    assert read(arcade, message_for(arcade, session)).ghost.score == session.score
