import pytest

from game import __version__
from game.core.player.preferences import VERIFY_ONLINE
from game.core.practice import Practice
from game.modes.cubes import BLOGGLE
from game.online import wiktionary
from game.online.answers import Unchecked
from game.online.verifier import REQUESTS_PER_MINUTE, Verifier
from game.scenes.dialogs.word_card import WordCard
from tests.support.dictionary import NO_SUCH_PAGE, entry

NUMBER = 1
UNREADABLE = Unchecked("unreadable answer")

REPLIES = {
    "found": ({"en": [entry()]}, True),
    "one good sense": ({"en": [entry("Misspelling of it."), entry(part="Symbol"), entry()]}, True),
    "about abbreviation": ({"en": [entry("To shorten a word by making an abbreviation of it.")]}, True),
    "foreign only": ({"fr": [entry(language="French")]}, False),
    "translingual": ({"en": [entry(language="Translingual")]}, False),
    "proper noun": ({"en": [entry(part="Proper noun")]}, False),
    "suffix": ({"en": [entry(part="Suffix")]}, False),
    "misspelling": ({"en": [entry('<span><a href="/x">Misspelling</a> of <i>the</i></span>.')]}, False),
    "labelled": ({"en": [entry("(Internet) Deliberate misspelling of the.")]}, False),
    "initialism": ({"en": [entry("Initialism&nbsp;of <a>by the way</a>")]}, False),
    "empty": ({"en": [entry("<span> </span>")]}, False),
    "a login page": (b"<html>Welcome to the hotel</html>", UNREADABLE),
    "binary": (bytes(range(256)), UNREADABLE),
    "another shape": ({"en": "yes"}, UNREADABLE),
    "a list": ([1], UNREADABLE),
    "nothing": ({}, UNREADABLE),
    "endless": ({"en": [entry("x" * 2_000_000)]}, UNREADABLE),
}


@pytest.mark.parametrize("case", REPLIES)
def test_a_200_is_not_a_yes(dictionary, case):
    body, answer = REPLIES[case]
    dictionary.reply("word", body)
    reply = wiktionary.look_up("word")
    assert (reply if isinstance(reply, Unchecked) else bool(reply)) == answer


@pytest.mark.parametrize(
    ("body", "is_a_no"),
    [
        (NO_SUCH_PAGE, True),
        ({"type": "https://mediawiki.org/wiki/HyperSwitch/errors/not_found"}, True),
        ({"type": "https://mediawiki.org/wiki/HyperSwitch/errors/not_found#route"}, False),
        ({"httpCode": 404, "httpReason": "Not Found"}, False),
        ({"status": 404, "error": "blocked"}, False),
        ([404], False),
        (b"", False),
    ],
)
def test_only_the_services_own_404_is_a_no(dictionary, body, is_a_no):
    dictionary.reply("word", body, 404)
    assert wiktionary.look_up("word") == ([] if is_a_no else Unchecked("Wiktionary was not reached"))


def test_a_403_is_explained(dictionary):
    dictionary.reply("word", status=403)
    assert wiktionary.look_up("word") == Unchecked("Wiktionary or this network refused")


@pytest.mark.parametrize(("wait", "seconds"), [("86400", 600), ("9" * 5000, 600), ("-1", 60)], ids=range(3))
def test_retry_after_is_capped(dictionary, wait, seconds):
    dictionary.reply("word", status=429, headers={"Retry-After": wait})
    assert wiktionary.look_up("word").retry_after == seconds


@pytest.mark.parametrize(
    ("written", "sent"),
    [(None, "word game"), ("\n", "word game"), ("\ufeffhttps://example.org/a\r\n", "https://example.org/a")],
)
def test_a_builds_contact_is_sent(dictionary, tmp_path, monkeypatch, written, sent):
    monkeypatch.setattr(wiktionary, "CONTACT_FILE", tmp_path / "contact.txt")
    if written:
        wiktionary.CONTACT_FILE.write_text(written, "utf-8")
    wiktionary.look_up("word")
    assert dictionary.agents == [f"Lexicade/{__version__} ({sent})"]


