"""The games' contracts, in every language that has a folder."""

import weakref
from collections import Counter
from random import Random

import pytest

from game import catalog
from game.arcade.play.match import rehearsal
from game.arcade.play.seats import Seat
from game.core.jobs import finish
from game.core.options import in_language
from game.core.parts.contest import Handicap, Terms
from game.core.parts.packing import Digits
from game.core.parts.rivals import BEAR
from game.core.rules import LettersError, Refusal
from game.core.words.patterns import index_for
from game.core.words.spelling import as_shown
from game.modes.cubes import BLOGGLE
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import Word
from game.modes.swap import SWAP
from game.modes.swap.rules import VARIANT
from game.storage.codec import decode, encode
from lexicon.language import ENGLISH, language, offered
from tests.modes.test_every_game import bot_plays

QUICK_TO_PLAY = {SWAP: {VARIANT.key: "all_red"}}  # the bot takes long over a move of Score


@pytest.fixture(params=[code for code in offered() if code != ENGLISH])
def words(request):
    return language(request.param)


def test_the_bots_moves_score_common_words_and_survive_a_save_and_a_ghost(words, game):
    state, scored = game.rules.deal(in_language(QUICK_TO_PLAY.get(game, {}), words), 48213), []
    while not scored:
        move = game.rules.judge(state, finish(game.bot(state, words.lexicon)), words.lexicon)
        game.packer.pack(state, move, digits := Digits())
        assert game.rules.judge(state, game.packer.unpack(state, digits), words.lexicon) == move
        match = rehearsal(game, state, [seat := Seat()])
        match.play(seat, move)
        state, scored = match.state, [each.word for each in match.words[seat]]
    assert all(map(words.lexicon.is_common, scored))
    assert decode(game.rules.state_type, encode(state)) == state and state.language == words.code


def test_every_lesson_can_be_passed_and_every_tip_is_of_the_languages_tiles(words, game):
    [cabinet] = (each for each in catalog.cabinets() if each.game is game)
    for exercise in cabinet.screens().exercises(words):
        match = rehearsal(game, exercise.state, [seat := Seat()])
        for attempt in exercise.answer if exercise.moves > 1 else [exercise.answer]:
            assert match.attempt(seat, attempt) is None
        assert exercise.word in [each.word for each in match.words[seat]]
        assert words.lexicon.is_common(exercise.word)
    for tip in (*cabinet.screens().tips, *cabinet.screens().shared_tips):
        rows = tip.diagram_in(words).rows
        assert len({*map(len, rows)}) == 1 and {*"".join(rows)} <= {*words.alphabet, *"Q. 345678"}
        assert "{" not in tip.text_for(words)


@pytest.mark.parametrize(
    ("game", "code", "working"),
    [
        (PROLIXITY, "en", "MIX is 16 × 3 = 48"),
        (PROLIXITY, "de", "BOX is 20 × 3 = 60"),
        (SWAP, "en", "ZIP is 10 + 1 + 3 = 14 points"),
        (SWAP, "es", "LUZ is 1 + 1 + 5 = 7 points"),
    ],
)
def test_worked_examples_use_the_languages_values(game, code, working):
    [cabinet] = (each for each in catalog.cabinets() if each.game is game)
    assert working in cabinet.screens().tips[1].text_for(language(code))


def test_contests_and_sprints_are_dealt_in_the_language(words, game):
    contest = game.contest(game.rules, 5, Terms((Handicap(),) * 2, language=words.code))
    for state in (contest.state, game.sprint.deal(5, words)):
        assert state.language == words.code
        assert all(word in words.targets(len(word)) for word in game.rules.targets(state))
    if game is not SWAP:  # its rival would first read the whole list
        found = finish(contest.rival(0, BEAR, words.lexicon, Random(1)).next_move(contest.state))
        assert not isinstance(contest.judge(0, found.attempt, words.lexicon), Refusal)


def test_letter_swap_deals_the_bag_and_all_red_can_be_won(words):
    options = in_language({VARIANT.key: "all_red"}, words)
    deals = [SWAP.rules.deal(options, number) for number in range(1, 5)]
    assert Counter(deals[0].letters) == Counter(words.bag + "??")
    assert any(finish(SWAP.rules.fairness(deal, words.lexicon)) == 1 for deal in deals)


@pytest.mark.parametrize("game", [BLOGGLE, PROLIXITY])
@pytest.mark.parametrize(("code", "word"), [("es", "niño"), ("de", "grün")])
def test_a_word_with_a_letter_beyond_z_is_planted_and_solved(game, code, word):
    words = language(code)
    planted = finish(game.planter.plant(game.sprint.deal(5, words), [word], words.lexicon, Random(5)))
    letters = game.rules.letters(planted.state)
    assert word in game.rules.solve(letters, words.lexicon)
    with pytest.raises(LettersError, match="A to Z"):
        game.rules.deal_letters({}, letters)


def test_whoever_locks_a_word_owns_its_endings_in_that_language():
    contest = PROLIXITY.contest(PROLIXITY.rules, 5, Terms((Handicap(),) * 2, language="de"))
    contest.play(0, Word("hund", (), 0))
    assert contest.state.owner_of("hunde", tick=1) and not contest.state.owner_of("hunding", tick=1)


def test_a_pattern_index_does_not_outlive_its_language():
    index = weakref.ref(index_for(language("fr").lexicon))
    assert index() is index_for(language("fr").lexicon)
    index_for(language("nl").lexicon)
    assert index() is None


def test_lists_show_true_spellings():
    asked = [("eleve", "fr"), ("strasse", "de"), ("cancion", "es"), ("cat", "en")]
    assert [as_shown(word, language(code)) for word, code in asked] == ["élève", "Straße", "canción", "CAT"]


def test_a_game_is_saved_replayed_and_continued_in_its_language(open_arcade, words, game):
    arcade = open_arcade(language=words.code)
    session = arcade.dealer.choose_board(game, in_language(QUICK_TO_PLAY.get(game, {}), words), 48213)
    bot_plays(arcade, session, 1)
    later = open_arcade(language=words.code)
    assert later.dealer.unfinished(game) == [session] and session.language is words
    assert [*session.replay(later.stores.sessions.moves(session))][-1] == session.state != session.opening
