from dataclasses import replace
from statistics import median
from unittest.mock import patch

import pygame
import pytest

from game.activities.run import flow
from game.activities.run.charms import CHARMS
from game.activities.run.keepers import KEEPERS
from game.activities.run.round import beats, callouts
from game.activities.run.state import HEARTS, Run
from game.activities.run.wording import figure
from game.catalog import GAMES
from game.core.player import preferences
from game.core.words.letters import IN_ENGLISH
from game.storage.codec import encode
from game.ui.widgets.widget import Target
from tests.scenes.test_pseudo_language import pseudo_language  # noqa: F401
from tests.support.inspection import misfits
from tests.support.run_rounds import continue_round, open_round, prepare

BUSY = ("choir", "anvil", "acorn", "parrot", "sunrise")  # these act on any first word
CUBES, RACK = GAMES["loggle"], GAMES["prolixity"]


def saved(driver):
    return next(driver.app.saves.unfinished(Run)).body


def play(hand, screen):
    hand.pick(prepare(hand, screen))


def test_the_preview_is_the_score_and_is_saved_before_the_show(driver, mouse, game):
    screen = open_round(driver, game, BUSY, stage=2, keeper="thief")
    while not screen.match.round.words:
        last = prepare(mouse, screen)
        promised, text = sum(tally.points for tally in screen.showing.preview), driver.text_shown()
        mouse.pick(last)
    assert f"ould score {figure(promised)}" in text
    assert saved(driver).round.score == promised > 0
    assert screen.show.beat and screen.showing.round.score == 0
    assert not driver.app.records.is_new_word(screen.match.round.words[0].word)

    state = screen.match.state
    screen = continue_round(driver)
    assert screen.match.state == state
    assert f"Score {figure(promised)} of" in driver.text_shown()


def test_a_kill_during_the_last_show_still_passes_the_round_once(driver, mouse):
    screen = open_round(driver, CUBES, BUSY, target=1)
    play(mouse, screen)
    assert screen.show.beat and saved(driver).round
    screen = continue_round(driver)
    assert "Passed!" in driver.text_shown()
    driver.wait(3)
    assert driver.screen is not screen
    assert (saved(driver).stage, len(saved(driver).outcomes), saved(driver).round) == (1, 1, None)


def test_each_charm_acts_in_turn_and_the_screen_then_rests(driver, mouse):
    screen = open_round(driver, RACK, BUSY)
    play(mouse, screen)
    slots = []
    while screen.show.beat:
        slots += [screen.show.step.slot] if screen.show.step else []
        driver.wait()
    assert [*dict.fromkeys(slots)] == [0, 1, 2, 3, 4]
    assert sum(beat.seconds for beat in beats.script(screen.show.tallies * 9)) < beats.LONGEST_SHOW + 0.01
    driver.wait(2)
    assert driver.app.stage.timeline.busy_until < driver.app.stage.timeline.now


def test_a_press_skips_the_show_and_still_does_its_work(driver, hand):
    screen = open_round(driver, RACK, BUSY)
    play(hand, screen)
    assert screen.show.beat
    rack = screen.board.controls.rack
    hand.pick(Target(rack, rack.cells[0]))
    assert not screen.show.beat and len(screen.showing.word_in_hand) == 1
    assert screen.showing.round.score == saved(driver).round.score > 0


def test_a_charm_and_the_twist_are_read_without_losing_the_word(driver, hand):
    screen = open_round(driver, CUBES, BUSY, stage=2, keeper="sandman")
    submit = prepare(hand, screen)
    word, widgets = screen.showing.word_in_hand, {each.id: each for each in driver.cursor_group.widgets}
    for id, note in (
        ("charm-0", "Asleep for this round"),
        ("charm-1", CHARMS["anvil"].text(IN_ENGLISH)),
        ("keeper", "In force now"),
    ):
        assert note not in driver.text_shown()
        hand.pick(Target(widgets[id], widgets[id].box))
        assert note in driver.text_shown()
    hand.pick(submit)
    assert [each.word for each in saved(driver).round.words] == [word]


def test_the_preview_says_why_a_keeper_would_void_a_word(driver, mouse):
    screen = open_round(driver, CUBES, stage=2, keeper="barber")
    prepare(mouse, screen)
    assert f"The Barber: {KEEPERS['barber'].text(IN_ENGLISH)}" in driver.text_shown()


