"""Between the rounds of a cup: the table so far, and how to play the next game."""

from dataclasses import replace

from game.activities.versus.help import how_to_play
from game.activities.versus.moods import mood_at
from game.activities.versus.reveal.ceremony import Ceremony, Exits, leaders, seat_colour
from game.activities.versus.rules import cup_points, places
from game.activities.versus.sitting import Sitting
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import Cropped, sprite
from game.engine.geometry import Box, lerp
from game.engine.tween import ease_in_out, spring
from game.i18n import tr
from game.scenes.shell.wording import ordinal
from game.ui import emblems, theme
from game.ui.furniture import draw_furniture, draw_marquee
from game.ui.shapes import draw_plate, icon, outline

# When each part of the build-up begins, in seconds.
POINTS, TOTALS, SHUFFLE, END = 0.25, 0.6, 1.1, 1.6
TABLE, NEXT = Box(16, 6, 1248, 338), Box(24, 350, 1232, 246)
HEAD, ROWS = TABLE.inset(28, 0).row(26, 52), TABLE.inset(28, 0).row(144, 174)
POSTERS = TABLE.inset(28, 0).row(80, 58)
PLACE_STRIP = Box(0, 110, 1280, 500)  # the part of a place that a poster shows
NAME_WIDTH, TOTAL_WIDTH = 380, 110


def _in_order(totals: tuple[int, ...]) -> list[int]:
    return sorted(range(len(totals)), key=lambda seat: -totals[seat])


