"""The self-test's way through the records."""

from game.scenes.records.screen import RecordsScreen
from game.selftest.tour import Tour, TourError


def visit_the_records(tour: Tour) -> str:
    tour.choose("records")
    screen = tour.expect(RecordsScreen)
    for tab in screen.tabs.labels:
        tour.choose(tab)
        tour.look(f"records-{tab}")
        if not screen.page:
            raise TourError(f"the records did not work out {tab}")
    tour.back()
    return f"records: ok, {len(screen.tabs.labels)} pages"