def test_only_a_real_word_is_previewed_and_only_once(driver, keyboard):
    screen = open_round(driver, CUBES, BUSY)
    keyboard.type("syzyg")
    assert not screen.showing.preview
    with patch.object(screen.match, "preview", wraps=screen.match.preview) as preview:
        keyboard.type("y")
        driver.wait(1)
    assert screen.showing.preview and preview.call_count == 1


def test_a_listed_word_is_previewed_before_it_is_built(driver, keyboard):
    screen = open_round(driver, GAMES["growing"])
    keyboard.next_panel()
    assert [tally.word for tally in screen.showing.preview] == [screen.match.state.listed[0]]
    assert "Once it is built" in driver.text_shown()


def test_family_words_are_neither_previewed_nor_scored(driver, keyboard):
    screen = open_round(driver, RACK)
    screen.match.session.state = replace(screen.match.state, rack="shitaeiono")
    screen.match.keep(
        replace(screen.match.run, round=replace(screen.match.round, board=encode(screen.match.state)))
    )
    screen = continue_round(driver)
    driver.app.change(preferences.FAMILY, True)
    keyboard.type("shit")
    assert screen.showing.word_in_hand == "shit" and not screen.showing.preview
    keyboard.submit()
    assert not saved(driver).round.words


def test_reduced_motion_lists_the_steps_at_once(driver, mouse):
    driver.app.change(preferences.REDUCED_MOTION, True)
    screen = open_round(driver, CUBES, ("anvil",))
    play(mouse, screen)
    assert not screen.show.beat
    [step] = screen.show.tallies[0].steps
    assert f"Anvil {beats.label_of(step)}" in driver.text_shown()


def test_giving_up_is_confirmed_and_costs_a_heart(driver, hand):
    open_round(driver, CUBES)
    hand.choose("Pause", "Give up this round", "Cancel")
    assert saved(driver).hearts == HEARTS
    hand.choose("Give up this round", "Give up")
    assert (saved(driver).hearts, saved(driver).round) == (HEARTS - 1, None)
    assert "You lose a heart" in driver.text_shown()


def test_the_cursor_leaves_a_button_that_goes_with_the_round(driver):
    screen = open_round(driver, CUBES)
    controls = screen.board.controls
    controls.focus = driver.widget("Submit")
    screen._end()
    driver.wait(1)
    assert controls.focus in controls.widgets and "submit" not in [each.id for each in controls.widgets]


def test_redrawing_takes_moves_until_the_round_is_missed(driver, mouse):
    screen = open_round(driver, RACK)
    for _ in range(screen.match.round.moves_left):
        rack = screen.match.state.rack
        mouse.choose("Redraw (costs 1 word)")
        driver.wait(0.4)
        mouse.choose("Redraw (costs 1 word)")
        assert screen.match.state.rack != rack
    assert "Not enough" in driver.text_shown() and saved(driver).hearts == HEARTS - 1


def test_a_trigger_rethrows_the_cube_under_the_cursor_which_stays_there(driver, pad):
    def pull():
        for position in (1, 0):
            pad.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, position or -1)
        driver.wait(0.4)

    screen = open_round(driver, CUBES)
    pad.reach(screen.board.controls.board.target(6))
    before = screen.match.state.faces
    pull()
    pad.step(1, 0)  # which withdraws the question
    pull()
    assert screen.match.state.faces == before
    pull()
    assert [cell for cell, face in enumerate(screen.match.state.faces) if face != before[cell]] == [7]
    assert screen.board.controls.board.cursor == 7


def test_back_returns_to_the_board_and_keeps_the_word(driver, pad):
    screen = open_round(driver, CUBES, BUSY)
    controls = screen.board.controls
    pad.pick(controls.board.target(0))
    for widget in [each for each in controls.widgets if each.id in ("charm-1", "keeper", "tool", "pause")]:
        pad.reach(Target(widget, widget.box))
        pad.back()
        assert controls.focus is controls.board and controls.word_in_hand


