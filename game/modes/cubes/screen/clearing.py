"""Watches a board being cleared: it counts the words, fades spent cubes, and celebrates the last one."""

from game.engine.tween import Timer
from game.i18n import tr, tr_n
from game.modes.cubes import FADE
from game.modes.cubes.screen.view import CubeView
from game.modes.cubes.stock import Cleared, Stock, take_stock, unfound
from game.scenes.board.host import Host
from game.ui import theme

BANNER_SECONDS = 2.2
ABOVE_THE_TRAY = 62


class Clearing:
    def __init__(self, host: Host, view: CubeView) -> None:
        self.stock: Stock | None = None
        self._host = host
        self._view = view
        self._match = view.match
        self._seen = view.match.state  # so a game that is continued is not celebrated again
        self._revision: int | None = None
        self._cleared = Cleared.NOT_YET
        self._offer: Timer | None = None

    def update(self) -> None:
        match, controls = self._match, self._view.in_turn
        if self._revision != match.lexicon.revision:  # at first, and when the player adds or bans a word
            self._revision = match.lexicon.revision
            count = take_stock(controls.rules, match.state, match.lexicon)
            self._host.context.jobs.start("stock", count, self._keep)
        if self.stock and self._seen is not match.state:
            self._take_in(self.stock)
        is_between_words = not controls.chain.word or controls.chain.refusal
        if self._offer and not self._offer.is_running and controls.is_on_top and is_between_words:
            self._offer = None
            if not match.is_stopped:
                self._host.ask_to_end()

    def ending_note(self) -> str:
        """For a board that has been cleared."""
        if not self.stock or not self._cleared:
            return ""
        if left := len(unfound(self.stock.words, self._match.state)):
            return tr_n(
                "You have cleared the board. End here, or go on for the {count} rare word left.",
                "You have cleared the board. End here, or go on for the {count} rare words left.",
                left,
            )
        return tr("You have found every word. There is nothing left on this board.")

    def _keep(self, stock: Stock) -> None:
        self.stock, self._cleared = stock, stock.cleared(self._seen)
        self._take_in(stock)

    def _take_in(self, stock: Stock) -> None:
        self._seen = state = self._match.state
        before, self._cleared = self._cleared, stock.cleared(state)
        tray = self._view.tray
        tray.cleared = self._cleared
        tray.fade(stock.spent_cubes(state) if self._host.context.settings[FADE] else ())
        if self._cleared > before:
            self._celebrate(stock)

    def _celebrate(self, stock: Stock) -> None:
        view, effects, controls = self._view, self._host.context.effects, self._view.in_turn
        is_perfect, has_clock = self._cleared is Cleared.EVERY_WORD, self._match.state.seconds is not None
        if is_perfect:
            banner = tr("Every word!")
            news = tr("Every word on the board is found: {count}", count=len(stock.words))
            effects.confetti((theme.GOLD, "#ffffff"))
        else:
            banner = tr("Board cleared!")
            news = tr("Every common word is found: {count}", count=len(stock.common))
        # While the clock runs and words are left, the cubes are still being read.
        at = (view.banner_at[0], ABOVE_THE_TRAY) if has_clock and not is_perfect else view.banner_at
        effects.confetti()
        effects.sparks(at, theme.GOLD, 30 * self._cleared, reach=340)
        effects.banner(banner, at, theme.GOLD, BANNER_SECONDS)
        view.tray.ripple()
        view.stage.audio.play("fanfare")
        controls.say(news, theme.GOLD)
        controls.rumble(0.3 * self._cleared, 250 * self._cleared)
        if is_perfect or not has_clock:
            self._offer = Timer(view.stage.timeline, BANNER_SECONDS, is_motion=False).start()
