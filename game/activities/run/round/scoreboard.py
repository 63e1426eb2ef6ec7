"""The word in its tiles, letters × mult, and the steps that made them."""

import math

from game.activities.run.charms import CHARMS
from game.activities.run.keepers import KEEPERS
from game.activities.run.pictures import charm_card, gilded_tile, keeper_face
from game.activities.run.round.beats import Beat, Part, deeds, short_label_of
from game.activities.run.round.notes import draw_backing
from game.activities.run.round.showing import Showing
from game.activities.run.scoring import value_in_play
from game.activities.run.tally import KEEPER, Change, Step
from game.activities.run.wording import figure
from game.core.rules import language_in
from game.engine.drawing.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.engine.drawing.pictures import Collage, Text, sprite
from game.engine.geometry import Box
from game.engine.tween import ease_out, spring
from game.i18n import tr, tr_n
from game.ui import theme
from game.ui.shapes import draw_plate, outline
from game.ui.tiles import PINK, SKY, Skin, tile

SHADE = 0.94  # the opacity of the dark behind a line
CHANGE_COLOURS = {
    Change.LETTERS: "#8fdcff",
    Change.MULT: "#ffa9d6",
    Change.TIMES: "#ffb877",
    Change.TICKETS: theme.GOLD,
    Change.GROWTH: "#a5ee94",
    Change.VOID: theme.WARNING,
}
WIDEST, TALLEST = 760, 440
STEP_HEIGHT = 23


