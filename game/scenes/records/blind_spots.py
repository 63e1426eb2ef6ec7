"""Finds by length and by ending, what is overlooked, and the offer to train it."""

from functools import partial

from game.arcade.progress.blind_spots import FEWEST_BOARDS, LENGTHS, Habits, Kind
from game.core.jobs import Job
from game.core.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.records.charts import BarChart, Datum, percent
from game.scenes.records.page import PAGE, Page, draw_nothing_yet
from game.scenes.shell.dialog import Confirm
from game.ui import theme, tiles
from game.ui.furniture import draw_monitor
from game.ui.shapes import draw_panel, draw_pips
from game.ui.widgets.buttons import BUTTON_HEIGHT, PushButton

BY_LENGTH = PAGE.row(0, 340).column(0, 490)
BY_ENDING = PAGE.row(0, 340).column(-694, 694)
VERDICT = PAGE.row(354, 118)
MOST_FINDINGS = 2


def label_of(kind: Kind) -> str:
    if kind.ending:
        return f"-{kind.ending.upper()}"
    return f"{kind.length}+" if kind.length == LENGTHS[-1] else str(kind.length)


def name_of(kind: Kind) -> str:
    if kind.ending:
        return tr("Words ending in {ending}", ending=label_of(kind))
    return tr("Words of {length} letters", length=label_of(kind))


def comparison(kind: Kind) -> str:
    shares = {"share": percent(100 * kind.found / kind.there), "usual": percent(100 * kind.usual_share)}
    if kind.ending:
        return tr("You find {share} of these, and {usual} of others as long.", **shares)
    return tr("You find {share} of these, and {usual} of longer ones.", **shares)


def reading_of(kind: Kind, habits: Habits) -> str:
    facts = {"kind": name_of(kind), "found": kind.found, "there": kind.there}
    if not kind.ending and kind.share is not None:
        return tr("{kind}: {found} of {there} found.", **facts)
    if kind.is_tested:
        usual = percent(100 * kind.usual_share)
        return tr(
            "{kind}: {found} of {there} found. The white line is your {usual} for others as long.",
            usual=usual,
            **facts,
        )
    if more := habits.boards_to_test(kind):
        return tr_n(
            "{kind}: {found} of {there} found. It takes about {count} more game to judge.",
            "{kind}: {found} of {there} found. It takes about {count} more games to judge.",
            more,
            **facts,
        )
    return tr("{kind}: {found} of {there} found, which is too few to judge.", **facts)


def datum_of(kind: Kind, habits: Habits) -> Datum:
    value = None if kind.share is None else 100 * kind.share
    mark = 100 * kind.usual_share if kind.ending and kind.is_tested else None
    return Datum(label_of(kind), value, reading_of(kind, habits), mark, kind in habits.blind_spots)


class BlindSpotsPage(Page):
    needs_surveys = True

    def load(self) -> Job[None]:
        self.habits = habits = yield from self.app.progress.habits()
        if habits.boards_needed:
            return
        self._add_chart("lengths", BY_LENGTH, habits.lengths, tiles.SKY.bottom)
        commonest = sorted(habits.endings, key=lambda kind: -kind.there)
        self._add_chart("endings", BY_ENDING, commonest, tiles.LILAC.bottom)
        spots = habits.blind_spots[:MOST_FINDINGS]
        self._findings = [*zip(spots, VERDICT.columns(len(spots), 16), strict=True)] if spots else []
        for kind, box in self._findings:
            place = Box.around(box.column(-170, 170).centre, 138, BUTTON_HEIGHT)
            id, offer = f"train{label_of(kind)}", partial(self._offer, kind)
            self.widgets.append(PushButton(self.app.stage, id, place, tr("Train"), offer, panel=id))

    def draw(self, canvas: Canvas) -> None:
        if self.habits.boards_needed:
            self._draw_wait(canvas)
            return
        draw_monitor(canvas, BY_LENGTH, tr("FOUND, BY LENGTH"), tiles.SKY)
        draw_monitor(canvas, BY_ENDING, tr("FOUND, BY ENDING"), tiles.LILAC)
        for kind, box in self._findings:
            draw_panel(canvas, box)
            tiles.draw_word(
                canvas, kind.ending or str(kind.length), Box(box.x + 14, box.y + 32, 124, 54), tiles.RED
            )
            words = box.column(152, box.w - 318)
            canvas.text(name_of(kind), words.row(18, 34), theme.HEADING.sized(23).tinted(theme.WARNING))
            canvas.paragraph(comparison(kind), words.row(54, 58), theme.NOTE)
        if not self._findings:
            draw_panel(canvas, VERDICT)
            inside = VERDICT.inset(24, 14)
            canvas.text(
                tr("No blind spot stands out so far"),
                inside.row(0, 40),
                theme.HEADING.tinted(theme.GOLD),
                CENTRE,
            )
            text = tr(
                "That is from your latest {count} games of {games}. Choose a bar to train its words.",
                games=self.charted_games,
                count=self.habits.boards,
            )
            canvas.paragraph(text, inside.row(42, 52), theme.BODY, CENTRE)

    def _draw_wait(self, canvas: Canvas) -> None:
        inside = draw_monitor(canvas, PAGE, tr("WHAT YOU OVERLOOK"), tiles.LILAC)
        text = tr_n(
            "It takes {count} more game of {games} to tell a blind spot from bad luck.",
            "It takes {count} more games of {games} to tell a blind spot from bad luck.",
            self.habits.boards_needed,
            games=self.charted_games,
        )
        draw_nothing_yet(canvas, inside, tiles.LILAC, text)
        draw_pips(
            canvas, inside.inset(276, 0).row(346, 20), self.habits.boards, FEWEST_BOARDS, tiles.LILAC.bottom
        )

    def _add_chart(self, id: str, panel: Box, kinds: list[Kind], colour: str) -> None:
        data = [datum_of(kind, self.habits) for kind in kinds]
        chart = BarChart(id, panel.inset(24, 12).row(32, 286), data, colour)
        chart.chosen = next((index for index, each in enumerate(data) if each.is_flagged), 0)
        chart.on_pick = lambda index: self._offer(kinds[index])
        self.widgets.append(chart)

    def _offer(self, kind: Kind) -> None:
        if words := self.app.progress.words_to_train(kind):
            listed = ", ".join(as_shown(word, self.app.language) for word in words)
            text = tr("Train these, which you missed? {words}", words=listed)
            train = partial(self._train, words)
            self.screen.open(
                Confirm(self.app, self.screen.accent, name_of(kind), text, tr("Train them"), train)
            )
        else:
            self.app.notices.tell(tr("You have missed no such word that is not already in Training."))

    def _train(self, words: list[str]) -> None:
        self.app.deck.add(words)
        if practise := next(filter(None, (each.flow().practise for each in self.app.activities)), None):
            practise(self.app, words)
        else:
            self.app.notices.tell(tr("They are added to your cards."))
