from dataclasses import replace

from game.activities.versus.rules import Entrant, Party, rival_entrant
from game.activities.versus.wins import Side, tally
from game.core.jobs import finish
from game.core.parts.rivals import BEAR, OWL
from tests.activities.versus.reveal.endings import CUP, played, players

ADA, BO = Side("Ada"), Side("Bo")


def wins_of(arcade):
    return finish(tally(arcade.saves.finished(Party), arcade.roster.name_with_id))


def test_wins_are_by_pair_and_a_cup_counts_once_it_is_over(arcade):
    ada, bo = players(arcade, "Ada", "Bo")
    played(arcade, [ada, bo, rival_entrant(BEAR), rival_entrant(OWL)], (5, 5, 1, 9))
    played(arcade, [ada, bo], (0, 99), (0, 99), (1, 0), (1, 0), (1, 0), games=CUP)
    played(arcade, [ada, bo], (0, 1), games=CUP)
    wins, bear, owl = wins_of(arcade), Side(rival_id="bear"), Side(rival_id="owl")
    assert wins.between(ADA, BO) == (1, 0, 1)
    assert wins.between(BO, bear) == (1, 0, 0)
    assert wins.between(BO, owl) == (0, 1, 0)
    assert wins.between(owl, bear) == (0, 0, 0)


def test_wins_follow_renames_and_merges(arcade):
    old, bo, twin = players(arcade, "Old", "Bo", "Twin")
    played(arcade, [old, bo, twin], (3, 2, 1))
    played(arcade, [twin, bo], (3, 2))
    arcade.roster.edit("Old", "Ada", "cat")
    arcade.roster.merge("Twin", "Ada")
    wins = wins_of(arcade)
    assert wins.sides == [ADA, BO]
    assert wins.between(ADA, BO) == (2, 0, 0)
    assert wins.total(ADA) == 2


def test_guests_stand_ins_and_removed_players_are_left_out(arcade):
    ada, bo = players(arcade, "Ada", "Bo")
    stand_in = replace(rival_entrant(BEAR), is_stand_in=True)
    played(arcade, [ada, bo, Entrant("Owl", "owl"), stand_in], (4, 3, 2, 1))
    assert wins_of(arcade).sides == [ADA, BO]
    arcade.roster.remove("Bo")
    assert wins_of(arcade).sides == []
