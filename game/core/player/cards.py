"""A word in training, and when it next comes up. Time is counted in whole days, so hours never matter."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from enum import IntEnum

from game.frozen import frozen

LEARNT_DAYS = 21  # a word is learnt once it should stay in mind this long
LONGEST_INTERVAL = 180
DAYS_OF_GRACE = 7
ZONE_SLACK = timedelta(days=1)  # travel can put the date back this far. Any more, and the clock was changed


class Rating(IntEnum):
    """How well a word was recalled."""

    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


@frozen
class Card:
    word: str
    added: date
    is_starred: bool = False  # the player chose it
    is_dropped: bool = False
    reviews: int = 0
    stability: float = 0  # the days until the chance of recalling it falls to 90%
    difficulty: float = 0  # from 1 to 10
    reviewed: date | None = None
    due: date | None = None  # a new card is due on any day

    @property
    def interval(self) -> int:
        """The days from its last review to its next."""
        return (self.due - self.reviewed).days if self.due and self.reviewed else 0

    @property
    def is_learnt(self) -> bool:
        return self.stability >= LEARNT_DAYS

    def is_due(self, today: date) -> bool:
        """One that was reviewed in the future is due, or a wrong clock would bury it for years."""
        return not (self.due and self.reviewed) or self.due <= today or self.reviewed > today + ZONE_SLACK

    def days_away(self, today: date) -> int:
        """Since its last review. The limits keep a leap of the clock from passing for a feat of memory."""
        days = (today - (self.reviewed or today)).days
        return max(1, min(days, 2 * self.interval + DAYS_OF_GRACE))


def scheduled(card: Card, rating: Rating, today: date, days_away: int) -> Card:
    """The card with its memory and its next day worked out by FSRS."""
    import fsrs  # here, so that launch does not pay for it

    scheduler = fsrs.Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_INTERVAL, enable_fuzzing=False
    )
    now = datetime.combine(today, time(), UTC)
    memory = fsrs.Card(card_id=0)  # it would sleep to make up an id
    if card.stability:
        memory.state, memory.last_review = fsrs.State.Review, now - timedelta(days=days_away)
        memory.stability, memory.difficulty = card.stability, card.difficulty
    memory, _ = scheduler.review_card(memory, fsrs.Rating(rating), now)
    assert memory.stability and memory.difficulty
    # With no relearning steps, FSRS would leave a forgotten word for days if it had once been well known.
    due = today + timedelta(days=1) if rating == Rating.AGAIN else memory.due.date()
    return replace(card, stability=memory.stability, difficulty=memory.difficulty, reviewed=today, due=due)
