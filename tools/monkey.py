"""Send random input of every kind through the real loop, and check the rules after each step.

usage: python3 tools/dev.py monkey [--events N] [--seed N]
"""

import random
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame

from game.activities.run import flow as run_flow
from game.activities.run.charms import CHARMS
from game.activities.run.counter import stocked
from game.activities.run.counter_screen.screen import CounterScreen
from game.activities.run.round.screen import RoundScreen as RunRound
from game.activities.run.rules import new_run
from game.activities.run.state import CHARM_SLOTS, HEARTS, Held
from game.activities.training import flow as training
from game.activities.training.board_screen import BoardScreen
from game.activities.versus import flow
from game.activities.versus.round.screen import RoundScreen
from game.activities.versus.rules import Entrant, Party, rival_entrant
from game.activities.versus.sitting import Sitting
from game.core.jobs import finish
from game.core.parts.rivals import RIVALS
from game.engine.geometry import Point
from game.engine.input.actions import KEYBOARD, MOUSE
from game.engine.input.bindings import KEYS
from game.engine.loop import TICK
from game.scenes.play.match_screen import MatchScreen
from game.scenes.play.screen import PlayScreen
from game.selftest.run import bot_moves
from game.storage.tables.saves import Save
from game.ui.screen import Screen
from tools import invariants
from tools.headless import Rig, headless
from tools.virtual_pad import AXES, BUTTONS, VirtualPad

EVENTS_PER_LAUNCH = 2000
LAUNCHES_PER_FOLDER = 10
MOST_PADS = 3
TEXTS = (
    *"etaoinshrdlcumqQ 019?-'\",=%;\\",
    "é",
    "ß",
    "İ",
    "ǆ",
    "Ж",
    "字",
    "😀",
    "א",
    "\u0301",
    "\u200b",
    "٣",
    "²",
    "ﬃ",
)
SIZES = ((1, 1), (320, 180), (200, 600), (640, 360), (640, 480), (860, 360))
MORE_KEYS = (pygame.K_z, pygame.K_v, pygame.K_a, pygame.K_F11)
COMMON_KEYS = (
    pygame.K_SPACE,
    pygame.K_RETURN,
    pygame.K_TAB,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_LEFT,
    pygame.K_RIGHT,
)
MODIFIERS = (0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT)


