import pytest

from battles.games.warrior_duels import GAME
from campaigns.rules.errors import BadInput
from tests.battles.games.warrior_duels.duelling import (
    ANN,
    BO,
    FEET,
    HEAD,
    TORSO,
    begun,
    bo_faces,
)


def test_there_is_one_tactical_action_and_a_card_may_cost_a_combat_action_too():
    duel = bo_faces()
    duel.play(BO, "tactic", kind="supply", name="Last Hope", cost=1)
    duel.play(BO, "attribute", player=BO, attribute="speed", by=2)
    assert (duel.go.combat, duel.go.tactical, duel.points(BO)) == (1, 0, (10, 10, 12))
    duel.refuses("Tactical actions", BO, "tactic", kind="blast")


def test_a_tactical_card_is_dead_until_its_requirement_is_met_again():
    duel, instill_fear = begun(ann=(9, 4, 9)), {"kind": "blast", "requires": {"strength": 5}}
    duel.refuses("Requirements", ANN, "tactic", **instill_fear)
    duel.play(ANN, "attribute", player=ANN, attribute="strength", by=1)
    duel.play(ANN, "tactic", **instill_fear)
    assert duel.go.tactical == 0


@pytest.mark.parametrize("owner", [ANN, BO])
def test_a_venue_is_replaced_only_after_one_complete_turn(owner):
    duel = begun() if owner == ANN else bo_faces()
    duel.play(owner, "tactic", kind="venue", name="March to Victory")
    duel.end_turn()
    duel.refuses("Venues", 1 - owner, "tactic", kind="venue")
    duel.end_turn()
    duel.play(owner, "tactic", kind="venue", name="Another")
    assert (duel.state.venue.name, duel.warrior(owner).piles["discards"]) == ("Another", 1)


def test_a_card_that_removes_a_venue_does_so_at_once():
    duel = begun()
    duel.refuses("Venues", ANN, "remove-venue")
    duel.play(ANN, "tactic", kind="venue")
    duel.end_turn()
    duel.play(BO, "remove-venue")
    assert duel.state.venue is None


def test_alarics_ability_adds_to_an_attack_that_the_dice_choose():
    duel = begun()
    duel.refuses("Turns", BO, "ability")
    duel.refuses("Attacks", ANN, "damage", by=1)
    duel.attack(HEAD, 2)
    duel.attack(FEET, 2, cost=0)
    duel.play(ANN, "ability")
    duel.play(ANN, "damage", by=1)
    assert sorted(attack.damage for attack in duel.warrior(BO).incoming) == [2, 3]


def test_john_chandos_softens_an_attack_and_keeps_count():
    duel = bo_faces((TORSO, 3))
    duel.play(BO, "damage", attack=1, by=-1)
    duel.play(BO, "ability-counter", by=1)
    duel.end_turn()
    assert (duel.points(BO), duel.view(ANN).warriors[0].ability) == ((10, 8, 10), 1)
    duel.refuses("Ability counter", ANN, "ability-counter", by=-1)


def test_fuji_nagato_counts_two_discards_and_gains_a_point_with_no_dead_card_penalty():
    duel = begun()
    for _ in range(2):
        duel.play(ANN, "move-card", source="hand", to="discards")
        duel.play(ANN, "ability-counter", by=1)
    duel.play(ANN, "attribute", player=ANN, attribute="speed", by=1)
    warrior = duel.warrior(ANN)
    assert (duel.points(ANN), warrior.ability, warrior.dead_cards) == ((10, 10, 11), 2, 0)


def test_a_card_grants_another_combat_action():
    duel = begun()
    duel.play(ANN, "actions", kind="combat", by=1)
    duel.attack(TORSO, 4, cost=2)
    duel.refuses("Combat actions", ANN, "actions", kind="combat", by=-1)


def test_cards_drawn_by_an_effect_leave_the_phase_alone_and_keep_to_the_hand_size():
    duel = begun()
    duel.refuses("Hand size", ANN, "move-card", source="deck", to="hand")
    duel.play(ANN, "move-card", source="hand", to="discards")
    duel.play(ANN, "move-card", source="deck", to="hand")
    assert duel.warrior(ANN).piles == {"deck": 39, "hand": 10, "discards": 1}
    assert duel.go.phase == "start"


def test_out_of_turn_a_player_changes_only_their_own_warrior():
    duel = begun()
    duel.play(BO, "random-loss", player=BO, points=2)
    assert sum(duel.points(BO)) == 28
    duel.refuses("Turns", BO, "attribute", player=ANN, attribute="speed", by=-1)


@pytest.mark.parametrize(
    ("move", "place"),
    [
        ({"type": "attack", "zones": ["tail"], "damage": 1}, "zones.0"),
        ({"type": "attack", "zones": HEAD, "damage": 100}, "damage"),
        ({"type": "attack", "zones": HEAD, "damage": -1}, "damage"),
        ({"type": "defend", "zones": HEAD, "against": [0]}, "against.0"),
        ({"type": "random-loss", "player": 2}, "player"),
        ({"type": "ready", "stamina": 0, "strength": 1, "speed": 1}, "stamina"),
    ],
)
def test_a_number_that_no_card_has_is_refused_by_its_field(move, place):
    with pytest.raises(BadInput, match=f"^{place}: "):
        GAME.read_move(move)
