"""The command line."""

import os
import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

import platformdirs

from game import __version__, commands, console
from game.arcade.arcade import Arcade
from game.arcade.sharing.challenge import CodeError
from game.arcade.sharing.ghost_line import read_message
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.options import in_language
from game.core.rules import BOARD_NUMBERS, LettersError
from game.core.session import Session
from game.i18n import tr
from lexicon import LexiconError, shipped
from lexicon.language import ENGLISH, language, offered

WINDOW_SIDES = range(180, 16385)
BAD_ARGUMENTS = 2


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_ARGUMENTS, f"lexicade: {message}\n")


def _board_number(text: str) -> int:
    digits = text.strip().replace(",", "")
    if not re.fullmatch("[0-9]{1,12}", digits) or int(digits) not in BOARD_NUMBERS:
        raise ArgumentTypeError(f"a board number runs from 1 to {BOARD_NUMBERS[-1]:,}, not {text!r}")
    return int(digits)


def _date(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):  # Python would take other forms too
            return date.fromisoformat(text)
    raise ArgumentTypeError(f"a date is a real day written as YYYY-MM-DD, not {text!r}")


def _window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch("([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not match or any(int(side) not in WINDOW_SIDES for side in match.groups()):
        limits = f"{WINDOW_SIDES[0]} to {WINDOW_SIDES[-1]}"
        raise ArgumentTypeError(f"a size looks like 1280x720, each side {limits}, not {text!r}")
    return int(match[1]), int(match[2])


def _message(text: str) -> str:
    """It is read again once the player's own words are at hand."""
    try:
        finish(read_message(text, list(GAMES.values()), shipped()))
    except CodeError as error:
        raise ArgumentTypeError(str(error)) from error
    return text


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path.expanduser raises on an unknown user


def _parser() -> ArgumentParser:
    # SUPPRESS lets these stand before or after a subcommand without the second place undoing the first.
    shared = _Parser(add_help=False, argument_default=SUPPRESS)
    shared.add_argument(
        "--data-dir", type=_path, metavar="DIR", help="keep games and settings in this folder"
    )
    shared.add_argument("--words", type=_path, metavar="FILE", help="use this word list in place of ours")
    shared.add_argument("--language", choices=offered(), help="the language of the words")
    # An abbreviated flag would become a promise, and the next new flag could break it.
    common: dict[str, Any] = {"parents": [shared], "allow_abbrev": False}

    parser = _Parser(
        prog="lexicade", description="Word games in one arcade. With no command, it plays.", **common
    )
    parser.add_argument("--version", action="version", version=f"Lexicade {__version__}")
    parser.add_argument("--game", choices=GAMES, help="go straight into this game")
    deal_choice = parser.add_mutually_exclusive_group()
    deal_choice.add_argument("--board", type=_board_number, metavar="N", help="with --game: play this board")
    deal_choice.add_argument("--letters", metavar="L", help="with --game: practise on these letters")
    parser.add_argument(
        "--code", type=_message, help="go straight into this challenge, or race a message's ghost"
    )
    parser.add_argument("--windowed", type=_window_size, metavar="WxH", help="play in a window of this size")
    subcommands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    solve = subcommands.add_parser("solve", help="list every word that some letters allow", **common)
    solve.add_argument(
        "given", nargs="+", metavar="LETTERS", help="cubes row by row (q is the Qu cube), or a rack"
    )
    solve.add_argument(
        "--game", choices=GAMES, default=SUPPRESS, help=f"whose rules (default: {next(iter(GAMES))})"
    )
    solve.add_argument("--common", action="store_true", help="list only the common words")
    solve.add_argument("--json", action="store_true", help="print JSON")

    deal = subcommands.add_parser(
        "deal", help="print the opening deal of a board number or a daily", **common
    )
    deal.add_argument("game", choices=GAMES, metavar="ID", help=", ".join(GAMES))
    number = deal.add_argument(
        "number", type=_board_number, metavar="N", help="the board number, unless --daily is given"
    )
    number.required = False  # with nargs="?", argparse would refuse `deal ID --json N`
    deal.add_argument("--daily", type=_date, metavar="YYYY-MM-DD", help="the daily deal of this date")
    deal.add_argument("--json", action="store_true", help="print JSON")

    define = subcommands.add_parser("define", help="print what a word means", **common)
    define.add_argument("word", metavar="WORD")
    define.add_argument("--json", action="store_true", help="print JSON")

    export = subcommands.add_parser("export", help="print every word played, as CSV", **common)
    export.add_argument("--output", type=_path, metavar="FILE", help="write to this file")

    selftest = subcommands.add_parser("selftest", help="check this build by letting bots play", **common)
    selftest.add_argument(
        "--screenshots", type=_path, metavar="DIR", help="save pictures of the screens here"
    )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    console.prepare(is_a_command=len(sys.argv) > 1)
    try:
        try:
            return _parse_and_run(arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()  # left until Python exits, a failure could not be handled
    except (LettersError, LexiconError, commands.CommandError) as error:
        problem = str(error)
    except OSError as error:
        if error.filename is None:
            # Python would complain again about what is left to flush.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader, such as `head`, has all it wants
            return 0
        problem = f"cannot use {error.filename or 'the output'}: {error.strerror}"
    except KeyboardInterrupt:
        return 130
    print(f"lexicade: {problem}", file=sys.stderr)
    return BAD_ARGUMENTS


def _parse_and_run(arguments: Sequence[str] | None) -> int:
    parser = _parser()
    given = parser.parse_args(arguments, Namespace(data_dir=None, words=None, language=None))
    if (given.board or given.letters is not None) and (given.command or not given.game):
        parser.error("--board and --letters go with --game, and without a command")
    if given.code and (given.command or given.game):
        parser.error("--code goes without --game, and without a command")
    if given.command == "deal" and bool(given.number) == bool(given.daily):
        parser.error("deal takes either a board number or --daily")
    return _run(given, given.data_dir or platformdirs.user_data_path("Lexicade", appauthor=False))


def _run(given: Namespace, folder: Path) -> int:
    game = GAMES[given.game or next(iter(GAMES))]
    code = given.language or ENGLISH  # whatever the settings say, so that scripts can count on it
    match given.command:
        case "solve":
            lexicon = commands.lexicon_in(folder, given.words, code)
            commands.solve(game, " ".join(given.given), given.common, given.json, lexicon)
        case "deal" if given.daily:
            commands.deal_daily(game, given.daily, language(code), given.json)
        case "deal":
            commands.deal(game, in_language({}, language(code)), given.number, given.json)
        case "define":
            return (
                0
                if commands.define(given.word, given.json, commands.lexicon_in(folder, given.words, code))
                else 1
            )
        case "export":
            return 0 if commands.export(folder, given.output, code) else 1
        case _:
            return _open_window(given, folder)
    return 0


def _open_window(given: Namespace, folder: Path) -> int:
    from game import launch
    from game.engine.drawing.display import DisplayError

    try:
        if given.command == "selftest":
            from game.selftest import route

            return route.run(given.screenshots, given.windowed, given.words)
        arcade = Arcade(
            list(GAMES.values()),
            folder,
            given.words,
            language=given.language,
            first_language=launch.system_language(),
            pictures=None if given.data_dir else platformdirs.user_pictures_path(),
        )
        with closing(arcade):
            return launch.play(arcade, given.windowed, _opening_game(arcade, given))
    except DisplayError as error:
        print(f"lexicade: {error}", file=sys.stderr)
        return 1


def _opening_game(arcade: Arcade, given: Namespace) -> Session[Any] | None:
    if given.code:
        challenge, ghost, problem = finish(read_message(given.code, arcade.games, arcade.lexicon))
        if problem:
            arcade.notices.tell(tr(problem))
        return arcade.dealer.race(challenge.deal(), ghost) if ghost else arcade.dealer.accept(challenge)
    if not given.game:
        return None
    game = GAMES[given.game]
    options = arcade.settings.options_for(game)
    if given.board:
        return arcade.dealer.choose_board(game, options, given.board)
    if given.letters is not None:
        return arcade.dealer.choose_letters(game, options, given.letters)
    unfinished = arcade.dealer.unfinished(game)
    return unfinished[0] if unfinished else finish(arcade.dealer.new_board(game))
