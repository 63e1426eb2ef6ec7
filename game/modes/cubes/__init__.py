"""The games played by chaining cubes."""

from functools import partial
from typing import Any

from game.core.game import Game
from game.core.options import Option, switch
from game.core.parts.contest import Contest
from game.core.parts.trophies import Trophy
from game.core.player.preferences import UPRIGHT, VERIFY_ONLINE
from game.i18n import N_
from game.modes.cubes import coach
from game.modes.cubes.bot import next_chain
from game.modes.cubes.packer import CubePacker
from game.modes.cubes.planter import CubePlanter
from game.modes.cubes.rival import CubeRival
from game.modes.cubes.rules import CubeRules
from game.modes.cubes.sprint import CubeSprint
from game.modes.cubes.trophies import BLOGGLE_TROPHIES, LOGGLE_TROPHIES
from game.modes.cubes.variant import CubeOptions, Variant

FADE = switch(
    "cubes.fade",
    N_("Fade spent cubes"),
    True,
    N_("With no clock, a cube fades when no common word that is left can use it."),
)


def _contest() -> type[Contest[Any]]:
    from game.modes.cubes.contest import CubeContest

    return CubeContest


def _game(
    game_id: str, title: str, rules: CubeRules, trophies: tuple[Trophy, ...], *preferences: Option[Any]
) -> Game:
    bot, hints, review = partial(next_chain, rules), partial(coach.hints, rules), partial(coach.coach, rules)
    return Game(
        game_id,
        title,
        rules,
        bot,
        hints,
        review,
        partial(CubeRival, rules),
        _contest,
        preferences,
        sprint=CubeSprint(rules, ease=1.1),
        missed=partial(coach.missed_words, rules),
        counts_every_word=True,
        packer=CubePacker(),
        planter=CubePlanter(rules),
        trophies=trophies,
    )


BLOGGLE_RULES = CubeRules(
    Variant(
        "bloggle",
        points={3: 1, 4: 1, 5: 2, 6: 3, 7: 5, 8: 11},
        options=CubeOptions.of("bloggle"),
        minutes=3,
        turned=True,
    )
)
BLOGGLE = _game("bloggle", "BLoggle", BLOGGLE_RULES, BLOGGLE_TROPHIES, UPRIGHT, FADE, VERIFY_ONLINE)

LOGGLE_OPTIONS = CubeOptions.of("loggle")
MINUTES = Option(
    "loggle.minutes",
    N_("Minutes per game"),
    2,
    {1: N_("1 minute")} | dict.fromkeys(range(2, 6), N_("{value} minutes")),
    is_always_named=True,
    needs=LOGGLE_OPTIONS.clock,
)
LONG_WORDS = switch(
    "loggle.long_words",
    N_("Long words"),
    False,
    N_("Allows words of more than 8 letters, for 16 points each."),
)
DOUBLE_CLICK = Option(
    "loggle.double_click_ms",
    N_("Double-click speed"),
    300,
    dict.fromkeys(range(100, 801, 50), N_("{value} ms")),
    N_("Two clicks on the last letter within this time submit the word."),
)
SOUNDS = switch("loggle.sounds", N_("Game sounds"), True)

LOGGLE_RULES = CubeRules(
    Variant(
        "loggle",
        points={3: 1, 4: 2, 5: 4, 6: 6, 7: 9, 8: 12, 9: 16},
        options=LOGGLE_OPTIONS,
        minutes=MINUTES,
        long_words=LONG_WORDS,
        reuse=True,
        bonuses=True,
    )
)
LOGGLE = _game("loggle", "Loggle", LOGGLE_RULES, LOGGLE_TROPHIES, FADE, DOUBLE_CLICK, SOUNDS)
