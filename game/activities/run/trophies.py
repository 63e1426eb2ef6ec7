"""The Run's trophies."""

from game.activities.run.state import CHARM_SLOTS, ROUNDS, ROUNDS_ON_A_FLOOR, Run
from game.core.parts.trophies import ActivityPlay, Trophy
from game.i18n import N_


def _rounds_before_a_miss(play: ActivityPlay) -> int:
    run: Run = play.body
    return min((each.stage for each in run.outcomes if not each.is_passed), default=run.stage)


TROPHIES = (
    Trophy(
        "key", N_("Going Up"), N_("Pass {goal} rounds of a run, and so its first keeper."),
        lambda play: play.body.stage, ROUNDS_ON_A_FLOOR, reads=Run,
    ),
    Trophy(
        "treasure", N_("Full Pockets"), N_("Hold {goal} charms at once in a run."),
        lambda play: len(play.body.charms), CHARM_SLOTS, reads=Run,
    ),
    Trophy(
        "castle", N_("Top Floor"), N_("Win a run, by passing all {goal} rounds."),
        lambda play: play.body.stage, ROUNDS, reads=Run, prize="dragon",
    ),
    Trophy(
        "shield", N_("Not a Scratch"), N_("Pass all {goal} rounds of a run without a miss."),
        _rounds_before_a_miss, ROUNDS, reads=Run,
    ),
)  # fmt: skip
