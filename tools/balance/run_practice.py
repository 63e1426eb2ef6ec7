"""What a bot brings to a run: words from rounds of practice, on which it can try a row of charms."""

from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate
from math import prod
from operator import add, mul
from random import Random
from typing import Any, NamedTuple

from game.activities.run.charms import CHARMS
from game.activities.run.offers import NO_TARGET, follow, points_for
from game.activities.run.rules import begin_round, is_round_over
from game.activities.run.scoring import tally_of
from game.activities.run.state import ROUNDS, Held, Offer, Run
from game.activities.run.tally import GILDING, Change, Memory, Tally
from game.arcade.play.fair_deals import fair_number
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.options import in_language
from game.core.parts.rivals import BEAR, Rival
from game.core.parts.sprint import Find, Idea
from game.core.rules import BOARD_NUMBERS, language_in
from game.core.words.letters import IN_ENGLISH
from lexicon import Language

DEALS = 6  # of each game
MOST_IDEAS = 10  # that are remembered from one move
WORDS_IN_A_ROUND = 4
IDLE = Held("lifebelt")  # fills a slot, and does nothing to a word


class Hand(NamedTuple):
    """A moment in a round, and what the rival saw."""

    run: Run
    ideas: list[Idea]


class Trial(NamedTuple):
    """What one charm does to each of the practice words."""

    change: Change | None
    amounts: list[float]


@cache
def practice_deal(id: str, index: int, language: Language = IN_ENGLISH) -> int:
    game, dice = GAMES[id], Random(f"practice {index}")
    options = in_language(game.sprint.options, language)
    return finish(fair_number(game, options, lambda: dice.choice(BOARD_NUMBERS), language.lexicon))


@cache
def hands_of(rival: Rival, id: str, index: int, language: Language) -> list[Hand]:
    """One for each word, or move with words, in a round with no charms."""
    sprint, memory, number = GAMES[id].sprint, Memory(language.lexicon), practice_deal(id, index, language)
    run = begin_round(
        Run(0, last_word="model", language=language.code), Offer(id, number, NO_TARGET, 0), sprint
    )
    state, look = sprint.deal(number, language), sprint.ideas(rival, language.lexicon, Random(index))
    hands: dict[int, Hand] = {}
    while run.round and not is_round_over(run.round) and (ideas := finish(look(state))):
        hands.setdefault(run.total, Hand(run, ideas))
        best = max(ideas, key=lambda idea: points_for(idea, run, memory) / idea.moves)
        state, run = follow(best, state, run, sprint, memory)
    return [*hands.values()]


@cache
def journal(language: Language = IN_ENGLISH) -> Memory:
    """That of a player who has played the Bear's practice rounds, and missed the rest on those deals."""
    rounds = [(game, index) for game in GAMES.values() for index in range(DEALS)]
    hands = [hand for game, index in rounds for hand in hands_of(BEAR, game.id, index, language)]
    deals = [
        (game.rules, game.rules.letters(game.sprint.deal(practice_deal(game.id, i, language), language)))
        for game, i in rounds
    ]
    played = {scored.word for hand in hands if hand.run.round for scored in hand.run.round.words}

    @cache
    def was_missed(word: str) -> bool:
        return word not in played and any(rules.holds(letters, word) for rules, letters in deals)

    return Memory(language.lexicon, lambda word: word not in played, was_missed)


