"""What every screen after a game shares: the score, its standing, recent games and the ways on."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

from game.core.session import Session
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.dialogs.ghost_offer import GhostOffer, with_ghost
from game.scenes.dialogs.starting import new_game
from game.scenes.results.after_play import AfterPlayScreen
from game.scenes.results.celebration import celebrate
from game.scenes.results.head import MEDAL_AT, Head
from game.scenes.results.race_result import RaceResult
from game.scenes.results.replay import Replay
from game.scenes.results.sharing import Share
from game.scenes.results.stationery import draw_sheet, inks_for
from game.scenes.results.top_tens import TopTens
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW
from game.scenes.shell.wording import ordinal, ranked_figure
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_chart, draw_plate, icon

FIGURES_PANEL = Box(904, 218, 336, 178)
FACT_HEIGHT, FOOT = 29, 18
CHART_PANEL = Box(904, 540, 336, 64)
NEW_CARDS = Box(62, 166, 548, 24)
BUTTONS = BOTTOM_ROW.moved(0, 16)
GAP, GROUP_GAP = 10, 30
RECENT_GAMES = 12


class ResultsScreen(AfterPlayScreen):
    is_calm = True

    def __init__(self, app: App, session: Session[Any], headline: str, back: str = "") -> None:
        """`back` names the screen that this one was opened from, if that is not the menu or a hub."""
        super().__init__(app, app.cabinet(session.game))
        self.session = session
        self.name = tr("Results")
        self.head = Head(app, session, headline)
        hub = None if back else app.hub_for(session)
        self._back = back or (hub.title if hub else tr("Menu"))
        buttons: dict[str, tuple[str, int, Callable[[], None]]] = {
            "new-game": (tr(self.cabinet.new_game_label), 170, lambda: new_game(app, session.game)),
            "again": (tr("Try again"), 160, lambda: app.play(app.dealer.play_again(session))),
            "ghost": (tr("Race result") if session.ghost else tr("Race yourself"), 180, self._open_ghost),
            "replay": (tr("Watch it back"), 180, lambda: self.open(Replay(app, session))),
            "top-ten": (tr("Top ten"), 130, lambda: self.open(TopTens(app, session, self.name))),
            "share": (tr("Share"), 120, lambda: self.open(Share(app, [session]))),
            "back": (self._back, 160, self.go_back),
        }
        is_offered = {"share": session.number is not None, "ghost": bool(session.score or session.ghost)}
        left, first = 0, "back" if hub else "new-game"
        for id, (label, width, action) in buttons.items():
            button = self.add_button(id, BUTTONS.column(left, width), label, action)
            self.focus = button if id == first else self.focus
            button.is_enabled = is_offered.get(id, True)
            left += width + (GROUP_GAP if id in ("ghost", "share") else GAP)  # play, look back, leave
        self._load()
        self.jobs.start("medals", app.records.set_medals(session))

    def watched(self) -> Hashable:
        return super().watched(), self.app.deck.revision

    def follow_play(self) -> None:
        """The game has only just ended, so it is celebrated, and presses may still be meant for it."""

        def cheer(_: None) -> None:
            self.head.medal_lands.start()
            celebrate(self.app, self.effects, self.session, MEDAL_AT)

        self.wait_for_still_hands()
        self.head.words_land.start(delay=0.3)
        self.jobs.start("medals", self.app.records.set_medals(self.session), cheer)

    def resume(self) -> None:
        super().resume()
        self.paint(self.cabinet.timber)
        self._load()
        self.app.surveys.look_again()

    def work(self) -> bool:
        return super().work() or self.app.surveys.work()

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt(tr("Choose")), self.back_prompt(self._back)]

    def draw_content(self, canvas: Canvas) -> None:
        self.head.draw(canvas, self._standing)
        self._draw_new_cards(canvas)
        if (count := len(self._recent)) > 1:
            self.cabinet.draw_panel(canvas, CHART_PANEL)
            inside, caption = (
                CHART_PANEL.inset(22, 10).moved(0, -2),
                tr("Your last {count} games", count=count),
            )
            canvas.paragraph(caption, inside.column(0, 126), theme.SMALL, is_centred=True)
            draw_chart(canvas, inside.column(-160, 160), self._recent, self.accent)

    def draw_figures_panel(self, canvas: Canvas, caption: str, height: float) -> Box:
        """Returns the room beneath the caption, which is `height` tall."""
        panel = FIGURES_PANEL.row(0, height + 44 + FOOT)
        draw_sheet(canvas, self.cabinet, panel)
        style = theme.CAPTION.tinted(inks_for(canvas, self.accent).figure)
        canvas.text(caption, panel.inset(26, 0).row(16, 28), style)
        return panel.inset(26, 0).row(44, height)

    def draw_facts(self, canvas: Canvas, facts: Mapping[str, str]) -> Box:
        """Returns the room that they took."""
        inside = self.draw_figures_panel(canvas, tr("THIS GAME"), len(facts) * FACT_HEIGHT)
        inks = inks_for(canvas, self.accent)
        style = theme.BODY.sized(18).tinted(inks.dim)
        for index, (label, figure) in enumerate(facts.items()):
            row = inside.row(index * FACT_HEIGHT, FACT_HEIGHT)
            canvas.text(label, row, style)
            room = row.w - 12 - canvas.width_of(label, style)
            canvas.text(figure, row.column(-room, room), theme.HEADING.sized(24).tinted(inks.text), RIGHT)
        return inside

    def _draw_new_cards(self, canvas: Canvas) -> None:
        made = self.app.surveys.new_cards.get(self.session.id, [])
        if words := [as_shown(word, self.session.language) for word in made if self.app.deck.card(word)]:
            line = tr_n(
                "New card for Training: {words}",
                "New cards for Training: {words}",
                len(words),
                words=", ".join(words),
            )
            width = min(canvas.width_of(line, theme.NOTE) + 34, NEW_CARDS.w)
            draw_plate(canvas, NEW_CARDS.column(0, width).inset(-6, 0), 12, theme.NIGHT, 0.6)  # over the rays
            canvas.draw(icon("star", 20, theme.GOLD), NEW_CARDS.column(0, 20).centre)
            canvas.text(line, NEW_CARDS.column(34, NEW_CARDS.w - 34), theme.NOTE)

    def _open_ghost(self) -> None:
        app, session = self.app, self.session
        if session.ghost:
            self.open(RaceResult(app, session, session.ghost))
        else:
            alone = partial(app.dealer.play_again, session)
            with_ghost(app, session, lambda ghost: self.open(GhostOffer(app, session, ghost, alone)))

    def _load(self) -> None:
        place, practice = self.app.records.place(self.session), self.session.practice
        session = self.session
        standing = practice.label if practice else ""
        if not practice and session.ranked_value is None:
            standing = session.rules.why_unranked(session.state)
        if place:
            standing = tr("{place} in the top ten", place=ordinal(place))
        self._standing = " · ".join(filter(None, (self._challenge_outcome(), standing)))
        self._recent = self.app.records.recent_scores(self.session, RECENT_GAMES)

    def _challenge_outcome(self) -> str:
        session, theirs = self.session, self.session.to_beat
        if not theirs:
            return ""
        mine, figure = session.result, ranked_figure(session.game, session.options, theirs)
        has_won = 0 < mine < theirs if session.rules.ranks_by_time(session.options) else mine > theirs
        if has_won:
            return tr("You beat {score}!", score=figure)
        if mine == theirs:
            return tr("Level with {score}", score=figure)
        return tr("{score} is still to beat", score=figure)
