"""The self-test's way through the players' screens."""

from game.selftest.tour import Tour


def meet_the_player(tour: Tour) -> None:
    """From a first launch to the menu, with somebody playing."""
    tour.app.roster.change_player("Ada")


def visit_the_players(tour: Tour) -> None:
    tour.choose("player")
    tour.look("players")
    tour.back()
