"""The reveal: who won the round, each seat's best word, and the best word that nobody found."""

from game.activities.versus.reveal.cards import SeatCard, card_boxes, draw_tiles
from game.activities.versus.reveal.ceremony import (
    Ceremony,
    Exits,
    leaders,
    seat_colour,
)
from game.activities.versus.reveal.head_to_head import HeadToHead
from game.activities.versus.reveal.podium import Podium
from game.activities.versus.reveal.standings import Standings
from game.activities.versus.reveal.word_lists import WordLists
from game.activities.versus.sitting import Sitting
from game.core.jobs import Job
from game.core.rules import Scored, points_in_words
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.tween import ease_out
from game.i18n import tr
from game.ui import theme
from game.ui.shapes import draw_rays
from game.ui.tiles import IVORY

# When each part of the build-up begins, in seconds.
WORDS, COUNT, WINNER, MISSED, END = 0.35, 0.95, 2.15, 2.65, 3.0
COUNT_SECONDS, NOTES = 1.05, 12
FOOT = Box(24, 474, 1232, 116)
HEAD_TO_HEAD_WIDTH = 480


class Reveal(Ceremony):
    def __init__(self, sitting: Sitting, missed: Job[Scored | None], exits: Exits) -> None:
        app, party = sitting.app, sitting.party
        self.result = party.results[-1]
        game = next(game for game in app.games if game.id == self.result.game)
        super().__init__(sitting, app.cabinet(game), END, WINNER)
        self.winners = leaders(self.result.scores)
        self.cards = [
            SeatCard(box, seat, self.names[seat], party.entrants[seat], self.result)
            for seat, box in enumerate(card_boxes(len(party.entrants)))
        ]
        self._missed: Scored | None = None
        self._meanings: list[str] | None = None  # until the search ends
        self.jobs.start("missed", missed, self._note_missed)
        # A cup's wins wait for its podium, as they would give the ending away.
        self._head_to_head = None if party.is_cup else HeadToHead(sitting)
        if self._head_to_head:
            self.jobs.start("wins", self._head_to_head.count())
        self._offer_exits(exits)
        self.cue(WORDS, "tumble")
        for note in range(NOTES):
            self.cue(COUNT + COUNT_SECONDS * note / NOTES, f"note-{note}")
        self.cue(MISSED, "sprout")

    def celebrate(self) -> None:
        if not any(card.has_won for card in self.cards):
            self.stage.audio.play("level")
            return
        self.cheer(self.winners, "great" if self.party.is_cup else "fanfare")
        for seat in self.winners:
            box = self.cards[seat].box
            self.effects.sparks((box.centre[0], box.y), seat_colour(seat), 28, reach=190)

    def draw_content(self, canvas: Canvas) -> None:
        for card in self.cards:
            if card.has_won:
                draw_rays(canvas, (card.box.centre[0], card.box.y), 520, arrival=self.beat(WINNER, 0.4))
        self.draw_sign(canvas, self.winners, self._headline(), self._note(), WINNER)
        for card in self.cards:
            worded = self.beat(WORDS + 0.1 * card.seat)
            card.draw(canvas, self.cabinet, worded, self.beat(COUNT, COUNT_SECONDS), self.beat(WINNER, 0.4))
        shown, foot = ease_out(self.beat(MISSED)), FOOT
        with canvas.layer(opacity=shown, dy=20 * (1 - shown)):
            if self._head_to_head and self._head_to_head.pairs:
                self._head_to_head.draw(
                    canvas, foot.column(-HEAD_TO_HEAD_WIDTH, HEAD_TO_HEAD_WIDTH), self.cabinet
                )
                self._draw_missed(canvas, foot.column(0, foot.w - HEAD_TO_HEAD_WIDTH - 16))
            else:
                self._draw_missed(canvas, Box.around(foot.centre, 820, foot.h))

    def _offer_exits(self, exits: Exits) -> None:
        sitting, replace = self.sitting, self.stage.stack.replace
        words = ("words", tr("All the words"), lambda: self.open(WordLists(sitting, self.accent)))
        if not self.party.is_cup:
            self.offer(
                ("rematch", tr("Rematch"), exits.rematch), words, ("lobby", tr("Change seats"), exits.lobby)
            )
        elif self.party.is_over:
            self.offer(("podium", tr("To the podium"), lambda: replace(Podium(sitting, exits))), words)
        else:
            self.offer(("standings", tr("Standings"), lambda: replace(Standings(sitting, exits))), words)

    def _note_missed(self, missed: Scored | None) -> None:
        book = self.app.word_book
        self._missed = None if missed and book.lexicon.is_hidden(missed.word) else missed
        self._meanings = book.meanings(self._missed.word) if self._missed else []

    def _headline(self) -> str:
        names = [self.names[seat] for seat in self.winners]
        if len(names) == 1:
            return tr("{name} wins!", name=names[0])
        if len(names) == len(self.names):
            return tr("It's a draw!")
        if len(names) == 2:
            return tr("{one} and {other} tie!", one=names[0], other=names[1])
        return tr("A three-way tie!")

    def _note(self) -> str:
        party, (best, second, *_) = self.party, sorted(self.result.scores, reverse=True)
        parts = [self.cabinet.game.title]
        if party.is_cup:
            parts.append(tr("Round {round} of {rounds}", round=len(party.results), rounds=len(party.games)))
        if best > second and self.beat(WINNER):
            parts.append(tr("Won by {points}", points=points_in_words(best - second)))
        return " · ".join(parts)

    def _draw_missed(self, canvas: Canvas, box: Box) -> None:
        self.cabinet.draw_panel(canvas, box.inset(0, -3).moved(0, 1))
        inside = box.inset(22, 8)
        if not self._missed:
            text = tr("Looking for the best word missed…")
            if self._meanings is not None:
                text = tr("No common word got away.")
            canvas.text(text, inside, theme.BODY.tinted(theme.SOFT), CENTRE)
            return
        left = inside.column(0, 330)
        caption = tr("NOBODY FOUND · {points}", points=points_in_words(self._missed.points).upper())
        canvas.text(caption, left.row(0, 24), theme.CAPTION.tinted(theme.GOLD), CENTRE)
        draw_tiles(canvas, self._missed.word, left.row(36, 52), IVORY)
        room = inside.column(350, inside.w - 350).inset(0, 2)
        meanings = self._meanings or [tr("The dictionary has no definition of this word.")]
        canvas.paragraph(meanings[0], room, theme.BODY.sized(18), is_centred=True, is_excerpt=True)
