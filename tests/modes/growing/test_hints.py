"""What a hint marks on the plot."""

from game.core.words.letters import EMPTY
from game.core.words.lines import Run
from game.modes.growing.plans import Plan


def test_each_letter_of_a_plan_takes_a_tile_of_its_own_if_there_is_one():
    plot = "s.e..e.s.e".replace(".", EMPTY)
    assert Plan("seed", Run(0, 1, 4)).letters_at_hand(plot) == (0, 2, 5)


def test_the_first_hint_marks_the_tiles_of_the_word_that_it_names(driver, mouse):
    screen = driver.start(next(game for game in driver.app.games if game.id == "growing"))
    mouse.choose("bulb", "Hint")
    hint = screen.hud.host.hint
    marked = [screen.session.state.plot[cell].upper() for cell in hint.cells]
    assert sorted(marked) == sorted(hint.text.split()[0])
