"""The counter's rules."""

from dataclasses import replace

from game.activities.run import counter
from game.activities.run.charms import CHARMS
from game.activities.run.difficulties import DIFFICULTIES
from game.activities.run.rules import new_run
from game.activities.run.state import CHARM_SLOTS, Held

RICH = replace(new_run(1), tickets=100)
FULL = counter.stocked(replace(RICH, charms=tuple(Held(id, 3) for id in [*CHARMS][:CHARM_SLOTS])))


def ids(things):
    return [thing.id for thing in things]


def test_the_seed_decides_three_charms_and_a_letter():
    assert [ware.is_letter for ware in RICH.wares] == [False, False, False, True]
    assert new_run(1).wares == RICH.wares != new_run(2).wares


def test_a_ware_is_sold_once_and_for_no_less_than_its_price():
    price = counter.price_of(RICH.wares[1], RICH)
    assert counter.buy(replace(RICH, tickets=price - 1), 1) is counter.TOO_DEAR
    after = counter.buy(replace(RICH, tickets=price), 1)
    assert (after.tickets, ids(after.charms)) == (0, [RICH.wares[1].id])
    assert counter.buy(replace(after, tickets=100), 1) is counter.SOLD


def test_a_full_row_has_room_for_a_letter_but_not_for_a_charm():
    assert counter.buy(FULL, 0) is counter.NO_ROOM
    after = counter.buy(FULL, 3)
    assert (after.gilded, after.charms) == (FULL.wares[3].id, FULL.charms)


def test_each_restock_costs_more_and_brings_nothing_held_or_just_seen():
    run = replace(FULL, tickets=10_000)
    for _ in range(40):
        after = counter.restock(run)
        assert after.tickets == run.tickets - counter.restock_price(run)
        assert counter.restock_price(after) > counter.restock_price(run)
        assert not {*ids(after.wares[:3])} & {*ids(run.wares), *ids(run.charms)}
        run = after
    assert counter.restock(replace(run, tickets=0)) is counter.TOO_DEAR


def test_the_weekly_counter_never_sells_a_charm_that_reads_the_journal():
    def sells_one(week):
        wares = [ware for seed in range(100) for ware in new_run(seed, week=week).wares[:3]]
        return any(CHARMS[ware.id].reads_journal for ware in wares)

    assert sells_one("") and not sells_one("2026-W52")


def test_selling_and_moving_leave_the_other_charms_as_they_were():
    a, b, c, d, e = FULL.charms
    sold = counter.sell(FULL, 1)
    assert (sold.charms, sold.tickets) == ((a, c, d, e), 100 + counter.sale_price(b))
    assert counter.move_charm(FULL, 0, 3).charms == (b, c, d, a, e)
    assert counter.move_charm(FULL, 4, 1).charms == (a, e, b, c, d)


def test_prices_follow_the_difficulty_and_a_discount():
    ware, coupon = RICH.wares[0], next(charm for charm in CHARMS.values() if charm.discount)
    assert counter.price_of(ware, replace(RICH, difficulty=4)) == ware.price + DIFFICULTIES[4].mark_up
    thrifty = replace(RICH, charms=(Held(coupon.id),))
    assert counter.price_of(replace(ware, price=20), thrifty) == 20 - coupon.discount
    assert counter.price_of(replace(ware, price=1), thrifty) == 1
