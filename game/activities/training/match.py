"""A planted board as a match of one seat. Each move is saved before it is shown."""

from typing import Any

from game.activities.training.workout import Workout
from game.arcade.play.match import Match, Unsaved
from game.arcade.play.seats import Seat
from game.core.options import in_language
from game.core.rules import Played, Refusal, language_in
from game.core.session import Session, Slot
from game.i18n import N_
from game.storage.codec import decode

ALREADY_FOUND = Refusal(N_("Already played"))


class PlantedMatch(Match[Any]):
    def __init__(self, workout: Workout) -> None:
        self._workout = workout
        board, app = workout.board, workout.app
        game = next(game for game in app.games if game.id == board.game)
        assert game.planter is not None
        self.planter = game.planter
        opening, state = (decode(game.rules.state_type, each) for each in (board.opening, board.state))
        # It has no number, since its number deals other letters.
        options = in_language(game.sprint.options, language_in(opening))
        session = Session(game, options, None, Slot.CHOSEN, "", opening, state)
        super().__init__(session, [Seat()], app.word_book.lexicon, _Saver(workout))
        self.veto = self._why_not

    def is_start_plain(self, word: str) -> bool:
        """Whether its first letter already tells where it starts."""
        return not self.planter.has_paths or self.session.rules.letters(self.state).count(word[0]) == 1

    def _why_not(self, word: str) -> Refusal | None:
        return ALREADY_FOUND if word in self._workout.board.words else self._workout.app.word_book.veto(word)

    def _outcome(self, move: object) -> Played:
        played = super()._outcome(move)
        return played._replace(after=self.planter.state_after(played))


class _Saver(Unsaved):
    def __init__(self, workout: Workout) -> None:
        self._workout = workout

    def record(self, session: Session[Any], played: Played) -> None:
        self._workout.record(session, played)
        super().record(session, played)
