"""The ways to play in which the player claims the words."""

from collections import Counter
from dataclasses import replace
from random import Random

import pygame
import pytest

from game.core.jobs import finish
from game.core.parts.coaching import Review
from game.core.rules import Refusal
from game.core.words.lines import Run, lines_through
from game.modes.swap import SWAP
from game.modes.swap.rules import CLAIMS, JUDGE, MISSES_ALLOWED, Claim, Play
from game.modes.swap.screen.lessons import exercises
from game.scenes.play.lesson import Lesson
from lexicon import shipped
from lexicon.language import language
from tests.modes.swap.test_swap_rules import ALL_RED, RULES, board, made, play
from tests.modes.swap.test_swap_screen import cells, start
from tests.modes.test_every_game import bot_plays

CLAIMING = {CLAIMS.key: True}


def claiming(*rows, **changes):
    return replace(board(*rows), player_claims=True, **changes)


def after(state, attempt):
    move = RULES.judge(state, attempt, shipped())
    return state if isinstance(move, Refusal) else RULES.apply(state, move)[0]


def words(screen):
    return made(screen.match.state)


def test_only_claims_score_and_a_wrong_one_costs_its_points():
    state = play(claiming("cats", score=20), (0, 0))
    assert state.score == 20 and play(state, Claim(Run(0, 1, 4))).score == 26
    assert play(state, Claim(Run(0, 10, 3))).score == 20 - 11
    assert play(replace(state, score=3), Claim(Run(0, 10, 3))).score == 0


def test_it_is_ranked_unless_the_player_is_the_judge():
    assert RULES.deal(CLAIMING, 1) == replace(RULES.deal({}, 1), player_claims=True)
    assert not RULES.practice(CLAIMING) and not RULES.deal(CLAIMING | {JUDGE.key: True}, 1).player_claims


def test_guessing_scores_next_to_nothing_and_loses_all_red():
    dice = Random(1)
    for number in range(1, 6):
        score, all_red = RULES.deal(CLAIMING, number), RULES.deal(CLAIMING | ALL_RED, number)
        for cell in range(100):
            lines = lines_through(10, cell)
            runs = [line.part(start, 3) for line in lines for start in range(8)]
            run = dice.choice([run for run in runs if cell in run.cells])
            score = after(after(score, Play((cell, cell))), Claim(run))
            all_red = after(all_red, Play((cell, cell), run))
        assert score.score < 30
        assert RULES.is_over(all_red) and all_red.misses == MISSES_ALLOWED and len(all_red.red) < 20


def test_all_red_credits_the_likelier_rare_word_and_a_claim_corrects_it():
    assert made(after(RULES.deal(ALL_RED, 652009767), Play((84, 41)))) == ["oozy"]
    state = after(RULES.deal(ALL_RED, 652009767), Play((60, 41)))
    assert made(state) == ["sic"]
    state = after(state, Claim(Run(41, 1, 4)))
    assert [word.text for word in state.used] == ["oozy"] and state.score == 2


def test_a_hint_names_what_is_paid_and_points_at_an_unclaimed_word():
    state = board("cav", "vvvvx", "", "zat")
    [nudge, _, answer] = finish(SWAP.hints(state, shipped()))
    assert nudge.text.endswith(f" {after(state, Play(answer.cells)).score}")
    assert finish(SWAP.hints(play(claiming("cat"), (0, 0)), shipped()))[-1] == ("Claim CAT for 5", (0, 1, 2))


def test_the_bot_claims_its_way_to_par_and_wins_all_red(arcade):
    session = arcade.dealer.choose(SWAP, CLAIMING, 1, replace(RULES.deal(CLAIMING, 1), turn_limit=2))
    bot_plays(arcade, session, 200)
    finish(SWAP.coach(review := Review(), session.state, arcade.records.history(session), arcade.lexicon))
    assert int(review.facts["Par"]) == session.score > 40 and not review.tabs[0].notes
    session = arcade.dealer.choose_board(SWAP, CLAIMING | ALL_RED, 1)
    bot_plays(arcade, session, 200)
    assert not session.state.free


