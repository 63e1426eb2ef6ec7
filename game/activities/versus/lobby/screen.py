"""The lobby. Every device has a cursor of its own, and they all work at once."""

from collections.abc import Callable
from functools import partial

from game.activities.versus.devices import is_connected, welcome
from game.activities.versus.lobby.choices import ContinueButton, GameCard, WayButton
from game.activities.versus.lobby.claiming import ClaimSeats
from game.activities.versus.lobby.cursors import Cursor, draw_with_cursors
from game.activities.versus.lobby.lineup import Chair, lineup_for
from game.activities.versus.lobby.panels import ChairPanel, draw_empty_seats, draw_seat, foot_of
from game.activities.versus.lobby.saved import SavedMatches
from game.activities.versus.rules import MOST_SEATS, Party
from game.activities.versus.sitting import Sitting
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input import actions
from game.engine.input.actions import MOUSE, Action, Button, Device, Press, Source
from game.i18n import tr
from game.scenes.players.name_entry import NameEntry
from game.scenes.shell.app import App
from game.scenes.shell.screen import ArcadeScreen
from game.storage.tables.saves import Save
from game.ui import theme
from game.ui.furniture import draw_stage
from game.ui.prompts import Prompt
from game.ui.shapes import draw_plate
from game.ui.tiles import SEAT_SKINS
from game.ui.widgets.buttons import BUTTON_HEIGHT, Checkbox, PushButton
from game.ui.widgets.group import WidgetGroup
from game.ui.widgets.widget import Widget

SIGN = Box(24, 14, 1232, 62)
ASIDE = SIGN.inset(9).column(-540, 540)
SHELF = Box(24, 88, 1232, 154)
SEATS = Box(24, 254, 1232, 346).columns(MOST_SEATS, 16)
STAGE = Box(0, 60, 1280, 560)
COMMANDS = Box(24, 612, 1232, BUTTON_HEIGHT)


