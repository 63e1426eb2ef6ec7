"""A worked example of each charm and each keeper.

A, E, I, L, N, O, R, S, T and U are worth 1; J, K, Q, V, X and Z 10; the rest 5. So bare, CAT is 7 × 3.
The mult is rounded down after each multiplication.
"""

from typing import NamedTuple

from game.core.parts.sprint import Trait


class Case(NamedTuple):
    word: str
    left: tuple[str, ...] = ()  # the charms before the one on trial
    charge: int = 0
    last: str = ""
    earlier: tuple[str, ...] = ()
    traits: tuple[tuple[Trait, int], ...] = ()
    moves_left: int = 3
    tickets: int = 0
    hearts: int = 3
    gilded: str = ""
    keeper: str = ""


class Result(NamedTuple):
    letters: int
    mult: int
    tickets: int = 0
    charge: int = 0


def made(word, trait, count):
    return Case(word, traits=((trait, count),))


NEW_WORD, MISSED_WORD = "oat", "boat"
VOID = Case("cats", keeper="pedant")  # the only kind of word on which some charms do not act

# Where it acts, what comes of that, and where it must not act. A word alone is a case.
ON_A_WORD = {
    "twins": ("bell", (8, 29), "belt"),
    "bookends": ("test", (4, 20), "best"),
    "lone-wolf": ("stand", (9, 10), "stone"),
    "long-shot": ("stones", (6, 18), "stone"),
    "choir": ("stone", (29, 5), "myth"),
    "anvil": ("stone", (5, 14), "eau"),
    "pebble": ("cat", (37, 3), "cats"),
    "four-square": ("cats", (8, 18), "cat"),
    "high-five": ("stone", (5, 15), "stones"),
    "zigzag": ("banana", (10, 12), "stone"),
    "open-door": ("oat", (3, 25), "cat"),
    "duet": ("boat", (53, 4), "banana"),
    "snowflake": ("cat", (7, 12), "test"),
    "serpent": ("stones", (6, 24), "cat"),
    "magpie": ("back", (21, 16), "stone"),
    "daisy-chain": (Case("cat", last="music"), (7, 15), Case("cat", last="cow")),
    "drumbeat": (Case("cat", last="cow"), (7, 12), Case("cat", last="music")),
    "staircase": (Case("cats", last="cow"), (8, 26), Case("cat", last="cow")),
    "scales": (Case("cat", last="cow"), (52, 3), Case("cats", last="cow")),
    "rhyme": (Case("cat", last="boat"), (7, 21), Case("cat", last="cot")),
    "card-index": (Case("cat", last="boat"), (7, 14), Case("cat", last="cow")),
    "early-bird": ("cat", (7, 9), Case("cat", earlier=("cow",))),
    "last-orders": (Case("cat", moves_left=1), (7, 9), Case("cat", moves_left=2)),
    "snowball": (Case("cat", earlier=("cow", "hen")), (7, 7), "cat"),
    "acorn": (Case("cat", charge=10), Result(18, 3, charge=11), VOID),
    "beanstalk": (Case("stones", charge=10), Result(6, 24, charge=18), "stone"),
    "ant-hill": (Case("cat", charge=4), Result(7, 8, charge=5), "cats"),
    "rabbit-warren": ("bell", Result(20, 4, charge=12), "belt"),
    "dragon-hoard": (Case("jinx", charge=4), Result(22, 8, charge=10), "cat"),
    "pearl": ("moon", Result(16, 4, charge=8), "cat"),
    "sunrise": (Case("cat", charge=8), Result(7, 6, charge=10), Case("cat", earlier=("cow",))),
    "wishbone": ("stone", Result(5, 7, charge=2), "stones"),
    "small-change": ("cats", Result(8, 4, tickets=1), "stone"),
    "gold-pan": ("jinx", Result(22, 4, tickets=8), "cat"),
    "fat-wallet": (Case("cat", tickets=10), (27, 3), "cat"),
    "empty-pockets": (Case("cat", tickets=3), (7, 5), Case("cat", tickets=4)),
    "loaded-die": ("cat", (7, 10), VOID),
    "lucky-dip": ("cat", (25, 3), VOID),
    "hourglass": (Case("cat", moves_left=4), (27, 3), VOID),
    "gilders-brush": (Case("cats", gilded="at"), (18, 9), Case("cats", gilded="e")),
    "boomerang": (made("test", Trait.REUSED_CUBES, 1), (4, 12), made("test", Trait.REUSED_CUBES, 0)),
    "cornerstone": (made("cat", Trait.CORNER_CUBES, 1), (52, 3), "cat"),
    "bishop": (made("cat", Trait.DIAGONAL_STEPS, 2), (7, 21), "cat"),
    "crossroads": (made("cat", Trait.OTHER_WORDS, 2), (7, 8), "cat"),
    "ruby": (made("cat", Trait.RED_TILES, 1), (7, 58), "cat"),
    "clean-sweep": (made("stones", Trait.TILES_KEPT, 4), (6, 48), made("stone", Trait.TILES_KEPT, 5)),
    "watering-can": (made("cat", Trait.HARVESTED, 1), (7, 9), "cat"),
    "spark-plug": ("eat", (3, 6), "oat"),
    "name-tag": ("oat", (27, 3), "eat"),
    "paintbox": ("tall", (4, 24), "eat"),
    "fossil": ("molar", (9, 10), "batch"),
    "teapot": ("batch", (17, 14), "molar"),
    "mirror": ("star", (4, 10), "stone"),
    "perennial": (NEW_WORD, Result(5, 3, charge=2), "cat"),
    "lost-property": (MISSED_WORD, (8, 8), "cat"),
    "parrot": (Case("cat", left=("anvil", "pebble")), (67, 9), "cat"),
    "echo": (Case("cat", left=("anvil", "pebble")), (37, 15), "cat"),
    "crown": (Case("cat", left=("coupon", "encore")), (7, 9), VOID),
    "hermit": (
        Case("cats", left=("coupon", "encore")),
        (8, 9),
        Case("cats", left=("coupon", "encore", "lifebelt", "piggy-bank")),
    ),
    "dominoes": (Case("cat", left=("anvil", "pebble")), (37, 12), Case("cat", left=("twins",))),
    "short-fuse": ("cat", (7, 5), VOID),
    "toll-gate": ("stone", (5, 8), VOID),
    "brave-heart": (Case("cat", hearts=1), (7, 8), "cat"),
}

