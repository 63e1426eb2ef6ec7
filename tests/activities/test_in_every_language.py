"""The activities, Records and trophies with the words in other languages."""

import re
from dataclasses import replace
from datetime import date
from functools import cache
from hashlib import sha256
from random import Random
from unittest.mock import patch

import pytest

from game.activities.daily.rules import daily_number
from game.activities.run import history
from game.activities.run.charms import CHARMS, FAMILIES
from game.activities.run.families import Family
from game.activities.run.keepers import KEEPERS
from game.activities.run.offers import with_offers
from game.activities.run.progress import progress_of
from game.activities.run.rules import new_run
from game.activities.run.scoring import tally_of
from game.activities.run.state import Held, Run
from game.activities.run.tally import Change, Memory
from game.activities.training.clues import clue_for
from game.activities.training.rules import TrainingDay, deal_board
from game.activities.versus.legs import contest_in_play
from game.activities.versus.round.screen import RoundScreen
from game.activities.versus.rules import Party, rival_entrant
from game.arcade.progress.blind_spots import Board, study
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.options import in_language
from game.core.parts.rivals import FROG, RABBIT
from game.core.parts.sprint import Find
from game.engine.input import clipboard
from game.engine.input.actions import MOUSE
from game.storage.codec import decode
from game.ui.tiles import Diagram
from lexicon.language import english, language, offered
from lexicon.stems import stems_of
from lexicon.text import fold
from tests.activities.days import set_clock
from tests.activities.training.test_day import answer_all, begin, choose
from tests.activities.versus.parties import seat_party
from tests.support.run_rounds import open_round, prepare

BLOGGLE, PROLIXITY = GAMES["bloggle"], GAMES["prolixity"]
PINNED = {
    "fr": "3bd3d998931355eb",
    "de": "b14b3c93fc10d012",
    "es": "36cef3c891493f4b",
    "nl": "069bb40296438013",
}


@pytest.fixture(params=offered()[1:])
def words(request):
    return language(request.param)


@pytest.fixture
def in_german(driver):
    switch(driver, "de")


def switch(driver, code):
    driver.app.word_book.switch_to(code)
    driver.app.to_menu()
    driver.wait(0.3)


@cache
def short_words(words):
    return Random(1).sample([word for word in words.frozen.starting_with("") if len(word) <= 5], 300)


def acts_on(charm, word, words, **facts):
    run = Run(0, charms=(Held(charm),), language=words.code, **facts)
    return any(step.slot == 0 for step in tally_of(Find(word, {}), run, Memory(words.lexicon)).steps)


def daily_letters(game, words):
    number = finish(daily_number(game, date(2027, 3, 14), words))
    return number, game.rules.letters(game.rules.deal(in_language(game.daily_options, words), number))


def test_a_date_keeps_its_deals(words):
    deals = [daily_letters(game, words) for game in GAMES.values()]
    assert sha256(repr(deals).encode()).hexdigest()[:16] == PINNED[words.code]


def test_every_charm_on_offer_acts_on_a_fair_share_of_words(words):
    def count(charm, words):
        return sum(acts_on(charm.id, word, words) for word in sorted(short_words(words)))

    spelt = [charm for charm in CHARMS.values() if charm.letter_set or charm in FAMILIES[Family.SHAPE]]
    on_offer = [charm for charm in spelt if charm.is_offered(words)]
    assert len(on_offer) >= len(spelt) - 3
    assert [charm.id for charm in on_offer if 3 * count(charm, words) < count(charm, english())] == []


def test_a_run_is_dealt_in_its_language_without_what_is_left_out(words):
    runs = [new_run(seed, language=words) for seed in range(60)]
    left_out = {*words.table("run").get("left_out", ())}
    assert left_out <= {*CHARMS, *KEEPERS}
    assert not left_out & {id for run in runs for id in (run.keeper, *(ware.id for ware in run.wares))}
    assert all(words.bag.count(run.wares[-1].id) >= 3 for run in runs)
    offers = finish(with_offers(runs[0], [BLOGGLE, PROLIXITY])).offers
    assert offers != finish(with_offers(new_run(0), [BLOGGLE, PROLIXITY])).offers


def test_charms_and_keepers_know_the_languages_letters():
    german, spanish = language("de"), language("es")
    assert CHARMS["gold-pan"].text(english()) == "+4 tickets for each J, K, Q, V, X or Z"
    assert "Ñ" in CHARMS["gold-pan"].text(spanish) and acts_on("gold-pan", "año", spanish)
    assert acts_on("open-door", "übel", german)
    assert acts_on("card-index", "aorta", spanish, last_word="año")
    assert KEEPERS["pedant"].text(german) == "No word ending in N scores"
    run, memory = Run(0, stage=2, keeper="pedant", language="de"), Memory(german.lexicon)
    assert tally_of(Find("türen", {}), run, memory).steps[0].change is Change.VOID
    assert tally_of(Find("haus", {}), run, memory).points
    assert tally_of(Find("tür", {}), replace(run, keeper="mime"), memory).values == [1, 0, 1]


