from dataclasses import replace
from math import prod
from random import Random

import pytest

from game.activities.run.campaign import Campaign
from game.activities.run.charms import CHARMS
from game.activities.run.counter import price_of
from game.activities.run.keepers import KEEPERS
from game.activities.run.offers import play_round, with_offers
from game.activities.run.rules import begin_round, end_round, new_run, play_on
from game.activities.run.scoring import score_words, tally_of
from game.activities.run.state import CHARM_SLOTS, ROUNDS, Held, Offer, Round, Run, Ware
from game.activities.run.tally import KEEPER, Change, Memory
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.parts.rivals import BEAR
from game.core.parts.sprint import Find, Trait
from game.core.rules import Scored
from game.core.words.letters import IN_ENGLISH
from game.storage.codec import decode, encode
from game.storage.tables.saves import Save
from lexicon import shipped
from tests.activities.run import examples
from tests.activities.run.examples import Case, Result

KEEPERS_STAGE = 2
CUBES, RACK = GAMES["bloggle"].sprint, GAMES["prolixity"].sprint
TRILLION = 10**12


@pytest.fixture
def memory():
    return Memory(shipped(), examples.NEW_WORD.__eq__, examples.MISSED_WORD.__eq__)


def outcome(case, memory, charm=None, keeper=""):
    case = Case(case) if isinstance(case, str) else case
    keeper = keeper or case.keeper
    earlier = tuple(Scored(word, 1) for word in case.earlier)
    run = Run(
        seed=1,
        stage=KEEPERS_STAGE if keeper else 0,
        keeper=keeper,
        hearts=case.hearts,
        tickets=case.tickets,
        gilded=case.gilded,
        last_word=case.last,
        charms=(*map(Held, case.left), *([Held(charm, case.charge)] if charm else [])),
        round=Round(Offer("bloggle", 1, 100, 0), "", case.moves_left, words=earlier),
    )
    after, [tally] = score_words([Find(case.word, dict(case.traits))], run, memory)
    assert after.round.score == tally.letters * tally.mult
    charge = after.charms[-1].charge if charm else 0
    return Result(tally.letters, tally.mult, after.tickets - run.tickets, charge)


def terms(**facts):
    run = Run(1, tickets=10, **facts)
    cubes = begin_round(run, Offer("bloggle", 1, 100, 0), CUBES)
    passed = replace(cubes, round=replace(cubes.round, score=100, moves_left=0))
    return {
        "moves": cubes.round.moves_left,
        "rethrows": cubes.round.free_tools,
        "redraws": begin_round(run, Offer("prolixity", 1, 100, 0), RACK).round.free_tools,
        "pay": end_round(passed, CUBES).tickets - run.tickets,
        "price": price_of(Ware("twins", 6), run),
        "hearts after a miss": end_round(cubes, CUBES).hearts,
    }


def test_no_example_is_missing():
    assert examples.ON_A_WORD.keys() | examples.ON_A_ROUND.keys() == CHARMS.keys()
    assert examples.KEEPERS_ON_A_WORD.keys() | examples.KEEPERS_ON_A_ROUND.keys() == KEEPERS.keys()


def test_every_sentence_fits_one_line():
    sentences = [each.text(IN_ENGLISH) for each in (*CHARMS.values(), *KEEPERS.values())]
    assert [sentence for sentence in sentences if len(sentence) > 62] == []


@pytest.mark.parametrize("charm", examples.ON_A_WORD)
def test_a_charm_on_a_word(charm, memory):
    case, result, idle = examples.ON_A_WORD[charm]
    assert outcome(case, memory, charm) == Result(*result) != outcome(case, memory)
    assert outcome(idle, memory, charm) == outcome(idle, memory)


@pytest.mark.parametrize("keeper", examples.KEEPERS_ON_A_WORD)
def test_a_keeper_on_a_word(keeper, memory):
    case, result, idle = examples.KEEPERS_ON_A_WORD[keeper]
    assert outcome(case, memory, keeper=keeper) == Result(*result) != outcome(case, memory)
    assert outcome(idle, memory, keeper=keeper) == outcome(idle, memory)


def test_what_each_charm_changes_in_a_round():
    expected = {id: examples.WITH_NO_CHARM | examples.ON_A_ROUND.get(id, {}) for id in CHARMS}
    assert {id: terms(charms=(Held(id),)) for id in CHARMS} == expected


