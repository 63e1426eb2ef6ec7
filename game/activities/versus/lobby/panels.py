"""Each seat's column of the lobby: who it is, on which device, and its handicaps."""

from collections.abc import Callable, Sequence

from game.activities.versus.devices import device_name
from game.activities.versus.lobby.lineup import Chair, Lineup
from game.activities.versus.rules import Entrant
from game.core.parts.rivals import RIVALS
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.engine.input.reader import Input
from game.engine.stage import Stage
from game.engine.tween import Timer, spring
from game.i18n import N_, tr
from game.ui import emblems, theme
from game.ui.prompts import cap_width, draw_cap, symbol_for
from game.ui.shapes import draw_pips, draw_plate, icon, outline
from game.ui.tiles import SEAT_SKINS
from game.ui.widgets.buttons import PushButton, Stepper
from game.ui.widgets.widget import Widget

SHORTEST_WORDS = (3, 4, 5)
MULTIPLIERS = (1, 2, 3, 4, 5, 7, 10)
STRENGTHS = dict(
    zip(RIVALS, (N_("Gentle"), N_("Easy"), N_("Steady"), N_("Sharp"), N_("Fierce")), strict=True)
)


def foot_of(panel: Box) -> Box:
    return panel.inset(16, 0).row(panel.h - 58, 46)


def draw_seat(canvas: Canvas, box: Box, colour: str, panel_top: float = 112) -> None:
    """An armchair behind a panel. The lower the panel begins, the more of the chair shows."""
    height = min(max(panel_top + 4, 160), 226)
    paint = {"top": theme.lighter(colour, 0.3), "bottom": colour, "side": theme.darker(colour, 0.45)}
    canvas.draw(
        sprite("armchair", height / 0.9, height, **paint),
        box.row(max(panel_top + 4 - height, 0), height).centre,
    )
    panel = box.row(panel_top, box.h - panel_top)
    canvas.draw(outline(panel, 22, colour, 3, fill=theme.PANEL), panel.centre)


def draw_entrant(canvas: Canvas, box: Box, entrant: Entrant, name: str, colour: str, hop: float = 0) -> None:
    """At the head of a seat's box."""
    canvas.draw(emblems.face(entrant.face, 92), box.row(14 - 16 * hop, 104).centre)
    canvas.text(name, box.inset(20, 0).row(116, 32), theme.HEADING.tinted(colour), CENTRE)


def caption_of(entrant: Entrant, device: str) -> str:
    if entrant.rival:
        return tr("Rival · {strength}", strength=tr(STRENGTHS[entrant.rival]))
    return " · ".join(filter(None, ("" if entrant.player else tr("Guest"), device)))


def draw_caption(canvas: Canvas, box: Box, entrant: Entrant, device: str) -> None:
    canvas.text(
        caption_of(entrant, device), box.inset(20, 0).row(148, 22), theme.SMALL.tinted(theme.SOFT), CENTRE
    )


class Portrait(Stepper):
    """Left and right go round everyone who could have the seat."""

    def __init__(self, stage: Stage, lineup: Lineup, chair: Chair, seat: Box, colour: str) -> None:
        super().__init__(
            stage, f"who-{chair.key}", seat.inset(16, 0).row(10, 170), "", (), lambda: 0, lambda _: None
        )
        arrows = self.box.row(30, 52)
        self.less, self.more = arrows.column(0, 44), arrows.column(-44, 44)
        self.hop = Timer(stage.timeline, 0.4)
        self._stage, self._lineup, self._chair, self._seat, self._colour = stage, lineup, chair, seat, colour

    def activate(self) -> None:
        self.step(1, 0)

    def step(self, dx: int, dy: int) -> bool:
        if dx and not dy and self._chair in self._lineup.chairs:
            self._lineup.step_entrant(self._chair, dx)
            self._audio.play("press")
            self.hop.start()
        return not dy

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        entrant = self._chair.entrant
        if is_hot:
            draw_plate(canvas, self.box, self.radius, "#ffffff", 0.07)
        name = tr(entrant.name) if entrant.rival else entrant.name
        draw_entrant(canvas, self._seat, entrant, name, self._colour, 1 - spring(self.hop.progress))
        device = "" if self._lineup.is_passed else device_name(self._stage, self._chair.source)
        draw_caption(canvas, self._seat, entrant, device)
        for name, arrow in (("left", self.less), ("right", self.more)):
            canvas.draw(outline(Box(0, 0, 40, 40), 20, self._colour, 2, fill=theme.PANEL), arrow.centre)
            canvas.draw(icon(name, 28), arrow.centre)
        if entrant.rival:
            pips = Box.around((self.box.centre[0], self.box.bottom - 3), 90, 5)
            draw_pips(canvas, pips, RIVALS.index(entrant.rival) + 1, len(RIVALS), self._colour, 4)