def test_other_statuses(dictionary):
    dictionary.reply("busy", status=429, headers={"Retry-After": "120"})
    dictionary.reply("broken", status=503)
    assert wiktionary.look_up("missing") == []
    assert wiktionary.look_up("busy") == Unchecked("too many checks", 120)
    assert wiktionary.look_up("broken") == Unchecked("server error 503")
    assert dictionary.agents[0].startswith("Lexicade/")


def test_no_server(dictionary):
    dictionary.close()
    assert wiktionary.look_up("word") == Unchecked("no connection")


@pytest.fixture
def screen(driver, dictionary):
    driver.arcade.word_book.verifier = Verifier(driver.arcade.my_words, driver.loop.clock.now)
    driver.app.change(VERIFY_ONLINE, True)
    return driver.start(BLOGGLE, number=NUMBER)


@pytest.fixture
def unlisted(driver, screen):
    """Three cubes in a row that our list does not know."""
    word = screen.match.state.faces[:3].replace("q", "qu")
    assert word not in driver.arcade.lexicon
    return word


def settle(driver):
    driver.wait_for(lambda: not driver.session.state.awaited)


def test_it_is_off_until_ticked_and_then_accept_retries(driver, dictionary, keyboard, mouse):
    screen = driver.start(BLOGGLE, letters="stew qina herm dzol")
    dictionary.define("dzr")
    keyboard.enter("dzr")
    assert screen.hud.controls.message == "Not in the word list" and not screen.match.state.awaited
    mouse.choose("Verify incorrect words on-line", "Accept")
    settle(driver)
    assert screen.session.score == 1 and dictionary.asked == ["dzr"]


def test_a_confirmed_word_ranks_is_filed_and_is_instant_from_then_on(driver, dictionary, keyboard, unlisted):
    dictionary.define(unlisted)
    keyboard.enter(unlisted)
    settle(driver)
    assert driver.session.score == 1 and driver.session.practice is None
    assert (driver.folder / "my-words.txt").read_text() == unlisted + "\n"
    driver.restart()
    driver.start(BLOGGLE, letters=BLOGGLE.rules.deal({}, NUMBER).faces)
    keyboard.enter(unlisted)
    assert driver.session.score == 1 and dictionary.asked == [unlisted]
    assert not driver.arcade.my_words.is_added_by_hand(unlisted)


def test_a_word_added_by_hand_makes_practice(driver, keyboard, unlisted):
    (driver.folder / "my-words.txt").write_text(unlisted)
    driver.restart()
    driver.start(BLOGGLE, number=NUMBER)
    keyboard.enter(unlisted)
    assert driver.session.score == 1 and driver.session.practice is Practice.OWN_WORD


def test_a_banned_word_is_not_looked_up(driver, dictionary, keyboard, screen):
    (driver.folder / "my-words.txt").write_text("-ten")
    driver.restart()
    driver.start(BLOGGLE, letters="stew qina herm dzol")
    keyboard.enter("ten")
    assert (
        driver.screen.hud.controls.message == "Banned in your word file" and not driver.session.state.awaited
    )


def test_a_refusal_is_remembered_for_the_day(driver, dictionary, keyboard, screen, unlisted):
    keyboard.enter(unlisted)
    settle(driver)
    assert "nor on-line" in screen.hud.controls.message and screen.hud.controls.chain.word == unlisted
    keyboard.enter("")
    settle(driver)
    assert dictionary.asked == [unlisted] and screen.session.score == 0


@pytest.mark.parametrize(
    "reply",
    [
        {"status": 429, "headers": {"Retry-After": "1"}},
        {"body": b"garbage"},
        {"status": 404, "body": b"<h1>Blocked"},
    ],
)
def test_could_not_check_is_said_and_never_remembered(driver, dictionary, keyboard, screen, unlisted, reply):
    dictionary.reply(unlisted, **reply)
    keyboard.enter(unlisted)
    settle(driver)
    assert screen.hud.controls.message.startswith("Could not check")
    dictionary.define(unlisted)
    driver.wait(2)
    keyboard.enter("")
    settle(driver)
    assert screen.session.score == 1


