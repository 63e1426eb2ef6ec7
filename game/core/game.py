"""A game as the catalog lists it: everything about it that needs no screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from game.core.jobs import Job
from game.core.options import Option, Options
from game.core.parts.coaching import Hint, Missed, Review
from game.core.parts.contest import Contest
from game.core.parts.packing import Packer
from game.core.parts.planting import Planter
from game.core.parts.rivals import Rival, RivalPlayer
from game.core.parts.sprint import Sprint
from game.core.parts.trophies import Trophy
from game.core.rules import Played, Rules
from game.i18n import tr
from lexicon import Lexicon


@dataclass(frozen=True, eq=False)
class Game:
    """The bot, the hints and the coach know only common words."""

    id: str
    title: str
    rules: Rules[Any, Any, Any]
    bot: Callable[[Any, Lexicon], Job[Any]]  # the next attempt for a state, or None if it sees nothing
    hints: Callable[[Any, Lexicon], Job[list[Hint]]]
    coach: Callable[[Review, Any, Iterator[Played], Lexicon], Job[None]]  # given the last state and the moves
    rival: Callable[[Rival, Lexicon, Random], RivalPlayer[Any]]
    import_contest: Callable[[], type[Contest[Any]]]  # only Versus needs it, so launch does not wait for it
    preferences: tuple[Option[Any], ...] = ()  # may change during play, and never affect a top ten
    daily_options: Options = field(default_factory=dict)
    packer: Packer[Any] = field(kw_only=True)  # its moves, for a ghost
    sprint: Sprint[Any] = field(kw_only=True)
    trophies: tuple[Trophy, ...] = field(default=(), kw_only=True)
    # Given what the coach is, in a game where words can be overlooked.
    missed: Callable[[Any, Iterator[Played], Lexicon], Job[Missed]] | None = field(default=None, kw_only=True)
    counts_every_word: bool = field(default=False, kw_only=True)  # `missed` is all that a deal holds
    planter: Planter[Any] | None = field(default=None, kw_only=True)  # if words can be hidden in a deal

    @property
    def contest(self) -> type[Contest[Any]]:
        return self.import_contest()

    def describe(self, options: Options) -> str:
        """Its options in words, such as "2 minutes · Long words"."""
        return " · ".join(
            tr(option.label) if option.is_switch else option.name_of(option.of(options))
            for option in self.rules.options
            if option.is_shown
            and option.applies(options)
            and (option.is_always_named or option.of(options) != option.default)
        )
