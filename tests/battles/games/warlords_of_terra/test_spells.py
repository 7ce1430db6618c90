import pytest

from battles.games.warlords_of_terra import GAME
from tests.battles.games.warlords_of_terra.battlefield import ANN, BO, begun, charm, damage

BOLT = {"sudden": True, "effect": damage(1, ANN)}
CANCEL = {"kind": "cancel"}


def test_a_healing_shield_answers_the_power_of_fire_and_the_priestess_takes_3():
    game = begun()
    priestess = game.stand(BO, "c5", health=4)
    game.play(ANN, "cast", name="Power of Fire", effect=damage(5, priestess))
    game.answer(BO, charm("boost", priestess, absorb=2), name="Healing Shield")
    assert [link.name for link in game.view(None).chain] == ["Healing Shield", "Power of Fire"]
    game.passes(ANN)
    assert game.health(priestess) == [1]


def test_a_spell_is_paid_for_at_once_waits_for_the_rival_and_is_then_discarded():
    game = begun()
    game.play(ANN, "cast", cost={"mana": 3}, effect=damage(2, BO))
    assert (game.side(ANN).mana, game.side(ANN).battle_cards, game.side(BO).health) == (7, 3, 20)
    game.refuses("The spell chain", ANN, "advance", to="closing")
    game.refuses("Passing", ANN, "pass", question=game.state.question)
    game.passes(BO)
    assert (game.side(BO).health, game.side(ANN).discards) == (18, 1)


def test_the_chain_resolves_last_in_first_out():
    game = begun()
    game.play(ANN, "cast", name="First", effect=damage(1, BO))
    game.answer(BO, damage(1, ANN), name="Second")
    game.answer(ANN, damage(1, BO), name="Third")
    game.passes(BO)
    assert [line.split()[0] for line in game.log[-3:]] == ["Third", "Second", "First"]


def test_the_chain_stops_when_a_player_falls():
    game = begun()
    game.play(ANN, "cast", effect=damage(20, BO))
    game.answer(BO, damage(20, ANN))
    game.passes(ANN)
    assert GAME.outcome(game.state).winners == (BO,)


def test_a_regular_spell_answers_nothing():
    game = begun()
    game.refuses("Turns", BO, "cast", effect=damage(1, ANN))
    game.play(ANN, "cast", effect=damage(1, BO))
    game.refuses("The spell chain", BO, "cast", effect=damage(1, ANN))


@pytest.mark.parametrize("caster", [ANN, BO])
@pytest.mark.parametrize("phase", ["building", "summon", "tactics", "closing"])
def test_either_player_casts_a_sudden_spell_as_these_phases_begin(phase, caster):
    game = begun(phase)
    game.play(caster, "cast", **BOLT)
    game.passes(1 - caster)
    assert (game.side(ANN).health, game.state.phase) == (19, phase)


@pytest.mark.parametrize("phase", ["beginning", "guard", "resource", "end"])
def test_nobody_casts_or_uses_a_skill_in_these_phases_even_after_a_trigger(phase):
    game = begun(phase)
    game.refuses("Sudden spells", ANN, "cast", **BOLT)
    game.refuses("Skills", ANN, "hero_skill", power=1, effect=damage(1, BO))
    game.refuses("Sudden spells", BO, "hold")
    game.play(ANN, "trigger", effect=damage(2, BO))
    game.refuses("Sudden spells", BO, "cast", **BOLT)
    game.passes(BO)
    assert game.side(BO).health == 18


def test_the_start_of_a_phase_is_over_once_something_is_done_in_it():
    game = begun()
    game.march(game.stand(ANN, "a1"), "a2")
    assert not game.view(BO).may_respond
    game.refuses("Sudden spells", BO, "cast", **BOLT)


def test_a_halt_keeps_the_moment_open_until_its_caller_passes():
    game = begun("building")
    game.play(BO, "hold")
    assert GAME.waiting_for(game.state) == [BO]
    game.refuses("Sudden spells", ANN, "build", card={})
    game.refuses("Sudden spells", BO, "hold")
    game.passes(BO)
    game.play(ANN, "build", card={})


def test_a_late_pass_never_answers_a_newer_spell():
    game = begun()
    game.play(ANN, "cast", effect=damage(1, BO))
    seen = game.view(BO).question
    game.answer(ANN, damage(9, BO))
    game.refuses("Passing", BO, "pass", question=seen)


