"""A day of Training, with its hints and its words. It has every game that can be planted."""

from collections.abc import Iterator

from game.activities.training import flow
from game.activities.training.board_screen import BoardScreen
from game.activities.training.rules import TrainingDay
from game.arcade.arcade import Arcade
from game.core.game import Game
from game.selftest.training import WORDS
from tools.headless import Rig


def play(tour: Rig, game: Game) -> Iterator[tuple[int, ...]]:
    """One board."""
    app = tour.app
    flow.train(app, () if next(app.saves.unfinished(TrainingDay), None) else WORDS)
    tour.wait(0.5)
    if isinstance(screen := tour.top, BoardScreen):
        save = screen.workout.save
        for place, card in enumerate(screen.cards):
            if card.clue.is_open:
                tour.choose(f"hint-{place}")
                yield save.id, _advance(save.body)
            if card.clue.is_open:
                tour.click_all(screen.targets_for(card.clue.word))
                yield save.id, _advance(save.body)
        tour.choose("next")


def check(arcade: Arcade, game: Game, shown: list[int] | None) -> int:
    """Training shows no clock."""
    saves = (*arcade.saves.unfinished(TrainingDay), *arcade.saves.finished(TrainingDay))
    days = {save.id: save.body for save in saves}
    journal = {word for (word,) in arcade.stores.database.execute("SELECT word FROM journal")}
    for word in {clue.word for day in days.values() for clue in day.clues if clue.is_found}:
        card = arcade.deck.card(word)
        assert word in journal and card and card.reviews, "a word that was found has no record"
    if shown:
        id, advance = shown
        assert _advance(days[id]) >= advance, "a hint or a word that was shown is lost"
    return 0


def _advance(day: TrainingDay) -> int:
    return sum(clue.hints + clue.is_found for clue in day.clues)