class Standings(Ceremony):
    def __init__(self, sitting: Sitting, exits: Exits) -> None:
        super().__init__(sitting, sitting.app.cabinet(sitting.game), END, END - 0.1)
        self._before = replace(self.party, results=self.party.results[:-1]).totals
        self._titles = {game.id: game.title for game in self.app.games}
        self.offer(
            ("next-round", tr("Play {game}", game=sitting.game.title), exits.next_round),
            (
                "help",
                tr("How to play"),
                lambda: self.open(how_to_play(sitting)),
            ),
        )
        self.paint(self.cabinet.timber)
        self._cabinets = {game.id: self.app.cabinet(game) for game in self.app.games}
        if not self.party.results:
            self.build_up.stop()
        self.cue(POINTS, "good")
        for note in range(4):
            self.cue(TOTALS + 0.1 * note, f"note-{2 * note + 3}")
        if _in_order(self._before) != _in_order(self.party.totals):
            self.cue(SHUFFLE, "tumble")

    def draw_content(self, canvas: Canvas) -> None:
        draw_marquee(canvas, TABLE)
        self._draw_head(canvas)
        before, after = _in_order(self._before), _in_order(self.party.totals)
        pitch, moved = ROWS.h / len(after), ease_in_out(self.beat(SHUFFLE, 0.45))
        for seat in reversed(after):  # whoever climbs passes over the others
            rank = lerp(before.index(seat), after.index(seat), moved)
            self._draw_row(canvas, seat, ROWS.row(rank * pitch, pitch - 7))
        self._draw_posters(canvas)
        self._draw_next(canvas)

    def _draw_posters(self, canvas: Canvas) -> None:
        """Each round's place heads its column."""
        for cell, game in zip(self._round_cells(POSTERS), self.party.games, strict=True):
            cabinet, view = self._cabinets[game], cell.inset(3)
            draw_plate(canvas, cell, 8, cabinet.accent)
            if canvas.is_high_contrast:
                draw_plate(canvas, view, 4, theme.NIGHT)
            else:
                canvas.draw(Cropped(f"places/{cabinet.scenery}", PLACE_STRIP, view.w, view.h), view.centre)
            row = max(cabinet.art.rows, key=lambda letters: sum(map(str.isalpha, letters)))
            cabinet.art._replace(rows=[row]).draw(canvas, view.centre, 30)

    def _round_cells(self, row: Box) -> list[Box]:
        return row.column(NAME_WIDTH, row.w - NAME_WIDTH - TOTAL_WIDTH).columns(len(self.party.games), 6)

    def _draw_head(self, canvas: Canvas) -> None:
        corner = HEAD.union(POSTERS)
        title = corner.column(100, NAME_WIDTH - 104).row(28, 54)
        canvas.draw(sprite("trophy", 100, 100), corner.column(0, 96).centre)
        canvas.text(tr("The cup"), title.row(-2, 34), theme.TITLE.sized(32).tinted(theme.GOLD))
        is_last = len(self.party.results) == len(self.party.games) - 1
        canvas.text(
            tr("The last round pays double") if is_last else tr("2 points for each seat you beat"),
            title.row(32, 22),
            theme.SMALL,
        )
        for index, (cell, game) in enumerate(zip(self._round_cells(HEAD), self.party.games, strict=True)):
            accent = self._cabinets[game].accent
            style = theme.NOTE.tinted(theme.lighter(accent, 0.4))
            if index == len(self.party.results):
                draw_plate(canvas, cell.inset(0, 2), 12, self.accent)
                style = style.tinted(theme.DARK)
            else:
                canvas.draw(outline(cell.inset(0, 2), 12, accent, 2, fill=theme.NIGHT), cell.centre)
            canvas.paragraph(self._titles[game], cell.inset(4, 2), style, CENTRE, is_centred=True)
        canvas.text(tr("TOTAL"), HEAD.column(-TOTAL_WIDTH, TOTAL_WIDTH), theme.CAPTION, CENTRE)

    def _draw_row(self, canvas: Canvas, seat: int, row: Box) -> None:
        colour, party, size = seat_colour(seat), self.party, min(row.h + 10, 70) // 1
        canvas.draw(outline(row, 14, colour, 2, fill=theme.darker(colour, 0.82)), row.centre)
        if party.results:
            place = places(party.totals if self.beat(SHUFFLE + 0.2) else self._before)[seat]
            style = theme.HEADING.sized(22).tinted(theme.GOLD if place == 1 else theme.SOFT)
            canvas.text(ordinal(place), row.column(8, 60), style, CENTRE)
        face, mood, (x, y) = party.entrants[seat].face, self._mood(seat), row.column(72, size).centre
        canvas.draw(emblems.face(face, size, mood), (x, y))
        name = row.column(90 + size, NAME_WIDTH - 98 - size)
        canvas.text(self.names[seat], name, theme.HEADING.tinted(colour))
        for index, cell in enumerate(self._round_cells(row)):
            cabinet, slot = self._cabinets[party.games[index]], cell.inset(0, 4)
            draw_plate(canvas, slot, 10, cabinet.accent, 0.24)
            if index < len(party.results):
                landed = self.beat(POINTS + 0.06 * seat) if index == len(party.results) - 1 else 1
                with canvas.layer(opacity=landed, dy=-20 * (1 - spring(landed))):
                    self._draw_points(canvas, seat, party.results[index].scores, cell)
            else:
                draw_plate(canvas, Box.around(cell.centre, 22, 4), 2, theme.SOFT)
        total = round(lerp(self._before[seat], party.totals[seat], self.beat(TOTALS, 0.4)))
        canvas.text(str(total), row.column(-TOTAL_WIDTH, TOTAL_WIDTH), theme.TITLE, CENTRE)

    def _mood(self, seat: int) -> emblems.Mood:
        """Calm until the rows change places."""
        return mood_at(self.party.totals, seat) if self.beat(SHUFFLE) else emblems.Mood.CALM

    def _draw_points(self, canvas: Canvas, seat: int, scores: tuple[int, ...], cell: Box) -> None:
        """A star marks the round's winner."""
        has_won = seat in leaders(scores) and min(scores) < max(scores)
        style = theme.HEADING.tinted(theme.GOLD if has_won else theme.SOFT)
        canvas.text(f"+{cup_points(scores)[seat]}", cell, style, CENTRE)
        if has_won:
            canvas.draw(icon("star", 22, theme.GOLD), cell.moved(-34, 0).centre)

    def _draw_next(self, canvas: Canvas) -> None:
        self.cabinet.draw_panel(canvas, NEXT)
        game, party, head = self.cabinet.game, self.party, NEXT.inset(30, 0).row(14, 42)
        title = tr(
            "Round {round} of {rounds}: {game}",
            round=len(party.results) + 1,
            rounds=len(party.games),
            game=game.title,
        )
        canvas.text(title, head.column(0, 600), theme.TITLE.sized(32).tinted(self.accent))
        canvas.text(tr(game.contest.rule), head.column(-560, 560), theme.LABEL.tinted(theme.GOLD), RIGHT)
        tips, language = self.cabinet.screens().shared_tips, self.app.word_book.lexicon.language
        ink = theme.TEXT if canvas.is_high_contrast else theme.DARK
        for box, tip in zip(NEXT.inset(18, 0).row(60, 168).columns(len(tips), 10), tips, strict=True):
            draw_furniture(canvas, "index-card", box)
            art, diagram = box.column(12, 120), tip.diagram_in(language)
            rows = diagram.rows
            draw_plate(canvas, art.inset(-4, 14), 10, self.cabinet.timber)
            diagram.draw(canvas, art.centre, min(art.w / len(rows[0]), 150 / len(rows), 48) // 1.115)
            text = box.column(144, box.w - 154)
            canvas.text(tr(tip.heading), text.row(8, 26), theme.LABEL.tinted(ink))
            style = theme.BODY.sized(17).tinted(ink)
            canvas.paragraph(tip.text_for(language), text.row(34, 132), style, is_excerpt=True)