@pytest.mark.parametrize("variant", [{}, ALL_RED], ids=["score", "all red"])
def test_one_device_plays_the_bots_claims(driver, hand, variant):
    session = driver.start(SWAP, number=1, options=CLAIMING | variant).session
    for turn in range(1, 5):
        hand.play(driver.bot_attempt())
        assert session.turn == turn
    assert session.score and not session.state.misses


def test_the_mouse_drags_along_a_word_with_no_preview_and_swaps_only_after_done(driver, mouse):
    screen = start(driver, claiming("cav", "vvvvt", "", "", "", "vvvvvdog"))
    mouse.click(*cells(screen, 14))
    mouse.move(*cells(screen, 2))
    assert "CAT" not in driver.text_shown()
    mouse.click(*cells(screen, 2))
    mouse.drag(*cells(screen, 0, 2), (20, 20))
    assert screen.session.turn == 1
    mouse.drag(*cells(screen, 0, 1, 12))
    assert words(screen) == ["cat"]
    turn = screen.session.turn
    mouse.drag(*cells(screen, 55, 57))
    mouse.click(*cells(screen, 66))
    assert screen.session.turn == turn and "press Done to move again" in driver.text_shown()
    mouse.choose("Done")
    mouse.click(*cells(screen, 55, 55))
    mouse.drag(*cells(screen, 55, 75))
    assert screen.session.score == 0 and "DVV is not in the list, and costs 5 points" in driver.text_shown()
    assert "Wrong −5" in driver.text_shown()


def test_done_does_not_drop_a_word_whose_blank_is_being_named(driver, mouse):
    screen = start(driver, claiming("c?t"))
    mouse.click(*cells(screen, 0, 0))
    mouse.drag(*cells(screen, 0, 2))
    mouse.choose("Done")
    mouse.pick(screen.hud.alphabet.target_for("a"))
    assert words(screen) == ["cat"]


def test_the_keyboard_types_each_word_and_so_names_a_blank(driver, keyboard):
    screen = start(driver, claiming("c?t", "a", "t"))
    keyboard.type("\ncux\b\bcut\ncat\n")
    assert words(screen) == ["cat", "cut"]


def test_enter_after_a_word_that_is_not_there_goes_on_claiming(driver, keyboard):
    screen = start(driver, claiming("cat"))
    keyboard.type("\ndog\n")
    assert "does not run through your move" in driver.text_shown()
    keyboard.type("cat\n")
    assert words(screen) == ["cat"]


def test_a_pad_holds_and_steers(driver, pad):
    screen = start(driver, claiming("cat"))
    pad.tap("X")
    pad.hold("A")
    pad.tap("DPAD_RIGHT", "DPAD_RIGHT")
    assert "Let go to claim CAT" in driver.text_shown()
    pad.hold("A", False)
    assert words(screen) == ["cat"] and screen.hud.controls.board.cursor == 0


def test_a_judge_names_a_blank_and_done_keeps_a_picked_word(driver, hand):
    screen = start(driver, board("z?q", judge=True))
    hand.play((Play((0, 0)), Claim(Run(0, 1, 3), "zuq")))
    for cell in (0, 20):
        hand.pick(screen.hud.controls.board.target(cell))
    hand.choose("Done")
    assert words(screen) == ["zuq", "zvv"] and screen.hud.controls.claiming is None


def test_the_last_moves_words_can_be_claimed_even_after_a_kill(driver, keyboard):
    start(driver, claiming("cat", turn_limit=1))
    keyboard.type("\n")
    driver.restart()
    keyboard.choose(SWAP.title)
    session = driver.session
    keyboard.type("cat\n")
    keyboard.tap(pygame.K_BACKSPACE)
    assert not session.is_over
    keyboard.type("\n")
    assert session.ranked_value == 5


def test_the_lesson_has_the_true_tiles_and_can_be_passed(driver, hand, monkeypatch):
    monkeypatch.setattr(Lesson, "cursor_group", property(lambda lesson: lesson.hud.controls))
    assert all(
        Counter(each.state.letters) == Counter(RULES.deal({}, 1).letters)
        for each in exercises(language("en"))
    )
    driver.app.stage.stack.push(lesson := Lesson(driver.app, driver.app.cabinet(SWAP)))
    for exercise in lesson.exercises:
        driver.wait(1)
        hand.play(exercise.answer)
        assert exercise.word in words(lesson)
        driver.wait(1.6)
    assert driver.screen is not lesson