def test_no_clue_holds_its_word_however_it_is_written(words):
    clues = {word: clue_for(word, words) for word in sorted(short_words(words))[:60]}
    assert [word for word, clue in clues.items() if fold(word) in re.findall(r"\w+", fold(clue))] == []
    assert sum(clue.startswith("Made of") for clue in clues.values()) < 20


def test_a_clue_hides_the_base_of_an_irregular_form():
    assert clue_for("lief", language("de")).startswith("a form of [hidden word]: ")


@pytest.mark.parametrize(
    ("code", "word", "relative", "stranger"),
    [
        ("fr", "eleve", "Élèves", "école"),
        ("de", "haus", "Häuser", "aus"),
        ("es", "puerta", "portero", "por"),
        ("nl", "boom", "bomen", "stam"),
    ],
)
def test_relatives_give_a_word_away(code, word, relative, stranger):
    stems = stems_of(language(code))
    assert stems.are_related(word, relative) and not stems.are_related(word, stranger)


def test_words_are_planted_and_parties_dealt_in_the_language(words):
    due = [word for word in short_words(words) if len(word) <= 4][:6]
    board = finish(deal_board(TrainingDay("", 3), due, [BLOGGLE], 5, words.lexicon))
    opening = decode(BLOGGLE.rules.state_type, board.opening)
    assert opening.language == words.code and len(board.clues) == 3
    assert all(BLOGGLE.rules.holds(opening.faces, clue.word) for clue in board.clues)
    party = Party((rival_entrant(RABBIT), rival_entrant(FROG)), (*GAMES,), language=words.code).rematch()
    for game in GAMES.values():
        assert contest_in_play(game, replace(party, number=5)).opening.language == words.code


def test_blind_spots_are_sought_in_the_languages_endings(words):
    habits = finish(study([Board([], short_words(words))], words))
    assert [kind.ending for kind in habits.endings] == words.endings.studied
    assert sum(kind.there for kind in habits.endings) > 100


def test_a_daily_has_its_own_streak_and_names_its_language(driver, mouse, in_german):
    set_clock(driver.arcade, "2027-03-14T12:00")
    mouse.choose("Daily five", "BLoggle")
    assert (driver.session.number, driver.session.state.faces) == daily_letters(BLOGGLE, language("de"))
    mouse.play(driver.bot_attempt())
    driver.session.ticks = driver.session.rules.seconds(driver.session.state) * 60 - 1
    driver.wait(5)
    mouse.choose("Daily five", "Share", "Done")
    assert driver.screen.streak == 1
    assert clipboard.get().splitlines()[0] == "Lexicade daily, 2027-03-14 · Deutsch"
    switch(driver, "en")
    mouse.choose("Daily five")
    assert driver.screen.streak == 0 and not driver.screen.card.attempts


def test_a_party_continues_in_its_own_language(driver, mouse, in_german):
    sitting = seat_party(driver, [PROLIXITY], MOUSE, RABBIT)
    sitting.keep(sitting.party)
    switch(driver, "en")
    mouse.open_options("Versus")
    assert "Deutsch" in driver.text_shown()
    choose(mouse, "continue")
    driver.wait(1)
    assert isinstance(driver.screen, RoundScreen)
    assert driver.screen.match.lexicon.language.code == driver.screen.match.state.language == "de"


def test_a_run_keeps_to_its_language_but_its_collection_and_trophies_are_shared(driver, mouse, in_german):
    app, held = driver.app, ("choir", "anvil", "gold-pan", "pearl", "serpent")
    screen = open_round(driver, PROLIXITY, held)
    mouse.pick(prepare(mouse, screen))
    assert history.to_continue(app).body.best.word in language("de").lexicon
    finish(app.trophies.check())
    app.trophies.note_announced(app.trophies.unannounced())
    switch(driver, "en")
    assert history.to_continue(app) is None
    assert {*held} <= {*progress_of(app).charms}
    assert app.trophies.standings()["treasure"].is_announced


def test_training_plants_umlauts_and_sets_them_out_in_tiles(driver, mouse, in_german):
    begin(mouse, ["tür", "müde", "süd"])
    answer_all(mouse)
    choose(mouse, "next")
    with patch.object(Diagram, "draw", autospec=True) as draw:
        assert "3 of 3 Planted words found" in driver.text_shown()
    assert {call.args[0].rows for call in draw.call_args_list} == {("tür",), ("müde",), ("süd",)}
