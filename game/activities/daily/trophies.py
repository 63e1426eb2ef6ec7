"""The daily five's trophies."""

from collections import Counter
from datetime import date

from game.activities.daily.rules import streak
from game.arcade.play.dailies import LATE
from game.core.parts.trophies import SoloPlay, Trophy
from game.core.session import Slot
from game.i18n import N_


def _is_finished_daily(play: SoloPlay) -> bool:
    return bool(play.session.day and play.session.is_over and play.words)


def _daily(play: SoloPlay) -> set[str]:
    return {f"{play.session.day} {play.session.game.id}"} if _is_finished_daily(play) else set()


def _most_in_a_day(dailies: set[str]) -> int:
    return max(Counter(daily.split()[0] for daily in dailies).values(), default=0)


def _day_on_time(play: SoloPlay) -> set[str]:
    session = play.session
    return {str(session.day)} if session.slot is Slot.DAILY and session.is_over else set()


def _longest_streak(days: set[str]) -> int:
    return max((streak(days, date.fromisoformat(day)) for day in days), default=0)


TROPHIES = (
    Trophy(
        "high-five", N_("High Five"), N_("Finish {goal} dailies of one day, with a word in each."),
        _daily, 5, count=_most_in_a_day, allows_practice=True, prize="chocolate",
    ),
    Trophy(
        "sunrise", N_("Early Riser"), N_("Finish a daily on {goal} days in a row."),
        _day_on_time, 5, count=_longest_streak, allows_practice=True,
    ),
    Trophy(
        "rocket", N_("Time Traveller"), N_("Go back to an earlier day, and finish one of its dailies."),
        lambda play: _is_finished_daily(play) and play.session.slot is LATE, allows_practice=True,
    ),
)  # fmt: skip
