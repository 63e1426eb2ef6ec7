"""What players stored in format 2 opens, whole, and all that they left unfinished plays on."""

import json
from datetime import timedelta

import pytest

from game.activities.run.front.cards import WeeklyCard
from game.activities.run.progress import Progress, progress_of
from game.activities.run.state import Held, Run
from game.activities.training.rules import TrainingDay
from game.activities.versus.rules import Party
from game.catalog import GAMES
from game.core.player.preferences import MUSIC_VOLUME, UPRIGHT
from game.core.practice import Practice
from game.storage.codec import decode, encode
from game.storage.tables.trophies import Showcase
from tests.activities.days import set_clock
from tests.support import old_data
from tests.support.old_data import DAY, FIXTURES
from tests.support.program import lexicade


@pytest.fixture
def driver(folder):
    with old_data.opened(2, folder) as driver:
        yield driver


def become(driver, player, language):
    driver.arcade.roster.change_player(player)
    driver.arcade.word_book.switch_to(language)
    driver.wait()


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_word_is_there(driver, language):
    exported = lexicade("export", "--language", language, "--data-dir", driver.folder).stdout
    assert exported.splitlines() == (FIXTURES / f"format-2-{language}.csv").read_text("utf-8").splitlines()


def facts_in(value, path=()):
    if isinstance(value, dict | list):
        parts = value.items() if isinstance(value, dict) else enumerate(value)
        return {fact for key, part in parts for fact in facts_in(part, (*path, key))}
    return {(path, value)}


def test_reading_a_save_of_any_kind_drops_no_field():
    """A field that has been renamed would quietly take its default."""
    kinds = {kind.__name__: kind for kind in (Party, Progress, Run, Showcase, TrainingDay)}
    kinds |= {id: game.rules.state_type for id, game in GAMES.items()}
    with old_data.database(2) as database:
        rows = database.execute(
            "SELECT kind, body FROM saves UNION SELECT game, state FROM sessions WHERE status != 'activity'"
        ).fetchall()
    assert {kind for kind, _ in rows} == {*kinds}
    for kind, stored in rows:
        texts = stored, encode(decode(kinds[kind], stored))
        before, after = (facts_in(json.loads(text.partition(" ")[2])) for text in texts)
        assert before <= after


def test_every_unfinished_solo_game_replays_and_continues(driver):
    [race] = (each for each in driver.arcade.dealer.unfinished(GAMES["loggle"]) if each.ghost)
    assert (race.id, race.ghost.name, race.ghost.score, race.ghost.words[0]) == (15, "Zoë", 46, ("cocoon", 6))
    assert old_data.continue_solo_games(driver) == [
        (2, 6, 535, 7, None),
        (4, 2, 379, 18, None),
        (6, 2, 342, 54, None),
        (8, 2, 342, 90, None),
        (10, 2, 402, 222, None),
        (12, 2, 330, 51, None),
        (15, 1, 258, 6, Practice.SEEN),
    ]
    become(driver, "Iñigo", "en")
    assert old_data.continue_solo_games(driver) == [(27, 2, 360, 5, None)]
    become(driver, "Iñigo", "es")
    assert old_data.continue_solo_games(driver) == [
        (29, 2, 372, 8, None),
        (31, 2, 390, 24, None),
        (33, 2, 342, 47, None),
        (35, 2, 343, 120, None),
        (37, 2, 409, 224, None),
    ]


def test_the_top_tens_are_there_with_their_medals(driver):
    def scores():
        records = driver.arcade.records
        tables = [(game, options) for game in GAMES.values() for options in records.ranked_options(game)]
        return [
            (game.id, score.name, score.value, *score.medals)
            for game, options in tables
            for score in records.top_ten(game, options)
        ]

    assert scores() == [
        ("bloggle", "Zoë", 27, 19, 34, 46),
        ("bloggle", "Iñigo", 7, 16, 25, 49),
        ("loggle", "Zoë", 46, 34, 62, 154),
        ("swap", "Zoë", 166, 643, 755, 921),
        ("growing", "Zoë", 360, 4926, 5307, 5805),
        ("prolixity", "Zoë", 1042, 326, 492, 792),
        ("prolixity", "Zoë", 759, 334, 450, 603),
    ]
    become(driver, "Iñigo", "es")
    assert scores() == [
        ("bloggle", "Iñigo", 27, 21, 43, 72),
        ("loggle", "Iñigo", 42, 38, 121, 296),
        ("swap", "Iñigo", 95, 495, 679, 811),
        ("growing", "Iñigo", 240, 4928, 6056, 6920),
        ("prolixity", "Iñigo", 945, 347, 472, 707),
    ]


def test_so_are_the_players_their_words_and_the_settings(driver):
    arcade, roster = driver.arcade, driver.arcade.roster
    assert [(name, roster.face_of(name)) for name in roster.names()] == [("Zoë", "penguin"), ("Iñigo", "cat")]
    assert roster.name_with_id("Player") == "Zoë" and not any(map(roster.needs_lesson, GAMES.values()))
    assert [word in arcade.lexicon for word in ("ntpw", "zorp", "moist")] == [True, True, False]
    assert [arcade.my_words.is_added_by_hand(word) for word in ("ntpw", "zorp")] == [False, True]
    assert arcade.word_book.meanings("ntpw")[0] == "noun: A small thing."
    assert (arcade.settings[MUSIC_VOLUME], arcade.settings[UPRIGHT]) == (30, True)
    assert arcade.settings.options_for(GAMES["growing"]) == {
        "growing.brisk": True,
        "growing.difficulty": "hard",
    }
    driver.start(GAMES["swap"])
    assert "F5 Pause" in driver.text_shown()
    become(driver, "Iñigo", "es")
    assert [word in arcade.lexicon for word in ("ñufla", "caña", "zorp")] == [True, False, False]


