"""The prize counter, as each device works it."""

from dataclasses import replace

import pytest

from game.activities.run import counter
from game.activities.run.campaign import Campaign
from game.activities.run.charms import CHARMS
from game.activities.run.counter_screen.fit import Fit, fit_of
from game.activities.run.counter_screen.screen import CounterScreen
from game.activities.run.counter_screen.shopkeeper import LESSONS, SMALL_TALK
from game.activities.run.keepers import KEEPERS
from game.activities.run.offers import with_offers
from game.activities.run.rules import begin_round, end_round, new_run
from game.activities.run.state import HEARTS, Held, Offer, Run, Ware
from game.catalog import GAMES
from game.core.jobs import finish
from game.i18n import tr
from game.storage.tables.saves import Save
from game.ui.widgets.widget import Target
from tests.scenes.test_pseudo_language import pseudo_language  # noqa: F401 - a fixture
from tests.support.hands import Mouse
from tests.support.inspection import misfits

OFFERS = (Offer("loggle", 1, 100, 4), Offer("growing", 1, 200, 7, is_harder=True))
SPRINT = GAMES["loggle"].sprint
FIVE = tuple(map(Held, ("acorn", "bishop", "ruby", "parrot", "crown")))


def a_run(**changes):
    return counter.stocked(replace(new_run(1), **{"tickets": 50, "offers": OFFERS} | changes))


def after_a_round(score, **changes):
    run = begin_round(a_run(**changes), OFFERS[0], SPRINT)
    return end_round(replace(run, round=replace(run.round, score=score)), SPRINT)


def saved(driver):
    return next(driver.app.saves.unfinished(Run))


def visit(driver, run=None, play=lambda: None):
    """Without a run, it goes back to the saved one."""
    campaign = Campaign(driver.app, Save(run, driver.app.roster.player) if run else saved(driver))
    campaign.keep(campaign.run)
    driver.app.show_over_menu(screen := CounterScreen(campaign, play))
    driver.app.stage.stack.commit()
    return screen


def target(driver, id):
    widget = next(widget for widget in driver.screen.widgets if widget.id == id)
    return Target(widget, widget.box)


def pick(hand, *ids):
    for id in ids:
        hand.pick(target(hand.driver, id))


def test_each_device_buys_reorders_sells_restocks_and_plays_and_each_step_is_saved(driver, hand):
    run, played = a_run(charms=FIVE[:2]), []
    visit(driver, run, lambda: played.append(saved(driver).body.round.offer))
    pick(hand, "ware-1", "ware-3")
    run = counter.buy(counter.buy(run, 1), 3)
    assert saved(driver).body == run

    if isinstance(hand, Mouse):
        hand.drag(*(target(driver, f"charm-{slot}").box.centre for slot in (0, 1, 4)))
    else:
        pick(hand, "charm-0")
        for _ in range(4):
            hand.step(1, 0)
        hand.confirm()
    run = counter.move_charm(run, 0, 2)
    assert saved(driver).body == run

    pick(hand, "sell-2", "cancel")
    assert saved(driver).body == run
    pick(hand, "sell-2", "confirm", "restock")
    assert saved(driver).body == counter.restock(counter.sell(run, 2))

    hand.pause()
    pick(hand, "resume", "offer-1")
    assert played == [OFFERS[1]]


def test_a_full_row_leads_to_a_trade_which_is_all_or_nothing(driver, hand):
    screen = visit(driver, run := a_run(charms=FIVE))
    pick(hand, "ware-0", "confirm", "trade-1", "trade-1", "cancel")
    assert saved(driver).body == run
    pick(hand, "ware-0", "trade-1", "trade-3", "confirm")
    assert saved(driver).body == counter.buy(counter.sell(run, 3), 0)
    assert driver.screen is screen


def test_pressing_again_and_again_sells_nothing(driver, keyboard):
    visit(driver, run := a_run(charms=FIVE))
    pick(keyboard, "sell-0")
    for _ in range(5):
        keyboard.submit()
    assert saved(driver).body == run


def test_once_the_wares_are_out_the_screen_rests(driver, keyboard):
    visit(driver, a_run(charms=FIVE))
    pick(keyboard, "charm-1")
    for _ in range(2):
        driver.picture()
        driver.wait(1)
    driver.picture()
    driver.wait(1)
    assert not driver.loop.needs_drawing


def test_the_cursor_opens_on_a_ware_and_a_late_skip_buys_nothing(driver, pad):
    screen = visit(driver, run := after_a_round(100, charms=FIVE[:2]))
    screen.jobs.start("offers", iter(()))
    pad.confirm()
    pad.confirm()
    assert screen.focus.id == "ware-0" and screen.run.tickets == run.tickets
    pad.next_panel()
    assert screen.focus.id == "offer-0"
    pad.step(-1, 0)
    assert screen.focus.id == "charm-1"


