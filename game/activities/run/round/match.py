"""The run's round as a match of one seat. Each move is saved with its score before anything is shown."""

from collections.abc import Sequence
from typing import Any

from game.activities.run.campaign import Campaign
from game.activities.run.rules import after_move, after_tool, board_of, end_round, is_round_over
from game.activities.run.scoring import score_words
from game.activities.run.state import Round, Run
from game.activities.run.tally import Tally
from game.arcade.play.match import Match, Unsaved
from game.arcade.play.seats import Seat
from game.core.options import in_language
from game.core.parts.sprint import Find
from game.core.rules import Played, Refusal
from game.core.session import Session, Slot


class RoundMatch(Match[Any]):
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.run = campaign.run  # it keeps its round, even once the campaign has left it
        self.tallies: list[Tally] = []  # of the last move
        offer, words = self.round.offer, campaign.app.word_book
        game = campaign.game(offer.game)
        self.sprint = sprint = game.sprint
        opening, state = sprint.deal(offer.number, campaign.language), board_of(self.round, sprint)
        options = in_language(sprint.options, campaign.language)
        session = Session(game, options, offer.number, Slot.CHOSEN, "", opening, state)
        super().__init__(session, [Seat()], words.lexicon, _Scorer(self))
        self.veto = words.veto

    @property
    def round(self) -> Round:
        assert self.run.round is not None
        return self.run.round

    @property
    def has_result(self) -> bool:
        return is_round_over(self.round) or self.campaign.run.round is None

    def keep(self, run: Run, played: Played | None = None) -> None:
        self.campaign.keep(run, self.session, played.scored if played else None)
        self.run = run

    def use_tool(self, cell: int) -> None:
        self.keep(after_tool(self.run, self.sprint, cell))
        self.session.state = board_of(self.round, self.sprint)

    def end(self) -> None:
        """Before the round is over, this gives it up."""
        self.campaign.keep(end_round(self.run, self.sprint))

    def finds_of(self, attempt: object) -> tuple[Find, ...]:
        """None at all, if it would be refused."""
        move = self.session.rules.judge(self.state, attempt, self.lexicon)
        if isinstance(move, Refusal):
            return ()
        played = self._outcome(move)
        return () if any(map(self.veto, played.words)) else self.sprint.finds(played)

    def preview(self, finds: Sequence[Find]) -> list[Tally]:
        return score_words(finds, self.run, self.campaign.memory)[1] if finds else []


class _Scorer(Unsaved):
    def __init__(self, match: RoundMatch) -> None:
        self._match = match

    def record(self, session: Session[Any], played: Played) -> None:
        match = self._match
        run, match.tallies = after_move(match.run, played, match.sprint, match.campaign.memory)
        match.keep(run, played)
        super().record(session, played)