def test_so_are_the_trophies_and_the_tiles(driver):
    trophies = driver.app.trophies
    earned = {id for id, standing in trophies.standings().items() if standing.day == str(DAY)}
    assert earned >= {"teapot", "canoe", "top-hat", "scroll", "inkwell", "typewriter", "compass", "gold-bar"}
    assert trophies.tiles == "marble" and not earned & {each.id for each in trophies.unannounced()}


def test_the_daily_continues_from_the_menu(driver):
    assert driver.arcade.dailies.first_attempt(GAMES["prolixity"], "Zoë", DAY).score == 1042
    assert driver.arcade.dailies.days_on_time("Zoë") == {str(DAY)}
    tour = old_data.tour_of(driver)
    tour.choose("daily")
    tour.wait(1)
    assert driver.session.id == 12 and tour.bot_move()


def test_the_cup_continues_in_its_second_round(driver):
    [match] = (save.body for save in driver.arcade.saves.finished(Party))
    assert (match.games, match.totals) == (("prolixity",), (680, 357))
    cup = next(driver.arcade.saves.unfinished(Party)).body
    assert [entrant.name for entrant in cup.entrants] == ["Zoë", "The Rabbit"]
    assert (cup.results[0].scores, cup.game, len(cup.moves), cup.ticks) == ((8, 10), "loggle", 4, 984)
    old_data.tour_of(driver).choose("versus")
    old_data.move_in_versus(driver)
    assert driver.screen.sitting.party.moves[:4] == cup.moves


def test_a_passed_match_continues_with_its_second_player(driver):
    tour = old_data.tour_of(driver)
    tour.open_options("versus")
    tour.choose("saved")
    tour.click([each for each in driver.screen.widgets if each.id == "continue"][1].box)
    tour.wait(1)
    tour.choose("ready")
    old_data.move_in_versus(driver)
    party = driver.screen.sitting.party
    assert (party.entrants[1].name, [*map(len, party.legs)], len(party.moves)) == ("Panda", [7], 2)


def test_the_run_continues_in_its_keepers_round(driver):
    [lost] = (save.body for save in driver.arcade.saves.finished(Run))
    assert (lost.stage, lost.hearts, lost.total, lost.charms) == (1, 0, 369, (Held("daisy-chain"),))
    progress = progress_of(driver.app)
    assert (len(progress.charms), progress.keepers) == (19, ("doorman", "mime"))
    old_data.tour_of(driver).choose("run")
    run = driver.screen.match.run
    assert (run.stage, run.hearts, run.tickets, run.total, run.round.moves_left) == (2, 3, 2, 1186, 5)
    assert (run.keeper, run.charms, run.gilded) == ("mime", (Held("anvil"), Held("staircase")), "o")
    old_data.move_in_the_run(driver)


def test_a_weekly_run_continues_at_the_counter(driver):
    become(driver, "Iñigo", "en")
    tour = old_data.tour_of(driver)
    tour.open_options("run")
    tour.click(next(each for each in driver.screen.widgets if isinstance(each, WeeklyCard)).box)
    run = driver.screen.campaign.run
    assert (run.week, run.tickets, run.charms) == ("2026-W52", 1, (Held("scales"),))
    tour.choose("offer-0")
    old_data.move_in_the_run(driver)


def test_the_cards_and_the_surveys_are_there(driver):
    def surveyed(player):
        surveys = driver.arcade.stores.surveys.latest(player, 100, whole_only=False)
        return (
            len(surveys),
            sum(len(each.found) for each in surveys),
            sum(len(each.missed) for each in surveys),
        )

    deck = driver.arcade.deck
    assert deck.words() == ["howdy", "kits", "poem", "sane", "wage", "wand", "yoga"]
    card = deck.card("kits")
    assert (card.is_starred, card.reviews, card.stability, card.due) == (True, 1, 1.2931, DAY + timedelta(1))
    assert deck.ration_left() == 8 and surveyed("Zoë") == (8, 66, 84)
    become(driver, "Iñigo", "es")
    [day] = (save.body for save in driver.arcade.saves.finished(TrainingDay))
    found = sorted(clue.word for clue in day.clues if clue.is_found)
    assert found == deck.words() == ["aereo", "fosil", "mesa", "mesera", "meson", "museo"]
    assert surveyed("Iñigo") == (5, 40, 184)


@pytest.mark.parametrize(
    ("moment", "route"), [("2026-12-25 21:00", ["training"]), ("2030-06-01 09:00", ["training", "start"])]
)
def test_training_continues_on_its_board(driver, moment, route):
    set_clock(driver.arcade, moment)
    old_data.tour_of(driver).choose(*route)
    clues = [(card.clue.word, card.clue.hints, card.clue.is_found) for card in driver.screen.cards]
    assert clues == [("howdy", 0, True), ("poem", 2, False), ("wage", 0, False)]
    assert old_data.find_a_clue(driver) == "poem"
