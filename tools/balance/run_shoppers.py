"""Three ways to spend tickets. None of them sees a deal or a ware before a player would."""

from collections.abc import Iterator
from dataclasses import replace
from math import log
from random import Random

from game.activities.run import counter
from game.activities.run.charms import CHARMS
from game.activities.run.difficulties import HARDER, factor
from game.activities.run.offers import points_for
from game.activities.run.scoring import score_words
from game.activities.run.state import CHARM_SLOTS, ROUNDS, Run
from game.activities.run.tally import Change, Memory
from game.core.game import Game
from game.core.parts.rivals import Rival
from game.core.parts.sprint import Idea
from game.core.words.letters import IN_ENGLISH
from lexicon import Language
from tools.balance.run_practice import practice_of

# The good shopper's judgement. A worth is a logarithm, so 0.1 is about a tenth more points.
GAME_WEIGHTS = (0.1, 0.15, 0.2, 0.25, 0.3)  # from its worst game to its best, since it has a choice of two
TICKET_WORTH = 0.025
LIFEBELT_WORTH = 0.3
GROWTH_WORTH = 0.3  # how much it prefers a word that feeds a charm
COMFORT = 1.4  # it takes the harder offer if it expects this many times the target
MONEY_TO_RESTOCK = 7  # what it wants to have left afterwards


class Miser:
    """Buys nothing, takes the easier offer, and plays the best-scoring word that it sees."""

    def __init__(self, rival: Rival, dice: Random, language: Language = IN_ENGLISH) -> None:
        self.rival = rival
        self.dice = dice

    def shop(self, run: Run) -> Run:
        return run

    def takes_harder(self, run: Run, easier: Game, harder: Game) -> bool:
        return False

    def worth(self, idea: Idea, run: Run, memory: Memory) -> float:
        return points_for(idea, run, memory)


class Gambler(Miser):
    """Buys whatever it can afford and has room for, in any order. It never sells or restocks."""

    def shop(self, run: Run) -> Run:
        for index in self.dice.sample(range(len(run.wares)), len(run.wares)):
            if isinstance(bought := counter.buy(run, index), Run):
                run = bought
        return run

    def takes_harder(self, run: Run, easier: Game, harder: Game) -> bool:
        """On the first floor, where that is safe once it has a charm."""
        return run.floor == 1 and bool(run.charms)


class Planner(Miser):
    """Tries each ware on its practice words. It sells, restocks, orders its row and feeds its charms."""

    def __init__(self, rival: Rival, dice: Random, language: Language = IN_ENGLISH) -> None:
        super().__init__(rival, dice)
        self._practice = practice_of(rival, language)

    def shop(self, run: Run) -> Run:
        while True:
            best = max([run, *self._purchases(run)], key=self._value)
            if best is not run:
                run = best
            elif run.tickets - counter.restock_price(run) >= MONEY_TO_RESTOCK:
                restocked = counter.restock(run)
                assert isinstance(restocked, Run)
                run = restocked
            else:
                return run

    def takes_harder(self, run: Run, easier: Game, harder: Game) -> bool:
        power = self._practice.power(run)
        safe, bold = (power[game.id] / game.sprint.ease for game in (easier, harder))
        return bold / HARDER > min(safe, COMFORT * factor(run.stage, run.difficulty))

    def worth(self, idea: Idea, run: Run, memory: Memory) -> float:
        tallies = score_words(idea.finds, run, memory)[1]
        gains = sum(
            step.change in (Change.GROWTH, Change.TICKETS) and step.amount > 0
            for tally in tallies
            for step in tally.steps
        )
        return sum(tally.points for tally in tallies) * (1 + GROWTH_WORTH * gains)

    def _purchases(self, run: Run) -> Iterator[Run]:
        with_room = run
        if len(run.charms) == CHARM_SLOTS and run.tickets:
            with_room = max((counter.sell(run, slot) for slot in range(CHARM_SLOTS)), key=self._value)
        for index, ware in enumerate(run.wares):
            if isinstance(bought := counter.buy(run if ware.is_letter else with_room, index), Run):
                yield from self._orders(bought)

    def _orders(self, run: Run) -> Iterator[Run]:
        """Those that add go before those that multiply. Each is tried as the one to be repeated."""
        run = replace(run, charms=tuple(sorted(run.charms, key=lambda held: self._place(held.id, run))))
        yield run
        if repeaters := [held.id for held in run.charms if CHARMS[held.id].repeats]:
            models = len(run.charms) - len(repeaters)
            for slot in range(models):
                yield counter.move_charm(run, slot, 0 if "echo" in repeaters else models - 1)

    def _place(self, id: str, run: Run) -> tuple[bool, bool, bool]:
        effect = CHARMS[id].effect
        multiplies = Change.TIMES in (self._practice.trial(id, run).change, effect and effect.grows)
        return bool(CHARMS[id].repeats), id == "dominoes", multiplies

    def _value(self, run: Run) -> float:
        rounds_left = ROUNDS - 1 - run.stage
        powers = sorted(self._practice.power(run).values())
        income = sum(self._practice.income(held.id, run) for held in run.charms)
        tickets = run.tickets * min(rounds_left, 1) + income * rounds_left / 2
        return (
            sum(weight * log(power) for weight, power in zip(GAME_WEIGHTS, powers, strict=True))
            + TICKET_WORTH * tickets
            + LIFEBELT_WORTH * any(CHARMS[held.id].saves_a_heart for held in run.charms)
        )
