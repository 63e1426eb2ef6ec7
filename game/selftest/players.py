"""The self-test's way through the players' screens."""

from game.scenes.players.choice import greet
from game.scenes.players.lists import PlayerList
from game.scenes.players.name_entry import NameEntry
from game.selftest.tour import Tour, TourError


def meet_the_player(tour: Tour) -> None:
    """From a first launch to the menu, with somebody playing."""
    greet(tour.app)
    tour.look("first-player")
    tour.choose("name")
    tour.look("player-name")
    _enter(tour, "Ada")
    tour.choose("play")


def visit_the_players(tour: Tour) -> None:
    """A second player comes, is renamed, and is merged into the first."""
    tour.choose("player", "new-player", "penguin")
    tour.look("new-player")
    tour.choose("play", "player")
    tour.look("players")
    tour.choose("edit")
    tour.look("players-to-edit")
    _pick_the_first(tour)
    tour.look("player-edit")
    tour.choose("remove")
    tour.look("player-remove")
    tour.choose("cancel", "rename")
    _enter(tour, "BO")
    tour.look("player-rename")
    tour.choose("confirm", "merge")
    tour.look("players-to-merge")
    _pick_the_first(tour)
    tour.look("player-merge")
    tour.choose("confirm")
    if tour.app.roster.names() != ["Ada"]:
        raise TourError("the players were not merged")


def _enter(tour: Tour, name: str) -> None:
    tour.expect(NameEntry).set_text(name)
    tour.choose("done")


def _pick_the_first(tour: Tour) -> None:
    tour.click(tour.expect(PlayerList).names.row_box(0))
