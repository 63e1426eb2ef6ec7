"""The self-test's visit to the word journal."""

from game.scenes.dialogs.starring import is_starred
from game.scenes.journal.screen import JournalScreen
from game.scenes.play import countdown
from game.selftest.tour import Tour, TourError
from game.storage.tables.journal import Order


def visit_the_journal(tour: Tour) -> str:
    if not any(tour.app.records.journal(Order.NEWEST)):
        _play_a_word(tour)
    tour.choose("journal")
    journal = tour.expect(JournalScreen)
    word = journal.shelves.items[0]
    was_starred = is_starred(tour.app, word)
    tour.click(journal.shelves.star_box(0))
    if is_starred(tour.app, word) == was_starred:
        raise TourError(f"the journal did not change the star on {word}")
    tour.look("journal")
    tour.click(journal.shelves.row_box(0))
    tour.look("journal-word")
    tour.choose("star", "close", "search")
    tour.look("journal-search")
    tour.back()
    journal.set_search("qqq")
    tour.look("journal-no-match")
    tour.choose("back")
    return f"journal: ok, {journal.collection.size} words"


def _play_a_word(tour: Tour) -> None:
    tour.app.play(tour.app.dealer.choose_board(tour.app.games[0], {}, 1))
    tour.wait(countdown.SECONDS + 1)
    tour.bot_move()
    tour.choose("pause", "menu")
