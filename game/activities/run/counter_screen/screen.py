"""The counter itself: buying, selling, restocking and choosing the next round."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from game.activities.run import counter, pictures
from game.activities.run.campaign import Campaign
from game.activities.run.counter_screen import signs
from game.activities.run.counter_screen.cards import OfferCard, RestockButton, WareCard, prize_of
from game.activities.run.counter_screen.charm_row import NOTE, CharmRow
from game.activities.run.counter_screen.dialogs import CounterPause, MakeRoom, can_trade_for, confirm_sale
from game.activities.run.counter_screen.payout import Payout
from game.activities.run.counter_screen.shopkeeper import Shopkeeper
from game.activities.run.offers import with_offers
from game.activities.run.progress import note_run
from game.activities.run.rules import begin_round
from game.activities.run.state import Run
from game.core.rules import Refusal
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Device, PointerPressed, Press, Step
from game.engine.tween import Timer
from game.i18n import tr
from game.scenes.board.sprint_board import SLIP_SECONDS
from game.scenes.shell.screen import ArcadeScreen
from game.ui.prompts import Prompt

WARES, OFFERS = Box(322, 88, 918, 286), Box(556, 472, 684, 142)
RESTOCK, PAUSE = Box(1021, 385, 219, 44), Box(1186, 11, 54, 54)
ACCENT = "#ff8fd0"


class CounterScreen(ArcadeScreen):
    is_calm = True

    scenery = "prize-counter"

    def __init__(self, campaign: Campaign, play: Callable[[], None]) -> None:
        super().__init__(campaign.app, ACCENT)
        self.campaign = campaign
        self.row = CharmRow(campaign)
        self.shopkeeper = Shopkeeper(campaign)
        self.payout: Payout | None = None
        self._play = play
        self._wares = [
            WareCard(campaign, index, box, partial(self._buy, index))
            for index, box in enumerate(WARES.columns(len(self.run.wares), 14))
        ]
        self._restock_button = RestockButton(self.stage, "restock", RESTOCK, "", self._restock, panel="wares")
        self._just_paid = Timer(self.stage.timeline, 2 * SLIP_SECONDS, is_motion=False)
        self._sell_buttons = [
            self.add_button(
                f"sell-{slot.index}",
                slot.sell_box,
                "",
                partial(self._ask_to_sell, slot.index),
                panel="charms",
            )
            for slot in self.row.slots
        ]
        self._offers = [
            OfferCard(campaign, index, box, partial(self._begin, index))
            for index, box in enumerate(OFFERS.columns(2, 14))
        ]
        self._pause_button = self.add_button("pause", PAUSE, "", self.go_back, icon="pause", panel="wares")
        if not self.run.offers:  # so this is the arrival, and not a return to a saved run
            self.jobs.start("offers", with_offers(self.run, self.app.games), self._take_offers)
            if self.run.outcomes:
                self.payout = Payout(self.stage, self.effects, self.run.outcomes[-1], signs.PURSE.centre)
        note_run(self.app, self.run)
        self._arrange()
        if not self.payout:
            self._open_shop()

    @property
    def run(self) -> Run:
        return self.campaign.run

    @property
    def shows_cursor(self) -> bool:
        return super().shows_cursor and not self.payout

    def update(self) -> None:
        super().update()
        if self.payout:
            self.payout.tick()
            if self.payout.is_over:
                self._open_shop()

    def watched(self) -> Hashable:
        return super().watched(), self.payout and self.payout.shown

    def suspend(self) -> None:
        super().suspend()
        self.row.put_down()

    def on_action(self, action: Action) -> None:
        if self.payout:
            if isinstance(action, Press | PointerPressed | Step):  # it skips, and does nothing else
                self._open_shop()
            return
        if isinstance(action, PointerPressed):
            self.row.put_down()
        was_lifted = self.row.lifted
        if was_lifted is not None and isinstance(action, Step):
            self.row.move_to(was_lifted + action.dx)
        elif was_lifted is not None and isinstance(action, Press):
            self.row.put_down()
        else:
            super().on_action(action)
        if self.row.lifted is not None:
            self.focus = self.row.slots[self.row.lifted]
            self._arrange()

    def on_button(self, button: Button) -> None:
        is_buying = button in (Button.PICK, Button.SUBMIT) and self.focus is self._wares[0]
        if is_buying and self._just_paid.is_running:
            self._just_paid.start()  # it was meant to skip the payout, and came just too late
        elif button is Button.CLEAR and self._slot_in_focus is not None:
            self._ask_to_sell(self._slot_in_focus)
        elif button is Button.HELP:
            self.shopkeeper.activate()
        else:
            super().on_button(button)

    def go_back(self) -> None:
        self.open(CounterPause(self.app, self.accent))

    def prompts(self) -> list[Prompt]:
        is_mouse = self.device is Device.MOUSE
        if self.payout:
            return [self.choose_prompt(tr("Skip"))]
        if self.focus in self.row.slots and is_mouse:
            prompts = [Prompt(tr("Drag"), tr("Reorder"))]
        elif self.row.lifted is not None:
            return [
                Prompt(Button.LEFT, tr("Earlier")),
                Prompt(Button.RIGHT, tr("Later")),
                self.choose_prompt(tr("Put down")),
            ]
        elif self.focus in self.row.slots:
            prompts = [self.choose_prompt(tr("Lift to reorder")), Prompt(Button.CLEAR, tr("Sell"))]
        else:
            verbs = {WareCard: tr("Buy"), OfferCard: tr("Play"), Shopkeeper: tr("Hear more")}
            verb = next((verb for kind, verb in verbs.items() if isinstance(self.focus, kind)), tr("Choose"))
            prompts = [self.choose_prompt(verb)]
        if not is_mouse:
            is_shopping = self.focus in self._wares
            prompts.append(Prompt(Button.NEXT_PANEL, tr("To the games") if is_shopping else tr("Next panel")))
            if self.shopkeeper.is_teaching and self.focus is not self.shopkeeper:
                prompts.append(Prompt(Button.HELP, tr("Hear more")))
        return [*prompts, self.back_prompt(tr("Pause"))]

    def draw_content(self, canvas: Canvas) -> None:
        unpaid = self.payout.unpaid if self.payout else 0
        signs.draw_header(canvas, self.run, max(self.run.tickets - unpaid, 0))
        signs.draw_gilded(canvas, self.run)
        signs.draw_keeper(canvas, self.run)
        signs.draw_captions(canvas, self.run)
        if isinstance(self.focus, OfferCard) and (offer := self.focus.offer) and offer.plain:
            signs.draw_plain_score(canvas, offer, NOTE)
        else:
            self.row.draw_note(canvas, self._slot_in_focus)
        if self.payout:
            self.payout.draw(canvas)

    def draw_foreground(self, canvas: Canvas) -> None:
        self.row.draw(canvas, self.focus.fits if isinstance(self.focus, OfferCard) else [])

    @property
    def _slot_in_focus(self) -> int | None:
        places = zip(self.row.slots, self._sell_buttons, strict=True)
        return next((slot.index for slot, button in places if self.focus in (slot, button)), None)

    def _arrange(self) -> None:
        """Bring the widgets into step with the run."""
        charms = self.run.charms
        self._restock_button.show_price(counter.restock_price(self.run), self.run.tickets)
        for button, held in zip(self._sell_buttons, charms, strict=False):
            button.label = tr("Sell · {price}", price=counter.sale_price(held))
        stock = [] if self.payout else [*self._wares, self._restock_button]
        held_ones = [*self.row.slots, *self._sell_buttons[: len(charms)]]
        self.widgets = [self.shopkeeper, *stock, *self._offers, *held_ones, self._pause_button]
        if (slot := self._slot_in_focus) is not None and slot >= len(charms):
            self.focus = self.row.slots[len(charms) - 1] if charms else self._wares[0]

    def _keep(self, run: Run) -> None:
        self.campaign.keep(run)
        self._arrange()

    def _open_shop(self) -> None:
        if self.payout:
            self._just_paid.start()
        self.payout = None
        self.shopkeeper.greet()
        self._arrange()
        self._lay_out_wares()
        self.focus = self._wares[0]

    def _lay_out_wares(self) -> None:
        for index, card in enumerate(self._wares):
            card.arrival.start(delay=index * 0.05)

    def _take_offers(self, dealt: Run) -> None:
        self._keep(replace(self.run, offers=dealt.offers))
        for card in self._offers:
            card.arrival.start()

    def _buy(self, index: int) -> None:
        run, card = self.run, self._wares[index]
        after = counter.buy(run, index)
        if isinstance(after, Run):
            self._hand_over(card, after)
        elif can_trade_for(run, index):
            self.stage.audio.play("press")
            self.open(MakeRoom(self.campaign, self.accent, index, partial(self._hand_over, card)))
        else:
            card.refusal.start()
            self.shopkeeper.refuse(after, counter.price_of(card.ware, run))

    def _hand_over(self, card: WareCard, after: Run) -> None:
        self._keep(after)
        prize = prize_of(card.ware, after)
        self.stage.audio.play("good")
        self.effects.sparks(card.prize_place, prize.colour, 14)
        if card.ware.is_letter:
            self.effects.fly(prize.picture, card.prize_place, signs.GILDED.column(200, 42).centre)
            self.shopkeeper.say(tr("There! That will shine in every word."))
        else:
            self.row.fly_in(card.ware.id, card.prize_place)
            if not self.shopkeeper.teach("order", "scoring", "offers"):
                self.shopkeeper.say(tr("{charm} is yours. A fine choice!", charm=prize.name))

    def _restock(self) -> None:
        after = counter.restock(self.run)
        if isinstance(after, Refusal):
            self.shopkeeper.refuse(after, counter.restock_price(self.run))
            return
        self._keep(after)
        note_run(self.app, after)
        self.stage.audio.play("tumble")
        self.shopkeeper.say(tr("Fresh from the back room!"))
        self._lay_out_wares()

    def _ask_to_sell(self, slot: int) -> None:
        self.open(confirm_sale(self.app, self.accent, self.run.charms[slot], partial(self._sell, slot)))

    def _sell(self, slot: int) -> None:
        self._keep(counter.sell(self.run, slot))
        self.stage.audio.play("good")
        self.effects.fly(pictures.ticket(38), self.row.slots[slot].box.centre, signs.PURSE.centre, 1)
        self.shopkeeper.say(tr("I will find it a good home."))

    def _begin(self, index: int) -> None:
        if offer := self._offers[index].offer:
            self.stage.audio.play("press")
            self.campaign.keep(begin_round(self.run, offer, self.campaign.game(offer.game).sprint))
            self._play()
