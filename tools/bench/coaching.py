"""Letter Swap's coach, after whole games."""

from collections.abc import Iterator
from time import process_time

from game.arcade.play.rival_play import seated
from game.core.jobs import finish
from game.core.options import Options
from game.core.parts.coaching import Review
from game.core.parts.rivals import BEAR, FROG, OWL, Rival
from game.core.rules import Played, Stop
from game.core.session import Session, Slot
from game.modes.swap import SWAP
from game.modes.swap.rules import CLAIMS, QUICK, VARIANT
from lexicon import AmendedLexicon, ChunkedLexicon, Lexicon
from lexicon.language import english
from tools.bench.row import Row

VARIANTS: dict[str, Options] = {
    "Score": {},
    "All Red": {VARIANT.key: "all_red"},
    "fifteen moves": {QUICK.key: True},
    "claims": {CLAIMS.key: True},
}
PLAYERS = (FROG, BEAR, OWL)


def whole_game(options: Options, number: int, rival: Rival, lexicon: Lexicon) -> Iterator[Played]:
    state = SWAP.rules.deal(options, number)
    player = seated(rival, Session(SWAP, options, None, Slot.CHOSEN, rival.id, state, state), lexicon)
    while not SWAP.rules.is_over(state):
        found = finish(player.next_move(state))
        move = SWAP.rules.judge(state, found.attempt, lexicon) if found else Stop()
        played = Played(state, move, *SWAP.rules.apply(state, move))
        state = played.after
        yield played


def seconds_to_coach(options: Options, number: int, rival: Rival) -> float:
    """The lexicon is new, so the coach finds only what that game has left in the caches."""
    lexicon = AmendedLexicon(ChunkedLexicon(english()), (), ())
    history = [*whole_game(options, number, rival, lexicon)]
    start = process_time()
    finish(SWAP.coach(Review(), history[-1].after, iter(history), lexicon))
    return process_time() - start


def swap_coach() -> list[Row]:
    worst = {
        name: max(seconds_to_coach(options, number, rival) for number, rival in enumerate(PLAYERS, 1))
        for name, options in VARIANTS.items()
    }
    detail = ", ".join(f"{name} {seconds:.2f}" for name, seconds in worst.items())
    return [Row("Letter Swap's coach after a full game, CPU time", max(worst.values()), 1, " s", detail)]
