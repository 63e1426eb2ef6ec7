"""The next thing for a solo game to beat."""

from typing import Any

from game.core.medals import MEDALS, Medal
from game.core.session import Session
from game.i18n import tr
from game.scenes.board.host import Goal
from game.scenes.shell.wording import clock_face, ranked_figure
from game.storage.tables.scores import Score


def next_goal(session: Session[Any], top_ten: list[Score]) -> Goal:
    """A friend's challenge, then each medal in turn, and then the best in the top ten."""
    by_time, medals, theirs = session.rules.ranks_by_time(session.options), session.medals, session.to_beat
    if theirs and (session.seconds_played < theirs if by_time else session.result <= theirs):
        return Goal(tr("The challenge: {score}", score=ranked_figure(session.game, session.options, theirs)))
    if medals is None:
        return Goal("")
    if by_time:
        if medal := medals.won_by(max(session.seconds_played, 1)):
            time = clock_face(medals.needed_for(medal))
            return Goal(tr("{medal} within {time}", medal=medal.label, time=time), medal)
        return Goal(tr("Finish to be ranked") if session.is_at_stake else "")
    if session.ranked_value is not None:
        return Goal(session.medal.label, session.medal) if session.medal else Goal("")
    if session.medal is not Medal.GOLD:
        medal = MEDALS[session.medal]
        start, end = medals.needed_for(session.medal) if session.medal else 0, medals.needed_for(medal)
        text = tr("{medal} at {score}", medal=medal.label, score=end)
        return Goal(text, medal, (session.score - start) / (end - start))
    if session.is_at_stake and top_ten and top_ten[0].value >= session.score:
        return Goal(tr("Best to beat: {score}", score=top_ten[0].value), Medal.GOLD)
    return Goal(tr("A new best") if session.is_at_stake else tr("Gold is yours"), Medal.GOLD)
