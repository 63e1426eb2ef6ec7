from types import SimpleNamespace

import pytest

from game.arcade.progress.general_trophies import general_trophies
from game.arcade.progress.trophy_case import TrophyCase
from game.catalog import activities


@pytest.fixture
def app(arcade):
    """The services of an App, with no window."""
    shared = [*(each for activity in activities() for each in activity.trophies), *general_trophies(5)]
    case = TrophyCase(arcade.stores, arcade.settings, arcade.games, shared)
    return SimpleNamespace(**vars(arcade), lexicon=arcade.lexicon, trophies=case)
