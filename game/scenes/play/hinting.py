"""Hints during play, a step at a time."""

from typing import Any

from game.core.coaching import Hint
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
        """The first hint of a ranked game says what it costs, before it gives anything away."""
        screen = self._screen
        if not self._session.is_at_stake:
            self._next_step()
        else:
            text = tr("A hint makes this game practice, so it will not be ranked.")
            screen.open(
                Confirm(screen.app, screen.accent, tr("Take a hint?"), text, tr("Hint"), self._next_step)
            )

    def _next_step(self) -> None:
        screen, session = self._screen, self._session
        screen.app.recorder.take_hint(session)
        screen.stage.audio.play("sprout")
        if self.current:
            self._steps = self._steps[1:] or self._steps
            return
        state = session.state

        def keep(steps: list[Hint]) -> None:
            self._steps, self._state = steps or [Hint(tr("No everyday word is left to find"))], state

        screen.jobs.start(
            "hint", session.game.hints(state, screen.app.word_book.lexicon), keep, is_urgent=True
        )