def test_play_goes_on_and_no_answer_times_out_after_five_seconds(
    driver, dictionary, keyboard, screen, unlisted
):
    dictionary.may_answer.clear()
    keyboard.enter(unlisted)
    keyboard.enter(screen.hud.controls.rules.word_on(screen.match.state, driver.bot_attempt()).text)
    driver.wait(4.5)
    assert screen.match.state.found and screen.match.state.awaited
    driver.wait(0.6)
    assert not screen.match.state.awaited and screen.hud.controls.message.endswith("no answer")


def test_a_word_sent_before_the_clock_ran_out_still_counts(driver, dictionary, keyboard, screen, unlisted):
    dictionary.define(unlisted)
    dictionary.may_answer.clear()
    driver.wait(179)
    keyboard.enter(unlisted)
    driver.wait(3)
    assert screen.match.state.stopped and driver.screen is screen
    dictionary.may_answer.set()
    settle(driver)
    assert [score.value for score in driver.arcade.stores.scores.top_ten(BLOGGLE, {})] == [1]


def test_a_word_in_flight_survives_a_kill(driver, dictionary, keyboard, unlisted):
    dictionary.define(unlisted)
    dictionary.may_answer.clear()
    keyboard.enter(unlisted)
    driver.restart()
    dictionary.may_answer.set()
    driver.start(BLOGGLE, number=NUMBER)
    settle(driver)
    assert driver.session.score == 1


def test_it_keeps_to_the_rate_limit_and_to_retry_after(driver, dictionary, screen):
    def ask(word):
        answers = []
        driver.wait_for(
            lambda: answers.append(driver.arcade.word_book.verifier.poll(word)) or answers[-1] is not None
        )
        return answers[-1]

    assert [ask(f"word{number}") for number in range(10)] == [False] * REQUESTS_PER_MINUTE + [
        Unchecked("too many checks")
    ]
    driver.wait(60)
    dictionary.reply("busy", status=429, headers={"Retry-After": "30"})
    ask("busy")
    assert ask("soon") == Unchecked("too many checks") and "soon" not in dictionary.asked
    driver.wait(30)
    assert ask("soon") is False


UNDEFINED = "zoeal"


def card_for(driver, word):
    driver.app.stage.stack.push(WordCard(driver.app, "#ffffff", word))
    driver.wait()


def test_the_word_card_offers_to_fetch_only_a_missing_meaning_and_only_with_the_check_on(driver):
    offers = []
    for is_on, word in ((False, UNDEFINED), (True, "cat"), (True, "xqzzy"), (True, UNDEFINED)):
        driver.app.change(VERIFY_ONLINE, is_on)
        card_for(driver, word)
        offers.append("Look it up" in driver.text_shown())
    assert offers == [False, False, False, True]


def test_one_device_alone_fetches_a_meaning_which_is_kept_without_its_crude_senses(driver, dictionary, hand):
    senses = [
        entry("(vulgar) A rude thing."),
        entry("Of a <a>crab</a> larva.", "Adjective"),
        entry("A shit."),
    ]
    dictionary.reply(UNDEFINED, {"en": senses})
    driver.app.change(VERIFY_ONLINE, True)
    card_for(driver, UNDEFINED)
    hand.choose("Look it up")
    driver.wait_for(lambda: "crab" in driver.text_shown())
    driver.restart()
    assert driver.app.word_book.meanings(UNDEFINED) == [
        "adjective: Of a crab larva.",
        "From Wiktionary, under CC BY-SA 4.0",
    ]
    assert dictionary.asked == [UNDEFINED] and not (driver.folder / "my-words.txt").exists()


@pytest.mark.parametrize(("status", "said"), [(404, "no meaning to show"), (503, "server error 503")])
def test_a_fetch_that_finds_nothing_says_why(driver, dictionary, mouse, status, said):
    dictionary.reply(UNDEFINED, NO_SUCH_PAGE, status)
    driver.app.change(VERIFY_ONLINE, True)
    card_for(driver, UNDEFINED)
    mouse.choose("Look it up")
    driver.wait_for(lambda: said in driver.text_shown())
    assert driver.app.word_book.meanings(UNDEFINED) == []
