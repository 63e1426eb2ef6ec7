"""What opens over the counter."""

from collections.abc import Callable
from functools import partial

from game.activities.run import counter
from game.activities.run.campaign import Campaign
from game.activities.run.charms import CHARMS
from game.activities.run.counter_screen.cards import Card, Prize, charm_prize, draw_tag, draw_tickets
from game.activities.run.state import CHARM_SLOTS, Held, Run
from game.activities.run.wording import charm_status
from game.core.rules import Refusal
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.i18n import tr, tr_n
from game.scenes.dialogs.settings import SettingsScreen
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Confirm, Dialog
from game.ui import theme
from game.ui.widgets.buttons import BUTTON_HEIGHT


def traded(run: Run, slot: int, index: int) -> Run | Refusal:
    """With a charm sold, and a ware bought."""
    return counter.buy(counter.sell(run, slot), index)


def can_trade_for(run: Run, index: int) -> bool:
    """Whether the row is full, and selling from it would allow the purchase."""
    needs_room = len(run.charms) == CHARM_SLOTS and not run.wares[index].is_letter
    return needs_room and any(isinstance(traded(run, slot, index), Run) for slot in range(CHARM_SLOTS))


def confirm_sale(app: App, accent: str, held: Held, sell: Callable[[], None]) -> Confirm:
    text = tr_n("It sells for {count} ticket.", "It sells for {count} tickets.", counter.sale_price(held))
    if held.charge:
        text += "\n" + tr("All that it has gained will be lost.")
    return Confirm(app, accent, tr("Sell {charm}?", charm=tr(CHARMS[held.id].name)), text, tr("Sell"), sell)


class CounterPause(Dialog):
    def __init__(self, app: App, accent: str) -> None:
        super().__init__(app, accent, tr("Paused"), 460, 330)
        buttons = (
            ("resume", tr("Resume"), self.go_back),
            ("settings", tr("Settings"), lambda: self.open(SettingsScreen(app, accent))),
            ("menu", tr("Menu"), app.to_menu),
        )
        for index, (id, label, action) in enumerate(buttons):
            self.add_button(id, self.inside.row(90 + index * 64, BUTTON_HEIGHT), label, action)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        if self.app.recorder.is_saving:
            canvas.text(tr("Your run is saved"), self.inside.row(46, 28), theme.SMALL.sized(18), CENTRE)


class HeldCard(Card):
    def __init__(
        self, stage: Stage, id: str, box: Box, held: Held, prize: Prize, pick: Callable[[], None]
    ) -> None:
        super().__init__(stage, id, box, "", pick)
        self.is_marked = False
        self._held = held
        self._prize = prize

    def draw_face(self, canvas: Canvas, is_hot: bool) -> None:
        prize, status = self._prize, self.price_box.moved(0, -30)
        self.draw_ground(canvas, prize.colour, is_hot)
        self.draw_prize(canvas, prize, is_hot, 0.4 if self.is_marked else 1)
        if self.is_marked:
            draw_tag(canvas, self.prize_place, tr("To be sold"), theme.WARNING)
        canvas.text(charm_status(self._held), status, theme.NOTE.tinted(theme.GOLD), CENTRE)
        draw_tickets(canvas, self.price_box, f"+{counter.sale_price(self._held)}")


class MakeRoom(Dialog):
    """The row is full. One charm is sold and the ware is bought together, or neither."""

    def __init__(self, campaign: Campaign, accent: str, index: int, trade: Callable[[Run], None]) -> None:
        self._run = self._after = run = campaign.run
        self._prize = charm_prize(run.wares[index].id, campaign.language)
        title = tr("Sell one to make room for {charm}", charm=self._prize.name)
        super().__init__(campaign.app, accent, title, 1200, 540)
        self._index = index
        self._refusal = ""
        boxes = self.inside.row(96, 312).columns(len(run.charms), 14)
        prizes = [charm_prize(held.id, campaign.language) for held in run.charms]
        self._cards = [
            HeldCard(self.stage, f"trade-{slot}", box, held, prizes[slot], partial(self._mark, slot))
            for slot, (held, box) in enumerate(zip(run.charms, boxes, strict=True))
        ]
        self.widgets += self._cards
        no, yes = self.inside.row(430, BUTTON_HEIGHT).inset(260, 0).columns(2, 16)
        self.add_button("cancel", no, tr("Keep them all"), self.go_back)
        self._confirm = self.add_button(
            "confirm", yes, tr("Sell and buy"), self.close_then(lambda: trade(self._after))
        )
        self._confirm.is_enabled = False

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        style = theme.BODY.tinted(theme.WARNING if self._refusal else theme.SOFT)
        canvas.text(self._refusal or self._prize.text, self.inside.row(48, 30), style, CENTRE)

    def _mark(self, slot: int) -> None:
        after = traded(self._run, slot, self._index)
        if isinstance(after, Refusal):
            self._refusal = tr("Selling that one would not raise enough tickets")
            self._cards[slot].refusal.start()
        else:
            self._refusal, self._after = "", after
        self.stage.audio.play("refused" if self._refusal else "press")
        self._confirm.is_enabled = not self._refusal
        for card in self._cards:
            card.is_marked = card is self._cards[slot] and not self._refusal
