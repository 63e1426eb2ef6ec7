"""The self-test's way through a race, from a shared message to its result."""

from game.engine.input import clipboard
from game.scenes.dialogs.ghost_offer import GhostOffer
from game.scenes.play.screen import PlayScreen
from game.scenes.results.race_result import RaceResult
from game.selftest.tour import Tour

BOARD = 77


def race_a_ghost(tour: Tour) -> None:
    app = tour.app
    app.play(app.dealer.choose_board(app.games[-1], {}, BOARD))
    _play(tour, moves=2)
    tour.choose("ghost")
    tour.look("ghost-offer")
    tour.choose("cancel", "share", "done", "back", "code")
    message = clipboard.get()
    clipboard.put(message[:-8])
    tour.choose("paste")
    tour.look("ghost-cut-short")
    clipboard.put(message)
    tour.choose("cancel", "paste")
    tour.expect(GhostOffer)
    tour.choose("race")
    _play(tour, moves=1, picture="ghost-race")
    tour.expect(RaceResult)
    tour.look("ghost-result")
    tour.choose("close", "back")


def _play(tour: Tour, moves: int, picture: str = "") -> None:
    tour.wait(1)
    for _ in range(moves):
        tour.bot_move()
    if picture:
        tour.look(picture)
    tour.expect(PlayScreen).match.stop()
    tour.wait(2.5)
