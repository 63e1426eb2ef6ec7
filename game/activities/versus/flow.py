"""Which screen follows which."""

from dataclasses import replace

from game.activities.versus.round.screen import RoundScreen
from game.activities.versus.sitting import Sitting
from game.arcade.fair_deals import fair_number
from game.core.jobs import Job, finish
from game.core.rules import Scored
from game.engine.scene import Scene
from lexicon import shipped


def play(sitting: Sitting) -> None:
    """The round in play, or else the next one."""
    if sitting.party.number is None:
        game = sitting.game
        number = finish(fair_number(game, game.contest.options, sitting.app.dealer.roll, shipped()))
        sitting.keep(replace(sitting.party, number=number))
    _show(sitting, RoundScreen(sitting, lambda missed: _reveal(sitting, missed)))


def _reveal(sitting: Sitting, missed: Job[Scored | None]) -> None:
    sitting.app.to_menu()


def _show(sitting: Sitting, scene: Scene) -> None:
    sitting.app.to_menu()
    sitting.app.stage.stack.push(scene)
