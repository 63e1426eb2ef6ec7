"""The charms above the board. Each hops as it acts, and wears a tag of what it did or would do."""

import math

from game.activities.run.card import CARD_WIDTH
from game.activities.run.charms import CHARMS
from game.activities.run.pictures import charm_card, empty_slot, family_colour
from game.activities.run.round.beats import deeds, short_label_of
from game.activities.run.round.notes import Note, Readable
from game.activities.run.round.scoreboard import CHANGE_COLOURS
from game.activities.run.round.showing import Showing
from game.activities.run.scoring import sleeping_slot
from game.activities.run.state import CHARM_SLOTS, Held
from game.activities.run.tally import Change
from game.activities.run.wording import charm_status, figure
from game.core.rules import language_in
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Blurred
from game.engine.geometry import Box, Point
from game.i18n import tr
from game.ui import theme
from game.ui.shapes import draw_plate, outline, plate

ROW = Box(324, 12, 580, 128)
HEIGHT = 100
SLOTS = [Box.around((each.centre[0], 64), HEIGHT * CARD_WIDTH, HEIGHT) for each in ROW.columns(CHARM_SLOTS)]
TAG = theme.HEADING.sized(16)


def draw_tag(canvas: Canvas, text: str, at: Point, colour: str, widest: float) -> None:
    box = Box.around(at, min(round(canvas.width_of(text, TAG)) + 16, widest), 26)
    canvas.draw(outline(box, 13, theme.NIGHT, 2, fill=colour), at)
    canvas.text(text, box.inset(4, 0), TAG.tinted(theme.DARK), CENTRE)


def draw_empty_slots(canvas: Canvas, held: int) -> None:
    for box in SLOTS[held:]:
        canvas.draw(empty_slot(HEIGHT), box.centre)


class CharmSlot(Readable):
    def __init__(self, showing: Showing, slot: int) -> None:
        super().__init__(SLOTS[slot], panel="charms")
        self.id = f"charm-{slot}"
        self._showing = showing
        self._slot = slot

    @property
    def held(self) -> Held:
        """One that grows does so at its own turn in the show."""
        held, beat = self._showing.run.charms[self._slot], self._showing.show.beat
        if beat and any(step.slot == self._slot for step in beat.steps):
            return Held(held.id, beat.tally.charges[self._slot])
        return held

    @property
    def is_asleep(self) -> bool:
        return sleeping_slot(self._showing.run) == self._slot

    @property
    def note(self) -> Note:
        charm = CHARMS[self.held.id]
        footing = tr("Asleep for this round") if self.is_asleep else charm_status(self.held)
        return Note(
            tr(charm.name), charm.text(language_in(self._showing.run)), family_colour(charm.id), footing
        )

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        show, beat, (x, y) = self._showing.show, self._showing.beat, self.box.centre
        step = show.step if show.step and show.step.slot == self._slot else None
        deed = deeds(beat.steps).get(self._slot) if beat else None
        hop = math.sin(min(show.progress * 1.5, 1) * math.pi) if step else 0
        if step or is_hot or (deed and self._showing.preview):
            glow = plate(self.box.w + 10, self.box.h + 10, 18, family_colour(self.held.id))
            canvas.draw(Blurred(glow, 12), (x, y))
        card = charm_card(self.held.id, HEIGHT)
        canvas.draw(card, (x, y - 3 * hop), zoom=1 + 0.12 * hop, angle=7 * hop * math.sin(show.progress * 14))
        below = (x, self.box.bottom + 15)
        if self.is_asleep:
            draw_plate(canvas, self.box, 12, theme.NIGHT, 0.62)
            canvas.text(tr("Zzz"), self.box.inset(6), theme.HEADING, CENTRE)
            draw_tag(canvas, tr("Asleep"), below, theme.MUTED, 114)
            return
        if deed := step or deed:
            with canvas.flourishes():
                draw_tag(canvas, short_label_of(deed, 11), below, CHANGE_COLOURS[deed.change], 108)
        elif charge := self._charge():
            draw_tag(canvas, charge, below, theme.TEXT, 108)

    def _charge(self) -> str:
        effect, charge = CHARMS[self.held.id].effect, self.held.charge
        if not effect or not effect.grows:
            return ""
        return f"×{1 + charge / 10:.4g}" if effect.grows is Change.TIMES else f"+{figure(charge)}"
