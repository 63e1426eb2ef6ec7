from dataclasses import replace
from random import Random

from game.arcade.play.rival_play import play_out
from game.core.jobs import finish
from game.core.parts.rivals import FROG, OWL, RIVALS
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rival import RackRival
from game.modes.prolixity.rules import QUICK, Redraw, Word
from lexicon import ListLexicon, shipped

RULES = PROLIXITY.rules


def move_of(rival, state, lexicon, seed=0):
    found = finish(RackRival(rival, lexicon, Random(seed)).next_move(state))
    assert found.ticks > 0
    return RULES.judge(state, found.attempt, lexicon)


def test_each_rival_outscores_the_one_below():
    options = {QUICK.key: True}
    deals = [RULES.deal(options, number) for number in range(1, 5)]
    totals = [
        sum(finish(play_out(each, PROLIXITY, options, deal)).result for deal in deals) for each in RIVALS
    ]
    assert totals == sorted(set(totals))


def test_a_rival_plays_only_words_that_it_knows_and_not_always_the_best():
    state = RULES.deal_letters({}, "fuckersing")
    for rival in (FROG, OWL):
        words = {getattr(move_of(rival, state, shipped(), seed), "text", "") for seed in range(20)} - {""}
        assert len(words) > 1 and min(map(shipped().familiarity, words)) >= rival.vocabulary


def test_a_rival_that_sees_nothing_redraws_or_else_finds_a_word_in_the_end():
    state, lexicon = RULES.deal_letters({}, "glitz"), ListLexicon(["glitz"], shipped())
    assert isinstance(move_of(FROG, state, lexicon), Redraw)
    assert move_of(FROG, replace(state, has_redrawn=True), lexicon).text == "glitz"


def test_a_rival_plays_on_after_the_ranked_words():
    state = replace(RULES.deal({}, 5), words=25, total=900, ranked_total=900)
    assert isinstance(move_of(OWL, state, shipped()), Word)
