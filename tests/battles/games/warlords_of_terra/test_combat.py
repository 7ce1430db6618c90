import pytest

from battles.games.warlords_of_terra import GAME
from tests.battles.games.warlords_of_terra.battlefield import (
    ANN,
    AT,
    BO,
    begun,
    charm,
    damage,
    troop_card,
)


def declared(**defender):
    """Attack 4, health 4 has attacked attack 3, health 4. No damage has been dealt."""
    game = begun()
    angel = game.stand(ANN, "c1", name="Angel", attack=4, health=4)
    berserker = game.stand(BO, "c3", name="Berserker", attack=3, health=4, **defender)
    game.march(angel, "c2", berserker)
    return game, angel, berserker


def test_the_angel_kills_the_berserker_and_keeps_1_health_into_later_turns():
    game, angel, berserker = declared()
    game.settle()
    assert game.health(angel, berserker) == [1, None]
    assert game.side(BO).discards == 1
    game.skip_a_turn_to("tactics")
    assert game.health(angel) == [1]
    game.cast(damage(1, angel))
    assert game.health(angel) == [None]


def test_damage_waits_until_both_players_have_passed():
    game, angel, berserker = declared()
    assert GAME.stage(game.state) == "Turn 1 · Combat"
    game.passes(BO)
    assert (GAME.waiting_for(game.state), game.health(angel, berserker)) == ([ANN], [4, 4])
    game.refuses("Combat", ANN, "advance", to="closing")
    game.passes(ANN)
    assert game.health(angel, berserker) == [1, None]


def test_the_forecast_shows_each_blow_and_which_are_fatal():
    game, *_ = declared()
    blows = [(blow.victim, blow.amount, blow.fatal) for blow in game.view(None).combat]
    assert blows == [("Berserker", 4, True), ("Angel", 3, False)]
    assert [cell.troop.incoming for cell in game.view(None).cells if cell.troop] == [4, 3]


def test_damage_is_simultaneous_so_two_troops_can_kill_each_other():
    game = begun()
    troops = game.stand(ANN, "c2", attack=2, health=2), game.stand(BO, "c3", attack=2, health=2)
    game.fight(troops[0], "c2", troops[1])
    assert game.health(*troops) == [None, None]


def test_in_two_threat_areas_a_troop_strikes_one_and_is_struck_by_both():
    game = begun()
    troop = game.stand(ANN, "c2", attack=4, health=5)
    target, other = game.stand(BO, "b3", attack=2), game.stand(BO, "d3", attack=3)
    game.fight(troop, "c3", target)
    assert game.health(troop, target, other) == [None, 5, 9]


def test_an_exhausted_target_strikes_back_but_an_exhausted_bystander_does_not():
    game = begun()
    troop = game.stand(ANN, "c2")
    target = game.stand(BO, "b3", attack=2, exhausted=True)
    game.stand(BO, "d3", attack=3, exhausted=True)
    game.fight(troop, "c3", target)
    assert game.health(troop) == [7]


def test_attacking_exhausts_the_attacker_alone_and_ends_its_turn():
    game, angel, berserker = declared(absorb=2)
    game.settle()
    assert [game.piece(troop).exhausted for troop in (angel, berserker)] == [True, False]
    game.bars("One attack", angel, "c2", berserker)
    game.bars("One attack", angel, "c1")


def test_a_troop_attacks_only_an_enemy_beside_it():
    game = begun()
    troop, friend, foe = game.stand(ANN, "b2"), game.stand(ANN, "b1"), game.stand(BO, "c3")
    assert game.bars("Attacking", troop, "b2", foe).overridable
    for target in friend, troop, ANN, 999:
        assert not game.bars("Attacking", troop, "b2", target).overridable


def test_a_player_is_attacked_from_their_summoning_line():
    game = begun()
    troop = game.stand(ANN, "c3", attack=4)
    game.bars("Attacking a player", troop, "c4", BO)
    game.fight(troop, "c5", BO)
    assert (game.side(BO).health, game.health(troop)) == (16, [9])


@pytest.mark.parametrize(("place", "exhausted"), [("b5", False), ("b5", True), ("c4", True)])
def test_an_enemy_beside_the_attacker_shields_the_player(place, exhausted):
    game = begun()
    troop = game.stand(ANN, "d5")
    game.stand(BO, place, exhausted=exhausted)
    assert game.bars("Attacking a player", troop, "c5", BO).overridable


@pytest.mark.parametrize(("magic", "lost"), [(False, 3), (True, 5)])
def test_absorb_2_turns_5_physical_into_3_and_does_nothing_against_magic(magic, lost):
    game = begun()
    troop = game.stand(ANN, "c2", attack=5, magic=magic)
    fought, burnt = game.stand(BO, "c3", absorb=2), game.stand(BO, "a5", absorb=2)
    game.fight(troop, "c2", fought)
    game.cast(damage(5, burnt, magic=magic))
    assert game.health(fought, burnt) == [9 - lost, 9 - lost]


def test_absorb_works_on_each_blow_and_never_heals():
    game = begun()
    troop = game.stand(ANN, "c2", absorb=2)
    target, _other = game.stand(BO, "b3", attack=1), game.stand(BO, "d3", attack=3)
    game.fight(troop, "c3", target)
    assert game.health(troop) == [8]


def test_a_sudden_spell_comes_before_combat_damage_and_both_are_asked_again():
    game, angel, berserker = declared()
    game.passes(ANN)
    game.answer(BO, charm("boost", berserker, attack=1, absorb=1))
    game.passes(ANN)
    assert (game.state.asked, game.health(angel, berserker)) == ([ANN, BO], [4, 4])
    game.settle()
    assert game.health(angel, berserker) == [None, 1]


def test_a_troop_that_dies_in_the_sudden_phase_deals_no_damage():
    game, angel, berserker = declared()
    game.answer(BO, damage(4, angel))
    game.settle()
    assert game.health(angel, berserker) == [None, 4]
    assert game.log[-1] == "The combat ends without a blow."


def test_a_troop_that_an_effect_moves_away_skips_the_combat():
    game, angel, berserker = declared()
    game.play(BO, "shift", troop=berserker, to=AT["c4"])
    game.settle()
    assert game.health(angel, berserker) == [4, 4]


def test_a_troop_that_replaces_another_fights_in_its_place():
    game, angel, berserker = declared()
    game.play(BO, "replace", troop=berserker, card=troop_card(attack=1, health=6))
    game.settle()
    assert game.health(angel, berserker) == [3, 2]


def test_a_defender_may_use_a_skill_but_the_attacker_may_not():
    game, angel, berserker = declared()
    skill = {"cost": {"mana": 1}, "effect": damage(1, angel)}
    game.refuses("One attack", ANN, "troop_skill", troop=angel, **skill)
    game.play(BO, "troop_skill", troop=berserker, **skill)
    game.settle()
    assert game.health(angel, berserker) == [None, None]
