from dataclasses import replace

import pygame
import pytest

from game.core.practice import Practice
from game.core.session import Slot
from game.modes.swap import SWAP
from game.modes.swap.board import Turn
from game.modes.swap.rules import JUDGE, Play
from game.modes.swap.scoring import total
from game.scenes.play.screen import PlayScreen
from game.scenes.results.screen import ResultsScreen
from game.scenes.shell.dialog import Confirm
from tests.modes.swap.test_swap_rules import ALL_RED, RULES, board
from tests.modes.test_every_game import bot_plays


def start(driver, state):
    options = (ALL_RED if state.is_all_red else {}) | ({JUDGE.key: True} if state.player_judges else {})
    driver.app.play(driver.arcade.dealer.start(SWAP, options, 1, state, Slot.CHOSEN))
    driver.wait(1)
    return driver.screen


def cells(screen, *indexes):
    return [screen.hud.controls.board.cells[index].centre for index in indexes]


def test_drag_swaps_and_a_double_click_marks(driver, mouse):
    screen = start(driver, board("cav", "vvvvt"))
    mouse.drag(*cells(screen, 14, 2))
    mouse.click(*cells(screen, 0, 0))
    assert (screen.match.state.red, screen.session.score) == ((0, 2, 14), 10)


def test_a_drag_that_ends_at_home_or_off_the_board_is_no_move(driver, mouse):
    screen = start(driver, board("cat"))
    mouse.drag(*cells(screen, 0, 5, 0))
    mouse.drag(*cells(screen, 0, 5), (20, 20))
    assert screen.session.turn == 0 and screen.hud.controls.board.lifted is None


def test_a_second_click_that_is_slow_puts_the_tile_back(driver, hand):
    screen = start(driver, board("cat"))
    for _ in range(2):
        hand.pick(screen.hud.controls.board.target(0))
        driver.wait(1)
    assert screen.session.turn == 0 and screen.hud.controls.board.lifted is None


def test_the_preview_is_what_is_paid(driver, mouse):
    screen = driver.start(SWAP, number=652009767)
    mouse.click(*cells(screen, 60))
    mouse.move(*cells(screen, 41))
    assert "Makes OOZY, SICE" in driver.text_shown() and total(screen.hud.controls.preview) == 22
    mouse.click(*cells(screen, 41))
    assert screen.session.score == 22


def test_the_tile_in_hand_covers_no_other(driver, mouse):
    screen = start(driver, board("cav", "vvvvt"))
    grid = screen.hud.controls.board
    others = [grid.cells[cell].inset(14) for cell in (43, 45, 34, 35, 54, 55)]
    points = [(x, y) for box in others for x in (box.x, box.right) for y in (box.y, box.bottom)]

    def colours():
        picture = driver.picture()
        return [picture.get_at(driver.pixel(point)) for point in points]

    before = colours()
    mouse.down(*cells(screen, 14))
    mouse.move(grid.cells[44].moved(22, 22).centre)
    assert grid.lifted == 14 and colours() == before


def test_the_triggers_jump_between_free_like_letters(driver, pad):
    screen = start(driver, replace(board("cat", "vc", "vvc", "vvvc"), red=(11,)))
    visited = []
    for trigger in (pygame.CONTROLLER_AXIS_TRIGGERRIGHT,) * 2 + (pygame.CONTROLLER_AXIS_TRIGGERLEFT,):
        pad.axis(trigger, 1)
        pad.axis(trigger, -1)
        visited.append(screen.hud.controls.board.cursor)
    assert visited == [22, 33, 22]


def test_only_all_red_ends_with_all_red(driver):
    session, headline = start(driver, board("cat")).session, driver.app.cabinet(SWAP).screens().headline
    full = replace(session.state, red=tuple(range(100)))
    assert headline(replace(session, state=full)) == "Finished"
    assert headline(replace(session, state=replace(full, is_all_red=True))) == "All red!"


