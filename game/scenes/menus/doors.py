"""The screens that the menu leads to. It shows itself before any of them is imported."""

from collections.abc import Callable
from functools import partial

from game.scenes.dialogs.code_entry import CodeEntry
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.languages import LanguageChoice
from game.scenes.dialogs.settings import SettingsScreen
from game.scenes.dialogs.starting import ask_board_number
from game.scenes.journal.screen import JournalScreen
from game.scenes.menus.setup import Setup
from game.scenes.play.demo import DemoDeal
from game.scenes.play.lesson import Lesson
from game.scenes.records.screen import RecordsScreen
from game.scenes.results.top_tens import TopTens
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import ArcadeScreen


class Doors:
    def __init__(self, app: App) -> None:
        self._app = app
        self._open = app.stage.stack.push

    def journal(self) -> None:
        self._open(JournalScreen(self._app))

    def records(self) -> None:
        self._open(RecordsScreen(self._app))

    def challenge_code(self) -> None:
        self._open(CodeEntry(self._app))

    def top_tens(self) -> None:
        self._open(TopTens(self._app))

    def settings(self) -> None:
        self._open(SettingsScreen(self._app))

    def languages(self, remade: Callable[[], ArcadeScreen]) -> None:
        self._open(LanguageChoice(self._app, remade))

    def demo(self) -> None:
        self._open(DemoDeal(self._app, self._app.cabinets[0]))

    def how_to_play(self, cabinet: Cabinet) -> None:
        self._open(HowToPlay(self._app, cabinet, lesson=partial(Lesson, self._app, cabinet)))

    def board_number(self, cabinet: Cabinet) -> None:
        ask_board_number(self._app, cabinet.game)

    def setup(self, cabinet: Cabinet) -> None:
        """By way of the lesson, the first time."""

        def set_up() -> None:
            self._open(Setup(self._app, cabinet))

        if self._app.roster.needs_lesson(cabinet.game):
            self._open(Lesson(self._app, cabinet, then=set_up))
        else:
            set_up()