@pytest.mark.parametrize(("keeper", "values"), [("leveller", [1, 1]), ("mime", [0, 10])])
def test_tiles_show_their_worth_under_the_twist(driver, keeper, values):
    screen = open_round(driver, RACK, stage=2, keeper=keeper, gilded="e")
    assert [*map(screen.board.hooks.value_of, "ex")] == values


def test_a_keeper_enters_and_then_makes_way(driver):
    flow.carry_on(open_round(driver, RACK, stage=2, keeper="thief").campaign)
    driver.wait(1)
    assert f"Keeper of floor 1 The Thief {KEEPERS['thief'].text(IN_ENGLISH)}" in driver.text_shown()
    driver.wait(3)
    assert driver.screen.board.controls.is_on_top


def test_a_keeper_is_seen_to_be_beaten(driver, mouse):
    screen = open_round(driver, RACK, target=1, stage=2, keeper="thief")
    play(mouse, screen)
    screen.show.skip()
    driver.wait(1)
    assert "The Thief is beaten!" in driver.text_shown()


def test_without_a_gpu_neither_the_shake_nor_a_keepers_fall_keeps_repainting_the_window(driver, mouse):
    screen = open_round(driver, RACK, target=1, stage=2, keeper="thief")
    driver.draw_until_whole()
    play(mouse, screen)
    screen.effects.draw = lambda canvas: None  # scattered confetti may be painted as one patch
    painter, shares, in_the_shake = driver.display.painter, [], []
    while not screen.verdict or screen.verdict.timer.progress < 0.3:
        driver.picture()
        painter._unshown.clear()
        driver.wait(0.05)
        whole = driver.picture().get_rect()
        shares.append(max((area.w * area.h / whole.w / whole.h for area in painter._unshown), default=0))
        in_the_shake += shares[-1:] if abs(screen.show.tremor) > 1 else []
    assert 1 <= shares.count(1) <= 3 and median(in_the_shake) < 0.7  # a fade would take six


def test_winnings_are_counted_only_at_the_counter(driver, mouse):
    screen = open_round(driver, RACK, target=1, tickets=73)
    play(mouse, screen)
    screen.show.skip()
    driver.wait(1)
    assert screen.campaign.run.tickets > 73 and "73" in driver.text_shown().split()


def test_praise_for_several_words_gives_their_total(driver, mouse):
    screen = open_round(driver, RACK, target=10**6)
    play(mouse, screen)
    (tally,) = screen.show.tallies
    screen.show.start([tally, tally], target=2 * tally.points)
    screen.show.skip()
    assert f"2 words scored {2 * tally.points}" in driver.text_shown()
    assert "of the target" in driver.text_shown() or "× the target" in driver.text_shown()


def test_praise_comes_with_its_measure():
    assert [beats.measure(points, 200) for points in (90, 500)] == ["45% of the target", "2.5× the target"]


def test_callouts_come_as_they_matter_and_only_once(driver, mouse):
    screen = open_round(driver, CUBES, ("choir",))
    assert screen.callouts.current is callouts.TARGET
    last = prepare(mouse, screen)
    assert screen.callouts.current is callouts.SUM
    mouse.pick(last)
    driver.wait(4)
    assert screen.callouts.current is callouts.CHARM
    assert continue_round(driver).callouts.current is None


def test_vast_scores_fit_in_larger_text(driver, mouse):
    driver.app.change(preferences.LARGE_TEXT, True)
    screen = open_round(driver, RACK, BUSY, target=10**400, stage=2, keeper="mime")
    run = screen.match.run
    screen.match.keep(replace(run, charms=tuple(replace(held, charge=10**7) for held in run.charms)))
    play(mouse, screen)
    driver.wait(5)
    assert screen.match.round.score > 10**12
    assert figure(screen.match.round.score) in driver.text_shown()
    assert not misfits(driver)


def test_a_longer_language_has_room(driver, mouse, pseudo_language):  # noqa: F811
    screen = open_round(driver, RACK, BUSY, target=1, stage=2, keeper="collector")
    found = misfits(driver)
    submit = prepare(mouse, screen)
    found |= misfits(driver)
    for widget in driver.cursor_group.widgets[-6:]:
        mouse.move(widget.box.centre)
        found |= misfits(driver)
    mouse.pick(submit)
    screen.show.skip()
    assert not found | misfits(driver)