def test_a_summoned_troop_may_be_answered_before_it_is_in_play():
    game = begun("summon")
    troop = game.summon("a1")
    game.refuses("The spell chain", BO, "cast", sudden=True, effect=damage(9, troop))
    game.answer(BO, CANCEL)
    game.passes(ANN)
    assert game.piece(troop) is None
    assert [side.discards for side in game.state.sides] == [1, 1]


def test_playing_on_ends_the_chance_to_answer_a_card():
    game = begun("summon")
    game.summon("a1")
    game.go_to("tactics")
    game.refuses("The spell chain", BO, "cast", sudden=True, effect=CANCEL)


def test_a_cancelled_cancel_lets_the_first_spell_through():
    game = begun()
    game.play(ANN, "cast", effect=damage(5, BO))
    game.answer(BO, CANCEL)
    game.answer(ANN, CANCEL)
    game.passes(BO)
    assert (game.side(BO).health, [side.discards for side in game.state.sides]) == (15, [2, 1])


def test_a_spell_whose_target_has_died_does_nothing():
    game = begun()
    troop = game.stand(ANN, "a1", health=1)
    game.play(ANN, "cast", name="Blessing", effect=charm("power", troop, health=5))
    game.answer(BO, damage(1, troop))
    game.passes(ANN)
    assert (game.state.charms, game.side(ANN).discards) == ([], 2)
    assert game.log[-1] == "Blessing has lost its target."


def test_a_curse_goes_on_one_enemy_and_a_power_on_one_friend():
    game = begun()
    troop, foe = game.stand(ANN, "a1"), game.stand(BO, "a5")
    game.refuses("Curses", ANN, "cast", effect=charm("curse", troop))
    game.refuses("Powers", ANN, "cast", effect=charm("power", foe))
    game.refuses("Targets", ANN, "cast", effect={"kind": "curse", "targets": [troop, foe]})


def test_curses_and_powers_stay_until_they_or_their_troop_go_and_a_boost_ends_with_the_turn():
    game = begun()
    troop, foe = game.stand(ANN, "a1", attack=1), game.stand(BO, "a5", attack=1)
    game.cast(charm("power", troop, attack=2))
    power = game.state.last_id
    game.cast(charm("boost", troop, attack=4))
    game.cast(charm("curse", foe, attack=-3))

    def attacks():
        return [game.state.stat(each, "attack") for each in game.state.troops]

    assert (attacks(), game.side(ANN).discards) == ([7, 0], 1)
    game.go_to("tactics")
    assert attacks() == [3, 0]
    game.cast({"kind": "destroy", "targets": [power, foe]})
    assert (attacks(), game.state.charms, game.side(ANN).discards) == ([1], [], 3)


def test_a_curse_that_takes_the_last_health_kills():
    game = begun()
    foe = game.stand(BO, "a5", health=2)
    game.cast(charm("curse", foe, health=-2))
    assert game.health(foe) == [None]


def test_healing_stops_at_a_troops_full_health_but_not_at_a_players_20():
    game = begun()
    troop = game.stand(ANN, "a1", health=5)
    game.cast(damage(2, troop, ANN))
    game.cast({"kind": "heal", "amount": 4, "targets": [troop, ANN]})
    assert (game.health(troop), game.side(ANN).health) == ([5], 22)


@pytest.mark.parametrize(
    "effect",
    [damage(1), damage(1, 999), charm("boost", BO), {"kind": "destroy", "targets": [BO]}],
)
def test_an_effect_needs_a_target_that_it_can_act_on(effect):
    begun().refuses("Targets", ANN, "cast", effect=effect)


def test_the_chain_waits_while_an_effect_is_carried_out_by_hand():
    game = begun()
    game.play(ANN, "cast", effect=damage(5, BO))
    game.answer(BO, {"kind": "by_hand"})
    game.passes(ANN)
    assert (game.view(BO).resolving, game.state.asked, game.side(BO).health) == (True, [BO], 20)
    game.refuses("The spell chain", ANN, "cast", override="A card", **BOLT)
    game.play(BO, "count", counter="gold", by=3)
    game.passes(BO)
    assert (game.side(BO).gold, game.side(BO).health, game.state.chain) == (13, 15, [])
