"""The self-test's way through a day of Training."""

from game.activities.training.board_screen import BoardScreen
from game.activities.training.rules import Hint
from game.activities.training.summary import Summary
from game.selftest.tour import Tour, TourError

WORDS = ("geese", "stone", "notes", "onset", "quilt", "harbour")


def visit_training(tour: Tour) -> str:
    app = tour.app
    tour.choose("training")
    tour.look("training-front")
    for word in app.deck.words():  # whatever the games have given, so that the day is a short one
        app.deck.drop(word)
    tour.look("training-no-cards")
    for word in WORDS:
        app.deck.star(word)
    tour.wait(0.1)
    tour.choose("start")
    take_hints(tour, 0, Hint.HALF)
    tour.look("training-rack")
    tour.choose("pause")
    tour.look("training-pause")
    tour.choose("help")
    tour.look("training-help")
    tour.choose("done", "resume")
    answer_the_clues(tour)
    tour.choose("next")
    take_hints(tour, 1, Hint.ANSWER)
    tour.look("training-board")
    answer_the_clues(tour)
    tour.choose("next")
    tour.look("training-summary")
    day = tour.expect(Summary).day
    if not all((card := app.deck.card(word)) and card.reviews for word in WORDS):
        raise TourError("Training left a due word without its review")
    tour.choose("cards")
    tour.look("training-cards")
    tour.choose("back", "done")
    found = sum(clue.is_found for clue in day.clues)
    return f"training: ok, {found} of {len(day.clues)} words found on {len(day.boards)} boards"


def take_hints(tour: Tour, place: int, last: Hint) -> None:
    card = tour.expect(BoardScreen).cards[place]
    for _ in range(last):
        if card.clue.hints < last:
            tour.choose(f"hint-{place}")


def answer_the_clues(tour: Tour) -> None:
    screen = tour.expect(BoardScreen)
    for card in screen.cards:
        if card.clue.is_open:
            tour.click_all(screen.targets_for(card.clue.word))
            if not card.clue.is_found:
                raise TourError(f"Training did not take a planted word: {screen.board.controls.message}")
