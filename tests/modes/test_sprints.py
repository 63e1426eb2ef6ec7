"""Each game's sprint, and its board in a host that does nothing else."""

from dataclasses import replace
from itertools import combinations
from random import Random
from unittest.mock import patch

import pytest

from game.arcade.play.match import rehearsal
from game.arcade.play.seats import Seat
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.parts.rivals import BEAR
from game.core.rules import Refusal
from game.engine.drawing.pictures import Collage, Text
from game.engine.geometry import Box
from game.modes.growing.rules import Skip
from game.modes.swap.rules import Play
from game.scenes.board.sprint_board import GILT, SLIP_SECONDS, SprintHooks
from game.scenes.play.match_screen import context_for
from game.scenes.shell.screen import ArcadeScreen
from game.storage.codec import decode, encode
from game.ui.effects import Effects
from lexicon.language import language
from tests.support.inspection import misfits

BOX = Box(324, 150, 932, 516)
NUMBER = 12
RAISED = language("en").rack_values | {"e": 37}


class BareHost(ArcadeScreen):
    def __init__(self, app, game, state):
        super().__init__(app)
        self.game, self.scenery = game, app.cabinet(game).scenery
        self.played, self.tool_cells, self.is_tool_free = [], [], False
        self._lay_out(state)

    def _lay_out(self, state):
        self.match = rehearsal(self.game, state, [Seat()])
        self.match.listeners.append(lambda seat, played: self.played.append(played))
        hooks = SprintHooks(
            RAISED.__getitem__,
            lambda: "Tool",
            self._use_tool,
            lambda: self.is_tool_free,
            language=language("en"),
        )
        self.board = (
            self.app.cabinet(self.game).screens().sprint_board(context_for(self.app, self.match), BOX, hooks)
        )
        self.board.view.resume()

    def _use_tool(self, cell):
        self.tool_cells.append(cell)
        self._lay_out(self.game.sprint.after_tool(self.match.state, cell))

    @property
    def cursor_group(self):
        return self.board.controls

    def on_action(self, action):
        self.board.handle(action)

    def update(self):
        self.board.update()

    def prompts(self):
        return self.board.prompts()

    def draw_content(self, canvas):
        self.board.draw(canvas)


def host_of(driver, game, **changes):
    game = GAMES[game] if isinstance(game, str) else game
    driver.app.stage.stack.push(
        BareHost(driver.app, game, replace(game.sprint.deal(NUMBER, language("en")), **changes))
    )
    driver.wait(1.5)
    return driver.screen


def ideas_for(match):
    look = match.session.game.sprint.ideas(BEAR, match.lexicon, Random(1))
    return lambda: sorted(finish(look(match.state)), key=lambda idea: idea.moves)


def parts_drawn(driver):
    def parts(picture):
        yield picture
        for part, _, _ in picture.parts if isinstance(picture, Collage) else ():
            yield from parts(part)

    with patch.object(driver.loop.canvas, "draw") as draw:
        driver.screen.board.draw(driver.loop.canvas)
    return [part for call in draw.call_args_list for part in parts(call.args[0])]


def test_ideas_are_legal_and_finds_are_the_words_scored(game):
    sprint, seat, moves = game.sprint, Seat(), []
    match = rehearsal(game, sprint.deal(NUMBER, language("en")), [seat])
    match.listeners.append(lambda seat, played: moves.append(played))
    ideas = ideas_for(match)
    for _ in range(sprint.moves):
        best, *others = ideas()
        for idea in others:
            assert not isinstance(game.rules.judge(match.state, idea.attempt, match.lexicon), Refusal)
        assert match.attempt(seat, best.attempt) is None
        finds = sprint.finds(moves[-1])
        assert [find.word for find in finds] == [*moves[-1].words]
        assert best.moves > 1 or all(find in finds for find in best.finds)
        assert sprint.takes_a_move(moves[-1])
        assert decode(game.rules.state_type, encode(match.state)) == match.state
    assert match.words[seat]


@pytest.mark.parametrize("name", ["bloggle", "loggle"])
def test_a_rethrow_changes_one_cube(name):
    sprint = GAMES[name].sprint
    state = sprint.deal(NUMBER, language("en"))
    for cell in range(len(state.faces)):
        after = sprint.after_tool(state, cell).faces
        assert [cube for cube, face in enumerate(after) if face != state.faces[cube]] == [cell]


def test_each_device_scores_a_word_that_was_previewed(driver, hand, game):
    host = host_of(driver, game)
    board, ideas, previews = host.board, ideas_for(host.match), []
    assert board.pending_attempt is None
    with patch.object(Effects, "points") as points, patch.object(Effects, "sparks") as sparks:
        while not (host.played and host.played[-1].words):
            attempt, before = ideas()[0].attempt, len(host.played)
            *first, last = board.targets_for(attempt)
            for target in first:
                hand.pick(target)
            hand.reach(last) if hasattr(hand, "reach") else hand.move(last.box.centre)
            previews.append(board.pending_attempt == attempt or attempt == Skip())
            hand.pick(last)
            assert len(host.played) == before + 1
    assert all(previews) and board.pending_attempt is None
    assert sparks.called and not points.called


