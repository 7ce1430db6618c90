import pytest

from tests.battles.games.warlord_protocol.table import ANN, BO, CY, commanding


@pytest.mark.parametrize(("players", "attacker", "pool"), [(2, 10, 33), (3, 13, 45)])
def test_defence_3_against_hits_of_2_then_4_costs_0_then_3_coins(players, attacker, pool):
    table = commanding(players)
    table.lay(BO, "fortification", 3)
    table.attack(BO, 2)
    assert table.coins[:2] == [10, 10]
    table.attack(BO, 4)
    assert (table.coins[:2], table.state.pool) == ([attacker, 7], pool)


def test_defence_is_restored_at_the_end_of_every_turn():
    table = commanding(3)
    table.lay(CY, "fortification", 3)
    table.attack(CY, 3)
    table.pass_turns()
    table.attack(CY, 3)
    assert table.coins == [10, 10, 10]


def test_a_fortification_that_leaves_takes_its_defence_with_it():
    table = commanding()
    wall = table.lay(BO, "fortification", 3)
    table.lay(BO, "fortification", 1)
    table.attack(BO, 2)
    table.do(BO, "remove", card=wall)
    table.attack(BO, 2)
    assert table.coins == [10, 8]


def test_damage_takes_no_more_coins_than_the_victim_has():
    table = commanding(3)
    table.attack(BO, 14)
    assert table.coins == [20, 0, 10]


def test_each_infantry_attacks_once_in_its_own_command_phase():
    table = commanding()
    first, second = (table.lay(ANN, "infantry", 1) for _ in range(2))
    table.do(ANN, "attack", card=first, target=BO)
    assert table.refuses("Attacking", ANN, "attack", card=first, target=BO).overridable
    table.refuses("Control", BO, "attack", card=second, target=ANN)
    table.refuses("Targets", ANN, "attack", card=second, target=ANN)
    table.do(ANN, "phase", phase="recruitment")
    table.refuses("Attacking", ANN, "attack", card=second, target=BO)


def test_only_infantry_attack():
    table = commanding()
    table.refuses("Attacking", ANN, "attack", target=BO)
    table.refuses("Attacking", ANN, "attack", card=table.lay(ANN, "fortification", 2), target=BO)


def test_the_endgame_stops_attacks_on_players_but_not_abilities_or_attacks_on_bioweapons():
    table = commanding(3)
    table.do(ANN, "gain", amount=45)
    table.refuses("Endgame", ANN, "attack", card=table.lay(ANN, "infantry", 2), target=BO)
    table.do(ANN, "damage", target=BO, amount=2)
    assert table.coins == [57, 8, 10]
    table.do(ANN, "health", space="left", health=3)
    table.attack("left", 2)
    assert table.state.bioweapons["left"].damage == 2


def test_a_bioweapon_heals_at_the_end_of_the_turn():
    table = commanding()
    table.do(ANN, "health", space="left", health=4)
    table.attack("left", 3)
    table.pass_turns()
    table.attack("left", 3)
    assert table.log[-1] == "Bo attacks the left bioweapon for 3: 1 health left."


def test_damage_within_one_turn_eliminates_a_bioweapon_and_the_next_is_dealt():
    table = commanding()
    table.do(ANN, "health", space="left", health=4)
    table.attack("left", 3)
    table.do(ANN, "damage", target="left", amount=5)
    dealt = table.state.bioweapons["left"]
    assert (dealt.health, dealt.damage, table.state.decks.lesser) == (None, 0, 3)
    table.refuses("Bioweapons", ANN, "damage", target="left")


def test_the_horde_stays_and_costs_the_deck_nothing():
    table = commanding()
    table.do(BO, "health", space="horde", health=2)
    table.attack("horde", 2)
    table.attack("horde", 2)
    assert (table.state.turn.eliminated, table.state.decks.lesser) == (2, 4)
    table.refuses("Bioweapons", ANN, "replace", space="horde")


def test_lesser_bioweapons_have_3_to_5_health_and_the_greater_beneath_them_6_to_9():
    table = commanding()
    assert table.refuses("Bioweapons", ANN, "health", space="left", health=6).overridable
    for _ in range(5):
        table.do(ANN, "replace", space="left")
    table.refuses("Bioweapons", ANN, "health", space="left", health=5)
    table.do(ANN, "health", space="left", health=9)


def test_correcting_health_cannot_eliminate_a_bioweapon():
    table = commanding()
    table.do(ANN, "health", space="left", health=5)
    table.attack("left", 3)
    table.refuses("Bioweapons", ANN, "health", space="left", health=3)
