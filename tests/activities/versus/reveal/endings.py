"""Parties whose rounds have been played already."""

from game.activities.versus.reveal.screen import Exits, Reveal
from game.activities.versus.rules import Entrant, Party, Result
from game.activities.versus.sitting import Sitting
from game.catalog import GAMES
from game.core.rules import Scored
from game.storage.tables.saves import Save

CUP = tuple(GAMES)
WORDS = (
    (Scored("mate", 1), Scored("dream", 2)),
    (Scored("mate", 1), Scored("wired", 4), Scored("riot", 1)),
    (Scored("counterrevolution", 11),),
    (),
)


def players(app, *names):
    return [Entrant(name, "fox", app.roster.id_of(name)) for name in names]


def played(app, entrants, *rounds, games=CUP[:1], struck_out=()):
    """Each round is given as its scores."""
    words = WORDS[: len(entrants)]
    results = (Result(game, scores, words, struck_out) for game, scores in zip(games, rounds, strict=False))
    party = Party(tuple(entrants), games, results=tuple(results))
    sitting = Sitting(app, Save(party), [None] * len(entrants))
    sitting.keep(party)
    return sitting


def exits(taken):
    return Exits(*(lambda name=name: taken.append(name) for name in Exits._fields))


def show(driver, screen, seconds=0.6):
    driver.app.to_menu()
    driver.app.stage.stack.push(screen)
    driver.wait(seconds)


def reveal(driver, sitting, missed="meditate", seconds=3.1):
    """Returns the list of the exits taken."""

    def search():
        yield
        return missed and Scored(missed, 11)

    taken = []
    show(driver, Reveal(sitting, search(), exits(taken)), seconds)
    return taken
