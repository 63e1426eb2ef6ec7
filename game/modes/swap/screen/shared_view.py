"""Letter Swap's board for several seats, on which each red tile shows whose it is."""

from functools import lru_cache

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.core.words.letters import BLANK
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Collage, Picture
from game.engine.geometry import Box
from game.modes.swap.board import State, Turn
from game.modes.swap.finder import warm_up
from game.modes.swap.screen.felt import Felt, Shown, box_of, outline_runs, padlock
from game.modes.swap.screen.shared_controls import SharedSwapControls
from game.scenes.board.controls import BoardContext
from game.scenes.board.view import BoardView
from game.ui import emblems, tiles
from game.ui.shapes import outline

LIFTED = tiles.IVORY._replace(top="#ffffff")  # not quite plain, so that no set of tiles replaces it
GAP = 2  # the board is smaller than in solo play, and its tiles still need room for their values
BEHIND_A_PREVIEW = 0.35  # the opacity of the last move's outlines while a tile is in hand


def free_tile(letter: str, value: int, size: float, is_lifted: bool) -> Picture:
    skin = LIFTED if is_lifted else tiles.WOOD
    return tiles.tile(letter.strip(BLANK), size, skin, corner=str(value))


@lru_cache(maxsize=128)
def owned_tile(letter: str, value: int, size: float, colour: str, face: str) -> Picture:
    red = tiles.tile(letter.strip(BLANK), size, tiles.RED, corner=str(value))
    parts: tuple[tuple[Picture, float, float], ...] = (
        (red, 0, 0),
        (outline(Box(0, 0, size - 2, size - 2), size * 0.17, colour, 2.5), 0, 0),
        (padlock(size), -size * 0.29, size * 0.29),
        (emblems.face(face, size * 0.36), size * 0.38, -size * 0.38),
    )
    return Collage(size * 1.26, size * 1.36, parts)


class SharedFelt(Felt):
    owners: dict[int, Seat]

    def face_up(self, shown: Shown, cell: int, size: float, is_lifted: bool) -> Picture:
        letter = shown.letters[cell]
        if seat := self.owners.get(cell):
            return owned_tile(
                letter, self.values[letter], size, tiles.SEAT_SKINS[seat.place].bottom, seat.face
            )
        return free_tile(letter, self.values[letter], size, is_lifted)


class SharedSwapView(BoardView[State, SharedSwapControls]):
    def __init__(self, context: BoardContext, box: Box) -> None:
        super().__init__(context, box)
        self.felt = SharedFelt(self.stage.timeline, box, self.match.session.language, GAP)
        self.seat_everyone(lambda seat: SharedSwapControls(context, seat, self.felt))
        self._mover = self.in_turn
        context.jobs.start("warm up", warm_up(self.match.lexicon))
        self.stage.audio.play("tumble")

    def react(self, mover: SharedSwapControls, played: Played) -> None:
        """The clock's move has no seat, so it is put down to the one that was in turn."""
        mover, self._mover = self._mover, self.in_turn
        if not self.match.is_stopped:
            self.in_turn.begin_turn()
        mover.end_turn(played)
        if isinstance(played.move, Turn) and played.move.words:
            longest = max(played.move.words, key=lambda word: len(word.text))
            # Its points are shown in its panel, where they cover no letter.
            mover.cheer(longest.text, 0, box_of(self.felt, longest.run).centre)

    def draw_board(self, canvas: Canvas) -> None:
        """The last move's words stay outlined until the next, in the colour of whoever made them."""
        controls, state = self.in_turn, self.in_turn.state
        self.felt.owners = {cell: self.match.seats[seat] for cell, seat in state.owners}
        self.felt.draw_for(canvas, controls.board, None if self.is_concealed else controls.shown())
        if state.last and not self.is_concealed:
            colour = self.controls[self.felt.owners[state.last.first]].skin.bottom
            opacity = 1 if controls.board.lifted is None else BEHIND_A_PREVIEW
            outline_runs(canvas, self.felt, (word.run for word in state.last.words), colour, opacity)
