"""Skills, and the changes that players make by hand for a card's text."""

import pytest

from tests.battles.games.warlords_of_terra.battlefield import (
    ANN,
    AT,
    BO,
    begun,
    charm,
    damage,
    troop_card,
)

STING = {"cost": {"mana": 1}, "effect": damage(1, BO)}


def just_summoned():
    game = begun("summon")
    troop = game.summon("a1", speed=3)
    game.go_to("tactics")
    return game, troop


def test_a_skill_costs_resources_but_no_card():
    game = begun()
    game.play(ANN, "troop_skill", troop=game.stand(ANN, "a1"), **STING)
    game.settle()
    side = game.side(ANN)
    assert (side.mana, side.battle_cards, side.discards, game.side(BO).health) == (9, 4, 0, 19)


def test_a_lasting_change_from_a_skill_puts_no_card_in_the_discards_when_it_goes():
    game = begun()
    troop = game.stand(ANN, "a1")
    game.play(ANN, "troop_skill", troop=troop, exhausts=True, effect=charm("power", troop, speed=1))
    game.settle()
    game.play(ANN, "discard", piece=troop)
    assert game.side(ANN).discards == 1


def test_a_skill_always_has_a_cost_which_may_be_exhaustion():
    game = begun()
    skill = {"troop": game.stand(ANN, "a1"), "effect": damage(1, BO)}
    game.refuses("Skills", ANN, "troop_skill", **skill)
    game.refuses("Skills", ANN, "hero_skill", power=0, effect=damage(1, BO))
    game.play(ANN, "troop_skill", exhausts=True, **skill)
    game.settle()
    game.refuses("Exhaustion", ANN, "troop_skill", exhausts=True, **skill)


def test_a_troop_that_used_a_skill_in_its_preparation_turn_does_not_move():
    game, troop = just_summoned()
    game.play(ANN, "troop_skill", troop=troop, **STING)
    game.settle()
    game.bars("The preparation turn", troop, "a2")
    assert len(game.view(ANN).near.troops[0].plans) == 1


def test_one_that_moved_uses_no_skill_until_its_owners_next_turn_and_then_does_both():
    game, troop = just_summoned()
    game.march(troop, "a2")
    for _whose_tactics in ANN, BO:
        game.refuses("The preparation turn", ANN, "troop_skill", troop=troop, **STING)
        game.go_to("tactics")
    game.march(troop, "a3")
    game.play(ANN, "troop_skill", troop=troop, **STING)
    game.settle()
    game.march(troop, "a4")


def test_in_the_rivals_turn_a_skill_waits_for_a_sudden_moment():
    game = begun()
    foe = game.stand(BO, "a5")
    game.march(game.stand(ANN, "a1"), "a2")
    game.refuses("Skills", BO, "troop_skill", troop=foe, **STING)
    game.go_to("closing")
    game.play(BO, "troop_skill", troop=foe, **STING)


def test_a_troop_that_is_still_arriving_uses_no_skill():
    game = begun("summon")
    game.refuses("The spell chain", ANN, "troop_skill", troop=game.summon("a1"), **STING)


def test_a_heros_skill_spends_power_points():
    game = begun()
    game.side(ANN).power = 3
    game.refuses("Costs", ANN, "hero_skill", power=4, effect=damage(6, BO))
    game.play(ANN, "hero_skill", power=2, effect=damage(6, BO))
    game.settle()
    assert (game.side(ANN).power, game.side(BO).health) == (1, 14)


def test_a_player_steps_their_own_counters_at_any_time_and_the_log_says_so():
    game = begun(purse=1)
    game.play(BO, "count", counter="gold", by=-1)
    assert game.log[-1] == "Bo changes their gold from 1 to 0."
    game.refuses("Counters", BO, "count", counter="gold", by=-1)
    game.refuses("Counters", BO, "count", counter="health", by=80)


def test_a_troops_health_is_healed_before_it_is_raised_and_at_0_it_dies():
    game = begun()
    troop = game.stand(ANN, "a1", health=3)
    for by, health in (-2, (1, 3)), (1, (2, 3)), (2, (4, 4)):
        game.play(ANN, "adjust", troop=troop, stat="health", by=by)
        (seen,) = game.view(ANN).near.troops
        assert (seen.health, seen.full_health) == health
    game.play(ANN, "adjust", troop=troop, stat="health", by=-4)
    assert game.state.troops == []


def test_an_item_is_repaired_or_worn_out_by_hand():
    game = begun()
    item = game.give(ANN, "weapon", durability=1)
    game.play(ANN, "mend", item=item, by=2)
    assert game.piece(item).durability == 3
    game.play(ANN, "mend", item=item, by=-3)
    assert game.piece(item) is None


def test_an_effect_brings_in_a_troop_for_nothing_even_while_the_chain_resolves():
    game = begun()
    game.play(ANN, "cast", effect={"kind": "by_hand"})
    game.passes(BO)
    wolf = {"card": troop_card(name="Wolf", cost={"gold": 2}), "square": AT["c3"]}
    game.play(ANN, "conjure", **wolf)
    game.refuses("The battlefield", ANN, "conjure", **wolf)
    assert game.log[-1] == "An effect gives Ann Wolf (attack 1, health 9, speed 2) on c3."
    assert (game.side(ANN).gold, game.side(ANN).battle_cards) == (10, 3)


@pytest.mark.parametrize(
    ("rule", "move", "fields"),
    [
        ("Troops", "adjust", {"troop": 2, "stat": "attack", "by": -1}),
        ("Troops", "exhaust", {"troop": 2, "exhausted": True}),
        ("Troops", "shift", {"troop": 2, "to": 12}),
        ("Troops", "replace", {"troop": 2, "card": troop_card()}),
        ("Items", "mend", {"item": 3, "by": -1}),
        ("Discarding", "discard", {"piece": 2}),
    ],
)
def test_nobody_changes_the_rivals_cards_by_hand(rule, move, fields):
    game = begun()
    game.give(BO, "weapon", bearer=game.stand(BO, "a5"))
    game.refuses(rule, ANN, move, override="A card", **fields)
    game.play(BO, move, **fields)