def test_undo_asks_once_is_unlimited_and_makes_practice(driver, keyboard, pad):
    screen = driver.start(SWAP)
    for _ in range(3):
        keyboard.play(driver.bot_attempt())
    keyboard.tap(pygame.K_z, pygame.KMOD_LCTRL)
    keyboard.choose("Undo")
    pad.tap("Y", "Y")
    assert screen.match.state == screen.session.opening and screen.session.practice is Practice.UNDO
    assert (
        driver.arcade.stores.sessions.words(screen.session)
        == []
        == [*driver.arcade.stores.sessions.moves(screen.session)]
    )
    pad.play(driver.bot_attempt())
    assert driver.arcade.dealer.unfinished(SWAP)[0].state == screen.match.state != screen.session.opening


def test_when_nothing_can_score_it_says_so_and_offers_to_finish(driver, mouse):
    screen = start(driver, replace(board("cat"), red=(1, 2)))
    assert driver.screen is screen
    mouse.play(Play((0, 0)))
    assert isinstance(driver.screen, Confirm) and screen.hud.controls.message == "Nothing more can score"
    mouse.choose("End game")
    assert screen.session.is_over and driver.arcade.stores.scores.place(screen.session) == 1


def test_stuck_in_all_red_is_announced_but_never_to_a_judge(driver):
    start(driver, board("", all_red=True))
    assert isinstance(driver.screen, Confirm)
    assert isinstance(start(driver, board("", all_red=True, judge=True)), PlayScreen)


def test_claim_rescues_an_all_red_move_whose_word_is_hidden(driver, mouse):
    screen = start(driver, board("cunv", "vvvvvvvt", "", "", "", "vdog", all_red=True))
    mouse.play(Play((17, 3)))
    assert screen.hud.controls.message == "That makes no new word"
    mouse.choose("Claim")
    mouse.click(*cells(screen, 0, 3))
    mouse.choose("Claim")
    assert screen.match.state.red == (3, 17)


@pytest.mark.parametrize(
    ("variant", "least"), [({"swap.quick": True}, 15), (ALL_RED, 50)], ids=["score", "all red"]
)
def test_a_judge_plays_to_the_end_with_one_device(driver, hand, variant, least):
    screen = driver.start(SWAP, number=1, options=variant | {JUDGE.key: True})
    for _ in range(100):
        if screen.match.state.is_played_out:
            break
        free = screen.match.state.free
        first, letters = free[0], screen.match.state.letters
        other = next((cell for cell in free if letters[cell] not in (letters[first], "?")), first)
        hand.play(Play((first, first if letters[first] == "?" else other)))
        left = min(first, first - first % 10 + 7)
        hand.pick(screen.hud.controls.board.target(left))
        hand.pick(screen.hud.controls.board.target(left + 2))
        hand.choose("Claim")
        for _ in range(screen.hud.controls.claiming.word.count("?") if screen.hud.controls.claiming else 0):
            hand.pick(screen.hud.alphabet.target_for("e"))
        hand.choose(*([] if variant is ALL_RED else ["Done"]))
    driver.wait(2)
    assert isinstance(driver.screen, ResultsScreen) and screen.session.practice is Practice.JUDGE
    turns = [
        move for _, move in driver.arcade.stores.sessions.moves(screen.session) if isinstance(move, Turn)
    ]
    assert len(driver.arcade.stores.sessions.words(screen.session)) == len(turns) >= least


def test_all_red_ranks_the_quickest_first_and_only_wins(arcade):
    for number, seconds, moves in ((1, 300, 100), (2, 200, 100), (3, 100, 10)):
        session = arcade.dealer.choose_board(SWAP, ALL_RED, number)
        session.ticks = seconds * 60
        bot_plays(arcade, session, moves)
    assert [score.value for score in arcade.stores.scores.top_ten(SWAP, ALL_RED)] == [200, 300]
    assert RULES.ranked_value(replace(session.state, stopped=True), 100) is None


def test_a_tile_that_would_be_displaced_still_shows_its_value(driver, mouse):
    screen = start(driver, board("cav", "vvvvt"))
    mouse.click(*cells(screen, 14))
    mouse.move(*cells(screen, 2))
    driver.picture()
    home = screen.hud.controls.board.cells[14].centre
    drawn = [each.call[0] for each in driver.display.painter.placed if each.call[1] == home]
    (tile,) = [picture for picture in drawn if hasattr(picture, "parts")]
    assert [part.string for part, _, _ in tile.parts if hasattr(part, "string")] == ["V", "4"]
