"""The front screen, the tables and the collection."""

from dataclasses import replace

import pytest

from game.activities.run import history
from game.activities.run.activity import ACTIVITY
from game.activities.run.campaign import Campaign
from game.activities.run.charms import CHARMS
from game.activities.run.front.ending import Ending
from game.activities.run.front.screen import Front
from game.activities.run.front.top_ten import TopTen
from game.activities.run.keepers import KEEPERS
from game.activities.run.progress import is_first_time, progress_of
from game.activities.run.rules import new_run
from game.activities.run.state import ROUNDS, Held
from game.storage.tables.saves import Save
from tests.activities.run.test_whole_runs import pick

WEEK = 7 * 86400


@pytest.fixture
def app(driver):
    is_first_time(driver.app, "welcome")
    return driver.app


def keep(app, player=None, **fields):
    run = replace(new_run(1), **fields)
    save = Save(run, player or app.roster.player)
    Campaign(app, save).keep(run)
    return save


def leave(driver):
    driver.app.to_menu()
    driver.wait()


def open_front(hand):
    hand.driver.screen.resume()  # so that the menu sees what the test has saved
    hand.open_options("The Run")


def totals(saves):
    return [save.body.total for save in saves]


def test_a_difficulty_is_locked_until_the_one_before_is_won(driver, app, mouse):
    pick(mouse, "run", "new-1")
    assert isinstance(driver.screen, Front) and "Win on Paper" in driver.text_shown()
    keep(app, stage=ROUNDS)
    pick(mouse, "back", "run", "new-2")
    assert isinstance(driver.screen, Front)
    pick(mouse, "new-1")
    assert driver.screen.run.difficulty == 1


def test_replacing_a_run_asks_first_and_only_a_won_one_still_ranks(driver, app, mouse):
    keep(app, stage=4, total=50, charms=(Held("twins"),))
    assert ACTIVITY.status(app) == "Floor 2 · 1 charm"
    open_front(mouse)
    pick(mouse, "new-0", "cancel")
    assert history.to_continue(app).body.total == 50
    pick(mouse, "new-0", "confirm")
    assert history.to_continue(app).body.total == 0 and history.top_ten(app) == []
    campaign = driver.screen.campaign
    campaign.keep(replace(campaign.run, stage=ROUNDS + 1, is_endless=True, total=10**400))
    leave(driver)
    open_front(mouse)
    pick(mouse, "new-0", "confirm")
    assert totals(history.top_ten(app)) == [10**400] and history.to_continue(app).body.stage == 0


def test_a_win_can_still_be_played_on_after_a_kill(driver, app, mouse):
    keep(app, stage=ROUNDS, total=9)
    driver.restart()
    pick(mouse, "run", "continue")
    pick(mouse, "again")
    assert isinstance(driver.screen, Ending), "a press this soon is a slip"
    driver.wait(1)
    pick(mouse, "again")
    assert driver.screen.run.difficulty == 1


def test_the_top_ten_is_by_total_with_the_weekly_apart(app):
    for total in range(1, 13):
        keep(app, hearts=0, total=total)
    keep(app, hearts=0, total=99, week="2020-W01")
    keep(app, total=98)
    endless = keep(app, "Ann", stage=ROUNDS, is_endless=True, total=11)
    assert totals(history.top_ten(app)) == [12, 11, 11, 10, 9, 8, 7, 6, 5, 4]
    assert history.place_of(app, endless) == 3


def test_the_top_ten_shows_only_its_taken_places_and_invites_while_there_is_room(driver, app):
    shown = []
    for runs in (0, 2, 8):
        for total in range(runs):
            keep(app, hearts=0, total=100 + total)
        driver.screen.open(TopTen(app))
        driver.wait(0.5)
        shown.append(driver.text_shown())
    empty, begun, full = shown
    assert "No runs yet" in empty and "TOTAL" not in empty
    assert "Room for more" in begun and "2" in begun.split() and "3" not in begun.split()
    assert "Room for more" not in full and "10" in full.split()


def test_the_weekly_run_is_kept_beside_the_other_and_its_first_attempt_ranks(driver, app, mouse):
    now = 1_800_000_000
    app.dealer.now = lambda: now
    keep(app, total=5)
    seeds = []
    for total in (10, 500):
        open_front(mouse)
        pick(mouse, "weekly")
        if not seeds:
            assert "is the one that ranks" in driver.text_shown()
            pick(mouse, "confirm")
        assert "Weekly run · Floor 1" in driver.text_shown()
        campaign = driver.screen.campaign
        seeds.append(campaign.run.seed)
        campaign.keep(replace(campaign.run, hearts=0, total=total))
        leave(driver)
    keep(app, "Ann", week=history.this_week(app), total=20)
    assert totals(history.weekly_table(app, history.this_week(app))) == [20, 10]
    assert history.place_of(app, campaign.save) is None and history.to_continue(app).body.total == 5
    open_front(mouse)
    pick(mouse, "weekly")
    leave(driver)
    now += WEEK
    open_front(mouse)
    pick(mouse, "weekly", "confirm", "confirm")
    assert seeds[0] == seeds[1] != driver.screen.run.seed
    assert totals(history.weekly_table(app, history.this_week(app))) == [0]


def test_any_device_reads_what_has_been_met_and_nothing_else(driver, app, hand):
    *_, unmet, met = CHARMS.values()
    keeper = [*KEEPERS.values()][-1]
    keep(app, charms=(Held(met.id),), wares=(), keeper=keeper.id)
    open_front(hand)
    pick(hand, "collection")
    for charm in (unmet, met):
        shelves = driver.screen.shelves
        hand.pick(shelves.target(shelves.ids.index(charm.id)))
        assert (charm.name in driver.text_shown()) == (charm is met)
    hand.choose(f"Keepers 1/{len(KEEPERS)}")
    hand.pick(driver.screen.shelves.target(len(KEEPERS) - 1))
    assert keeper.text(app.language) in driver.text_shown()


def test_progress_is_each_players_own_and_merging_joins_it(app):
    app.roster.change_player("Ann")
    keep(app, stage=ROUNDS, difficulty=2, charms=(Held("twins"),))
    assert is_first_time(app, "topic") and not is_first_time(app, "topic")
    app.roster.change_player("Bo")
    assert not progress_of(app).is_open(1)
    keep(app, charms=(Held("bookends"),), wares=())
    app.roster.merge("Ann", "Bo")
    progress = progress_of(app)
    assert (progress.hardest_won, progress.charms) == (2, ("bookends", "twins"))
    assert not is_first_time(app, "topic")
