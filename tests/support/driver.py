"""The whole program, on a simulated clock."""

import time
from contextlib import ExitStack, closing
from datetime import datetime
from unittest.mock import patch

import pygame

from game.arcade.arcade import Arcade
from game.catalog import GAMES
from game.core.jobs import finish
from game.engine.clock import SimulatedClock
from game.engine.drawing.pictures import Text
from game.engine.loop import TICK
from game.launch import opened
from game.scenes.play import countdown
from game.scenes.players.choice import greet


class Driver:
    def __init__(self, folder, size=(640, 400), skips_lessons=True, moment=None):
        """`moment` is the date and time that the arcade is to believe."""
        self.folder = folder
        self._moment = moment
        self._skips_lessons = skips_lessons
        self._open(size)

    def _open(self, size):
        self._exit = ExitStack()
        self.arcade = self._exit.enter_context(closing(Arcade([*GAMES.values()], self.folder, seed=7)))
        if self._moment:
            self.arcade.dealer.now = datetime.fromisoformat(self._moment).timestamp
        self.app, self.loop = self._exit.enter_context(opened(self.arcade, size, SimulatedClock()))
        self.display = self.app.stage.display
        for game in GAMES.values() if self._skips_lessons else ():
            self.arcade.stores.players.note_lesson(self.arcade.roster.player, game)
        self.wait()

    def close(self):
        self._exit.close()

    def restart(self):
        """With no chance to save, as after a kill."""
        size = self.display.size
        self.close()
        self._open(size)

    def relaunch(self):
        """As the player starts it, so that it may ask who is playing."""
        self.restart()
        greet(self.app)
        self.wait()

    @property
    def screen(self):
        return self.app.stage.stack.top

    @property
    def cursor_group(self):
        return self.screen.cursor_group

    @property
    def session(self):
        return next(scene.session for scene in self.app.stage.stack.scenes[::-1] if hasattr(scene, "session"))

    def start(self, game, *, letters=None, number=None, options=None):
        """Straight into play, once the deal has landed."""
        if letters:
            session = self.arcade.dealer.choose_letters(game, options or {}, letters)
        elif number:
            session = self.arcade.dealer.choose_board(game, options or {}, number)
        else:
            session = finish(self.arcade.dealer.new_board(game))
        self.app.play(session)
        self.wait(countdown.SECONDS + 0.1 if session.seconds_left else 1)
        return self.screen

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))

    def wait(self, seconds=TICK):
        while seconds > 1e-9:
            self.loop.clock.sleep(min(seconds, 0.5))
            seconds -= 0.5
            self.loop.advance()
            while self.loop.is_working:
                self.loop.advance()

    def wait_for(self, condition):
        """For another thread, while the simulated clock all but stands still."""
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)
            self.wait()

    def draw_until_whole(self):
        """Live frames, until the other threads have painted all that they were asked for."""
        loop = self.loop
        self.wait_for(lambda: loop.frame() or (loop.drawn_at >= 0 and not loop.canvas.is_behind))

    def picture(self):
        self.loop.draw()
        return self.display.painter.snapshot()

    def text_drawn_by(self, action):
        """Each `Text`, with its place and its options. A mock would take longer than the drawing."""
        canvas, draw, drawn = self.loop.canvas, self.loop.canvas.draw, []

        def noting(picture, at, *rest, **options):
            if isinstance(picture, Text):
                drawn.append((picture, at, options))
            return draw(picture, at, *rest, **options)

        with patch.object(canvas, "draw", noting):
            action()
        return drawn

    def text_shown(self):
        """Every line of text on the screen, parted by spaces."""
        return " ".join(text.string for text, _, _ in self.text_drawn_by(self.loop.draw))

    def pixel(self, point):
        return tuple(
            round(origin + value * self.display.scale)
            for origin, value in zip(self.display.origin, point, strict=True)
        )

    def colour_at(self, point):
        return self.picture().get_at(self.pixel(point))

    def widget(self, label):
        labels = {
            widget.label or getattr(widget, "icon", ""): widget for widget in self.screen.cursor_group.widgets
        }
        assert label in labels, f"{type(self.screen).__name__} offers only {[*labels]}"
        return labels[label]

    def bot_attempt(self):
        return finish(self.session.game.bot(self.session.state, self.arcade.lexicon))
