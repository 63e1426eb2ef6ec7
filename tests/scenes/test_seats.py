"""A board is a part: any host can place it in any box, with several seats."""

from unittest.mock import patch

import pygame
import pytest

from game.arcade.play.match import rehearsal
from game.arcade.play.seats import RivalSeat, Seat
from game.core.jobs import finish
from game.engine.geometry import Box
from game.engine.input.actions import KEYBOARD, MOUSE
from game.modes.cubes import BLOGGLE
from game.modes.swap import SWAP
from game.scenes.play.match_screen import context_for
from game.scenes.shell.screen import ArcadeScreen
from tests.support.hands import Pad
from tests.support.moves import QUICK_RIVAL

RIGHT_HALF = Box(640, 0, 640, 720)
BOARD = Box(690, 70, 540, 540)


class BareHost(ArcadeScreen):
    """The least that a host must do."""

    shows_prompts = False

    def __init__(self, app, match, box):
        super().__init__(app)
        self.match = match
        self.view = app.cabinet(match.session.game).screens().view(context_for(app, match), box)
        self.view.resume()

    def on_action(self, action):
        self.view.handle(action)

    def update(self):
        self.match.tick()

    def work(self):
        return self.view.work()

    def draw_content(self, canvas):
        self.view.draw(canvas)


def hosted(driver, game, state, seats):
    driver.app.stage.stack.push(BareHost(driver.app, rehearsal(game, state, seats), BOARD))
    driver.wait(1)
    return driver.screen


def seated_pad(driver):
    pad = Pad(driver)
    return pad, Seat(driver.app.stage.input.last_used)


def presses_for(path, cursor=0):
    for cube in path:
        yield from ["DPAD_RIGHT"] * ((cube - cursor) % 4) + ["DPAD_DOWN"] * ((cube // 4 - cursor // 4) % 4)
        yield "A"
        cursor = cube
    yield "X"


def test_two_controllers_and_a_bot_each_play_their_own_words_on_one_board_at_once(driver):
    (one, first), (two, second), bot = seated_pad(driver), seated_pad(driver), RivalSeat(QUICK_RIVAL)
    state = BLOGGLE.rules.deal_letters({}, "stew qina herm dzol")
    host = hosted(driver, BLOGGLE, state, [first, second, bot])
    words_before = len(host.match.words[bot])
    scripts = {one: [*presses_for((0, 1, 2, 3))], two: [*presses_for((8, 9, 10))]}
    while any(scripts.values()):  # press by press, in turn
        for pad, presses in scripts.items():
            if presses:
                pad.tap(presses.pop(0))
        driver.picture()
    played = {seat: [each.word for each in words] for seat, words in host.match.words.items()}
    assert (played[first], played[second]) == (["stew"], ["her"])
    assert len(played[bot]) > words_before > 0 and not {"stew", "her"} & {*played[bot]}
    assert len(host.match.state.found) == 2 + len(played[bot])


def test_a_refusal_is_told_and_felt_only_at_its_own_seat(driver, keyboard):
    (_, first), (two, second) = seated_pad(driver), seated_pad(driver)
    host = hosted(driver, BLOGGLE, BLOGGLE.rules.deal({}, 5), [first, second, typist := Seat(KEYBOARD)])
    with patch.object(driver.app.stage.input.pads, "rumble") as rumble:
        keyboard.confirm()
        two.tap("A", "X")
    controls = host.view.controls
    assert [controls[seat].message for seat in (first, second, typist)] == ["", "Too short", ""]
    assert [len(controls[seat].chain.path) for seat in (first, second, typist)] == [0, 1, 1]
    assert [call.args[0] for call in rumble.call_args_list] == [second.source.pad]


def test_letter_swap_plays_inside_half_the_window_and_its_seats_take_turns(driver, mouse):
    pad, second = seated_pad(driver)
    host = hosted(driver, SWAP, SWAP.rules.deal({}, 5), [first := Seat(MOUSE), second])
    pad.tap("X")
    assert host.match.state.turns == 0
    pair = finish(SWAP.bot(host.match.state, host.match.lexicon)).pair
    cells = [host.view.controls[first].board.cells[cell] for cell in pair]
    mouse.drag(*(cell.centre for cell in cells))
    assert host.match.words[first] and host.match.state.red == tuple(sorted(pair))
    assert all(RIGHT_HALF.holds(cell.centre) for cell in host.view.controls[first].board.cells)
    pad.tap("X")
    assert 0 in host.match.state.red and host.match.turn is first


def test_every_board_keeps_to_its_box(driver, game):
    def halves():
        picture, (width, height) = driver.picture(), driver.display.size
        parts = (picture.subsurface(x, 0, width // 2, height) for x in (0, width // 2))
        return [pygame.image.tobytes(part, "RGB") for part in parts]

    host = hosted(driver, game, game.rules.deal({}, 5), [RivalSeat(QUICK_RIVAL)])
    driver.wait(3)
    assert host.match.session.turn > 2
    host.update = lambda: None
    driver.wait(3)
    left, right = halves()
    with patch.object(host.view, "draw"):
        bare_left, bare_right = halves()
    assert left == bare_left and right != bare_right


@pytest.mark.parametrize("seconds", [1, 8])
def test_a_change_that_no_input_caused_is_drawn_and_then_the_screen_rests(driver, seconds):
    for _ in range(2):
        driver.loop.frame()
        driver.wait(2)
    driver.draw_until_whole()
    driver.app.notices.tell("Something")
    driver.wait(0.1)
    assert driver.loop.needs_drawing
    driver.draw_until_whole()
    driver.wait(seconds)
    assert driver.loop.needs_drawing == (not driver.app.notices)