# What it changes in a round and at the counter, for a player with 10 tickets. It must change nothing else.
WITH_NO_CHARM = {"moves": 6, "rethrows": 0, "redraws": 0, "pay": 0, "price": 6, "hearts after a miss": 2}
ON_A_ROUND = {
    "piggy-bank": {"pay": 3},
    "season-ticket": {"pay": 3},
    "coupon": {"price": 4},
    "encore": {"moves": 8},
    "loaded-die": {"rethrows": 3},
    "lucky-dip": {"redraws": 2},
    "lifebelt": {"hearts after a miss": 3},
    "short-fuse": {"moves": 5},
    "toll-gate": {"pay": -3},
}

TWO_CHARMS = ("anvil", "pebble")  # with both awake, CAT is 37 × 9
KEEPERS_ON_A_WORD = {
    "pedant": ("cats", (8, 0), "stone"),
    "climber": (Case("cats", earlier=("bell",)), (8, 2), Case("cats", earlier=("stone", "cow"))),
    "sandman": (Case("cat", left=TWO_CHARMS), (37, 3), Case("cat", left=("twins", "pebble"))),
    "night-owl": (Case("cat", left=TWO_CHARMS), (7, 9), Case("cat", left=("pebble", "twins"))),
    "giant": ("cat", (7, 0), "cats"),
    "barber": ("stones", (6, 0), "stone"),
    "mime": ("boat", (6, 4), "myth"),
    "leveller": ("jinx", (4, 4), "stone"),
    "collector": (Case("cat", earlier=("cow", "hen")), (7, 0), Case("cat", earlier=("hen",))),
    "thief": ("tree", (4, 1), "cat"),
    "taxman": (Case("cat", tickets=1), Result(7, 3, tickets=-1), "cat"),
    "doorman": ("stone", (5, 0), "stones"),
}
KEEPERS_ON_A_ROUND = {"hare": {"moves": 5}}
