"""The garden, the card room and the study answer to play."""

from dataclasses import replace

import pygame

from game.catalog import GAMES
from game.core.jobs import finish
from game.core.words.letters import EMPTY
from game.engine.tween import Timeline
from game.modes.prolixity.rules import Redraw, Word, level_start
from game.modes.prolixity.screen.bookshelf import Bookshelf
from game.modes.prolixity.screen.hud import BOOKS


def colour_of(driver, x, y, w, h):
    driver.picture()
    driver.wait(1)
    corner, far = driver.pixel((x, y)), driver.pixel((x + w, y + h))
    area = (*corner, far[0] - corner[0], far[1] - corner[1])
    return pygame.transform.average_color(driver.picture(), area)[:3]


def change(driver, **fields):
    driver.session.state = replace(driver.session.state, **fields)


def word(text, points):
    return Word(text, (), points)


def test_each_level_is_another_hour_and_the_endless_game_goes_round(driver):
    driver.start(GAMES["growing"], number=5)
    skies = []
    for level in range(1, 7):
        change(driver, level=level)
        skies.append(colour_of(driver, 1050, 0, 200, 100))
    assert len({*skies}) == 5
    assert skies[5] == skies[0]
    assert sum(skies[4]) < sum(skies[3]) < sum(skies[2])


def test_vines_reach_the_top_of_the_frame_only_as_the_plot_fills(driver):
    driver.start(GAMES["growing"], number=5)
    red, green, _ = bare = colour_of(driver, 150, 24, 400, 6)
    change(driver, plot=("e" * 60).ljust(144, EMPTY))
    assert colour_of(driver, 150, 24, 400, 6) == bare
    change(driver, plot=("e" * 140).ljust(144, EMPTY))
    overgrown = colour_of(driver, 150, 24, 400, 6)
    assert overgrown[1] - overgrown[0] > green - red + 20


def test_the_card_room_warms_as_the_board_turns_red(driver):
    driver.start(GAMES["swap"], number=5)
    warmths = []
    for count in (0, 20, 40, 60):
        change(driver, red=type(driver.session.state.red)(range(count)))
        red, _, blue = colour_of(driver, 990, 250, 280, 250)
        warmths.append(red - blue)
    assert warmths == sorted({*warmths})


def test_a_continued_run_has_the_books_that_it_shelved(driver, mouse):
    screen = driver.start(GAMES["prolixity"])
    bare = colour_of(driver, *BOOKS.column(0, 30))
    while driver.session.state.level < 2:
        mouse.play(driver.bot_attempt())
        driver.wait(0.5)
    best = max(screen.host.words_played(), key=lambda each: each.points)
    assert screen.hud.bookshelf.titles == (best.word.upper(),)
    shelved = colour_of(driver, *BOOKS.column(0, 30))
    assert shelved != bare
    driver.restart()
    mouse.choose("Prolixity")
    driver.wait(1)
    assert driver.screen.hud.bookshelf.titles == (best.word.upper(),)


def test_books_follow_redraws_leaps_and_moves_made_while_catching_up():
    shelf = Bookshelf(Timeline(), BOOKS, str)
    job = shelf.catch_up([word("fair", 200), Redraw(cost=10), word("short", 55), word("best", 210)])
    shelf.note(word("leap", level_start(4)))
    finish(job)
    assert shelf.titles == ("best", "leap", "leap")


def test_fifty_books_stay_on_their_shelf(driver):
    shelf = driver.start(GAMES["prolixity"], number=5).hud.bookshelf
    end, beyond = BOOKS.column(-60, 40), BOOKS.moved(BOOKS.w + 2, 0).column(0, 20)
    bare, wall = colour_of(driver, *end), colour_of(driver, *beyond)
    shelf.note(word("wordsmiths", level_start(51)))
    assert len(shelf.titles) == 50
    assert colour_of(driver, *end) != bare
    assert colour_of(driver, *beyond) == wall