@pytest.mark.parametrize("keeper", KEEPERS)
def test_a_keeper_changes_only_its_own_round(keeper):
    changes = examples.KEEPERS_ON_A_ROUND.get(keeper, {})
    assert terms(keeper=keeper, stage=KEEPERS_STAGE) == examples.WITH_NO_CHARM | changes
    assert terms(keeper=keeper, stage=KEEPERS_STAGE - 1) == examples.WITH_NO_CHARM


def test_a_lifebelt_is_used_up():
    run = begin_round(Run(1, charms=(Held("lifebelt"), Held("twins"))), Offer("bloggle", 1, 100, 0), CUBES)
    assert end_round(run, CUBES).charms == (Held("twins"),)


def replayed(tally):
    """The letters and the mult, from the steps alone. Each step must say where they then stand."""
    letters, mult = sum(tally.values), len(tally.word)
    for step in tally.steps:
        if step.change is Change.LETTERS:
            letters = max(letters + step.amount, 1)
        elif step.change is Change.MULT:
            mult += step.amount
        elif step.change is Change.TIMES:
            mult = max(mult * round(step.amount * 10) // 10, 1)
        elif step.change is Change.VOID:
            mult = 0
        assert (step.letters, step.mult) == (letters, mult)
        assert all(0 <= tile < len(tally.word) for tile in step.tiles)
    return letters, mult


def total_of(change, tallies, slot=None):
    steps = (step for tally in tallies for step in tally.steps)
    return sum(step.amount for step in steps if step.change is change and slot in (None, step.slot))


def test_the_steps_the_preview_and_the_score_agree(memory):
    dice, acted = Random(16), set()
    words = sorted({getattr(case, "word", case) for case, _, _ in examples.ON_A_WORD.values()})
    for _ in range(1000):
        run = Run(
            seed=1,
            stage=dice.choice((0, KEEPERS_STAGE)),
            keeper=dice.choice([*KEEPERS]),
            hearts=dice.randint(1, 3),
            tickets=dice.randrange(8),
            gilded="".join(dice.choices("aest", k=dice.randrange(3))),
            charms=tuple(map(Held, dice.sample([*CHARMS], dice.randint(0, CHARM_SLOTS)))),
            round=Round(Offer("swap", 1, 100, 0), "", dice.randint(1, 4)),
        )
        finds = [Find(word, {each: dice.randrange(3) for each in Trait}) for word in dice.choices(words, k=4)]
        after, tallies = score_words(finds, run, memory)
        stepwise = run
        for find, tally in zip(finds, tallies, strict=True):
            preview = tally_of(find, stepwise, memory)
            stepwise, _ = score_words([find], stepwise, memory)
            assert preview.steps == tally.steps
            assert prod(replayed(tally)) == preview.points == stepwise.round.words[-1].points
            slots = [step.slot for step in tally.steps]
            assert slots == sorted(slots)
            acted |= {run.charms[slot].id for slot in slots if slot != KEEPER}
        assert after == stepwise
        assert after.total == after.round.score == sum(tally.points for tally in tallies)
        assert 0 <= after.tickets == run.tickets + total_of(Change.TICKETS, tallies)
        growth = [total_of(Change.GROWTH, tallies, slot) for slot in range(len(run.charms))]
        assert [held.charge for held in after.charms] == growth
    assert acted == examples.ON_A_WORD.keys()


@pytest.mark.parametrize("stage", [70, 120])
def test_scores_past_a_trillion_survive_endless_play_and_saving(stage, memory, driver, open_arcade):
    """The later stage's are past what SQLite's integers hold, too."""
    charms = (Held("acorn", 10 ** (stage // 7)), Held("beanstalk", 10 ** (stage // 7)))
    run = play_on(replace(new_run(3), stage=stage, charms=charms))
    offer = finish(with_offers(run, [*GAMES.values()])).offers[0]
    sprint = GAMES[offer.game].sprint
    playing = finish(play_round(begin_round(run, offer, sprint), sprint, BEAR, Random(1), memory))
    after = end_round(playing, sprint)
    assert ROUNDS < stage < after.stage and not after.is_over
    assert after.total >= offer.target > TRILLION
    assert decode(Run, encode(playing)) == playing

    Campaign(driver.app, Save(run)).keep(after)
    [save] = open_arcade().saves.unfinished(Run)
    assert (save.body, save.merit) == (after, float(after.total))
