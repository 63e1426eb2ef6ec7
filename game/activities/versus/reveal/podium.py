"""The end of a cup. The steps rise from the last place to the first, and equal totals share a height."""

from game.activities.versus.moods import mood_at
from game.activities.versus.reveal.ceremony import (
    Ceremony,
    Exits,
    leaders,
    seat_colour,
)
from game.activities.versus.reveal.head_to_head import HeadToHead
from game.activities.versus.rules import places
from game.activities.versus.sitting import Sitting
from game.core.rules import points_in_words
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.tween import ease_out, spring
from game.i18n import tr
from game.scenes.shell.wording import ordinal
from game.ui import theme
from game.ui.figures import draw_figure, draw_podium_step
from game.ui.shapes import draw_plate, draw_rays
from game.ui.tiles import SEAT_SKINS

FIRST_STEP, STEP_SECONDS = 0.4, 0.65
FLOOR, STEP_WIDTH = 474, 230
HEIGHTS = {1: 156, 2: 134, 3: 118, 4: 104}
HEAD_TO_HEAD = Box(390, 486, 500, 106)


class Podium(Ceremony):
    def __init__(self, sitting: Sitting, exits: Exits) -> None:
        app, party = sitting.app, sitting.party
        self.places, self.winners = places(party.totals), leaders(party.totals)
        self._starts = {
            place: FIRST_STEP + STEP_SECONDS * order
            for order, place in enumerate(sorted({*self.places}, reverse=True))
        }
        self._crowning = self._starts[1] + 0.3
        game = next(game for game in app.games if game.id == party.games[-1])
        super().__init__(sitting, app.cabinet(game), self._crowning + 0.7, self._crowning)
        first, second, *others = sorted(range(len(self.places)), key=self.places.__getitem__)
        order = [second, first, *others]
        stage = Box.around((640, FLOOR), STEP_WIDTH * len(order), 0)
        self._steps = {
            seat: box.inset(4, 0).row(-HEIGHTS[self.places[seat]], HEIGHTS[self.places[seat]])
            for seat, box in zip(order, stage.columns(len(order)), strict=True)
        }
        self._head_to_head = HeadToHead(sitting)
        self.jobs.start("wins", self._head_to_head.count())
        self.offer(("rematch", tr("Rematch"), exits.rematch), ("lobby", tr("Change seats"), exits.lobby))
        for place, start in self._starts.items():
            self.cue(start, "good" if place > 2 else "great")

    def celebrate(self) -> None:
        self.cheer(self.winners, "fanfare")
        self.effects.confetti()
        for seat in self.winners:
            step = self._steps[seat]
            self.effects.sparks((step.centre[0], step.y - 60), seat_colour(seat), 36, reach=240)

    def draw_content(self, canvas: Canvas) -> None:
        crowned = self.beat(self._crowning, 0.4)
        for seat in self.winners:
            step = self._steps[seat]
            draw_rays(canvas, (step.centre[0], step.y - 100), 520, arrival=crowned)
        for seat, step in self._steps.items():
            self._draw_step(canvas, seat, step, crowned)
        floor = Box.around((640, FLOOR - 3), STEP_WIDTH * len(self._steps) + 48, 14)
        draw_plate(canvas, floor, 7, theme.SLATE)
        note = " · ".join(game.title for id in self.party.games for game in self.app.games if game.id == id)
        self.draw_sign(canvas, self.winners, self._headline(), note, self._crowning)
        if self._head_to_head.pairs:
            with canvas.layer(opacity=self.beat(self._crowning + 0.3)):
                self._head_to_head.draw(canvas, HEAD_TO_HEAD, self.cabinet)

    def _headline(self) -> str:
        names = [self.names[seat] for seat in self.winners]
        if len(names) == 1:
            return tr("{name} wins the cup!", name=names[0])
        if len(names) == 2:
            return tr("{one} and {other} share the cup!", one=names[0], other=names[1])
        return tr("The cup is shared!")

    def _draw_step(self, canvas: Canvas, seat: int, step: Box, crowned: float) -> None:
        place, skin = self.places[seat], SEAT_SKINS[seat]
        risen, landed = ease_out(self.beat(self._starts[place])), self.beat(self._starts[place] + 0.1, 0.4)
        with canvas.layer(opacity=risen, dy=30 * (1 - risen)):
            draw_podium_step(canvas, step, skin)
            inside = step.inset(10, 0)
            canvas.text(self.names[seat], inside.row(step.h - 80, 32), theme.HEADING.tinted(skin.ink), CENTRE)
            standing = f"{ordinal(place)} · {points_in_words(self.party.totals[seat])}"
            canvas.text(standing, inside.row(step.h - 46, 26), theme.LABEL.tinted(skin.ink), CENTRE)
            if place == 1:
                canvas.draw(sprite("trophy", 54, 54), inside.row(25, 54).centre)
        with canvas.layer(opacity=min(landed * 3, 1), dy=-70 * (1 - spring(landed))):
            draw_figure(
                canvas,
                (step.centre[0], step.y + 12),
                100 if place == 1 else 92,
                self.party.entrants[seat].face,
                seat_colour(seat),
                medal=max(4 - place, 0),
                mood=mood_at(self.party.totals, seat),
                is_cheering=place == 1,
                crowned=crowned if place == 1 else 0,
            )
