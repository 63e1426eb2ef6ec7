"""Cards: when they come up, what reviews them, and what a wrong clock does."""

import random
import subprocess
import sys
import time
from collections import defaultdict
from datetime import date, datetime, timedelta
from itertools import pairwise
from statistics import mean, median

import pytest

from game.arcade.cards.deck import MOST_WAITING, RATION
from game.arcade.saves import Finds
from game.core.player.cards import Rating
from game.core.player.preferences import FAMILY
from game.core.rules import Scored, Stop
from game.modes.cubes import BLOGGLE
from game.modes.cubes.rules import Word
from game.storage.tables.saves import Save
from lexicon import shipped
from tests.support.moves import make_move
from tests.support.program import MAIN

START = date(2031, 3, 1)


def set_day(arcade, day, hour=12):
    moment = datetime(START.year, START.month, START.day, hour) + timedelta(day)
    arcade.dealer.now = moment.timestamp


def some_words(count):
    return [word for word in shipped().starting_with("s") if shipped().is_common(word)][:count]


def find(arcade, word):
    make_move(arcade, arcade.dealer.choose_board(BLOGGLE, {}, 5), Word(word, (0, 1, 2), 1))


def train(deck, rating=Rating.GOOD):
    """For as long as anything is on offer."""
    words = []
    while cards := deck.due_today():
        assert cards[0].word not in words
        words.append(cards[0].word)
        deck.review(cards[0].word, rating)
    return words


@pytest.fixture
def deck(arcade):
    set_day(arcade, 0)
    return arcade.deck


def test_a_player_who_forgets_is_taken_through_ninety_days(arcade, deck):
    """Their memory is not FSRS's: it halves in a time that each recall lengthens. -s prints figures."""
    dice, supply = random.Random(4), some_words(600)
    half_life, last_seen, history, loads = {}, {}, defaultdict(list), []
    for day in range(90):
        set_day(arcade, day, dice.randint(6, 23))
        deck.add(supply.pop() for _ in range(min(deck.room(), 6)))
        if dice.random() < 0.1 or 50 <= day < 57:  # the odd day off, and a week away
            continue
        promised, load = deck.due_count(), 0
        while cards := deck.due_today():
            word = cards[0].word
            life = half_life.setdefault(word, dice.uniform(4, 20))
            recalls = dice.random() < (0.5 ** ((day - last_seen[word]) / life) if word in last_seen else 0.7)
            half_life[word], last_seen[word] = life * 3 if recalls else max(life * 0.7, 6), day
            card = deck.review(word, Rating.GOOD if recalls else Rating.AGAIN)
            history[word].append((day, recalls, card.interval))
            load += 1
        assert load == promised <= RATION
        loads.append(load)

    gaps, after_a_lapse = defaultdict(list), []
    for reviews in history.values():
        streak = 0
        for (day, recalled, interval), (next_day, next_recalled, next_interval) in pairwise(reviews):
            assert next_day >= day + interval
            assert next_interval >= interval if next_recalled else next_interval == 1
            streak = streak + 1 if recalled else 0
            (gaps[streak] if recalled else after_a_lapse).append(next_day - day)
    by_streak = [median(gaps[streak]) for streak in (1, 2, 3)]
    recall = mean(recalled for reviews in history.values() for _, recalled, _ in reviews[1:])
    print(f"{len(loads)} days, {sum(loads)} reviews, most {max(loads)}, {len(history)} words met,")
    print(f"{deck.learnt_count()} learnt, recall {recall:.0%}, {by_streak}, lapse {median(after_a_lapse)}")
    assert median(after_a_lapse) < by_streak[0] < by_streak[1] < by_streak[2]
    assert recall > 0.7 and deck.learnt_count() == len(deck.learnt()) > 40
    assert deck.count() <= len(history) + MOST_WAITING


def test_a_month_away_brings_one_ration_with_the_most_pressing_first(arcade, deck):
    *words, lapsed = deck.add(some_words(40))
    for word in words[:30]:
        deck.review(word, Rating.GOOD)
    deck.review(lapsed, Rating.AGAIN)
    set_day(arcade, 30)
    deck.star("zebra")
    due = [card.word for card in deck.due(99)]
    assert due[:2] == ["zebra", lapsed] and set(due[32:]) == set(words[30:])
    assert deck.due_count() == RATION and train(deck) == due[:RATION] and deck.due_count() == 0