def test_a_board_keeps_to_its_box_and_shows_the_hosts_values(driver, game):
    board = host_of(driver, game).board
    boxes = [board.show_box, *(widget.box for widget in board.controls.widgets)]
    assert board.show_box.w >= 380 and board.show_box.h >= 250
    assert all(BOX.union(box) == pytest.approx(BOX) for box in boxes)
    for one, other in combinations(boxes, 2):
        assert one.union(other).w >= one.w + other.w or one.union(other).h >= one.h + other.h
    parts, letters = parts_drawn(driver), game.rules.letters(board.controls.state)
    gilded = sum(GILT.bottom in str(part) for part in parts if not isinstance(part, Collage))
    assert gilded == sum(isinstance(part, Text) and part.string == "37" for part in parts)
    assert gilded == letters.count("e") > 0
    assert not misfits(driver)


@pytest.mark.parametrize("name", ["bloggle", "prolixity"])
def test_a_tool_that_takes_a_move_waits_for_a_second_press(driver, hand, name):
    host = host_of(driver, name)
    controls, tool, before = host.board.controls, host.board.tool_button.target, host.match.state
    if name == "bloggle":
        hand.pick(tool)
        assert controls.message == "Pick the cube to rethrow first"
        hand.pick(controls.board.target(5))
    hand.pick(tool)
    hand.pick(tool)
    assert not host.tool_cells and "Press again" in controls.message
    driver.wait(SLIP_SECONDS)
    hand.pick(tool)
    assert host.tool_cells == [5 if name == "bloggle" else 0] and not host.played
    assert host.game.rules.letters(host.match.state) != host.game.rules.letters(before)


def test_leaving_the_tool_withdraws_its_question_and_a_free_one_asks_none(driver, mouse):
    host = host_of(driver, "prolixity")
    mouse.choose("Tool")
    mouse.move(host.board.show_box.centre)
    driver.wait(1)
    mouse.choose("Tool")
    assert not host.tool_cells
    mouse.move(host.board.show_box.centre)
    host.is_tool_free = True
    mouse.choose("Tool")
    assert host.tool_cells


def test_a_rack_shows_no_sum_or_level_and_shuffles_for_nothing(driver, keyboard):
    host = host_of(driver, "prolixity", total=249)
    keyboard.choose("Shuffle")
    assert not host.game.sprint.takes_a_move(host.played[0])
    keyboard.type(ideas_for(host.match)()[0].finds[0].word)
    assert "×" not in driver.text_shown()
    keyboard.submit()
    driver.wait(0.3)
    assert host.match.state.level > 1 and "Level" not in driver.text_shown()


def test_typed_letters_that_no_chain_reaches_are_not_previewed(driver, keyboard):
    host = host_of(driver, "loggle", faces="stnaperloigdmchu")
    keyboard.type("pet")
    assert host.board.pending_attempt == (4, 5, 1)
    keyboard.type("z")
    assert host.board.pending_attempt is None


def test_a_listed_word_is_weighed_and_only_the_button_skips(driver, hand):
    host = host_of(driver, "growing")
    board, words = host.board, host.match.state.listed
    assert board.aimed_word == ""
    hand.pick(board.targets.target(7))
    assert board.aimed_word == words[7]
    last = board.targets.target(11)
    hand.reach(last) if hasattr(hand, "reach") else hand.move(last.box.centre)
    assert board.aimed_word == words[11]
    hand.pick(*board.targets_for(Skip()))
    assert [played.move for played in host.played] == [Skip()]


@pytest.mark.parametrize("name", ["growing", "swap"])
def test_submit_with_an_empty_hand_costs_no_move(driver, keyboard, name):
    host = host_of(driver, name)
    keyboard.submit()
    assert not host.played


def test_submit_makes_the_swap_on_show_and_the_button_marks(driver, keyboard):
    host = host_of(driver, "swap")
    keyboard.confirm()
    keyboard.step(1, 0)
    keyboard.submit()
    for target in host.board.targets_for(Play((22, 22))):
        keyboard.pick(target)
    assert [played.move.pair for played in host.played] == [(0, 1), (22, 22)]


def test_a_tile_dragged_from_the_rack_to_the_sums_is_played(driver, mouse):
    board = host_of(driver, "prolixity").board
    mouse.drag(board.controls.rack.cells[3].centre, board.show_box.centre)
    assert board.pending_attempt.slots == (3,)