class Monkey:
    def __init__(self, tour: Rig, seed: int) -> None:
        self.events = 0
        self.screens: Counter[str] = Counter()
        self._tour = tour
        self._stage = tour.app.stage
        self._dice = random.Random(seed)
        self._pads: list[VirtualPad] = []
        self._checked: object = None
        self._deeds: dict[Callable[[], None], float] = {
            self._click: 30, self._half_a_click: 10, self._key: 20, self._type: 10, self._use_the_pad: 25,
            self._scroll: 2, self._play_well: 2, self._wait: 2, self._plug: 0.5, self._lose_focus: 0.3,
            self._resize: 0.1, self._jump_the_clock: 0.2, self._start_a_match: 0.08,
            self._start_a_run: 0.08, self._start_training: 0.08,
        }  # fmt: skip
        # With these two, a seed gives the same run on any machine and on any day.
        tour.loop.stopwatch = count(0, 0.0001).__next__
        tour.app.dealer.now = lambda: 1_800_000_000 + seed * 3600 + tour.loop.clock.now()

    def run(self, events: int) -> None:
        """It ends early if the monkey quits."""
        while self.events < events and self._tour.top:
            self._dice.choices([*self._deeds], [*self._deeds.values()])[0]()
            if self._dice.random() < 0.8:  # otherwise more input comes within the same frame
                self._frame(TICK)

    def _frame(self, seconds: float) -> None:
        loop = self._tour.loop
        loop.clock.sleep(seconds)
        is_new = not self.screens[type(self._tour.top).__name__] % 50
        loop.frame() if is_new or self._dice.random() < 0.15 else loop.advance()
        if top := self._tour.top:
            self.screens[type(top).__name__] += 1
        assert self._tour.app.recorder.is_saving
        for scene in self._stage.stack.scenes:
            if isinstance(scene, Screen):
                assert scene.cursor_group.focus in (None, *scene.cursor_group.widgets), scene
            if isinstance(scene, MatchScreen) and scene.match.state is not self._checked:
                self._checked = scene.match.state
                invariants.check_rules(scene.match.session)
                if isinstance(scene, PlayScreen):
                    invariants.check(self._tour.arcade, scene.session)
            if isinstance(scene, RoundScreen) and scene.match.state is not self._checked:
                self._checked = scene.match.state
                invariants.check_round(self._tour.arcade, scene)
            if isinstance(scene, CounterScreen | RunRound) and scene.campaign.run is not self._checked:
                self._checked = scene.campaign.run
                invariants.check_run(self._tour.arcade, scene.campaign)

    def _post(self, kind: int, **attributes: Any) -> None:
        self.events += 1
        pygame.event.post(pygame.Event(kind, attributes))

    def _pixel(self, at: Point) -> tuple[int, int]:
        (left, top), scale = self._stage.display.origin, self._stage.display.scale
        return round(left + at[0] * scale), round(top + at[1] * scale)

    def _somewhere(self) -> Point:
        top, uniform = self._tour.top, self._dice.uniform
        if isinstance(top, RoundScreen) and self._dice.random() < 0.7:
            return uniform(top.view.box.x, top.view.box.right), uniform(top.view.box.y, top.view.box.bottom)
        if not isinstance(top, Screen) or not top.cursor_group.widgets or self._dice.random() < 0.25:
            return uniform(-100, 1380), uniform(-100, 820)
        is_for_the_board = isinstance(top, PlayScreen) and self._dice.random() < 0.7
        box = (
            top.cursor_group.widgets[0] if is_for_the_board else self._dice.choice(top.cursor_group.widgets)
        ).box
        return uniform(box.x, box.right), uniform(box.y, box.bottom)

    def _click(self, at: Point | None = None) -> None:
        position = self._pixel(at or self._somewhere())
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._post(kind, pos=position, button=pygame.BUTTON_LEFT)

    def _half_a_click(self) -> None:
        """These add up to drags, some of which never end and some of which never began."""
        button = self._dice.choice((1, 1, 1, 1, 1, 2, 3))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            if self._dice.random() < 0.7:
                self._post(kind, pos=self._pixel(self._somewhere()), button=button)

    def _key(self) -> None:
        key = self._dice.choice(self._dice.choice((COMMON_KEYS, (*KEYS, *MORE_KEYS))))
        self._post(pygame.KEYDOWN, key=key, mod=self._dice.choice(MODIFIERS))
        self._post(pygame.KEYUP, key=key, mod=0)

    def _type(self) -> None:
        self._post(
            pygame.TEXTINPUT, text="".join(self._dice.choices(TEXTS, k=self._dice.choice((1, 1, 1, 4))))
        )

    def _use_the_pad(self) -> None:
        if self._pads:
            self.events += 1
            pad = self._dice.choice(self._pads)
            if self._dice.random() < 0.3:
                pad.set_axis(self._dice.randrange(AXES), self._dice.choice((0, self._dice.uniform(-1, 1))))
            else:
                pad.set_button(self._dice.randrange(BUTTONS), self._dice.random() < 0.4)

    def _scroll(self) -> None:
        self._post(pygame.MOUSEWHEEL, y=self._dice.randint(-9, 9))

    def _play_well(self) -> None:
        """Random input alone would seldom score, and so would never see a top ten."""
        if isinstance(top := self._tour.top, PlayScreen) and not top.match.is_stopped:
            attempt = finish(top.session.game.bot(top.match.state, top.match.lexicon))
            for target in [] if attempt is None else top.hud.targets_for(attempt):
                self._click(target.box.centre)
        elif isinstance(top, RunRound):
            for target in next(bot_moves(top), []):
                self._click(target.box.centre)
        elif isinstance(top, BoardScreen):
            for target in top.targets_for(self._dice.choice(top.cards).clue.word):
                self._click(target.box.centre)

    def _start_training(self) -> None:
        """Random input alone would seldom have cards that are due."""
        app = self._tour.app
        words = app.word_book.lexicon.starting_with(self._dice.choice(("sta", "qu", "pre", "ze")))
        training.train(app, self._dice.sample(words, min(self._dice.randint(1, 12), len(words))))

    def _start_a_match(self) -> None:
        """Random input alone would seldom get several seats through the lobby."""
        app, dice = self._tour.app, self._dice
        sources = dice.sample([MOUSE, KEYBOARD, *{self._stage.input.last_used} - {MOUSE, KEYBOARD}], 2)
        people = Entrant("", "cat", app.roster.id_of(app.roster.player)), Entrant("Guest", "dog")
        is_passed = dice.random() < 0.2
        rivals = dice.sample(RIVALS, 0 if is_passed else dice.randint(0, 2))
        games = tuple(game.id for game in dice.sample(app.games, dice.choice((1, len(app.games)))))
        party = Party((*people, *map(rival_entrant, rivals)), games, is_passed, strikes_out=is_passed)
        app.to_menu()
        flow.take_up(Sitting(app, Save(party), [*sources, *(None for _ in rivals)]))

    def _start_a_run(self) -> None:
        """Random input alone would seldom come to hold many charms, or reach an ending."""
        app, dice = self._tour.app, self._dice
        charms = tuple(map(Held, dice.sample([*CHARMS], dice.randint(0, CHARM_SLOTS))))
        run = replace(new_run(app.dealer.roll()), charms=charms, tickets=20, hearts=dice.randint(1, HEARTS))
        run_flow.take_up(app, Save(stocked(run), app.roster.player))

    def _wait(self) -> None:
        for _ in range(self._dice.choices((1, 3, 30, 130), (80, 15, 4, 1))[0]):
            self._frame(1.6)

    def _plug(self) -> None:
        self.events += 1
        if self._dice.randrange(MOST_PADS) < len(self._pads):
            self._pads.pop(self._dice.randrange(len(self._pads))).unplug()
        else:
            self._pads.append(VirtualPad())

    def _lose_focus(self) -> None:
        self._post(self._dice.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)))
        self._post(self._dice.choice((pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED)))

    def _resize(self) -> None:
        self.events += 1
        self._stage.display.window.size = self._dice.choice(SIZES)

    def _jump_the_clock(self) -> None:
        self.events += 1
        self._frame(self._dice.choice((2.5, 3600, 86400)))


def run(events: int, seed: int) -> Counter[str]:
    """Returns the frames spent on each screen."""
    screens: Counter[str] = Counter()
    while events > 0:
        with TemporaryDirectory() as folder:
            for launch in range(LAUNCHES_PER_FOLDER):
                with headless(Path(folder), (640, 360), seed * LAUNCHES_PER_FOLDER + launch) as tour:
                    monkey = Monkey(tour, seed * LAUNCHES_PER_FOLDER + launch)
                    try:
                        monkey.run(min(events, EVENTS_PER_LAUNCH))
                    except Exception as error:
                        error.add_note(f"To see it again: --seed {seed}")
                        raise
                events -= monkey.events
                screens += monkey.screens
        seed += 1
    return screens


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    screens = run(given.events, given.seed)
    print(*(f"{name:20}{frames:9,} frames" for name, frames in screens.most_common()), sep="\n")
    print(f"{given.events:,} events on {len(screens)} screens: no crash, and no rule broken")


if __name__ == "__main__":
    main()