def test_a_find_is_one_review_a_day(arcade, deck):
    deck.add(["cat"])
    for _ in range(2):
        find(arcade, "cat")
    assert (deck.card("cat").reviews, deck.due_count(), deck.ration_left()) == (1, 0, RATION - 1)
    set_day(arcade, 1)
    find(arcade, "cat")
    assert deck.card("cat").reviews == 2 and deck.ration_left() == RATION  # it was not due


def test_a_find_in_an_activity_reviews_the_card_of_that_seat(arcade, deck):
    for name in ("Ann", "Bo"):
        arcade.roster.change_player(name)
        deck.add(["cat"])
    deal = arcade.dealer.choose_board(BLOGGLE, {}, 5)
    arcade.saves.keep(Save(Stop()), Finds("Ann", deal, [Scored("cat", 1)]))
    assert deck.card("cat").reviews == 0
    arcade.roster.change_player("Ann")
    assert deck.card("cat").reviews == 1


def test_a_review_is_saved_with_its_word_or_not_at_all(arcade, deck, monkeypatch):
    deck.add(["cat"])
    monkeypatch.setattr(arcade.stores.sessions, "save", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        find(arcade, "cat")
    assert deck.card("cat").reviews == 0 and arcade.records.is_new_word("cat")


@pytest.mark.parametrize("rating", Rating)
def test_the_rating_of_training_stands_whether_the_find_comes_before_it_or_after(arcade, deck, rating):
    for word in deck.add(["cat", "dog", "hen"]):
        deck.review(word, Rating.GOOD)
    set_day(arcade, 3)
    find(arcade, "cat")
    for word in ("cat", "dog", "hen"):
        deck.review(word, rating)
    find(arcade, "dog")
    deck.review("dog", Rating.EASY)
    cards = [*map(deck.card, ("cat", "dog", "hen"))]
    assert len({(card.reviews, card.stability, card.difficulty, card.due) for card in cards}) == 1
    assert deck.ration_left() == RATION - 3


def test_only_a_star_brings_back_a_dropped_word(arcade, deck):
    deck.add(["cat"])
    deck.review("cat", Rating.GOOD)
    deck.drop("cat")
    set_day(arcade, 9)
    find(arcade, "cat")
    assert deck.add(["cat"]) == [] and (deck.card("cat"), deck.count(), deck.due_count()) == (None, 0, 0)
    deck.star("cat")
    assert deck.card("cat").reviews == 1 and deck.due_count() == 1
    with pytest.raises(ValueError, match="Ice cream"):
        deck.star("Ice cream")


def test_a_word_that_would_be_refused_is_not_asked_for(arcade, deck):
    arcade.word_book.ban("dog")
    assert deck.add(["cat", "dog", "shit", "orgasm", "qzx", "hen"]) == ["cat", "hen"]
    deck.star("shit")
    arcade.settings[FAMILY] = True
    arcade.word_book.ban("cat")
    assert [card.word for card in deck.due_today()] == ["hen"]


@pytest.mark.parametrize("wrong_day", [3650, -3650])
def test_a_wrong_clock_buries_no_card_and_gives_each_date_one_ration(arcade, deck, wrong_day):
    deck.add(some_words(RATION))
    rations = []
    for day in (0, wrong_day) * 3:
        set_day(arcade, day)
        rations.append(len(train(deck)))
    assert rations == [RATION, RATION, 0, 0, 0, 0]
    set_day(arcade, 1)
    assert len(train(deck)) == RATION
    assert all(deck.card(word).due < START + timedelta(60) for word in some_words(RATION))


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="it needs POSIX time zones")
def test_flying_west_into_yesterday_brings_no_second_ration(arcade, deck, monkeypatch):
    deck.add(some_words(40))
    arcade.dealer.now = lambda: 1_930_000_000
    days, rations = set(), []
    try:
        for zone in ("EAST-13", "WEST+11", "EAST-13"):
            monkeypatch.setenv("TZ", zone)
            time.tzset()
            days.add(arcade.dealer.today)
            rations.append(train(deck))
            find(arcade, rations[0][0])
    finally:
        monkeypatch.undo()
        time.tzset()
    assert len(days) == 2 and [*map(len, rations)] == [RATION, 0, 0]
    assert deck.card(rations[0][0]).reviews == 1


def test_the_scheduler_is_not_loaded_until_a_card_is_reviewed():
    script = (
        "import sys; from game.arcade.arcade import Arcade; deck = Arcade([], None).deck; deck.star('cat');"
        "print(deck.due_count(), 'fsrs' in sys.modules); deck.review('cat', 3); print('fsrs' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=MAIN.parent, text=True)
    assert output.split() == ["1", "False", "True"]