def test_offers_lead_with_their_targets(driver):
    offers = (replace(OFFERS[0], target=900, plain=360), replace(OFFERS[1], target=340, plain=100))
    visit(driver, replace(a_run(offers=offers, tickets=0), wares=(Ware("boomerang", 5),) * 4))
    driver.wait(1)
    for text in (
        "Target 900",
        "Target 340",
        f"{-(-900 // SPRINT.moves)} each",
        "For Loggle",
    ):
        assert text in driver.text_shown()
    assert not target(driver, "restock").widget.is_enabled
    driver.screen.focus = target(driver, "offer-0").widget
    assert "2.5×" in driver.text_shown()


def test_a_refusal_says_why(driver, mouse):
    run = replace(a_run(tickets=3), wares=(Ware("acorn", 5), Ware("ruby", 3), Ware("crown", 5), Ware("e", 3)))
    visit(driver, run)
    pick(mouse, "ware-0")
    assert "You need 2 more tickets" in driver.text_shown()
    pick(mouse, "ware-1", "ware-1")
    assert "That is sold" in driver.text_shown()


def test_quitting_changes_neither_the_wares_nor_the_offers(driver, mouse):
    run = after_a_round(100)
    screen = visit(driver, run)
    screen.work()
    driver.restart()  # while the offers are being dealt
    screen = visit(driver)
    screen.campaign.keep(counter.buy(screen.run, 0))  # and a purchase before they are ready
    driver.wait()
    mouse.click((5, 5))
    pick(mouse, "restock")
    offers = finish(with_offers(run, driver.app.games)).offers
    driver.restart()
    screen = visit(driver)
    assert screen.run == replace(counter.restock(counter.buy(run, 0)), offers=offers)
    assert not screen.payout


def test_a_round_is_paid_a_line_at_a_time_and_then_makes_way(driver, monkeypatch):
    screen, heard = visit(driver, after_a_round(100)), []
    monkeypatch.setattr(driver.app.stage.audio, "play", heard.append)
    driver.wait(0.4)
    assert "Round passed" in driver.text_shown() and "Left over" not in driver.text_shown()
    driver.wait(2)
    assert not screen.payout and len(heard) == len(screen.run.outcomes[-1].payments)


@pytest.mark.parametrize(
    ("charms", "hearts", "said"),
    [((), HEARTS - 1, "You lose a heart"), ((Held("lifebelt"),), HEARTS, "is spent")],
)
def test_a_miss_shows_what_it_cost_and_a_click_only_skips_it(driver, mouse, charms, hearts, said):
    screen = visit(driver, run := after_a_round(0, charms=charms))
    screen.jobs.start("offers", iter(()))  # they are not needed here, and are slow to deal
    driver.wait(0.4)
    assert said in driver.text_shown()
    mouse.click((640, 200))
    assert not screen.payout
    assert (screen.run.hearts, screen.run.charms, screen.run.tickets) == (hearts, (), run.tickets)


def test_each_lesson_is_given_once_and_order_when_it_first_matters(driver, mouse):
    shopkeeper, heard = visit(driver, a_run(charms=FIVE[:1])).shopkeeper, []
    while shopkeeper.is_teaching:
        heard.append(shopkeeper.line)
        pick(mouse, "shopkeeper")
    assert heard == [LESSONS[topic] for topic in ("tickets", "scoring", "offers")]
    pick(mouse, "ware-0")
    assert shopkeeper.line == LESSONS["order"]
    driver.restart()
    assert not visit(driver).shopkeeper.is_teaching


def test_a_charm_for_one_game_suits_it_and_lies_idle_in_the_others():
    def games(charm, fit):
        return {id for id, game in GAMES.items() if fit_of(charm, game.sprint) is fit}

    assert games("boomerang", Fit.SUITS) == {"loggle"}
    assert games("bishop", Fit.IDLE) == {*GAMES} - {"loggle", "bloggle"}
    assert games("clean-sweep", Fit.SUITS) == games("lucky-dip", Fit.SUITS) == {"prolixity"}
    assert games("acorn", None) == {*GAMES}


@pytest.mark.usefixtures("pseudo_language")
def test_every_charm_keeper_and_line_fits_in_a_longer_language(driver):
    offers = tuple(replace(offer, target=9_999_999, plain=999) for offer in OFFERS)
    run = a_run(charms=FIVE, offers=offers, total=9_999_999, tickets=999, gilded="aeiolnrstd")
    screen, ids, lines = visit(driver, run), [*CHARMS] * 2, [*LESSONS.values(), *SMALL_TALK]
    driver.wait(0.5)
    faults = set()
    for page in range(len(CHARMS) // 3 + 1):
        wares = (*(Ware(id, 5) for id in ids[page * 3 : page * 3 + 3]), Ware("e", 3))
        keeper = [*KEEPERS][page % len(KEEPERS)]
        screen.campaign.save.body = replace(run, wares=wares, keeper=keeper, stage=page)
        screen.shopkeeper.say(tr(lines[page % len(lines)]))
        faults |= misfits(driver)
    assert not faults
