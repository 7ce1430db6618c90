import pytest

from tests.battles.games.warlords_of_terra.battlefield import ANN, AT, BO, begun, damage


def test_a_forged_item_waits_in_the_armory_and_works_as_soon_as_it_is_equipped():
    game = begun("summon")
    troop = game.stand(ANN, "a1", attack=1, speed=1)
    bonus = {"attack": 2, "speed": 1}
    game.play(ANN, "forge", card={"kind": "weapon", "cost": {"gold": 3}, "bonus": bonus})
    (item,) = game.view(ANN).near.armory
    assert (game.side(ANN).gold, game.side(ANN).battle_cards) == (7, 3)
    game.go_to("tactics")
    game.play(ANN, "equip", item=item.id, troop=troop)
    near = game.view(ANN).near
    assert (near.armory, near.troops[0].attack, near.troops[0].steps_left) == ((), 3, 2)


@pytest.mark.parametrize("second", ["weapon", "armor", "trinket"])
def test_a_troop_bears_one_weapon_one_armor_and_one_trinket(second):
    game = begun()
    troop = game.stand(ANN, "a1")
    for kind in "weapon", "armor", "trinket":
        game.play(ANN, "equip", item=game.give(ANN, kind), troop=troop)
    game.refuses("One of each item", ANN, "equip", item=game.give(ANN, second), troop=troop)


def test_an_item_goes_from_my_own_armory_to_any_troop():
    game = begun()
    bearer, troop, foe = game.stand(ANN, "a1"), game.stand(ANN, "b1"), game.stand(BO, "a5")
    borne = game.give(ANN, "weapon", bearer=bearer)
    game.refuses("The armory", ANN, "equip", item=borne, troop=troop)
    game.play(ANN, "equip", item=game.give(ANN, "armor"), troop=foe)
    assert [item.owner for item in game.state.items_on(game.piece(foe))] == [ANN]
    for item in game.give(BO, "armor"), game.give(ANN, "unattached", place="c1"), bearer:
        game.refuses("Items", ANN, "equip", item=item, troop=troop)


def test_a_weapon_wears_when_it_attacks_even_in_vain_but_not_when_it_defends():
    game = begun()
    troop, foe = game.stand(ANN, "c2"), game.stand(BO, "c3", absorb=9)
    weapons = game.give(ANN, "weapon", bearer=troop), game.give(BO, "weapon", bearer=foe)
    game.fight(troop, "c2", foe)
    assert game.health(foe) == [9]
    assert [game.piece(weapon).durability for weapon in weapons] == [1, 2]


def test_a_weapon_strikes_its_last_blow_at_a_player_and_is_discarded():
    game = begun()
    troop = game.stand(ANN, "c4", attack=1)
    weapon = game.give(ANN, "weapon", durability=1, bearer=troop, attack=3)
    game.fight(troop, "c5", BO)
    assert (game.side(BO).health, game.piece(weapon), game.side(ANN).discards) == (16, None, 1)


def test_a_weapon_does_not_wear_if_its_target_has_gone():
    game = begun()
    troop, foe = game.stand(ANN, "c2"), game.stand(BO, "c3")
    weapon = game.give(ANN, "weapon", bearer=troop)
    game.march(troop, "c2", foe)
    game.play(BO, "discard", piece=foe)
    game.settle()
    assert game.piece(weapon).durability == 2


@pytest.mark.parametrize(
    ("own_absorb", "magic", "stops_magic", "health", "durability"),
    [
        (0, False, False, 8, 1),
        (0, True, False, 6, 2),
        (0, True, True, 8, 1),
        (2, False, False, 9, 1),
        (3, False, False, 9, 2),
    ],
)
def test_armor_wears_whenever_it_absorbs_any_damage(
    own_absorb, magic, stops_magic, health, durability
):
    game = begun()
    foe = game.stand(BO, "a5", absorb=own_absorb)
    armor = game.give(BO, "armor", bearer=foe, absorb=2, stops_magic=stops_magic)
    game.cast(damage(3, foe, magic=magic))
    assert (game.health(foe), game.piece(armor).durability) == ([health], durability)


@pytest.mark.parametrize(("durability", "left"), [(3, [1]), (1, [])])
def test_armor_meets_both_of_two_blows_and_wears_for_each(durability, left):
    game = begun()
    troop = game.stand(ANN, "c2")
    game.give(ANN, "armor", durability, bearer=troop, absorb=1)
    target, _other = game.stand(BO, "b3", attack=2), game.stand(BO, "d3", attack=2)
    game.fight(troop, "c3", target)
    assert (game.health(troop), [item.durability for item in game.state.items]) == ([7], left)


def test_a_trinket_has_no_durability_and_goes_only_to_an_effect():
    game = begun("summon")
    troop, foe = game.stand(ANN, "c2"), game.stand(BO, "c3", attack=2)
    game.play(ANN, "forge", card={"kind": "trinket", "bonus": {"absorb": 1}})
    trinket = game.state.last_id
    game.go_to("tactics")
    game.play(ANN, "equip", item=trinket, troop=troop)
    game.fight(troop, "c2", foe)
    assert (game.health(troop), game.piece(trinket).durability) == ([8], None)
    game.refuses("Items", ANN, "mend", item=trinket, by=-1)
    game.cast({"kind": "destroy", "targets": [trinket]})
    assert game.piece(trinket) is None


def test_a_dead_troops_items_go_back_to_the_armory_unless_they_are_spent():
    game = begun()
    troop, heir = game.stand(ANN, "c2", health=1), game.stand(ANN, "a1")
    game.give(ANN, "weapon", durability=1, bearer=troop)
    armor = game.give(ANN, "armor", durability=2, bearer=troop, absorb=1)
    game.fight(troop, "c2", game.stand(BO, "c3", attack=5))
    assert [(item.id, item.durability) for item in game.view(ANN).near.armory] == [(armor, 1)]
    game.play(ANN, "equip", item=armor, troop=heir)


def test_a_troop_that_lived_on_an_items_health_dies_with_it():
    game = begun()
    foe = game.stand(BO, "a5", health=2)
    game.give(BO, "armor", durability=1, bearer=foe, health=3, absorb=1)
    game.cast(damage(4, foe))
    assert game.health(foe) == [None]


def test_an_unattached_item_enters_like_a_troop_but_fills_no_square():
    game, card = begun("summon"), {"kind": "unattached"}
    game.refuses("Unattached items", ANN, "forge", card=card)
    game.refuses("The summoning line", ANN, "forge", card=card, square=AT["a2"])
    game.play(ANN, "forge", card=card, square=AT["a1"])
    troop = game.summon("a1")
    game.give(BO, "unattached", place="a2")
    game.go_to("tactics")
    game.march(troop, "a2")
    assert game.view(ANN).near.armory == ()


@pytest.mark.parametrize("attack", [0, 1, 9])
def test_any_hit_on_an_unattached_item_takes_1_durability(attack):
    game = begun()
    troop, item = game.stand(ANN, "c1", attack=attack), game.give(BO, "unattached", place="c3")
    game.bars("Unattached items", troop, "c1", item)
    game.fight(troop, "c2", item)
    assert game.piece(item).durability == 1
    game.cast(damage(attack, item))
    assert (game.piece(item), game.side(BO).discards) == (None, 1)


def test_a_troop_in_a_threat_area_fights_the_troop_and_not_an_item():
    game = begun()
    troop, item = game.stand(ANN, "c2"), game.give(BO, "unattached", place="c2")
    game.stand(BO, "c3")
    game.bars("Unattached items", troop, "c2", item)
