"""The games played by chaining cubes."""

from functools import partial

from game.core.options import switch
from game.core.rules import Game
from game.modes.cubes.bot import next_chain
from game.modes.cubes.rules import CubeRules, Variant

DICE_1987 = (
    "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY "
    "DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQ HLNNRZ"
)

VERIFY_ONLINE = switch(
    "bloggle.verify_online",
    "Verify incorrect words on-line",
    False,
    "Sends a word that the list lacks to Wiktionary.",
)

BLOGGLE_RULES = CubeRules(
    Variant("bloggle", DICE_1987, points={3: 1, 4: 1, 5: 2, 6: 3, 7: 5, 8: 11}, seconds=180, turned=True)
)
BLOGGLE = Game("bloggle", "BLoggle", BLOGGLE_RULES, partial(next_chain, BLOGGLE_RULES), (VERIFY_ONLINE,))
