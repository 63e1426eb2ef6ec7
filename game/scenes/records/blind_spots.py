"""Finds by length and by ending, what is overlooked, and the offer to train it."""

from functools import partial

from game.arcade.progress.blind_spots import FEWEST_BOARDS, LENGTHS, Habits, Kind
from game.core.jobs import Job
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.records.charts import BarChart, Datum, percent
from game.scenes.records.page import PAGE, Page
from game.scenes.shell.dialog import Confirm
from game.ui import theme, tiles
from game.ui.furniture import draw_monitor, draw_owl
from game.ui.shapes import draw_panel, draw_pips, draw_rays, outline
from game.ui.widgets.buttons import BUTTON_HEIGHT, PushButton

BY_LENGTH = PAGE.row(0, 340).column(0, 490)
BY_ENDING = PAGE.row(0, 340).column(-694, 694)
VERDICT = PAGE.row(354, 118)
WAITING, OWL_FEET = PAGE.column(0, 600), (990, PAGE.bottom + 4)
MOST_FINDINGS = 2
EYE_CHART = (("e", 76), ("fp", 58), ("toz", 46), ("lp?d?", 38))  # each row, and the size of its tiles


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


def _draw_eye_chart(canvas: Canvas, box: Box) -> None:
    canvas.draw(outline(box, 10, tiles.WOOD.side, 6, fill="#fff6e0"), box.centre)
    y = box.y + 14
    for (letters, size), skin in zip(
        EYE_CHART, (tiles.RED, tiles.AMBER, tiles.GREEN, tiles.SKY), strict=True
    ):
        tiles.Diagram((letters,), {}, skin).draw(canvas, (box.centre[0], y + size / 2), size)
        y += size + 7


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
        inside = draw_monitor(canvas, WAITING, tr("WHAT YOU OVERLOOK"), tiles.LILAC)
        _draw_eye_chart(canvas, Box.around(inside.row(8, 268).centre, 330, 268))
        text = tr_n(
            "It takes {count} more game of {games} to tell a blind spot from bad luck.",
            "It takes {count} more games of {games} to tell a blind spot from bad luck.",
            self.habits.boards_needed,
            games=self.charted_games,
        )
        canvas.paragraph(text, inside.row(286, 84), theme.BODY, CENTRE, is_centred=True)
        draw_pips(canvas, inside.row(378, 20), self.habits.boards, FEWEST_BOARDS, tiles.LILAC.bottom)
        x, y = OWL_FEET
        draw_rays(canvas, (x, y - 270), 420)
        draw_owl(canvas, OWL_FEET, 440)
        canvas.draw(sprite("settings/lens", 150, 150), (x - 170, y - 250))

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
