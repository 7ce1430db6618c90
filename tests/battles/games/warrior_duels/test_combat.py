import pytest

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

CAVE_THE_CHEST = {"requires": {"strength": 5}, "lower_damage": 2}


def through(duel):
    return [attack.through for attack in duel.warrior(BO).incoming]


def test_cards_cost_the_combat_actions_that_they_say():
    duel = bo_faces()
    duel.attack(TORSO, 4, cost=2)
    refusal = duel.refuses("Combat actions", BO, "attack", zones=HEAD, damage=1)
    assert refusal.overridable
    duel.attack(HEAD, 1, cost=0)
    assert len(duel.warrior(ANN).incoming) == 2


def test_an_override_lets_a_card_break_a_rule_and_is_logged():
    duel = begun()
    duel.attack(TORSO, 4, cost=2, override="Frenzy")
    assert duel.go.combat == 0
    assert "Ann overrides the rule “Combat actions”: Frenzy" in duel.log(BO)


@pytest.mark.parametrize(("strength", "damage"), [(5, 4), (4, 2)])
def test_an_attack_does_its_lower_damage_below_its_requirement(strength, damage):
    duel = begun(ann=(9, strength, 9))
    duel.attack(UPPER, 4, **CAVE_THE_CHEST)
    assert through(duel) == [damage]


def test_an_unmet_requirement_asks_for_the_lower_damage():
    begun().refuses("Requirements", ANN, "attack", zones=HEAD, damage=4, requires={"speed": 11})


def test_an_empty_hand_plays_nothing():
    duel = begun()
    for _ in range(10):
        duel.play(ANN, "move-card", source="hand", to="discards")
    duel.refuses("Hand", ANN, "attack", zones=HEAD, damage=1)


def test_a_defence_needs_an_attack():
    bo_faces().refuses("Defence", BO, "defend", zones=HEAD, against=[1])
    bo_faces((HEAD, 1)).refuses("Defence", BO, "defend", zones=HEAD, against=[2])
    bo_faces((HEAD, 1)).refuses("Defence", BO, "defend", zones=HEAD)


def test_a_defence_that_covers_the_attack_stops_all_of_it():
    duel = bo_faces((["torso-right"], 3))
    duel.refuses("Valid defence", BO, "defend", zones=["torso-left"], against=[1])
    duel.defend(["torso-right"], 1)
    duel.refuses("Valid defence", BO, "defend", zones=TORSO, against=[1])
    duel.end_turn()
    assert duel.points(BO) == (10, 10, 10)


def test_a_partial_block_stops_the_amount_typed_in_and_the_rest_is_allocated_afresh():
    duel = bo_faces((UPPER, 4))
    partial = {"zones": ["upper-left"], "against": [1]}
    duel.refuses("Partial blocks", BO, "defend", **partial)
    duel.refuses("Partial blocks", BO, "defend", **partial, stops={1: 5})
    duel.play(BO, "defend", **partial, stops={"1": "2"})
    duel.end_turn()
    assert duel.points(BO) == (8, 10, 10)


def test_two_partial_blocks_add_up():
    duel = bo_faces((UPPER, 4))
    duel.defend(["upper-left"], 1, stops={1: 2})
    duel.defend(["upper-right"], 1, stops={1: 1})
    assert through(duel) == [1]


def test_attacks_are_defended_in_the_order_played():
    duel = bo_faces((FEET, 2), (["torso-right"], 2))
    duel.defend(["torso-right"], 2)
    duel.refuses("Order of defence", BO, "defend", zones=FEET, against=[1])
    assert [attack.passed for attack in duel.view(BO).mine.incoming] == [True, False]


def test_one_card_defends_several_attacks_if_it_is_valid_against_each():
    duel = bo_faces((FEET, 2), (HEAD, 2), (TORSO, 2))
    duel.refuses("Valid defence", BO, "defend", zones=TORSO + FEET, against=[1, 2])
    duel.defend(TORSO + FEET, 3, 1)
    assert (through(duel), duel.go.combat) == ([0, 2, 0], 1)


def test_no_defence_follows_an_attack():
    duel = bo_faces((FEET, 2))
    duel.attack(HEAD, 1)
    duel.refuses("Defence phase", BO, "defend", zones=FEET, against=[1])


@pytest.mark.parametrize(
    ("trait", "barred", "rule", "allowed"),
    [
        ("distance", "block", "Distance attacks", "dodge"),
        ("unblockable", "block", "Unblockable", "dodge"),
        ("undodgeable", "dodge", "Undodgeable", "block"),
    ],
)
def test_a_trait_bars_one_kind_of_defence(trait, barred, rule, allowed):
    duel = bo_faces((HEAD, 2, {"traits": [trait]}))
    duel.refuses(rule, BO, "defend", kind=barred, zones=HEAD, against=[1])
    duel.defend(HEAD, 1, kind=allowed)
    assert through(duel) == [0]


def test_only_the_first_attack_must_avoid_the_areas_just_defended():
    duel = bo_faces((["torso-left"], 2))
    duel.defend(["torso-left", "feet-left"], 1)
    duel.refuses("Areas just defended", BO, "attack", zones=FEET, damage=1)
    duel.attack(["torso-right"], 1, cost=0)
    duel.attack(FEET, 1)
    assert len(duel.warrior(ANN).incoming) == 2


def test_last_turns_defences_bar_nothing():
    duel = bo_faces((HEAD, 2))
    duel.defend(HEAD, 1)
    assert duel.view(BO).go.barred == tuple(HEAD)
    duel.end_turn()
    duel.end_turn()
    duel.attack(HEAD, 1)
    assert len(duel.warrior(ANN).incoming) == 1


def test_a_warrior_with_the_ability_attacks_where_they_just_defended():
    duel = bo_faces((HEAD, 2), attacks_defended_areas=True)
    duel.defend(HEAD, 1)
    duel.attack(HEAD, 1)
    assert len(duel.warrior(ANN).incoming) == 1


def test_partial_blocks_leave_a_point_until_they_cover_the_attack_between_them():
    duel = bo_faces((UPPER, 3))
    left = {"zones": ["upper-left"], "against": [1], "cost": 0}
    assert duel.refuses("Partial blocks", BO, "defend", **left, stops={1: 3}).overridable
    duel.play(BO, "defend", **left, stops={1: 2})
    duel.refuses("Partial blocks", BO, "defend", **left, stops={1: 1})
    duel.defend(["upper-right"], 1, stops={1: 1})
    assert through(duel) == [0]


def test_a_half_right_guess_leaves_a_point_too():
    duel = bo_faces((UPPER, 3, {"concealed": True}))
    duel.defend(["upper-left"], 1, stops={1: 99})
    duel.end_turn()
    assert duel.points(BO) == (9, 10, 10)
