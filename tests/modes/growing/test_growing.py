from collections import Counter
from dataclasses import replace
from hashlib import sha256
from random import Random

import pygame
import pytest

from game.modes.growing import GROWING, rules
from game.modes.growing.options import BRISK, DIFFICULTY
from game.modes.growing.rules import Carry, Harvested, LevelCleared, Skip, Sprouted
from lexicon import shipped
from lexicon.language import language

RULES = GROWING.rules


def garden(*rows, words=("cat", "cow", "dog"), **changes):
    plot = "".join(row.ljust(12, ".") for row in rows).ljust(144, ".")
    return replace(
        RULES.deal({}, 1), **{"plot": plot, "listed": words, "remaining": words, "bag": "", **changes}
    )


def letters(state):
    return state.plot.replace(".", "")


def test_the_targets_are_everyday_words_and_frozen():
    lists = [language("en").targets(length) for length in range(3, 8)]
    assert all(len(words) >= 300 and all(map(shipped().is_common, words)) for words in lists)
    assert sha256(repr(lists).encode()).hexdigest()[:16] == "ec90532e9284a36d"


@pytest.mark.parametrize(("difficulty", "sprouts"), [("easy", 1), ("normal", 2), ("hard", 3)])
def test_letters_sprout_after_a_turn_that_clears_nothing(difficulty, sprouts):
    state = RULES.deal({DIFFICULTY.key: difficulty}, 1)
    assert len(letters(RULES.apply(state, Skip())[0])) == 12 + sprouts


def test_a_word_leaves_plot_and_list_whatever_stands_beside_it_and_nothing_sprouts():
    state, _ = RULES.apply(garden("xca.x", "t"), Carry(12, 3))
    assert (letters(state), state.remaining, state.score) == ("xx", ("cow", "dog"), 10 * 3 * 2)


def test_backwards_and_round_the_edge_do_not_count():
    assert RULES.apply(garden("ta.", "..........do", "g...c"), Carry(28, 2))[0].score == 0


def test_two_words_in_one_move_score_double_each():
    state, _ = RULES.apply(garden(".at", "o", "w...c"), Carry(28, 0))
    assert (letters(state), state.score) == ("", 2 * (10 * 3 * 2) * 2)


def test_a_sprout_takes_the_first_empty_cell_wraps_round_and_may_complete_a_word():
    state, events = RULES.apply(garden("ca." + "x" * 141, bag="t"), Skip())
    assert [type(event) for event in events] == [Sprouted, Harvested] and not RULES.is_over(state)


def test_a_full_plot_ends_the_game():
    assert RULES.is_over(RULES.apply(garden("x" * 143), Skip())[0])


def test_the_bag_holds_the_letters_of_the_words_that_remain():
    state = garden(words=("cat", "dog", "cow"), remaining=("cat", "dog"))
    for _ in range(3):
        state, _ = RULES.apply(state, Skip())
    assert Counter(letters(state)) == Counter("catdog")


def test_refusals():
    state = garden("ab")
    assert [RULES.judge(state, Carry(*cells), shipped()) for cells in ((5, 6), (0, 1))] == [
        rules.NO_LETTER,
        rules.TAKEN,
    ]


