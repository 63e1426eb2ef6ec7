"""The cube games' trophies."""

from game.core.parts.trophies import SoloPlay, Trophy, longest_word
from game.i18n import N_
from game.modes.cubes.rules import CubeRules, State

BLOGGLE_TROPHIES = (
    Trophy("teapot", N_("Long Brew"), N_("Find a word of {goal} letters in BLoggle."), longest_word, 7),
    Trophy(
        "pancakes", N_("Tall Stack"), N_("Find {goal} words in one timed game of BLoggle."),
        lambda play: len(play.words) if play.state.seconds else 0, 25,
    ),
    Trophy(
        "egg-timer", N_("Borrowed Time"), N_("Win {goal} extra seconds in one BLoggle race."),
        lambda play: sum(len(each.word) for each in play.words) if play.state.is_race else 0, 60,
    ),
)  # fmt: skip


def _has_doubled_back(play: SoloPlay) -> bool:
    state: State = play.state
    return any(len({*word.path}) < len(word.path) for word in state.found)


def _bonuses(play: SoloPlay) -> int:
    rules: CubeRules = play.session.rules
    return len(rules.bonuses(play.state))


LOGGLE_TROPHIES = (
    Trophy("canoe", N_("Round Trip"), N_("Use one cube twice in a Loggle word."), _has_doubled_back),
    Trophy(
        "campfire", N_("Well Alight"), N_("Earn the bonus for {goal} lengths in one game of Loggle."),
        _bonuses, 3, prize="raccoon",
    ),
    Trophy("big-fish", N_("Big Catch"), N_("Find a word of {goal} letters in Loggle."), longest_word, 8),
)  # fmt: skip
