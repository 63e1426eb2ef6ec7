"""A round of the Run on the real screen, with chosen charms."""

from dataclasses import replace
from random import Random

from game.activities.run.campaign import Campaign
from game.activities.run.round.screen import RoundScreen
from game.activities.run.rules import begin_round, new_run
from game.activities.run.state import Held, Offer, Run
from game.core.jobs import finish
from game.core.parts.rivals import OWL
from game.storage.tables.saves import Save


def open_round(driver, game, charms=(), target=10**6, **changes):
    run = replace(new_run(1, language=driver.app.language), charms=tuple(map(Held, charms)), **changes)
    campaign = Campaign(driver.app, Save(run, driver.app.roster.player))
    campaign.keep(begin_round(run, Offer(game.id, 12, target, 4), game.sprint))
    return _show(driver, campaign)


def continue_round(driver):
    driver.restart()
    return _show(driver, Campaign(driver.app, next(driver.app.saves.unfinished(Run))))


def next_attempt(screen):
    """A step towards the nearest word that a rival sees."""
    match = screen.match
    ideas = finish(match.sprint.ideas(OWL, match.lexicon, Random(1))(match.state))
    return min(ideas, key=lambda idea: (idea.moves, -len(idea.finds), -len(idea.finds[0].word))).attempt


def prepare(hand, screen):
    """All of the next move but its last press, which it returns."""
    *first, last = screen.board.targets_for(next_attempt(screen))
    for target in first:
        hand.pick(target)
    hand.reach(last) if hasattr(hand, "reach") else hand.move(last.box.centre)
    return last


def _show(driver, campaign):
    screen = RoundScreen(campaign, driver.app.to_menu)
    driver.app.show_over_menu(screen)
    driver.wait(1)
    return screen