class Lobby(ArcadeScreen):
    is_calm = True

    def __init__(
        self,
        app: App,
        start: Callable[[Sitting], None],
        previous: Sitting | None = None,
        wins: Callable[[], None] | None = None,
    ) -> None:
        """`previous` brings its seats and choices back. `wins` opens the household's wins."""
        super().__init__(app, theme.GOLD)
        self._play, self._previous, self._wins = start, previous, wins
        self._acting = self.stage.input.last_used  # the device whose action is being handled
        self.lineup = lineup_for(app, self._acting, previous)
        self.cursors: dict[Source, Cursor] = {}
        self.panels: dict[Chair, ChairPanel] = {}
        choices = [*([cabinet] for cabinet in app.cabinets), app.cabinets]
        boxes = SHELF.columns(len(choices), 16)
        self._cards = [
            GameCard(self.stage, box, self.lineup, each) for box, each in zip(boxes, choices, strict=True)
        ]
        self._ways = [
            WayButton(self.stage, box, self.lineup, bool(index), self._set_passed)
            for index, box in enumerate(SIGN.inset(9).column(212, 450).columns(2, 10))
        ]
        self._strikes = Checkbox(
            self.stage, "strikes-out", ASIDE, tr("Strike out words that two people find"),
            lambda: self.lineup.strikes_out, partial(setattr, self.lineup, "strikes_out"), self.accent,
        )  # fmt: skip
        self._strikes.panel = "ways"
        self._start = self._command("start", SEATS[-1].x - COMMANDS.x, SEATS[-1].w, tr("Start"), self.start)
        self._start.shown_colour = self.accent
        self._commands: list[Widget] = []

    @property
    def cursor_group(self) -> WidgetGroup:
        return self.cursors.get(self.stage.input.last_used, self)

    @property
    def card(self) -> GameCard:
        return next(card for card in self._cards if card.is_chosen)

    def resume(self) -> None:
        self.is_on_top = True
        self._commands = self._make_commands()
        self._arrange()

    def start(self) -> None:
        lineup = self.lineup
        if lineup.is_passed or lineup.people or self._join(self._acting):
            lineup.fill()
            sources = [None if lineup.is_passed else chair.source for chair in lineup.chairs]
            self._play(Sitting(self.app, Save(lineup.party(self.app.language.code)), sources))

    def on_action(self, action: Action) -> None:
        source = action.source
        if isinstance(action, actions.Unplugged):
            self._arrange()
        if source is None or type(action) in (Action, actions.Interrupted):
            return
        self._acting, before = source, self._arrangement()
        button = action.button if isinstance(action, Press) else None
        if button is Button.BACK or (button is Button.PAUSE and source.device is Device.KEYBOARD):
            self._back_out(source)
        elif self._asks_for_a_seat(action, source):
            self._join(source)
        elif button is Button.PAUSE:
            self.start()
        elif source in self.cursors:
            self.cursors[source].handle(action)
        if self._arrangement() != before or (self.lineup.is_passed and source not in self.cursors):
            self._arrange()

    def prompts(self) -> list[Prompt]:
        source = self.stage.input.last_used
        if not self.lineup.is_passed and not self.lineup.chair_of(source):
            return [self.choose_prompt(tr("Join"))]
        start = [Prompt(Button.PAUSE, tr("Start"))] if source.device is Device.PAD else []
        panel = [] if source == MOUSE else [Prompt(Button.NEXT_PANEL, tr("Next panel"))]
        back = tr("Back") if self.lineup.is_passed or len(self.lineup.people) < 2 else tr("Leave")
        return [self.choose_prompt(tr("Choose")), *panel, *start, self.back_prompt(back)]

    def draw_content(self, canvas: Canvas) -> None:
        draw_stage(canvas, STAGE, 230)
        draw_plate(canvas, SIGN, 22, theme.PANEL)
        canvas.text(tr("Versus"), SIGN.column(22, 190), theme.TITLE.tinted(self.accent))
        if self._strikes not in self.widgets:
            canvas.text(self._rule(), ASIDE.inset(10, 0), theme.BODY.sized(18).tinted(theme.SOFT), RIGHT)
        for panel in self.panels.values():
            draw_seat(canvas, panel.box, panel.colour)
        draw_empty_seats(canvas, SEATS, self.lineup, self.stage.input)

    def draw_widgets(self, canvas: Canvas) -> None:
        for source, cursor in self.cursors.items():
            chair = None if self.lineup.is_passed else self.lineup.chair_of(source)
            cursor.face = chair.entrant.face if chair else ""
            cursor.accent = self.panels[chair].colour if chair else "#ffffff"
        shown = [each for each in self.cursors.values() if each.face or each.source == self._acting]
        draw_with_cursors(canvas, self.widgets, shown if self.is_on_top else [])

    def _rule(self) -> str:
        if self.card.is_cup:
            return tr("One short round of every game")
        if self.lineup.is_passed:
            return tr("Each plays the same deal in turn")
        return tr(self.card.cabinets[0].game.contest.rule)

    def _arrangement(self) -> object:
        return [*self.lineup.chairs], self.lineup.is_passed, self.lineup.games

    def _arrange(self) -> None:
        """Lays the seats out afresh, and gives each device the widgets that it may work."""
        lineup, known = self.lineup, self.panels
        lineup.drop_devices(lambda source: not is_connected(self.stage, source))
        self.panels = {
            chair: ChairPanel(self.stage, lineup, chair, box, skin.bottom, partial(lineup.leave, chair))
            for chair, box, skin in zip(lineup.chairs, SEATS, SEAT_SKINS, strict=False)
        }
        newcomers = [panel for chair, panel in self.panels.items() if chair not in known]
        for panel in newcomers:
            panel.portrait.hop.start()
        can_strike = lineup.is_passed and any(each.game.contest.can_strike_out for each in self.card.cabinets)
        shared = [
            *self._add_button(),
            *self._commands,
            *self._ways,
            *([self._strikes] if can_strike else []),
            *self._cards,
        ]
        self.widgets = [widget for panel in self.panels.values() for widget in panel.widgets] + shared
        seated = [chair.source for chair in lineup.people if isinstance(chair.source, Source)]
        sources = [*self.cursors, self._acting] if lineup.is_passed else seated
        self.cursors = {
            each: self.cursors.get(each) or Cursor(self.stage, each) for each in (*sources, MOUSE)
        }
        for source, cursor in self.cursors.items():
            own = [panel for chair, panel in self.panels.items() if panel.is_shared or chair.source == source]
            home: Widget = next(
                (panel.portrait for panel in own if panel.chair.source == source), self._start
            )
            if source.device is Device.KEYBOARD and not known:  # it has no Start button of its own
                home = self._start
            if not (known or self._previous):
                home = next((each for each in self._commands if each.id == "continue"), home)
            cursor.offer([widget for panel in own for widget in panel.widgets] + shared, home)
            if known and source == self._acting:
                cursor.focus = next((each.portrait for each in newcomers if each in own), cursor.focus)

    def _add_button(self) -> list[Widget]:
        lineup = self.lineup
        if lineup.is_full:
            return []
        label = tr("Add a person") if lineup.is_passed else tr("Add a rival")
        box = foot_of(SEATS[len(lineup.chairs)])
        return [PushButton(self.stage, "add", box, label, lineup.add_company, icon="plus", panel="add")]

    def _command(self, id: str, left: float, width: float, label: str, act: Callable[[], None]) -> PushButton:
        return PushButton(self.stage, id, COMMANDS.column(left, width), label, act, panel="commands")

    def _make_commands(self) -> list[Widget]:
        commands: list[Widget] = [self._start, self._command("back", 0, 100, tr("Menu"), self.go_back)]
        if self._wins:
            commands.append(self._command("wins", 108, 110, tr("Wins"), self._wins))
        commands.append(self._command("new-player", 226, 170, tr("New player"), self._ask_for_a_name))
        if save := next(self.app.saves.unfinished(Party, any_language=True), None):
            box, others = COMMANDS.column(404, 372), lambda: self.open(SavedMatches(self.app, self._continue))
            commands.append(ContinueButton(self.app, box, save.body, partial(self._continue, save)))
            commands.append(self._command("saved", 784, 140, tr("Saved…"), others))
        return commands

    def _ask_for_a_name(self) -> None:
        """The new player takes the asking device's seat if a guest has it, or else the first guest's."""
        lineup, roster = self.lineup, self.app.roster
        guests = [chair for chair in lineup.people if not chair.entrant.player]
        chair = min(guests, key=lambda chair: chair.source != self._acting, default=None)

        def add(name: str) -> None:
            lineup.add_player(roster.add(name, chair.entrant.face if chair else roster.spare_face()), chair)

        self.open(NameEntry(self.app, self.accent, tr("A player's words and wins are kept"), "", add))

    def _asks_for_a_seat(self, action: Action, source: Source) -> bool:
        """The mouse may work the shared buttons for the others, without taking a seat."""
        if self.lineup.is_passed or self.lineup.chair_of(source):
            return False
        if isinstance(action, actions.PointerPressed):
            return not any(widget.box.holds(action.at) for widget in self.cursors[MOUSE].widgets)
        return isinstance(action, Press | actions.Typed)

    def _join(self, source: Source) -> bool:
        if self.lineup.join(source):
            welcome(self.stage, source)
            return True
        self.stage.audio.play("refused")
        return False

    def _back_out(self, source: Source) -> None:
        """The last person out closes the lobby. A spare pad cannot close it on anybody."""
        chair, people = self.lineup.chair_of(source), len(self.lineup.people)
        self.stage.audio.play("back")
        if self.lineup.is_passed or people <= bool(chair or source.device is not Device.PAD):
            self.go_back()
        elif chair:
            self.lineup.leave(chair)

    def _set_passed(self, is_passed: bool) -> None:
        self.lineup.set_passed(is_passed, self._acting)

    def _continue(self, save: Save[Party]) -> None:
        is_same = self._previous and self._previous.save.id == save.id
        sources = self._previous.sources if self._previous and is_same else [None] * len(save.body.entrants)
        sitting = Sitting(self.app, save, sources)
        self.open(ClaimSeats(sitting, lambda: self._play(sitting)))
