"""Before a race: whose ghost it is, and the choice of playing its deal without it."""

from collections.abc import Callable
from typing import Any, Self

from game.arcade.sharing.challenge import Challenge
from game.core.ghost import Ghost
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, Canvas
from game.i18n import tr
from game.scenes.dialogs.starting import Dealing
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.wording import ghost_name, ghost_result
from game.ui import emblems, theme
from game.ui.shapes import draw_well


def with_ghost(
    app: App,
    session: Session[Any],
    then: Callable[[Ghost], None],
    otherwise: Callable[[], None] | None = None,
) -> None:
    """The game is played through again for its ghost, which takes a few frames."""

    def replayed(ghost: Ghost | None) -> None:
        app.stage.stack.pop()
        if ghost:
            then(ghost)
        elif otherwise:
            otherwise()
        else:
            app.notices.tell(tr("Some of this game’s moves were lost, so it has no ghost."))

    app.stage.stack.push(Dealing(app, app.records.ghost_of(session), replayed))


class GhostOffer(Dialog):
    def __init__(self, app: App, deal: Session[Any], ghost: Ghost, alone: Callable[[], Session[Any]]) -> None:
        """`deal` is any game on the ghost's deal, and `alone` starts one that has no ghost."""
        super().__init__(app, app.cabinet(deal.game).accent, tr("Race a ghost"), 760, 404)
        self._deal, self._ghost = deal, ghost
        cancel, solo, race = self.foot.columns(3, 12)
        self.add_button("cancel", cancel, tr("Cancel"), self.go_back)
        self.add_button("alone", solo, tr("No ghost"), lambda: app.begin(app.dealer.without_ghost(alone())))
        self.focus = self.add_button(
            "race", race, tr("Race the ghost"), lambda: app.begin(app.dealer.race(deal, ghost)), primary=True
        )
        self.furnish(app.cabinet(deal.game))

    @classmethod
    def for_challenge(cls, app: App, challenge: Challenge, ghost: Ghost) -> Self:
        return cls(app, challenge.deal(), ghost, lambda: app.dealer.accept(challenge))

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        deal, card = self._deal, self.inside.row(60, 136)
        draw_well(canvas, card, theme.HINT)
        canvas.draw(emblems.ghost(156), card.column(24, 130).moved(0, -12).centre)
        words = card.column(180, card.w - 200)
        canvas.text(ghost_name(self._ghost), words.row(14, 34), theme.HEADING)
        canvas.text(ghost_result(deal, self._ghost), words.row(48, 44), theme.TITLE.tinted(theme.HINT))
        details = (deal.game.title, deal.game.describe(deal.options), deal.board_name)
        canvas.text(" · ".join(filter(None, details)), words.row(96, 24), theme.SMALL, is_excerpt=True)
        if deal.is_timed:
            note = tr("Its score climbs as it did, second by second. Its words stay hidden until the end.")
        else:
            note = tr("It moves only when you do, so take your time. Its words stay hidden until the end.")
        canvas.paragraph(
            note, self.inside.row(206, 76), theme.BODY.tinted(theme.SOFT), CENTRE, is_centred=True
        )
