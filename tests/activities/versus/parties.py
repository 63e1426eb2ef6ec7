"""Straight into a round of Versus, without the lobby."""

from game.activities.versus import flow
from game.activities.versus.rules import Entrant, Party, rival_entrant
from game.activities.versus.sitting import Sitting
from game.core.parts.rivals import Rival
from game.core.player.names import FACES
from game.storage.tables.saves import Save
from tests.support.hands import Pad


def seat_party(driver, games, *holders, number=5, **terms):
    """Each holder is a rival, or the source of a guest's device."""
    entrants = tuple(
        rival_entrant(holder) if isinstance(holder, Rival) else Entrant(name, face)
        for holder, (face, name) in zip(holders, FACES.items(), strict=False)
    )
    party = Party(
        entrants, tuple(game.id for game in games), number=number, language=driver.app.language.code, **terms
    )
    sitting = Sitting(
        driver.app, Save(party), [None if isinstance(each, Rival) else each for each in holders]
    )
    flow.play(sitting)
    driver.wait(2)
    return sitting


def plugged(driver, count):
    """Pads of one make, each with the source that its actions carry."""
    return {Pad(driver): driver.app.stage.input.last_used for _ in range(count)}
