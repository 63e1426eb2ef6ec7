"""Applause, in proportion to the feat."""

from typing import Any

from game.core.medals import Medal
from game.core.session import Session
from game.engine.geometry import Point
from game.scenes.shell.app import App
from game.ui.effects import Effects
from game.ui.emblems import MEDAL_COLOURS

SOUNDS = {Medal.BRONZE: "great", Medal.SILVER: "level", Medal.GOLD: "fanfare"}


def cheer_medal(app: App, effects: Effects, medal: Medal, at: Point) -> None:
    effects.sparks(at, MEDAL_COLOURS[medal], 12 * medal, reach=60 + 40 * medal)
    app.stage.audio.play(SOUNDS[medal])
    app.stage.input.rumble(app.stage.input.last_used, 0.15 * medal, 100 * medal)


def celebrate(app: App, effects: Effects, session: Session[Any], at: Point) -> None:
    """Confetti is for gold, and for a medal that also beats an earlier best."""
    if not session.medal:
        return
    cheer_medal(app, effects, session.medal, at)
    top_ten = app.records.top_ten(session.game, session.options)
    is_a_new_best = len(top_ten) > 1 and top_ten[0].session == session.id
    if session.medal is Medal.GOLD or is_a_new_best:
        effects.confetti()
