"""What must hold of any game in play, whatever the player has done."""

from collections import Counter
from typing import Any

from game.activities.run.campaign import Campaign
from game.activities.run.state import CHARM_SLOTS, HEARTS, Run
from game.activities.versus.legs import contest_in_play
from game.activities.versus.round.screen import RoundScreen
from game.activities.versus.rules import Party
from game.arcade.arcade import Arcade
from game.core.practice import Practice
from game.core.session import Session
from game.core.words.lines import every_line
from game.modes.cubes import rules as cubes
from game.modes.cubes.board import spell
from game.modes.growing import rules as growing
from game.modes.prolixity import rules as prolixity
from game.modes.swap import board as swap
from game.storage.codec import decode


def check(arcade: Arcade, session: Session[Any]) -> None:
    [(saved, turn)] = arcade.stores.database.execute(
        "SELECT state, turn FROM sessions WHERE id = ?", (session.id,)
    )
    assert (decode(session.rules.state_type, saved), turn) == (session.state, session.turn), "is not saved"
    assert [*session.replay(arcade.stores.sessions.moves(session))][-1] == session.state, "does not replay"
    assert session.practice is not Practice.COPY, "has forked"
    if isinstance(session.state, prolixity.State):
        assert session.state.words == len(arcade.records.words(session))
    check_rules(session)


def check_round(arcade: Arcade, screen: RoundScreen) -> None:
    """Of Versus: what is on disk is what is on the screen."""
    contest = screen.match.contest
    if not contest.is_over:
        [party] = (save.body for save in arcade.saves.unfinished(Party) if save.id == screen.sitting.save.id)
        saved = contest_in_play(screen.cabinet.game, party)
        assert (saved.state, saved.scores, saved.turn) == (contest.state, contest.scores, contest.turn)
    for words, handicap in zip(contest.words, contest.terms.handicaps, strict=True):
        assert all(len(scored.word) >= handicap.shortest for scored in words)


def check_run(arcade: Arcade, campaign: Campaign) -> None:
    """Of the Run: it is on disk, and its sums add up."""
    run, read = campaign.run, arcade.saves.finished if campaign.run.is_over else arcade.saves.unfinished
    assert [save.body for save in read(Run) if save.id == campaign.save.id] == [run], "is not saved"
    assert run.tickets >= 0 and 0 <= run.hearts <= HEARTS
    assert len({held.id for held in run.charms}) == len(run.charms) <= CHARM_SLOTS
    assert run.stage == sum(outcome.is_passed for outcome in run.outcomes)
    assert run.total == sum(each.score for each in (*run.outcomes, run.round) if each)


def check_rules(session: Session[Any]) -> None:
    assert session.score >= 0
    match state := session.state:
        case cubes.State():
            assert isinstance(session.rules, cubes.CubeRules)
            assert len({word.text for word in state.found}) == len(state.found)
            for word in state.found:
                assert session.rules.judge_chain(state.faces, word.path) is None
                assert spell(state.faces, word.path) == word.text
                assert state.shortest <= len(word.text) <= (state.longest or len(word.text))
        case swap.State():
            assert Counter(state.letters) == Counter(session.opening.letters)
            assert all(state.letters[cell] == session.opening.letters[cell] for cell in state.free)
            assert state.turns <= len(state.red) <= 2 * state.turns
            assert state.turns <= (state.turn_limit or state.turns)
        case growing.State():
            lines = [line.read(state.plot) for line in every_line(growing.SIZE)]
            assert len(state.plot) == growing.CELLS and set(state.remaining) <= set(state.listed)
            assert not any(word in line for word in state.remaining for line in lines)
        case prolixity.State():
            assert len(state.rack) == prolixity.RACK_SIZE and state.rack.isalpha()
            assert state.total < prolixity.level_start(state.level + 1)
        case _:
            raise AssertionError(f"{session.game.id} has no invariants")