class Scoreboard:
    """In a tall box the product has a row of its own, and the steps stand in one column."""

    def __init__(self, room: Box, word_box: Box | None) -> None:
        """Given the board's own place for the word, it uses that."""
        self.box = Box.around(room.centre, min(room.w, WIDEST), min(room.h, TALLEST))
        self._shares_word = word_box is not None
        inside = self.box.inset(16, 10)
        self._is_tall = self.box.h >= 380
        self._word = word_box or inside.row(4, 76 if self._is_tall else 60)
        line = inside.row(-2 if word_box else self._word.h + 10, 64)
        self.sum_box = Box.around(line.centre, min(inside.w, 640), 64)
        if self._is_tall:
            factors, self.product = self.sum_box, self.sum_box.row(68, 60)
        else:
            share = self.sum_box.w * 0.66 // 2 * 2
            factors = self.sum_box.column(0, share)
            self.product = self.sum_box.column(share + 6, self.sum_box.w - share - 6)
        self._letters, self._mult = factors.columns(2, 32)
        top = self.product.bottom + (10 if word_box else 2)
        self._foot = self._whole_foot = Box(inside.x, top, inside.w, inside.bottom - top)

    def keep_clear_of(self, obstacle: Box | None) -> None:
        foot = self._whole_foot
        self._foot = Box(obstacle.right + 10, foot.y + 30, 310, 210) if obstacle else foot

    def draw(self, canvas: Canvas, showing: Showing, message: tuple[str, str]) -> None:
        beat, show = showing.beat, showing.show
        if canvas.is_high_contrast and not self._shares_word:
            draw_backing(canvas, self.box, theme.TEXT)
        if not (self._shares_word and showing.word_in_hand) and not (show.praise and show.beat):
            self._draw_word(canvas, showing, beat)
        self._draw_sum(canvas, showing, beat)
        message = ("", "") if show.beat else message
        text, colour = message if message[0] else _remark(showing)
        if show.praise and show.beat:
            self._draw_stamp(canvas, showing)
        elif show.praise and showing.tallies is show.tallies and not message[0]:
            praise = tr("{praise} {measure}", praise=show.praise, measure=show.measure)
            text, colour = " · ".join(filter(None, (text, praise))), theme.GOLD
        used = 0 if message[0] else self._draw_steps(canvas, showing, beat)
        room = self._foot.row(0, min(self._foot.h - used, 66))
        if text:
            self._shade(canvas, room, canvas.width_of(text, theme.LABEL))
        canvas.paragraph(text, room, theme.LABEL.tinted(colour), CENTRE, is_centred=True)

    def _shade(self, canvas: Canvas, room: Box, width: float) -> None:
        """Only as much dark as a line needs, to be read against the scenery."""
        height = min(room.h, 40) if width <= room.w else room.h
        box = Box.around(room.centre, min(round(width) + 36, room.w + 8), height)
        draw_plate(canvas, box, min(height // 2, 20), theme.NIGHT, SHADE)

    def _draw_stamp(self, canvas: Canvas, showing: Showing) -> None:
        """Praise lands on the word, whose tiles have been counted by now."""
        box, show = Box.around(self._word.centre, min(self._word.w, 520), self._word.h + 4), showing.show
        parts = (
            (outline(box, 18, "#ffffff", 3, fill=theme.GOLD), 0, 0),
            (Text(show.praise, theme.DISPLAY.sized(box.h // 2).tinted(theme.DARK), box.w - 28), 0, -11),
            (Text(show.measure, theme.NOTE.tinted(theme.DARK), box.w - 28), 0, box.h / 2 - 16),
        )
        zoom = spring(min(show.progress * 2.5, 1)) if _is_at(showing, Part.PRODUCT) else 1
        canvas.draw(Collage(box.w + 4, box.h + 4, parts), box.centre, zoom=zoom)

    def _draw_word(self, canvas: Canvas, showing: Showing, beat: Beat | None) -> None:
        word, run, show = beat.tally.word if beat else showing.word_in_hand, showing.run, showing.show
        if not word:
            self._shade(canvas, self._word, canvas.width_of(tr("Make a word"), theme.HEADING))
            canvas.text(tr("Make a word"), self._word, theme.HEADING.tinted(theme.MUTED), CENTRE)
            return
        size = min(self._word.w / len(word) // 1.08, self._word.h - 4)
        if size < 24:  # too many for tiles
            canvas.text(word.upper(), self._word, theme.HEADING, CENTRE, is_excerpt=True)
            return
        x, y = self._word.centre
        for index, letter in enumerate(word):
            value = value_in_play(letter, run)
            is_lifted = beat is not None and index in beat.tiles
            is_waiting = beat is not None and beat.part is Part.TILE and index > beat.tiles[0]
            if value > language_in(run).rack_values[letter] and size >= 44:
                picture = gilded_tile(letter, size, value)
            else:
                picture = tile(letter, size, corner=str(value) if size >= 44 else "")
            rise = 12 * ease_out(min(show.progress * 3, 1)) if is_lifted else 0
            at = (x + (index - (len(word) - 1) / 2) * size * 1.08, y - rise)
            canvas.draw(picture, at, opacity=0.6 if is_waiting else 1)

    def _draw_sum(self, canvas: Canvas, showing: Showing, beat: Beat | None) -> None:
        show = showing.show
        pulse = math.sin(min(show.progress * 1.6, 1) * math.pi)
        change, is_counting = show.step and show.step.change, _is_at(showing, Part.TILE)
        unit = tr("Letter points") if self._letters.w >= 140 else tr("Points")
        for box, skin, caption, number, changes in (
            (self._letters, SKY, unit, beat and beat.letters, (Change.LETTERS,)),
            (self._mult, PINK, tr("Mult"), beat and beat.mult, (Change.MULT, Change.TIMES, Change.VOID)),
        ):
            swell = pulse * (0.16 if change in changes else 0.05 if is_counting else 0)
            _draw_factor(canvas, box, skin, caption, "–" if number is None else figure(number), 1 + swell)
        draw_plate(canvas, self.product, 16, theme.NIGHT, SHADE)
        draw_plate(canvas, Box.around(self._letters.union(self._mult).centre, 30, 30), 15, theme.NIGHT, SHADE)
        canvas.text("×", self._letters.union(self._mult), theme.TITLE, CENTRE)
        if beat and beat.part in (Part.PRODUCT, Part.FLIGHT):
            style = theme.TITLE.sized(48 if self._is_tall else 38).tinted(theme.GOLD)
            product = Text(f"= {figure(beat.tally.points)}", style, self.product.w)
            zoom = 1 + 0.25 * pulse * _is_at(showing, Part.PRODUCT)
            with canvas.flourishes():
                canvas.draw(product, self.product.centre, zoom=zoom)
        else:
            canvas.text("= ?", self.product, theme.TITLE.tinted(theme.MUTED), CENTRE)

    def _draw_steps(self, canvas: Canvas, showing: Showing, beat: Beat | None) -> float:
        """Returns the height that it keeps for the whole word, so that nothing moves as the steps come."""
        if not beat or not (count := len(deeds(beat.tally.steps))):
            return 0
        across = -(-count // max((self._foot.h - 24) // STEP_HEIGHT, 1))
        down = -(-count // across)
        width = min(self._foot.w / across, 340)
        top = min(self._foot.h - down * STEP_HEIGHT, 66)
        left = self._foot.centre[0] - width * across / 2
        for index, step in enumerate(deeds(beat.steps).values()):
            column, row = divmod(index, down)
            box = Box(left + column * width, self._foot.y + top + row * STEP_HEIGHT, width, STEP_HEIGHT)
            draw_plate(canvas, box.inset(2, 0), 8, theme.NIGHT, SHADE)
            with canvas.flourishes():
                _draw_step(canvas, showing, step, box.inset(6, 0))
        return down * STEP_HEIGHT


def _is_at(showing: Showing, part: Part) -> bool:
    return showing.show.beat is not None and showing.show.beat.part is part


def _draw_factor(canvas: Canvas, box: Box, skin: Skin, caption: str, number: str, zoom: float) -> None:
    body = sprite("button", box.w, box.h, top=skin.top, bottom=skin.bottom, side=skin.side, edge=skin.top)
    canvas.draw(body, box.centre, zoom=zoom)
    canvas.text(caption, box.row(3, 20).inset(6, 0), theme.NOTE.sized(16).tinted(skin.ink), CENTRE)
    figures = Text(number, theme.TITLE.sized(32).tinted(skin.ink), box.w - 10)
    canvas.draw(figures, box.row(22, 36).centre, zoom=zoom**2)


def _draw_step(canvas: Canvas, showing: Showing, step: Step, box: Box) -> None:
    run, style = showing.run, theme.NOTE.tinted(CHANGE_COLOURS[step.change])
    if step.slot == KEEPER:
        picture, name = keeper_face(run.keeper, 22), KEEPERS[run.keeper].name
    else:
        picture, name = charm_card(run.charms[step.slot].id, 22), CHARMS[run.charms[step.slot].id].name
    canvas.draw(picture, box.column(0, 22).centre)
    if box.w < 280:
        canvas.text(short_label_of(step, 18), box.column(28, box.w - 28), style, LEFT)
    else:
        canvas.text(tr(name), box.column(28, box.w - 194), theme.NOTE.tinted(theme.SOFT))
        canvas.text(short_label_of(step, 18), box.column(-162, 162), style, RIGHT)


def _remark(showing: Showing) -> tuple[str, str]:
    """On the move in hand, or on the last."""
    tallies, round = showing.tallies, showing.round
    points = sum(tally.points for tally in tallies)
    if not tallies and not showing.word_in_hand:
        return tr("A word’s score shows here"), theme.MUTED
    if not tallies or showing.show.beat:
        return "", theme.TEXT
    if not points:
        keeper = KEEPERS[showing.run.keeper]
        twist = keeper.text(language_in(showing.run))
        return tr("{keeper}: {twist}", keeper=tr(keeper.name), twist=twist), theme.WARNING
    count, total = len(tallies), figure(points)
    if tallies is not showing.preview:
        scored = tr_n("{count} word scored {points}", "{count} words scored {points}", count, points=total)
        return scored if count > 1 else "", theme.SOFT
    if showing.is_aim:
        return tr("Once it is built, it would score {points}", points=total), theme.SOFT
    if round.score + points >= round.offer.target:
        return tr_n(
            "{points} would pass the round!", "{count} words for {points} would pass!", count, points=total
        ), CHANGE_COLOURS[Change.GROWTH]
    if round.moves_left == 1:
        short = figure(round.offer.target - round.score - points)
        return tr("{points} would leave you {short} short", points=total, short=short), theme.WARNING
    return tr_n("Would score {points}", "{count} words would score {points}", count, points=total), theme.SOFT
