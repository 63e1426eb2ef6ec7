"""The prize counter. Its wares follow from the run's seed, so quitting never changes them."""

from dataclasses import replace

from game.activities.run.charms import CHARMS
from game.activities.run.difficulties import DIFFICULTIES
from game.activities.run.letter_sets import letter_sets
from game.activities.run.state import CHARM_SLOTS, Held, Run, Ware
from game.core.rng import Rng
from game.core.rules import Refusal, language_in
from game.i18n import N_

CHARMS_ON_SALE = 3
GILDING_PRICE = 3
FIRST_RESTOCK = 3

TOO_DEAR = Refusal(N_("You do not have enough tickets"))
NO_ROOM = Refusal(N_("You hold five charms. Sell one to make room"))
SOLD = Refusal(N_("That is sold"))


def stocked(run: Run) -> Run:
    rng = Rng.for_deal(f"run wares {len(run.outcomes)} {run.restocks}", run.seed)
    language = language_in(run)
    shunned = {held.id for held in run.charms} | {ware.id for ware in run.wares}
    charms = [
        charm
        for charm in rng.shuffled(CHARMS.values())
        if charm.id not in shunned and charm.is_offered(language) and not (run.week and charm.reads_journal)
    ]
    wares = [Ware(charm.id, charm.price) for charm in charms[:CHARMS_ON_SALE]]
    return replace(run, wares=(*wares, Ware(rng.choice(letter_sets(language)["gildable"]), GILDING_PRICE)))


def price_of(ware: Ware, run: Run) -> int:
    return _after_discount(ware.price + DIFFICULTIES[run.difficulty].mark_up, run)


def restock_price(run: Run) -> int:
    return _after_discount(FIRST_RESTOCK + run.restocks, run)


def sale_price(held: Held) -> int:
    return CHARMS[held.id].price // 2


def buy(run: Run, index: int) -> Run | Refusal:
    ware = run.wares[index]
    if ware.is_sold:
        return SOLD
    if price_of(ware, run) > run.tickets:
        return TOO_DEAR
    if not ware.is_letter and len(run.charms) == CHARM_SLOTS:
        return NO_ROOM
    wares = (*run.wares[:index], replace(ware, is_sold=True), *run.wares[index + 1 :])
    run = replace(run, wares=wares, tickets=run.tickets - price_of(ware, run))
    if ware.is_letter:
        return replace(run, gilded=run.gilded + ware.id)
    return replace(run, charms=(*run.charms, Held(ware.id)))


def restock(run: Run) -> Run | Refusal:
    if restock_price(run) > run.tickets:
        return TOO_DEAR
    return stocked(replace(run, tickets=run.tickets - restock_price(run), restocks=run.restocks + 1))


def sell(run: Run, slot: int) -> Run:
    charms = (*run.charms[:slot], *run.charms[slot + 1 :])
    return replace(run, charms=charms, tickets=run.tickets + sale_price(run.charms[slot]))


def move_charm(run: Run, slot: int, to: int) -> Run:
    charms = [*run.charms]
    charms.insert(to, charms.pop(slot))
    return replace(run, charms=tuple(charms))


def _after_discount(price: int, run: Run) -> int:
    return max(price - sum(CHARMS[held.id].discount for held in run.charms), 1)
