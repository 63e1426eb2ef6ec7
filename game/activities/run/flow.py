"""Which screen follows which."""

from functools import partial

from game.activities.run import history
from game.activities.run.campaign import Campaign
from game.activities.run.counter_screen.screen import CounterScreen
from game.activities.run.front.ending import Ending
from game.activities.run.front.lesson import introduce
from game.activities.run.front.screen import Front
from game.activities.run.front.starting import start_ordinary
from game.activities.run.front.welcome import Welcome
from game.activities.run.progress import is_first_time
from game.activities.run.round.ceremony import Entrance
from game.activities.run.round.screen import RoundScreen
from game.activities.run.state import Run
from game.engine.scene import Scene
from game.scenes.shell.app import App, Flow
from game.storage.tables.saves import Save


def front(app: App) -> Scene:
    if is_first_time(app, "welcome") and not history.to_continue(app):
        return Welcome(app, partial(start_ordinary, app, 0, partial(take_up, app)))
    return Front(app, partial(take_up, app))


def take_up(app: App, save: Save[Run]) -> None:
    campaign = Campaign(app, save)
    campaign.keep(campaign.run)
    carry_on(campaign)


def carry_on(campaign: Campaign) -> None:
    """The screen for wherever the run stands."""
    app, run, then = campaign.app, campaign.run, partial(carry_on, campaign)
    if run.is_over:
        app.show_over_menu(Ending(campaign, partial(take_up, app), lambda: app.show_over_menu(front(app))))
    elif run.round is None:
        app.show_over_menu(CounterScreen(campaign, then))
    else:
        _open_round(RoundScreen(campaign, then))


def _open_round(screen: RoundScreen) -> None:
    """The keeper comes first, and then a word on a game that is new."""
    app, match = screen.app, screen.match
    meet_the_game = partial(introduce, app, app.cabinet(match.session.game), screen.board.how_to_move)
    app.show_over_menu(screen)
    if match.run.faces_keeper and not match.round.words and not match.has_result:
        app.stage.stack.push(Entrance(app, match.run, meet_the_game))
    else:
        meet_the_game()


def _resume(app: App) -> None:
    if save := history.to_continue(app):
        take_up(app, save)


FLOW = Flow(front, _resume)
