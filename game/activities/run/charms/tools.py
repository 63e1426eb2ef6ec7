"""Charms that change what a round allows."""

from game.activities.run.charms.charm import Charm
from game.activities.run.effects import (
    plus_letters,
    plus_mult,
    times_mult,
)
from game.activities.run.tally import Tally
from game.core.parts.sprint import Tool
from game.i18n import N_


def _gilded_tiles(tally: Tally) -> list[range]:
    return [range(tile, tile + 1) for tile, letter in enumerate(tally.word) if letter in tally.run.gilded]


CHARMS = (
    Charm("encore", 7, N_("Encore"), N_("Two more words, moves or turns in every round"), extra_moves=2),
    Charm(
        "loaded-die",
        6,
        N_("Loaded Die"),
        N_("+{n} mult, and 3 free rethrows of a cube in a round"),
        plus_mult(7),
        free_tool=Tool.RETHROW,
        tool_uses=3,
    ),
    Charm(
        "lucky-dip",
        6,
        N_("Lucky Dip"),
        N_("+{n} letter points, and 2 free redraws of the rack in a round"),
        plus_letters(18),
        free_tool=Tool.REDRAW,
        tool_uses=2,
    ),
    Charm(
        "lifebelt",
        5,
        N_("Lifebelt"),
        N_("If you miss a target, you lose this and not a heart"),
        saves_a_heart=True,
    ),
    Charm(
        "hourglass",
        6,
        N_("Hourglass"),
        N_("+{n} letter points for each word, move or turn left"),
        plus_letters(5, lambda tally: tally.run.round.moves_left if tally.run.round else 0),
    ),
    Charm(
        "gilders-brush",
        7,
        N_("Gilder's Brush"),
        N_("×{n} mult for each gilded letter in the word"),
        times_mult(1.5, _gilded_tiles),
    ),
)
