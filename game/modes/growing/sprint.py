"""A few turns on a well-grown plot, with words of several lengths to choose from."""

from random import Random

from game.core.jobs import Job
from game.core.parts.rivals import Rival
from game.core.parts.sprint import Find, Idea, Ideas, Sprint, Trait
from game.core.rng import Rng
from game.core.rules import Played
from game.core.words.letters import EMPTY
from game.core.words.lines import every_line
from game.i18n import N_, tr_n
from game.modes.growing.bot import step_towards
from game.modes.growing.plans import Plan, turns_to_build
from game.modes.growing.rival import GrowingRival
from game.modes.growing.rules import CELLS, SIZE, State, missing_letters
from lexicon import Language, Lexicon

LENGTHS = (3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7)
LETTERS = 44


class GrowingSprint(Sprint[State]):
    moves = 12
    moves_left = N_("Turns left")

    def deal(self, number: int, language: Language) -> State:
        """No word stands in the deal, and none lies inside another."""
        rng = Rng.for_deal("growing sprint", number)
        while True:
            words = tuple(rng.choice(language.targets(length)) for length in LENGTHS)
            letters = "".join(words)
            plot = "".join(rng.shuffled("".join(rng.shuffled(letters)[:LETTERS]).ljust(CELLS, EMPTY)))
            everything = " ".join([*words, *(line.read(plot) for line in every_line(SIZE))])
            if all(everything.count(word) == 1 for word in words):
                return State(number, 1, True, 1, words, words, plot, rng=rng.state, language=language.code)

    def traits(self) -> set[Trait]:
        return {Trait.HARVESTED}

    def allowance(self, moves: int) -> str:
        return tr_n("{count} turn", "{count} turns", moves)

    def finds(self, played: Played) -> tuple[Find, ...]:
        return tuple(map(_find, played.words))

    def ideas(self, rival: Rival, lexicon: Lexicon, dice: Random) -> Ideas:
        player = GrowingRival(rival, lexicon, dice)
        plans: dict[str, Plan] = {}

        def look(state: State) -> Job[list[Idea]]:
            def turns(plan: Plan) -> int:
                return turns_to_build(plan.word, plan.run.read(state.plot))

            ideas = []
            for word in state.remaining:
                places = [Plan(word, run) for run in player.places(word, state.plot)]
                plans[word] = plan = min([plans.get(word, places[0]), *places], key=turns)
                wait = state.sprouts * SIZE * missing_letters(word, state.plot)  # for them to sprout
                ideas.append(Idea(step_towards(plan, state.plot), (_find(word),), turns(plan) + wait))
                yield
            return ideas

        return look


def _find(word: str) -> Find:
    return Find(word, {Trait.HARVESTED: 1})
