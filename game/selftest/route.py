"""The self-test's way through every screen, in a scratch data folder."""

import os
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.arcade.arcade import Arcade
from game.catalog import GAMES
from game.core.session import Session
from game.engine.clock import SimulatedClock
from game.engine.geometry import HEIGHT, WIDTH
from game.i18n import tr
from game.launch import opened
from game.scenes.menus.menu import IDLE_TICKS_BEFORE_DEMO
from game.scenes.play import countdown
from game.scenes.play.demo import Demo
from game.scenes.play.lesson import Lesson
from game.scenes.play.screen import PlayScreen
from game.scenes.results.coach import Coach
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.dialog import Message
from game.selftest.contents import check_contents
from game.selftest.daily import visit_the_daily
from game.selftest.ghosts import race_a_ghost
from game.selftest.journal import visit_the_journal
from game.selftest.players import meet_the_player, visit_the_players
from game.selftest.records import visit_the_records
from game.selftest.run import visit_the_run
from game.selftest.tour import Tour, TourError
from game.selftest.training import visit_training
from game.selftest.trophies import visit_the_trophies
from game.selftest.versus import visit_versus

ACTIVITIES = {
    "versus": visit_versus,
    "run": visit_the_run,
    "training": visit_training,
    "journal": visit_the_journal,
    "records": visit_the_records,
    "trophies": visit_the_trophies,
}
MOVES = 26
MOVE_PICTURED = 8


def run(screenshots: Path | None, window: tuple[int, int] | None, word_list: Path | None) -> int:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if screenshots:
        screenshots.mkdir(parents=True, exist_ok=True)
    import_module("game.online.wiktionary")  # a build that lacks TLS should fail here, and not in a game
    try:
        print(*check_contents(), sep="\n")
        with (
            TemporaryDirectory() as scratch,
            closing(Arcade(list(GAMES.values()), Path(scratch), word_list, seed=1)) as arcade,
            opened(arcade, window or (WIDTH, HEIGHT), SimulatedClock()) as (app, loop),
        ):
            app.stage.audio.start()
            print(*visit_everything(Tour(app, loop, screenshots)), sep="\n")
    except TourError as error:
        print(f"lexicade: selftest failed: {error}", file=sys.stderr)
        return 1
    print("selftest: ok")
    return 0


def visit_everything(tour: Tour) -> list[str]:
    """Returns a line on each game and activity."""
    tour.wait(0.1)
    meet_the_player(tour)
    lines = []
    for cabinet in tour.app.cabinets:
        _learn(tour, cabinet)
        session = _play(tour, cabinet)
        _review(tour, cabinet)
        _check(tour, session)
        lines.append(f"{session.game.id}: ok, {session.turn} moves, {session.score} points")
    visit_the_daily(tour)
    race_a_ghost(tour)
    lines += [visit(tour) for visit in ACTIVITIES.values()]
    visit_the_players(tour)
    _visit_the_rest(tour)
    return lines


def _learn(tour: Tour, cabinet: Cabinet) -> None:
    name = cabinet.game.id
    tour.choose(name)
    lesson = tour.expect(Lesson)
    for number, exercise in enumerate(lesson.exercises, start=1):
        tour.look(f"{name}-lesson-{number}")
        tour.click_all(lesson.hud.targets_for(exercise.answer))
        tour.wait(1.6)
    tour.look(f"{name}-setup")
    tour.choose("help")
    tour.look(f"{name}-help")
    tour.back()


def _play(tour: Tour, cabinet: Cabinet) -> Session[Any]:
    name = cabinet.game.id
    tour.choose("new-game")
    screen = tour.expect(PlayScreen)
    session = screen.session
    for move in range(MOVES):
        tour.bot_move(picture=name if move == MOVE_PICTURED else None)
        if screen.match.is_stopped:
            tour.wait(2.5)
    tour.choose("pause")
    tour.look(f"{name}-pause")
    if session.seconds_left is None:
        tour.choose("end")
        tour.look(f"{name}-end")
        tour.choose("confirm")
    else:
        tour.back()
        tour.wait(session.seconds_left + countdown.SECONDS)
    tour.wait(2.5)
    return session


def _review(tour: Tour, cabinet: Cabinet) -> None:
    name = cabinet.game.id
    if not isinstance(tour.top, Coach):
        tour.look(f"{name}-summary")
        tour.choose("board")
    coach = tour.expect(Coach)
    tour.look(f"{name}-results")
    tour.choose([*coach.tabs.labels][-1])
    tour.click(coach.notes.row_box(0))
    tour.look(f"{name}-word")
    tour.choose("close", "replay", "next", "next", "next")
    tour.look(f"{name}-replay")
    tour.choose("back", "share")
    if cabinet is tour.app.cabinets[0]:
        tour.choose("picture")
    tour.look(f"{name}-share")
    tour.choose("done", "again", "bulb", "bulb", "bulb")
    tour.look(f"{name}-hint")
    tour.choose("pause", "menu")


def _check(tour: Tour, session: Session[Any]) -> None:
    *_, last = tour.app.records.history(session)
    checks = {
        "did not finish": session.is_over,
        "scored nothing": session.score > 0,
        "does not replay from its saved moves": last.after == session.state,
        "is not in its top ten": session.practice or tour.app.records.place(session),
    }
    for problem, is_well in checks.items():
        if not is_well:
            raise TourError(f"{session.game.id} {problem}")


def _visit_the_rest(tour: Tour) -> None:
    tour.look("menu")
    tour.open_options(tour.app.games[0].id)
    routes = {
        "board-number": ("board-number",),
        "challenge-code": ("code",),
        "top-tens": ("top-tens",),
        "settings": ("settings",),
        "settings-words": ("settings", "words"),
        "settings-sight": ("settings", "sight"),
        "settings-controls": ("settings", "controls"),
        "keys": ("settings", "controls", "keys"),
        "controller-buttons": ("settings", "controls", "pad-buttons"),
        "credits": ("settings", "credits"),
        "language": ("language",),
    }
    for name, ids in routes.items():
        tour.choose(*ids)
        tour.look(name)
        tour.to_menu()
    tour.app.stage.stack.push(
        Message(tour.app, tr("Something went wrong"), tr("Nothing did: this is the self-test."))
    )
    tour.look("message")
    tour.choose("close")
    tour.wait(IDLE_TICKS_BEFORE_DEMO / 60 + 6)
    tour.expect(Demo)
    tour.look("demo")
    tour.back()
