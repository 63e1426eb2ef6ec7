"""The shared rack, and beneath it a line for each seat, where its word lies face down until all are shown."""

from game.core.rules import Played
from game.core.words.letters import BLANK
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.tween import Timer, spring
from game.i18n import numeral, tr
from game.modes.prolixity.contest import Dealt, Shown, TimeUp
from game.modes.prolixity.locks import SharedRack
from game.modes.prolixity.rules import RACK_SIZE, points_for
from game.modes.prolixity.screen.table import valued_tile
from game.modes.prolixity.screen.together.controls import LockControls, working
from game.scenes.board.controls import LONG_WORD, BoardContext
from game.scenes.board.view import BoardView
from game.ui import emblems, theme, tiles
from game.ui.shapes import draw_plate, draw_shadow, icon, outline

TRAY_HEIGHT, BUTTONS_HEIGHT = 244, 50
TALLEST_LINE, LINE_GAP = 68, 6
WORTH_WIDTH = 104


class SharedRackView(BoardView[SharedRack, LockControls]):
    def __init__(self, context: BoardContext, box: Box) -> None:
        super().__init__(context, box)
        self._tray = box.row(0, TRAY_HEIGHT)
        rack = self._tray.inset(22, 0).row(18, 202)
        buttons = box.row(box.h - BUTTONS_HEIGHT, BUTTONS_HEIGHT)
        self.seat_everyone(lambda seat: LockControls(context, seat, rack, buttons))
        room = box.h - TRAY_HEIGHT - BUTTONS_HEIGHT - 16
        pitch = min(room / len(self.controls), TALLEST_LINE + LINE_GAP)
        self._lines = [
            box.row(TRAY_HEIGHT + 12 + index * pitch, pitch - LINE_GAP) for index in range(len(self.controls))
        ]
        self._arrivals = [Timer(self.stage.timeline, 0.5) for _ in self._lines]
        self.stage.audio.play("tumble")

    def react(self, mover: LockControls, played: Played) -> None:
        if not isinstance(played.move, TimeUp):
            self._arrivals[mover.index].start()
            self.stage.audio.play("press")
            mover.rumble(0.18, 60)
        for event in played.events:
            if isinstance(event, Shown):
                self._celebrate()
            elif isinstance(event, Dealt):
                self.dealing.start()
                self.stage.audio.play("tumble")

    def draw_board(self, canvas: Canvas) -> None:
        self._draw_rack(canvas)
        for controls, line in zip(self.controls.values(), self._lines, strict=True):
            self._draw_line(canvas, controls, line)

    def _worth(self, controls: LockControls) -> int:
        lock = self.match.state.lock_of(controls.index)
        return points_for(lock.word, controls.language) * controls.seat.multiplier if lock else 0

    def _has_best(self, controls: LockControls) -> bool:
        best = max(map(self._worth, self.controls.values()))
        return self.match.state.is_shown and 0 < self._worth(controls) == best

    def _celebrate(self) -> None:
        for controls, line, arrival in zip(self.controls.values(), self._lines, self._arrivals, strict=True):
            arrival.start()
            if self._has_best(controls):
                at = line.column(-WORTH_WIDTH, WORTH_WIDTH).centre
                self.context.effects.sparks(at, controls.skin.bottom, 18, reach=90)
                controls.rumble(0.4, 200)
        longest = max((len(lock.word) for lock in self.match.state.locks), default=0)
        self.stage.audio.play("great" if longest >= LONG_WORD else "good" if longest else "back")

    def _draw_rack(self, canvas: Canvas) -> None:
        draw_shadow(canvas, self._tray, 22)
        canvas.draw(outline(self._tray, 22, self.context.accent, 3, fill=theme.PANEL), self._tray.centre)
        cells = self.in_turn.picker.cells
        for first in (cells[0], cells[-1]):
            shelf = Box.around((self._tray.centre[0], first.bottom), self._tray.w - 20, 32)
            canvas.draw(sprite("shelf", shelf.w, shelf.h), shelf.centre)
        for slot, (letter, cell) in enumerate(zip(self.match.state.rack, cells, strict=True)):
            if arrived := _staggered(self.dealing, slot):
                picture = (
                    tiles.tile("", cell.w)
                    if self.is_concealed
                    else valued_tile(self.match.session.language, letter, cell.w)
                )
                canvas.draw(picture, cell.centre, zoom=spring(arrived))

    def _draw_line(self, canvas: Canvas, controls: LockControls, line: Box) -> None:
        state, colour = self.match.state, controls.skin.bottom
        lock, inside = state.lock_of(controls.index), line.inset(14, 0)
        if self._has_best(controls):
            canvas.draw(outline(line, 16, theme.GOLD, 3, fill=theme.PANEL), line.centre)
        else:
            draw_plate(canvas, line, 16, theme.PANEL)
        canvas.draw(emblems.face(controls.seat.face, line.h - 10), inside.column(0, line.h - 14).centre)
        place = inside.column(line.h - 4, inside.w - line.h - WORTH_WIDTH)
        worth = inside.column(-WORTH_WIDTH, WORTH_WIDTH)
        if lock is None or not lock.word:
            status = tr("Passed") if lock else tr("Out of time") if state.is_shown else tr("Looking…")
            canvas.text(status, place, theme.BODY.tinted(theme.MUTED))
            return
        self._draw_word(canvas, controls, lock.word if state.is_shown else BLANK * len(lock.word), place)
        if not state.is_shown:
            canvas.draw(icon("lock", 26, colour), worth.column(-30, 30).centre)
            return
        top = (worth.h - 48) / 2
        points = f"+{numeral(self._worth(controls))}"
        canvas.text(points, worth.row(top, 28), theme.HEADING.sized(24).tinted(colour), RIGHT)
        canvas.text(
            working(lock.word, controls.seat.multiplier, controls.language),
            worth.row(top + 26, 22),
            theme.SMALL,
            RIGHT,
        )

    def _draw_word(self, canvas: Canvas, controls: LockControls, word: str, place: Box) -> None:
        pitch = min(place.w // len(word), place.h - 10)
        for order, letter in enumerate(word):
            if arrived := _staggered(self._arrivals[controls.index], order):
                picture = tiles.tile(letter.strip(BLANK), pitch - 3, controls.skin)
                canvas.draw(picture, place.column(order * pitch, pitch).centre, zoom=spring(arrived))


def _staggered(timer: Timer, order: int) -> float:
    """How far one tile has arrived, of a row that comes in one after another."""
    return max(0, min(2 * timer.progress - order / RACK_SIZE, 1))
