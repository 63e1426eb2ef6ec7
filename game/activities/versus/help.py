"""How to play a round, which depends on whether the pad is passed."""

from game.activities.versus.sitting import Sitting
from game.i18n import N_
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.shell.cabinet import Tip
from game.ui.tiles import SEAT_SKINS, Diagram

TAKE_TURNS = Tip(
    N_("Pass the pad"),
    Diagram(("12", "43"), dict(enumerate(SEAT_SKINS[seat] for seat in (0, 1, 3, 2)))),
    N_("Each plays the same deal alone, while the others look away. The best score wins."),
)


def how_to_play(sitting: Sitting) -> HowToPlay:
    cabinet = sitting.app.cabinet(sitting.game)
    tips = cabinet.screens().shared_tips
    if sitting.party.is_passed:
        tips = (*(tip for tip in tips if not tip.needs_company), TAKE_TURNS)
    return HowToPlay(sitting.app, cabinet, tips=tips)
