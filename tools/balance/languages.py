"""The games' balance in the languages other than English, on a tenth as many deals."""

from statistics import mean, median

from game.catalog import GAMES
from game.core.jobs import finish
from game.core.options import in_language
from game.modes.cubes import BLOGGLE, LOGGLE
from game.modes.growing import GROWING
from game.modes.growing.options import QUICK as ONE_LEVEL
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import QUICK as TEN_WORDS
from game.modes.swap import SWAP
from game.modes.swap.rules import QUICK as FIFTEEN_MOVES
from game.modes.swap.rules import VARIANT
from lexicon.language import ENGLISH, Language, language, offered
from tools.balance.check import Check
from tools.balance.ladder import Ladder, climb

FEWEST_COMMON_WORDS = 25
BOARDS = 101  # they are quick to solve
SHORT_GAMES = {
    SWAP: {FIFTEEN_MOVES.key: True},
    GROWING: {ONE_LEVEL.key: True},
    PROLIXITY: {TEN_WORDS.key: True},
}


def measure(deals: int) -> tuple[list[Ladder], list[Check]]:
    ladders, checks, few = [], [], max(deals // 10, 1)
    for words in (language(code) for code in offered() if code != ENGLISH):
        for game in GAMES.values():
            ladder = climb(game, in_language(SHORT_GAMES.get(game, {}), words), few)
            ladders.append(ladder._replace(name=f"{words.name}: {ladder.name}"))
        checks += [*common_words(words), all_red(words, few)]
    return ladders, checks


def common_words(words: Language) -> list[Check]:
    checks = []
    for game in (BLOGGLE, LOGGLE):
        boards = (game.rules.deal(in_language({}, words), number).faces for number in range(1, BOARDS + 1))
        counts = (sum(map(words.lexicon.is_common, game.rules.solve(each, words.lexicon))) for each in boards)
        what = f"{words.name}: common words on the median unfiltered board of {game.title}"
        checks.append(Check(what, median(counts), FEWEST_COMMON_WORDS, 250))
    return checks


def all_red(words: Language, deals: int) -> Check:
    """New Board rolls again until the bot wins, so it need only win often."""
    options = in_language({VARIANT.key: "all_red"}, words)
    boards = (SWAP.rules.deal(options, number) for number in range(1, deals + 1))
    won = mean(finish(SWAP.rules.fairness(board, words.lexicon)) == 1 for board in boards)
    return Check(f"{words.name}: unfiltered boards of All Red that the bot wins", 100 * won, 25, 100, "%")
