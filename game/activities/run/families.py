"""The families of charms."""

from enum import Enum

from game.i18n import N_


class Family(Enum):
    SHAPE = N_("Shape")
    SEQUENCE = N_("Sequence")
    GROWTH = N_("Growth")
    TICKETS = N_("Tickets")
    TOOLS = N_("Tools")
    GAME = N_("One game")
    LORE = N_("Word lore")
    CHARMS = N_("Charmed")