class Practice:
    """It scores each charm once by the real rules, and then combines the columns, which is far quicker."""

    def __init__(self, rival: Rival, language: Language) -> None:
        self._words: list[tuple[Find, Run]] = []
        self._hands: dict[str, list[list[tuple[int, int, int]]]] = defaultdict(list)
        dice = Random(0)
        for game in GAMES.values():
            for index in range(DEALS):
                for hand in _dealt_out(hands_of(rival, game.id, index, language), dice):
                    self._hands[game.id].append([self._noted(idea, hand.run) for idea in hand.ideas])
        self._trial = cache(self._tried)
        self._letters = lru_cache(256)(self._letters_with)
        self._plain = [Tally(find, run, journal(language_in(run))).letters for find, run in self._words]
        self._lengths: list[float] = [len(find.word) for find, _ in self._words]
        self._bare = self._totals(Run(0, language=language.code))

    def power(self, run: Run) -> dict[str, float]:
        """For each game, how many times a bare round the row should score."""
        extra = sum(CHARMS[held.id].extra_moves for held in run.charms)
        return {
            id: total / self._bare[id] * (1 + extra / GAMES[id].sprint.moves)
            for id, total in self._totals(run).items()
        }

    def income(self, id: str, run: Run) -> float:
        """The tickets that a charm should earn or save in a round."""
        charm, (change, amounts) = CHARMS[id], self.trial(id, run)
        earned = WORDS_IN_A_ROUND * sum(amounts) / len(amounts) if change is Change.TICKETS else 0
        return earned + charm.discount + (charm.pays(run) if charm.pays else 0)

    def trial(self, id: str, run: Run) -> Trial:
        """Only those few that read the rest of the run are tried again when it changes."""
        reads: dict[str, dict[str, Any]] = {
            "crown": {"charms": (IDLE,) * (len(run.charms) - 1)},
            "hermit": {"charms": (IDLE,) * (len(run.charms) - 1)},
            "brave-heart": {"hearts": run.hearts},
            "fat-wallet": {"tickets": run.tickets},
            "empty-pockets": {"tickets": run.tickets},
            "gilders-brush": {"gilded": "".join(sorted({*run.gilded}))},
        }
        return self._trial(id, *reads.get(id, {}).items())

    def _tried(self, id: str, *facts: tuple[str, Any]) -> Trial:
        change, amounts, given = None, [], dict(facts)
        given["charms"] = (Held(id), *given.get("charms", ()))
        for find, run in self._words:
            steps = tally_of(find, replace(run, **given), journal(language_in(run))).steps
            if steps:
                change = steps[0].change
            amounts.append([step.amount for step in steps if step.change is change])
        return Trial(change, [*map(prod if change is Change.TIMES else sum, amounts)])

    def _totals(self, run: Run) -> dict[str, float]:
        letters, mult = self._letters(run.gilded), self._lengths
        acted: list[Trial] = []
        for held in _acting(run):
            change, amounts = trial = self._expected(held, run, acted)
            acted.append(trial)
            if change is Change.LETTERS:
                letters = [*map(add, letters, amounts)]
            elif change in (Change.MULT, Change.TIMES):
                mult = [*map(add if change is Change.MULT else mul, mult, amounts)]
        sums = [0, *accumulate(map(mul, letters, mult))]
        return {
            id: sum(
                [max([(sums[end] - sums[start]) / moves for start, end, moves in hand]) for hand in hands]
            )
            for id, hands in self._hands.items()
        }

    def _expected(self, held: Held, run: Run, acted: list[Trial]) -> Trial:
        effect, trial = CHARMS[held.id].effect, self.trial(held.id, run)
        if effect and held.id == "dominoes":
            columns = [[each != (change is Change.TIMES) for each in amounts] for change, amounts in acted]
            counts = map(sum, zip([0] * len(self._words), *columns, strict=True))
            return Trial(Change.TIMES, [effect.figure**count for count in counts])
        if effect and effect.grows:  # as it should stand a few rounds on
            words_ahead = WORDS_IN_A_ROUND * min((ROUNDS - run.stage) / 2, 3)
            charge = held.charge + words_ahead * sum(trial.amounts) / len(self._words)
            return Trial(
                effect.grows, [1 + charge / 10 if effect.grows is Change.TIMES else charge] * len(self._words)
            )
        return trial

    def _letters_with(self, gilded: str) -> list[float]:
        if not gilded:
            return [*self._plain]
        pairs = zip(self._letters(gilded[:-1]), self._words, strict=True)
        return [letters + GILDING * find.word.count(gilded[-1]) for letters, (find, _) in pairs]

    def _noted(self, idea: Idea, run: Run) -> tuple[int, int, int]:
        start = len(self._words)
        self._words += [(find, run) for find in idea.finds]
        return start, len(self._words), idea.moves


@cache
def practice_of(rival: Rival, language: Language = IN_ENGLISH) -> Practice:
    return Practice(rival, language)


def _acting(run: Run) -> list[Held]:
    """The row, with each charm that repeats another replaced by that one."""
    row: list[Held] = []
    for slot, held in enumerate(run.charms):
        repeats = CHARMS[held.id].repeats
        row.append(row[repeats(slot, len(run.charms))] if repeats and slot else held)
    return row


def _dealt_out(hands: list[Hand], dice: Random) -> list[Hand]:
    """A word can be played only once, so one that stays in sight is kept in just one hand."""
    sightings = defaultdict(list)
    for index, hand in enumerate(hands):
        for idea in hand.ideas:
            sightings[tuple(find.word for find in idea.finds)].append((index, idea))
    kept = defaultdict(list)
    for index, idea in map(dice.choice, sightings.values()):
        kept[index].append(idea)
    return [Hand(hands[i].run, dice.sample(ideas, min(len(ideas), MOST_IDEAS))) for i, ideas in kept.items()]
