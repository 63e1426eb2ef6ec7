"""What every part of the screen shows now: the show, the move in hand, or else the last word."""

from collections.abc import Sequence

from game.activities.run.round.beats import Beat, at_rest
from game.activities.run.round.match import RoundMatch
from game.activities.run.round.show import Show
from game.activities.run.state import Round, Run
from game.activities.run.tally import KEEPER, Tally, value_of
from game.core.parts.sprint import Find, Trait
from game.ui.emblems import Mood


class Showing:
    def __init__(self, match: RoundMatch, show: Show) -> None:
        self.match = match
        self.show = show
        self.word_in_hand = ""
        self.preview: Sequence[Tally] = ()
        self.is_aim = False  # the preview is of a word that is still some moves away
        self._previewed: object = None

    @property
    def run(self) -> Run:
        """It lags behind the saved one until the show has caught up."""
        return self.show.run or self.match.run

    @property
    def round(self) -> Round:
        assert self.run.round is not None
        return self.run.round

    @property
    def tallies(self) -> Sequence[Tally]:
        if self.show.beat or not (self.preview or self.word_in_hand):
            return self.show.tallies
        return self.preview

    @property
    def beat(self) -> Beat | None:
        if self.show.beat or not self.tallies:
            return self.show.beat
        if self.preview:
            return at_rest(max(self.preview, key=lambda tally: tally.points))
        return at_rest(self.tallies[-1])

    @property
    def keeper_mood(self) -> Mood:
        """How it took the last move, until the next. A keeper still to come only enjoys a missed target."""
        show, is_here = self.show, self.run.faces_keeper
        is_over = self.match.has_result and not show.beat
        if is_over and not self.round.is_passed:
            return Mood.PLEASED
        if is_here and (is_over or show.praise):
            return Mood.DISMAYED
        beats = [show.beat] if show.beat else map(at_rest, show.tallies)
        return Mood.PLEASED if is_here and any(map(_twist_bites, beats)) else Mood.CALM

    def forget(self) -> None:
        self._previewed = None

    def look_ahead(self, word_in_hand: str, attempt: object, aim: str) -> None:
        """Worked out only when something has changed, since some charms read the database."""
        self.word_in_hand = word_in_hand
        key = (attempt, aim, self.match.run)
        if key != self._previewed:
            finds = () if attempt is None else self.match.finds_of(attempt)
            self._previewed, self.is_aim = key, bool(aim) and not finds
            self.preview = self.match.preview(finds or ([Find(aim, {Trait.HARVESTED: 1})] if aim else []))


def _twist_bites(beat: Beat) -> bool:
    """The keeper has acted on the word, or has cheapened its letters."""
    tally = beat.tally
    usual = sum(value_of(letter, tally.run) for letter in tally.word)
    return any(step.slot == KEEPER for step in beat.steps) or sum(tally.values) < usual
