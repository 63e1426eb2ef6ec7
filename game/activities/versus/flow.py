"""Which screen follows which."""

from dataclasses import replace
from functools import partial

from game.activities.versus.handover import Handover
from game.activities.versus.lobby.claiming import ClaimSeats
from game.activities.versus.lobby.screen import Lobby
from game.activities.versus.reveal.ceremony import Exits
from game.activities.versus.reveal.screen import Reveal
from game.activities.versus.reveal.standings import Standings
from game.activities.versus.reveal.wins_screen import WinsScreen
from game.activities.versus.round.screen import RoundScreen
from game.activities.versus.rules import Party
from game.activities.versus.sitting import Sitting
from game.arcade.play.fair_deals import fair_number
from game.core.options import in_language
from game.core.parts.contest import Contest
from game.core.rules import language_in
from game.engine.scene import Scene
from game.scenes.dialogs.starting import Dealing
from game.scenes.shell.app import App, Flow
from game.storage.tables.saves import Save
from lexicon import AmendedLexicon


def lobby(app: App, previous: Sitting | None = None) -> Lobby:
    return Lobby(app, take_up, previous, wins=lambda: app.stage.stack.push(WinsScreen(app)))


def take_up(sitting: Sitting) -> None:
    """Between a cup's rounds, the standings say what comes next."""
    sitting.app.word_book.follow(language_in(sitting.party))
    if sitting.party.is_cup and sitting.party.number is None:
        sitting.keep(sitting.party)
        sitting.app.show_over_menu(Standings(sitting, _exits(sitting)))
    else:
        play(sitting)


def play(sitting: Sitting) -> None:
    """The round in play, or else the next one."""
    app, game = sitting.app, sitting.game

    def dealt(number: int) -> None:
        sitting.keep(replace(sitting.party, number=number))
        play(sitting)

    if sitting.party.number is None:
        language = language_in(sitting.party)
        options = in_language(game.contest.options, language)
        app.stage.stack.push(
            Dealing(app, fair_number(game, options, app.dealer.roll, language.lexicon), dealt)
        )
    elif sitting.party.is_passed:
        app.show_over_menu(Handover(sitting, lambda: app.show_over_menu(_round(sitting))))
    else:
        app.show_over_menu(_round(sitting))


def _round(sitting: Sitting) -> Scene:
    return RoundScreen(sitting, partial(_after_round, sitting))


def _after_round(sitting: Sitting, contest: Contest[object]) -> None:
    if sitting.party.legs:
        play(sitting)
        return
    # When the pad is passed, the last leg does not know what the others found.
    found = (scored.word for words in sitting.party.results[-1].words for scored in words)
    unfound = AmendedLexicon(sitting.app.word_book.lexicon, (), found)
    sitting.app.show_over_menu(Reveal(sitting, contest.best_missed(unfound), _exits(sitting)))


def _exits(sitting: Sitting) -> Exits:
    app = sitting.app
    return Exits(
        next_round=partial(play, sitting),
        rematch=lambda: take_up(Sitting(app, Save(sitting.party.rematch()), sitting.sources)),
        lobby=lambda: app.show_over_menu(lobby(app, sitting)),
    )


def _resume(app: App) -> None:
    if save := next(app.saves.unfinished(Party, any_language=True), None):
        sitting = Sitting(app, save, [None] * len(save.body.entrants))
        app.stage.stack.push(ClaimSeats(sitting, partial(take_up, sitting)))


FLOW = Flow(lobby, _resume)
