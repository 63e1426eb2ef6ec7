"""Every charm, by family."""

from game.activities.run.charms import charmed, growth, lore, one_game, sequence, shape, tickets, tools
from game.activities.run.families import Family

FAMILIES = {
    Family.SHAPE: shape.CHARMS,
    Family.SEQUENCE: sequence.CHARMS,
    Family.GROWTH: growth.CHARMS,
    Family.TICKETS: tickets.CHARMS,
    Family.TOOLS: tools.CHARMS,
    Family.GAME: one_game.CHARMS,
    Family.LORE: lore.CHARMS,
    Family.CHARMS: charmed.CHARMS,
}
CHARMS = {charm.id: charm for charms in FAMILIES.values() for charm in charms}
FAMILY_OF = {charm.id: family for family, charms in FAMILIES.items() for charm in charms}
