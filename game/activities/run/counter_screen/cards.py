"""The cards that can be picked at the counter: wares, and the offers of a round."""

from collections.abc import Callable
from typing import NamedTuple

from game.activities.run import pictures
from game.activities.run.campaign import Campaign
from game.activities.run.charms import CHARMS
from game.activities.run.counter import price_of
from game.activities.run.counter_screen.fit import Fit, fits, games_suited
from game.activities.run.rules import moves_allowed
from game.activities.run.state import Offer, Run, Ware
from game.activities.run.tally import GILDING, value_of
from game.activities.run.wording import figure
from game.core.rules import language_in
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Picture, sprite
from game.engine.geometry import Box, Point
from game.engine.stage import Stage
from game.engine.tween import Timer, Tween, ease_out
from game.i18n import tr, tr_n
from game.ui import theme
from game.ui.effects import shake
from game.ui.shapes import draw_plate, icon, outline
from game.ui.widgets.buttons import PushButton
from game.ui.widgets.widget import Widget
from lexicon import Language

PRIZE_HEIGHT = 104
SENTENCE = theme.SMALL.tinted(theme.SOFT)


class Prize(NamedTuple):
    """A charm or an upgrade, as it is shown."""

    picture: Picture
    name: str
    text: str
    colour: str


def charm_prize(id: str, language: Language) -> Prize:
    charm = CHARMS[id]
    return Prize(
        pictures.charm_card(id, PRIZE_HEIGHT),
        tr(charm.name),
        charm.text(language),
        pictures.family_colour(id),
    )


def prize_of(ware: Ware, run: Run) -> Prize:
    if not ware.is_letter:
        return charm_prize(ware.id, language_in(run))
    letter, value = ware.id.upper(), value_of(ware.id, run) + (0 if ware.is_sold else GILDING)
    text = tr("Every {letter} is worth {n} more, for the whole run", letter=letter, n=GILDING)
    return Prize(
        pictures.gilded_tile(ware.id, 84, value), tr("Gild {letter}", letter=letter), text, theme.GOLD
    )


def draw_tickets(canvas: Canvas, box: Box, text: str, colour: str = theme.GOLD) -> None:
    """A ticket and a figure, in the middle of the box."""
    style = theme.HEADING.sized(24).tinted(colour)
    width = min(canvas.width_of(text, style) + 45, box.w)
    both = Box.around(box.centre, width, box.h)
    canvas.draw(pictures.ticket(38), both.column(0, 38).centre)
    canvas.text(text, both.column(44, width - 44), style)


def draw_tag(canvas: Canvas, at: Point, text: str, colour: str, widest: float = 160) -> None:
    style = theme.NOTE.sized(16).tinted(theme.DARK)
    box = Box.around(at, min(round(canvas.width_of(text, style)) + 20, widest), 24)
    draw_plate(canvas, box, 12, colour)
    canvas.text(text, box.inset(4, 0), style, CENTRE)


class Card(Widget):
    radius = 20

    def __init__(self, stage: Stage, id: str, box: Box, panel: str, pick: Callable[[], None]) -> None:
        super().__init__(box, panel)
        self.id = id
        self.arrival = Timer(stage.timeline, 0.22)
        self.refusal = Timer(stage.timeline, 0.35)
        self._pick = pick
        self._lift = Tween(stage.timeline, 0)

    def activate(self) -> None:
        self._pick()

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        arrival = ease_out(self.arrival.progress)
        with canvas.layer(opacity=arrival, dx=shake(self.refusal.progress), dy=-20 * (1 - arrival)):
            self.draw_face(canvas, is_hot)

    def draw_face(self, canvas: Canvas, is_hot: bool) -> None:
        raise NotImplementedError

    def draw_ground(self, canvas: Canvas, colour: str, is_hot: bool) -> None:
        box, top = self.box, theme.blend(theme.DARK, colour, 0.3 if is_hot else 0.16)
        canvas.draw(sprite("card", box.w, box.h, top=top, rim=top), box.centre)
        is_bright = is_hot or canvas.is_high_contrast
        canvas.draw(
            outline(box, self.radius, colour, 3 if is_hot else 2, 1 if is_bright else 0.6), box.centre
        )

    def draw_prize(self, canvas: Canvas, prize: Prize, is_hot: bool, opacity: float = 1) -> None:
        inside, (x, y) = self.box.inset(10, 0), self.prize_place
        canvas.draw(prize.picture, (x, y - self._lift.to(6 if is_hot else 0)), opacity=opacity)
        canvas.text(prize.name, inside.row(120, 30), theme.HEADING.sized(22).tinted(prize.colour), CENTRE)
        canvas.paragraph(prize.text, inside.row(150, 88), SENTENCE.sized(17), CENTRE, is_centred=True)

    @property
    def prize_place(self) -> Point:
        return self.box.row(18, PRIZE_HEIGHT).centre

    @property
    def price_box(self) -> Box:
        return self.box.inset(12, 0).row(self.box.h - 48, 38)


