"""Charms that earn tickets, or turn them into points."""

from game.activities.run.charms.charm import Charm
from game.activities.run.effects import (
    plus_letters,
    plus_tickets,
    spelt,
    times_mult,
)
from game.i18n import N_

CHARMS = (
    Charm(
        "piggy-bank",
        4,
        N_("Piggy Bank"),
        N_("A round passed pays 1 ticket for every 3 you hold, up to 6"),
        pays=lambda run: min(run.tickets // 3, 6),
    ),
    Charm(
        "small-change",
        5,
        N_("Small Change"),
        N_("+{n} ticket for each word of 4 letters or fewer"),
        plus_tickets(1, lambda tally: len(tally.word) <= 4),
    ),
    Charm(
        "season-ticket",
        5,
        N_("Season Ticket"),
        N_("Pays 3 tickets after every round that you pass"),
        pays=lambda run: 3,
    ),
    Charm(
        "gold-pan",
        4,
        N_("Gold Pan"),
        N_("+{n} tickets for each {letters}"),
        plus_tickets(4, spelt("[<dearest>]")),
        letter_set="dearest",
    ),
    Charm(
        "fat-wallet",
        6,
        N_("Fat Wallet"),
        N_("+{n} letter points for each ticket that you hold"),
        plus_letters(2, lambda tally: tally.run.tickets),
    ),
    Charm(
        "empty-pockets",
        7,
        N_("Empty Pockets"),
        N_("×{n} mult while you hold 3 tickets or fewer"),
        times_mult(1.8, lambda tally: tally.run.tickets <= 3),
    ),
    Charm("coupon", 4, N_("Coupon"), N_("Everything at the counter costs 2 tickets less"), discount=2),
)
