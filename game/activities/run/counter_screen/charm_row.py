"""The charms held, to read and to put in order."""

from game.activities.run import pictures
from game.activities.run.campaign import Campaign
from game.activities.run.card import CARD_WIDTH
from game.activities.run.counter import move_charm
from game.activities.run.counter_screen.cards import SENTENCE, charm_prize, draw_tag
from game.activities.run.counter_screen.fit import Fit, games_suited
from game.activities.run.state import CHARM_SLOTS, Held
from game.activities.run.wording import charm_status
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box, Point
from game.engine.tween import Glide
from game.i18n import tr
from game.ui import theme
from game.ui.shapes import icon
from game.ui.widgets.widget import Widget

ROW, NOTE = Box(40, 474, 484, 88), Box(40, 606, 484, 68)
GAP, LIFT = 8, 8
FIT_COLOURS = {Fit.SUITS: "#8fe896", Fit.IDLE: theme.MUTED, Fit.ASLEEP: theme.WARNING}


class CharmRow:
    """A lifted charm trades places as it goes, and each new order is kept at once."""

    def __init__(self, campaign: Campaign) -> None:
        self.slots = [Slot(self, slot, box) for slot, box in enumerate(ROW.columns(CHARM_SLOTS, GAP))]
        self.lifted: int | None = None
        self._pointer: Point | None = None  # while the mouse carries it
        self._campaign = campaign
        self._stage = campaign.app.stage
        self._glides: dict[str, Glide] = {}

    @property
    def charms(self) -> tuple[Held, ...]:
        return self._campaign.run.charms

    def lift(self, slot: int) -> None:
        self.lifted = slot
        self._stage.audio.play("press")

    def move_to(self, slot: int) -> None:
        if self.lifted is not None and slot != self.lifted and 0 <= slot < len(self.charms):
            self._campaign.keep(move_charm(self._campaign.run, self.lifted, slot))
            self.lifted = slot
            self._stage.audio.play(f"note-{slot}")

    def carry_to(self, at: Point) -> None:
        self._pointer = at
        nearest = min(self.slots[: len(self.charms)], key=lambda slot: abs(slot.box.centre[0] - at[0]))
        self.move_to(nearest.index)

    def put_down(self) -> None:
        if self.lifted is not None:
            self.lifted = self._pointer = None
            self._stage.audio.play("tick")

    def fly_in(self, id: str, start: Point) -> None:
        self._glides[id] = Glide(self._stage.timeline, start, 0.25)

    def draw(self, canvas: Canvas, fits: list[Fit | None]) -> None:
        for slot, held in sorted(enumerate(self.charms), key=lambda each: each[0] == self.lifted):
            box, is_lifted = self.slots[slot].cursor_box, slot == self.lifted
            glide = self._glides.setdefault(held.id, Glide(self._stage.timeline, box.centre))
            if is_lifted and self._pointer:
                glide.jump(self._pointer)
            at = glide.to(self._pointer if is_lifted and self._pointer else box.centre)
            fit = fits[slot] if fits else None
            opacity = 0.45 if fit in (Fit.IDLE, Fit.ASLEEP) else 1
            canvas.draw(pictures.charm_card(held.id, ROW.h), at, opacity=opacity)
            if fit:
                draw_tag(canvas, (at[0], at[1] + 32), tr(fit.value), FIT_COLOURS[fit], box.w + 16)

    def draw_note(self, canvas: Canvas, slot: int | None) -> None:
        """What the charm in that slot does."""
        if slot is None:
            advice = tr("They act on every word, from left to right.\nEach can be read, moved or sold.")
            canvas.paragraph(advice if self.charms else tr("Charms that you buy go here."), NOTE, theme.SMALL)
            return
        held = self.charms[slot]
        prize, (name, status) = charm_prize(held.id, self._campaign.language), NOTE.row(0, 24).columns(2, 8)
        canvas.text(prize.name, name, theme.LABEL.tinted(prize.colour))
        aside = charm_status(held) or games_suited(held.id, self._campaign.app.games)
        canvas.text(aside, status, theme.NOTE.tinted(theme.GOLD), RIGHT)
        canvas.paragraph(prize.text, NOTE.row(24, 44), SENTENCE)


class Slot(Widget):
    radius = 10

    def __init__(self, row: CharmRow, index: int, column: Box) -> None:
        super().__init__(column, "charms")  # as wide as Sell, so that a cursor from the side lands here
        self.id = f"charm-{index}"
        self.index = index
        self.sell_box = column.row(ROW.h + 7, 34)
        self._row = row

    @property
    def is_focusable(self) -> bool:
        return self.index < len(self._row.charms)

    @property
    def cursor_box(self) -> Box:
        card = Box.around(self.box.centre, ROW.h * CARD_WIDTH, ROW.h)
        return card.moved(0, -LIFT if self._row.lifted == self.index else 0)

    def activate(self) -> None:
        if self.is_focusable:
            self._row.lift(self.index)

    def press(self, at: Point, time: float) -> None:
        self.activate()

    def drag(self, at: Point) -> None:
        if self._row.lifted is not None:
            self._row.carry_to(at)

    def release(self, at: Point) -> None:
        self._row.put_down()

    def cancel(self) -> None:
        self._row.put_down()

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        """Only the place. The row draws the charms, since they move between places."""
        if not self.is_focusable or self._row.lifted == self.index:
            canvas.draw(pictures.empty_slot(ROW.h), self.box.centre)
        if self.index:
            between = (self.sell_box.x - GAP / 2, self.box.centre[1])
            canvas.draw(icon("right", 16, theme.MUTED), between, opacity=1 if self.is_focusable else 0.3)
