"""Hints during play, a step at a time."""

from typing import Any

from game.core.parts.coaching import Hint
from game.core.session import Session
from game.i18n import tr
from game.scenes.shell.dialog import Confirm
from game.scenes.shell.screen import ArcadeScreen


class Hinting:
    def __init__(self, screen: ArcadeScreen, session: Session[Any]) -> None:
        self._screen = screen
        self._session = session
        self._steps: list[Hint] = []
        self._state: object = None  # the one that the steps are for

    @property
    def current(self) -> Hint | None:
        return self._steps[0] if self._steps and self._state is self._session.state else None

    def ask(self) -> None:
        session, state = self._session, self._session.state
        if self.current:
            self._show(self._steps[1:] or self._steps, state)
        else:
            search = session.game.hints(state, self._screen.app.word_book.lexicon)
            self._screen.jobs.start("hint", search, lambda steps: self._offer(steps, state), is_urgent=True)

    def _offer(self, steps: list[Hint], state: object) -> None:
        """A hint that leads to an answer says first what it costs. One with nothing to show is free."""
        screen = self._screen

        def take() -> None:
            screen.app.recorder.take_hint(self._session)
            self._show(steps, state)

        if state is not self._session.state or not screen.is_on_top:
            return  # the player has moved on
        if len(steps) <= 1:
            self._show(steps or [Hint(tr("No common word is left to find"))], state)
        elif self._session.is_at_stake:
            text = tr("A hint makes this game practice, so it will not be ranked.")
            screen.open(Confirm(screen.app, screen.accent, tr("Take a hint?"), text, tr("Hint"), take))
        else:
            take()

    def _show(self, steps: list[Hint], state: object) -> None:
        self._steps, self._state = steps, state
        self._screen.stage.audio.play("sprout")
