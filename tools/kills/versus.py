"""A match against a rival."""

from collections.abc import Iterator

from game.activities.versus import flow
from game.activities.versus.legs import contest_in_play
from game.activities.versus.round.screen import RoundScreen
from game.activities.versus.rules import Entrant, Party, rival_entrant
from game.activities.versus.sitting import Sitting
from game.arcade.arcade import Arcade
from game.core.game import Game
from game.core.parts.rivals import OWL
from game.engine.input.actions import MOUSE
from game.selftest.versus import bot_move
from game.storage.tables.saves import Save
from tools.headless import Rig

PLAYER = "Sofa"  # who plays nothing else, so that every word in their journal is from a match


def play(tour: Rig, game: Game) -> Iterator[tuple[int, ...]]:
    app = tour.app
    new = Party(
        (Entrant(PLAYER, "cat", app.roster.id_of(app.roster.add(PLAYER, "cat"))), rival_entrant(OWL)),
        (game.id,),
    )
    save = next((each for each in app.saves.unfinished(Party) if each.body.game == game.id), Save(new))
    flow.play(Sitting(app, save, [MOUSE, None]))
    tour.wait(2)
    if not isinstance(screen := tour.top, RoundScreen):
        return  # the last kill came just before its end
    match = screen.match
    while not match.is_stopped:
        if match.may_move(match.seats[0]):
            bot_move(tour, screen, match.seats[0])
        tour.wait(0.5)
        yield save.id, len(match.contest.history), match.contest.ticks if match.is_timed else 0


def check(arcade: Arcade, game: Game, shown: list[int] | None) -> int:
    """Returns the ticks that the clock lost."""
    games = {game.id: game for game in arcade.games}
    parties = {save.id: save.body for save in arcade.saves.unfinished(Party)}
    results = {save.id: save.body.results[0] for save in arcade.saves.finished(Party)}
    contests = {
        id: contest_in_play(games[party.game], party) for id, party in parties.items() if party.number
    }
    words = sum(len(played.words) for each in contests.values() for seat, played in each.history if seat == 0)
    words += sum(len(each.words[0]) for each in results.values())
    [(kept,)] = arcade.stores.database.execute("SELECT total(times) FROM journal WHERE player = ?", (PLAYER,))
    assert kept == words, "the journal and the matches disagree"
    if shown is None or shown[0] in results:
        return 0
    id, moves, ticks = shown
    assert len(contests[id].history) >= moves, "a move that was shown is lost"
    return ticks - contests[id].ticks
