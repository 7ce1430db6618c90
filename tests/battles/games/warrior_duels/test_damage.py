import pytest

from battles.games.warrior_duels import GAME
from tests.battles.games.warrior_duels.duelling import (
    ANN,
    BO,
    FEET,
    HEAD,
    TORSO,
    UPPER,
    begun,
    bo_faces,
)


@pytest.mark.parametrize(
    ("zones", "damage", "before", "loss"),
    [
        pytest.param(UPPER, 2, (9, 9, 9), (2, 0, 0), id="Chest Attack"),
        pytest.param(["torso-left"], 1, (9, 9, 9), (0, 1, 0), id="Left Hand Attack"),
        pytest.param(["feet-right"], 2, (9, 9, 9), (0, 0, 2), id="Right Foot Attack"),
        pytest.param(TORSO, 4, (9, 9, 9), (1, 2, 1), id="torso 4"),
        pytest.param(TORSO, 5, (9, 9, 9), (1, 3, 1), id="torso 5"),
        pytest.param(FEET, 3, (9, 9, 9), (1, 0, 2), id="feet 3"),
        pytest.param(UPPER, 5, (9, 9, 9), (3, 1, 1), id="upper body 5"),
        pytest.param(["head-left"], 4, (6, 8, 9), (2, 1, 1), id="head 4"),
        pytest.param(HEAD, 3, (8, 9, 6), (1, 0, 2), id="head finds Speed"),
        pytest.param(HEAD, 2, (5, 5, 5), (2, 0, 0), id="head ties go to Stamina"),
        pytest.param(HEAD, 2, (9, 5, 5), (0, 2, 0), id="then to Strength"),
        pytest.param(TORSO, 4, (9, 1, 9), (1, 1, 2), id="passes on from 0"),
        pytest.param(FEET, 2, (9, 9, 1), (1, 0, 1), id="passes on round the cycle"),
    ],
)
def test_damage_falls_as_the_book_allocates_it(zones, damage, before, loss):
    duel = bo_faces((zones, damage), bo=before)
    assert tuple(gauge.pending for gauge in duel.view(BO).mine.gauges) == loss
    assert duel.points(BO) == before
    duel.end_turn()
    assert tuple(had - has for had, has in zip(before, duel.points(BO), strict=True)) == loss
    assert duel.view(ANN).mine.dealt == damage


def test_a_head_attack_aims_when_it_lands_and_never_at_an_empty_attribute():
    duel = bo_faces((UPPER, 2), (FEET, 2), (HEAD, 2), bo=(2, 5, 6))
    duel.end_turn()
    assert duel.points(BO) == (0, 5, 2)


def test_an_attack_across_two_areas_falls_on_its_primary_target():
    duel = begun()
    duel.refuses("Attacks", ANN, "attack", zones=TORSO + FEET, damage=2)
    duel.refuses("Attacks", ANN, "attack", zones=TORSO + FEET, damage=2, area="head")
    duel.attack(TORSO + FEET, 2, area="feet")
    duel.end_turn()
    duel.end_turn()
    assert duel.points(BO) == (10, 10, 8)


def test_a_warrior_fights_on_until_all_three_attributes_are_gone():
    duel = bo_faces((UPPER, 2), bo=(1, 1, 1))
    duel.end_turn()
    assert (duel.points(BO), GAME.outcome(duel.state)) == ((0, 0, 1), None)


def test_a_warrior_who_falls_at_the_end_of_the_turn_loses_before_their_own_attacks_land():
    duel = bo_faces((UPPER, 9), ann=(1, 1, 1), bo=(1, 1, 1))
    duel.attack(HEAD, 9)
    duel.end_turn()
    assert GAME.outcome(duel.state).winners == (ANN,)
    duel.refuses("The end", ANN, "end-turn")


def test_a_blast_wins_in_the_middle_of_a_turn():
    duel = begun(bo=(1, 1, 1))
    duel.play(ANN, "tactic", kind="blast")
    duel.play(ANN, "attribute", player=BO, attribute="speed", by=-3)
    assert GAME.outcome(duel.state).winners == (ANN,)