class ChairPanel:
    def __init__(
        self, stage: Stage, lineup: Lineup, chair: Chair, box: Box, colour: str, leave: Callable[[], None]
    ) -> None:
        self.chair, self.box, self.colour = chair, box, colour
        rows = box.inset(16, 0)
        self.portrait = Portrait(stage, lineup, chair, box, colour)
        self.shortest = Stepper(
            stage, f"shortest-{chair.key}", rows.row(188, 42), "",
            [tr("{count}+ letters", count=count) for count in SHORTEST_WORDS],
            lambda: SHORTEST_WORDS.index(chair.entrant.handicap.shortest),
            lambda index: lineup.change_handicap(chair, shortest=SHORTEST_WORDS[index]),
        )  # fmt: skip
        self.multiplier = Stepper(
            stage, f"multiplier-{chair.key}", rows.row(236, 42), "",
            [tr("Score ×{times}", times=times) for times in MULTIPLIERS],
            lambda: MULTIPLIERS.index(chair.entrant.handicap.multiplier),
            lambda index: lineup.change_handicap(chair, multiplier=MULTIPLIERS[index]),
        )  # fmt: skip
        self.is_shared = lineup.is_passed or bool(chair.entrant.rival)  # anybody may change it
        label = tr("Remove") if self.is_shared else tr("Leave")
        self.leave = PushButton(stage, f"leave-{chair.key}", foot_of(box), label, leave)
        self.widgets: list[Widget] = [self.portrait, self.shortest, self.multiplier, self.leave]
        for widget in self.widgets:
            widget.panel = f"chair-{chair.key}"


def draw_empty_seats(canvas: Canvas, boxes: Sequence[Box], lineup: Lineup, controls: Input) -> None:
    taken = len(lineup.chairs)
    for seat, box in [*enumerate(boxes)][taken:]:
        has_note = not lineup.is_passed and seat == taken == len(lineup.people) == 1
        height = (72 if lineup.is_passed else 112) + (52 if seat == taken else 0)  # the next has a button
        top = 112 if has_note else box.h - height
        colour, text = SEAT_SKINS[seat].bottom, box.inset(24, 0).row(top, box.h - top)
        draw_seat(canvas, box, colour, top)
        invitation = tr("Room for one more") if lineup.is_passed else tr("Press a button to join")
        canvas.paragraph(invitation, text.row(6, 60), theme.LABEL.tinted(colour), CENTRE, is_centred=True)
        if lineup.is_passed:
            continue
        _draw_join_buttons(canvas, text.row(68, 28), controls)
        if has_note:
            rivals = ", ".join(tr(rival.name) for rival in lineup.regulars.usual_rivals)
            note = tr("Or start now, against\n{rivals}", rivals=rivals)
            style = theme.SMALL.tinted(theme.SOFT)
            canvas.paragraph(note, text.row(102, 70), style, CENTRE, is_centred=True, is_excerpt=True)


def _draw_join_buttons(canvas: Canvas, row: Box, controls: Input) -> None:
    buttons = {Device.PAD: Button.PICK, Device.KEYBOARD: Button.SUBMIT, Device.MOUSE: Button.PICK}
    symbols = [symbol_for(button, device, controls) for device, button in buttons.items()]
    left = row.centre[0] - sum(cap_width(canvas, symbol) + 10 for symbol in symbols) / 2 + 5
    for symbol in symbols:
        left = draw_cap(canvas, symbol, left, row.centre[1]).right + 10
