"""The self-test's way through the daily five."""

from datetime import timedelta

from game.selftest.tour import Tour


def visit_the_daily(tour: Tour) -> None:
    tour.choose("daily", tour.app.games[-1].id)
    tour.bot_move()
    tour.choose("pause", "end", "confirm")
    tour.wait(2.5)
    tour.back()
    tour.look("daily")
    tour.choose("share")
    tour.look("daily-share")
    tour.choose("done", "calendar")
    tour.look("daily-calendar")
    tour.choose("earlier", str(tour.app.dealer.today.replace(day=1) - timedelta(1)))
    tour.look("daily-earlier")
    tour.back()
