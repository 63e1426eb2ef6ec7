"""From the menu to the ending, through real devices."""

from contextlib import closing
from dataclasses import replace

from game.activities.run import history
from game.activities.run.counter_screen.screen import CounterScreen
from game.activities.run.front.ending import Ending
from game.activities.run.front.lesson import NewGameCard
from game.activities.run.progress import progress_of
from game.activities.run.round.ceremony import Entrance
from game.activities.run.round.screen import RoundScreen
from game.activities.run.state import ROUNDS, Offer
from game.scenes.play.lesson import Lesson
from game.selftest.run import bot_moves
from game.ui.widgets.widget import Target
from tests.support.driver import Driver
from tests.support.hands import Mouse


def pick(hand, *ids):
    for id in ids:
        [widget] = (each for each in hand.driver.cursor_group.widgets if each.id == id)
        hand.pick(Target(widget, widget.box))
        hand.driver.wait()


def wait_until(driver, condition):
    for _ in range(60):
        if condition():
            return
        driver.wait(0.5)
    raise AssertionError(f"still on {type(driver.screen).__name__}")


def test_each_device_alone_wins_a_whole_run(driver, hand, monkeypatch):
    def easy_offers(run, games):
        """Each game in turn, without the rival's search for a target."""
        yield
        offer = Offer(games[run.stage % len(games)].id, 5 + len(run.outcomes), 1, 4)
        return replace(run, offers=(offer, offer))

    monkeypatch.setattr("game.activities.run.counter_screen.screen.with_offers", easy_offers)
    pick(hand, "run", "start")
    campaign = driver.screen.campaign
    campaign.keep(replace(campaign.run, tickets=20))
    pick(hand, "ware-3")
    assert campaign.run.gilded
    while not isinstance(driver.screen, Ending):
        wait_until(driver, lambda: not driver.screen.payout)
        pick(hand, f"offer-{campaign.run.stage % 2}")
        assert isinstance(driver.screen, Entrance) == campaign.run.faces_keeper
        if campaign.run.faces_keeper:
            hand.back()
        driver.wait(1)
        screen = driver.screen
        for targets in bot_moves(screen):
            before = campaign.run
            for target in targets:
                hand.pick(target)
            assert campaign.run != before
            driver.wait(0.5)
        wait_until(driver, lambda screen=screen: driver.screen is not screen)
    run = campaign.run
    assert run.stage == ROUNDS and {each.game for each in run.outcomes} == {
        game.id for game in driver.app.games
    }
    assert "Wood is now open" in driver.text_shown() and driver.screen.place == 1
    driver.wait(1)
    pick(hand, "play-on")
    assert isinstance(driver.screen, CounterScreen) and driver.screen.run.is_endless
    driver.restart()
    assert [save.body.total for save in history.top_ten(driver.app)] == [run.total]
    assert progress_of(driver.app).is_open(1) and len(progress_of(driver.app).keepers) >= 4


def test_a_new_game_has_one_card_which_offers_its_lesson(folder):
    with closing(Driver(folder, skips_lessons=False)) as driver:
        mouse = Mouse(driver)
        pick(mouse, "run", "start", "offer-0")
        assert isinstance(driver.screen, NewGameCard)
        pick(mouse, "play")
        assert driver.app.roster.needs_lesson(driver.screen.match.session.game)
        driver.restart()
        pick(mouse, "run")
        screen = driver.screen
        assert isinstance(screen, RoundScreen)
        pick(mouse, "pause", "help", "lesson")
        assert isinstance(driver.screen, Lesson)
        mouse.click(driver.screen.widgets[0].box.centre)
        driver.wait()
        pick(mouse, "resume")
        assert driver.screen is screen
