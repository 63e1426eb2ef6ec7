"""Letter Swap's lesson, and its page of How to play."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.options import in_language
from game.core.words.letters import BLANK
from game.core.words.lines import Run
from game.engine.input.actions import Device
from game.i18n import N_, tr
from game.modes.swap import SWAP
from game.modes.swap.board import Pair, State, Turn, swapped, worth
from game.modes.swap.rules import Claim, Play
from game.scenes.shell.cabinet import Exercise, Tip
from game.ui.tiles import RED, WOOD, Diagram
from lexicon import Language


def _words(language: Language) -> Sequence[str]:
    return language.lessons[SWAP.id].words


def _crossing(language: Language) -> Diagram:
    word = language.lessons[SWAP.id].example
    a, b, c = tuple(word)
    corners = {
        cell: str(language.swap_values[letter]) for cell, letter in {1: a, 3: a, 4: b, 5: c, 7: c}.items()
    }
    return Diagram((f" {a} ", word, f" {c} "), {4: RED}, WOOD, corners=corners)


def _working(language: Language) -> dict[str, object]:
    word = language.lessons[SWAP.id].example
    values = " + ".join(str(language.swap_values[letter]) for letter in word)
    return {"word": word.upper(), "sum": values, "points": worth(word, language)}


def _marked_word(language: Language) -> Diagram:
    word = _words(language)[1]
    corners = {cell: str(language.swap_values[letter]) for cell, letter in enumerate(word)}
    return Diagram((word,), {0: RED}, WOOD, corners=corners)


TIPS = (
    Tip(
        N_("Swap two, or mark one"),
        lambda language: Diagram((_words(language)[0], "rne", "tak"), {2: RED, 8: RED}, WOOD),
        N_(
            "Swap to make words of three or more letters, across or down, or mark a tile in one that stands. "
            "A red tile never moves again."
        ),
    ),
    Tip(
        N_("Add up the tiles"),
        _crossing,
        N_(
            "{word} is {sum} = {points} points. Each new red tile scores one word across and one down. "
            "A blank is any letter, for 0."
        ),
        _working,
    ),
    Tip(
        N_("Other ways to play"),
        _marked_word,
        N_(
            "If you claim your words, a wrong one costs its points. "
            "In All Red every move must make a word, and a wrong claim costs a life."
        ),
    ),
)
SHARED_TIPS = (
    *TIPS[:2],
    Tip(
        N_("Take turns"),
        _marked_word,
        N_("One move a turn, and each word pays only once. A red tile shows whose it is."),
        needs_company=True,
    ),
)


def _board_for(word: str, pair: Pair, language: Language) -> State:
    """A board on which the move scores the word, from cell 33. One of four letters takes a blank."""
    first, gap = pair
    spare = [letter for letter in language.bag if letter not in word + language.vowels]
    fillers = sorted(spare, key=language.swap_values.__getitem__)  # the dearest spell the fewest words
    wanted = {
        32: fillers.pop(),
        **dict(enumerate(word, start=33)),
        33 + len(word): fillers.pop(),
        90: BLANK,
        99: BLANK,
    }
    if first != gap:
        wanted[first], wanted[gap] = wanted.pop(90) if len(word) > 3 else wanted[gap], fillers.pop()
    boards = (
        _with_tiles(SWAP.rules.deal(in_language({}, language), number), wanted) for number in range(3, 30)
    )
    return next(board for board in boards if word in _scored(board, pair, language))


def _scored(state: State, pair: Pair, language: Language) -> list[str]:
    turn = SWAP.rules.judge(state, Play(pair), language.lexicon)
    return [word.text for word in turn.words] if isinstance(turn, Turn) else []


def _with_tiles(state: State, wanted: dict[int, str]) -> State:
    """Tiles are swapped into place, so that the board still holds the true set."""
    letters, placed = state.letters, set()
    for cell, letter in wanted.items():
        source = next(each for each, found in enumerate(letters) if found == letter and each not in placed)
        letters = swapped(letters, (cell, source))
        placed.add(cell)
    return replace(state, letters=letters)


def exercises(language: Language) -> list[Exercise]:
    swap = {
        Device.MOUSE: N_("Drag tile 1 onto tile 2."),
        Device.KEYBOARD: N_("Use the arrows. Press {pick} on tile 1, and then on tile 2."),
        Device.PAD: N_("Press {pick} on tile 1, and then on tile 2."),
    }
    mark = dict.fromkeys(Device, N_("Move to tile 1, and press {submit}.")) | {
        Device.MOUSE: N_("Double-click tile 1.")
    }
    claim = {
        Device.MOUSE: N_("Drag tile 1 onto tile 2. Then drag from 3 to 4."),
        Device.KEYBOARD: N_("Swap tiles 1 and 2. Then type {word}, and press {submit}."),
        Device.PAD: N_("Swap tiles 1 and 2. Then hold {pick} on 3, steer to 4, and let go."),
    }
    made, marked, with_a_blank, claimed = _words(language)
    return [
        Exercise(
            tr("Swap for {word}", word=made.upper()),
            tr("Swap two tiles. Each scores any word that it makes, turns red, and never moves again."),
            _board_for(made, (56, 35), language),
            Play((56, 35)),
            swap,
            made,
        ),
        Exercise(
            tr("Mark {word}", word=marked.upper()),
            tr("A word that already stands scores when you mark one of its tiles."),
            _board_for(marked, (33, 33), language),
            Play((33, 33)),
            mark,
            marked,
        ),
        Exercise(
            tr("A blank for {word}", word=with_a_blank.upper()),
            tr("A blank is whatever letter you need, and is worth no points."),
            _board_for(with_a_blank, (56, 34), language),
            Play((56, 34)),
            swap,
            with_a_blank,
        ),
        Exercise(
            tr("Claim {word}", word=claimed.upper()),
            tr("In this optional mode, you point out each word you make. A wrong claim costs its points."),
            replace(_board_for(claimed, (56, 34), language), player_claims=True),
            (Play((56, 34)), Claim(Run(33, 1, 3))),
            claim,
            claimed,
        ),
    ]