class WareCard(Card):
    def __init__(self, campaign: Campaign, index: int, box: Box, pick: Callable[[], None]) -> None:
        super().__init__(campaign.app.stage, f"ware-{index}", box, "wares", pick)
        self._campaign = campaign
        self._index = index

    @property
    def ware(self) -> Ware:
        return self._campaign.run.wares[self._index]

    def draw_face(self, canvas: Canvas, is_hot: bool) -> None:
        run, ware = self._campaign.run, self.ware
        prize, price = prize_of(ware, run), price_of(ware, run)
        if ware.is_sold:
            canvas.draw(
                outline(self.box, self.radius, theme.MUTED, 2, 0.4, theme.NIGHT, 0.6), self.box.centre
            )
            canvas.draw(prize.picture, self.prize_place, opacity=0.2)
            canvas.text(
                prize.name, self.box.inset(10, 0).row(120, 30), theme.LABEL.tinted(theme.MUTED), CENTRE
            )
            draw_tag(canvas, self.box.row(176, 30).centre, tr("Sold"), theme.MUTED)
            return
        is_dear = price > run.tickets
        self.draw_ground(canvas, theme.MUTED if is_dear else prize.colour, is_hot)
        self.draw_prize(canvas, prize, is_hot, 0.55 if is_dear else 1)
        if not ware.is_letter and (games := games_suited(ware.id, self._campaign.app.games)):
            draw_tag(canvas, (self.box.centre[0], self.box.y + 10), games, prize.colour, self.box.w - 8)
        draw_plate(canvas, self.price_box, 14, theme.NIGHT, 0.7)
        draw_tickets(canvas, self.price_box, str(price), theme.WARNING if is_dear else theme.GOLD)
        if is_dear:
            canvas.draw(icon("lock", 22, theme.WARNING), self.price_box.column(-40, 30).centre)


class RestockButton(PushButton):
    """Too dear, it is dimmed and locked as a ware is, but a press still hears why."""

    def show_price(self, price: int, tickets: int) -> None:
        self.label, self.is_enabled = tr("Restock · {price}", price=price), price <= tickets
        self.icon = "turn" if self.is_enabled else "lock"

    def activate(self) -> None:
        if self.is_enabled:
            super().activate()
        else:
            self._action()


class OfferCard(Card):
    def __init__(self, campaign: Campaign, index: int, box: Box, pick: Callable[[], None]) -> None:
        super().__init__(campaign.app.stage, f"offer-{index}", box, "offers", pick)
        self._campaign = campaign
        self._index = index

    @property
    def offer(self) -> Offer | None:
        """None while it is being dealt."""
        offers = self._campaign.run.offers
        return offers[self._index] if offers else None

    @property
    def fits(self) -> list[Fit | None]:
        return fits(self._campaign.run, self._campaign.game(self.offer.game).sprint) if self.offer else []

    def draw_face(self, canvas: Canvas, is_hot: bool) -> None:
        if not (offer := self.offer):
            self.draw_ground(canvas, theme.MUTED, is_hot)
            canvas.text(tr("Dealing…"), self.box, theme.LABEL.tinted(theme.MUTED), CENTRE)
            return
        game = self._campaign.game(offer.game)
        cabinet, text = self._campaign.app.cabinet(game), self.box.inset(14, 0)
        moves = moves_allowed(self._campaign.run, game.sprint)
        goal = tr("Target {target}", target=figure(offer.target))
        each = figure(-(-offer.target // moves))
        pace = tr("{allowance}: aim for {points} each", allowance=game.sprint.allowance(moves), points=each)
        self.draw_ground(canvas, cabinet.accent, is_hot)
        cabinet.art.draw(canvas, (text.x + 34, text.y + 43), 22)
        beside_art = text.column(80, text.w - 80)
        title = beside_art.row(10, 30).column(0, beside_art.w - 84)
        canvas.text(game.title, title, theme.HEADING.sized(22).tinted(cabinet.accent))
        badge, colour = (tr("Harder"), theme.WARNING) if offer.is_harder else (tr("Easier"), theme.MUTED)
        draw_tag(canvas, (text.right - 37, title.centre[1]), badge, colour, 84)
        canvas.text(goal, beside_art.row(42, 32), theme.HEADING.sized(24))
        canvas.text(pace, text.row(83, 24), SENTENCE)
        foot = text.row(108, 28)
        self._draw_pay(canvas, foot.column(0, self._draw_fits(canvas, foot) - foot.x), offer.pays)

    def _draw_pay(self, canvas: Canvas, box: Box, tickets: int) -> None:
        """In words, unless the charms have left no room for them."""
        pay = tr_n("Pays {count} ticket", "Pays {count} tickets", tickets)
        style, words = theme.NOTE.sized(16).tinted(theme.GOLD), box.column(34, box.w - 34)
        canvas.draw(pictures.ticket(28), box.column(0, 28).centre)
        canvas.text(pay if canvas.width_of(pay, style) <= words.w else f"+{tickets}", words, style)

    def _draw_fits(self, canvas: Canvas, row: Box) -> float:
        """The charms that suit the game, and then those that would lie idle. Returns where they begin."""
        x, charms = row.right + 6, [*zip(self._campaign.run.charms, self.fits, strict=True)]
        for wanted in (Fit.IDLE, Fit.SUITS):  # from the right
            ids, label = [held.id for held, fit in charms if fit is wanted], tr(wanted.value)
            if ids:
                width = min(canvas.width_of(label, SENTENCE) + 1, 50)
                x -= width + 20 + 16 * len(ids)
                canvas.text(label, row._replace(x=x, w=width), SENTENCE)
                for place, id in enumerate(ids):
                    canvas.draw(pictures.charm_card(id, 28), (x + width + 16 + 16 * place, row.centre[1]))
        return x - 6