def test_five_levels_then_repeat_with_one_more_sprout():
    seen = []
    for level in range(1, 12):
        state, events = RULES.apply(garden("ca.t", "x", words=("cat",), level=level), Carry(3, 2))
        assert events[-1] == LevelCleared(143 * (2 + (level - 1) // 5))
        [length] = set(map(len, state.listed))
        assert len(set(state.listed)) == 25 and len(letters(state)) == 4 * length
        seen.append((length, state.sprouts))
    assert seen[:5] == [(4, 2), (5, 2), (6, 2), (7, 2), (3, 3)] and seen[9] == (3, 4)


@pytest.fixture
def screen(driver):
    session = driver.arcade.dealer.choose_board(GROWING, {}, 1)
    words = tuple(sorted({"cat", *session.state.listed[1:]}))
    session.state = garden(
        "", "..c", "", ".....x..t", "", "", "", "", "", "x......a", words=words, bag="z" * 20
    )
    driver.app.play(session)
    driver.wait(1)
    return driver.screen


def test_putting_a_letter_back_is_no_turn(screen, mouse, keyboard):
    home, taken = screen.hud.controls.board.cells[14].centre, screen.hud.controls.board.cells[41].centre
    mouse.click(home, home)
    mouse.drag(home, taken)
    mouse.drag(home, (900, 20))
    keyboard.type("c \b")
    assert screen.session.turn == 0 and screen.hud.controls.board.lifted is None


def pull(pad, trigger=pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
    pad.axis(trigger, 1)
    pad.axis(trigger, -1)


def test_typing_and_the_triggers_jump_between_letters(screen, keyboard, pad):
    visited = []
    for jump in [lambda: keyboard.type("x")] * 3 + [
        lambda: pull(pad),
        lambda: pull(pad, pygame.CONTROLLER_AXIS_TRIGGERLEFT),
    ]:
        jump()
        visited.append(screen.hud.controls.board.cursor)
    assert visited == [41, 108, 41, 44, 41]


def test_y_leads_to_the_list_where_the_player_chooses_the_aim(screen, pad):
    controls = screen.hud.controls
    pad.tap("Y")
    assert controls.focus is screen.hud.targets and controls.aim is None
    pad.step(1, 0)
    pad.tap("A")
    assert controls.focus is controls.board and controls.aim == screen.match.state.listed[1]


def test_the_triggers_keep_to_the_letters_of_the_word_aimed_at(screen, pad):
    controls, visited = screen.hud.controls, set()
    controls.aim_at("cat")
    for _ in range(8):
        pull(pad)
        visited.add(screen.match.state.plot[controls.board.cursor])
    assert visited == set("cat") & set(screen.match.state.plot) != set(screen.match.state.plot) - {"."}


def test_with_a_letter_in_hand_delete_returns_to_the_last_drop(screen, keyboard):
    keyboard.play(Carry(115, 15))
    keyboard.type("t ")
    keyboard.tap(pygame.K_DELETE)
    assert screen.hud.controls.board.cursor == 15
    keyboard.step(1, 0)
    keyboard.confirm()
    assert "cat" not in screen.match.state.remaining


@pytest.mark.parametrize("options", [{}, {BRISK.key: True}, GROWING.daily_options], ids=str)
def test_pressing_y_and_the_triggers_blindly_does_no_better_than_chance(driver, pad, options):
    """An aim is set for it, which is the most that a blind press on the list could do."""
    screen, dice = driver.start(GROWING, number=5, options=options), Random(1)
    controls, chance = screen.hud.controls, screen.match.state
    for _ in range(12):
        state = screen.match.state
        controls.aim = min(state.remaining, key=lambda word: rules.missing_letters(word, state.plot))
        for button in "AYA":
            pull(pad)
            pad.tap(button)
        pad.tap("B", "X")
    assert screen.session.turn >= 12
    for _ in range(screen.session.turn):
        full, empty = (
            [at for at in range(144) if (chance.plot[at] == ".") == kind] for kind in (False, True)
        )
        chance, _ = RULES.apply(chance, Carry(dice.choice(full), dice.choice(empty)))
    assert screen.session.score <= chance.score


def test_enter_with_a_letter_in_hand_drops_it_and_does_not_skip(driver, keyboard):
    screen = driver.start(GROWING, number=5)
    attempt = driver.bot_attempt()
    lift, drop = screen.hud.targets_for(attempt)
    keyboard.pick(lift)
    keyboard.reach(drop)
    keyboard.type("\n")
    assert [move for _, move in driver.arcade.stores.sessions.moves(screen.session)] == [attempt]
