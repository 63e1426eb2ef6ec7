"""The self-test's way through the trophies."""

from game.scenes.trophies.page import TrophyPage
from game.selftest.tour import Tour


def visit_the_trophies(tour: Tour) -> str:
    tour.to_menu()
    tour.choose("records", "trophies")
    page = tour.expect(TrophyPage)
    for name, cell in (("trophies", 0), ("trophies-last", -1)):
        tour.click(page.shelves.cells[cell])
        tour.look(name)
    tour.choose("porcelain")
    tour.look("trophies-prize")
    tour.choose("back", "back")
    earned = sum(bool(each.day) for each in page.shelves.standings.values())
    return f"trophies: ok, {earned} earned"
