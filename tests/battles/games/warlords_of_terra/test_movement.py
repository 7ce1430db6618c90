from battles.games.warlords_of_terra.board import square_name
from tests.battles.games.warlords_of_terra.battlefield import ANN, AT, BO, begun


def offered(game, player=ANN):
    (troop,) = game.view(player).near.troops
    return {square_name(plan.square): plan.threats for plan in troop.plans}


def test_a_troop_moves_its_speed_in_straight_steps():
    game = begun()
    troop = game.stand(ANN, "a1", speed=2)
    assert set(offered(game)) == {"a1", "a2", "a3", "b1", "b2", "c1"}
    game.bars("Speed", troop, "b3")
    game.march(troop, "b2")
    assert game.piece(troop).square == AT["b2"]


def test_speed_may_be_spent_in_parts_and_comes_back_next_turn():
    game = begun()
    troop = game.stand(ANN, "a1", speed=2)
    game.march(troop, "a2")
    game.march(troop, "a3")
    game.bars("Speed", troop, "a4")
    game.skip_a_turn_to("tactics")
    game.march(troop, "a5")


def test_speed_is_1_less_in_the_turn_of_summoning():
    game = begun("summon")
    troop = game.summon("a1", speed=2)
    game.go_to("tactics")
    assert "1 less on the turn of summoning" in str(game.bars("Speed", troop, "a3"))
    game.march(troop, "a2")
    game.skip_a_turn_to("tactics")
    game.march(troop, "a4")


def test_troops_neither_share_a_square_nor_pass_through_each_other():
    game = begun()
    troop, _friend = game.stand(ANN, "a1", speed=3), game.stand(ANN, "a2")
    game.stand(BO, "c1", exhausted=True)
    assert not game.bars("The battlefield", troop, "a2").overridable
    game.bars("Movement", troop, "a3")
    game.bars("Movement", troop, "d1")
    game.bars("Movement", troop, "a1")


def test_only_my_own_living_troops_take_my_orders():
    game = begun()
    game.bars("Troops", game.stand(BO, "a5"), "a4")
    game.bars("Troops", 999, "a4")
    assert offered(game, BO) == {}


def test_a_threat_area_is_the_four_squares_beside_a_troop():
    game = begun()
    game.stand(BO, "c3")
    threatened = {cell.name for cell in game.view(ANN).cells if cell.threatened}
    assert threatened == {"b3", "c2", "c4", "d3"}
    assert not any(cell.threatened for cell in game.view(BO).cells)


def test_a_troop_stops_and_fights_at_the_first_threat_area_that_it_enters():
    game = begun()
    troop, foe = game.stand(ANN, "a1", speed=4), game.stand(BO, "b3")
    assert offered(game)["a3"] == 1
    game.bars("Threat areas", troop, "a4")
    game.bars("Threat areas", troop, "a3")
    game.march(troop, "a3", foe)
    assert game.state.combat.defenders == [foe]


def test_a_troop_with_speed_to_spare_walks_round_a_threat_area():
    game = begun()
    troop = game.stand(ANN, "b1", speed=6)
    game.stand(BO, "a3")
    game.march(troop, "b5")
    assert game.piece(troop).steps == 6


def test_an_exhausted_troop_has_no_threat_area_but_may_be_attacked():
    game = begun()
    runner, fighter = game.stand(ANN, "a1", speed=4), game.stand(ANN, "c2")
    foe = game.stand(BO, "b3", exhausted=True)
    game.march(runner, "a5")
    game.march(fighter, "c3")
    game.march(fighter, "c3", foe)
    assert game.state.combat.target == foe


def test_an_exhausted_troop_keeps_its_threat_area_on_its_own_summoning_line_alone():
    game = begun()
    game.stand(BO, "a5", exhausted=True)
    game.stand(BO, "e1", exhausted=True)
    assert {cell.name for cell in game.view(ANN).cells if cell.threatened} == {"a4", "b5"}


def test_a_troop_that_starts_in_a_threat_area_leaves_it_or_fights_before_tactics_ends():
    game = begun()
    leaver, fighter = game.stand(ANN, "b3"), game.stand(ANN, "d3")
    foe = game.stand(BO, "c3")
    assert [troop.cornered for troop in game.view(ANN).near.troops] == [True, True]
    game.refuses("Threat areas", ANN, "advance", to="closing")
    game.march(leaver, "a3")
    game.refuses("Threat areas", ANN, "advance", to="closing")
    game.fight(fighter, "d3", foe)
    game.play(ANN, "advance", to="closing")


def test_so_does_a_troop_that_is_summoned_into_one():
    game = begun("summon")
    game.stand(BO, "a2")
    game.summon("a1")
    game.go_to("tactics")
    game.refuses("Threat areas", ANN, "advance", to="closing")


def test_a_flying_troop_overrides_the_threat_area_and_the_log_says_so():
    game = begun()
    troop = game.stand(ANN, "a1", speed=4)
    game.stand(BO, "b3")
    game.march(troop, "a5", override="Flying")
    assert game.log[-2:] == [
        "Ann overrides the rule “Threat areas”: Flying",
        "Troop moves from a1 to a5.",
    ]


def test_a_troop_does_not_escape_a_forced_fight_by_exhausting_itself():
    game = begun()
    cornered, free = game.stand(ANN, "b3"), game.stand(ANN, "e1")
    game.stand(BO, "c3")
    skill = {"exhausts": True, "effect": {"kind": "by_hand"}}
    assert game.refuses("Threat areas", ANN, "exhaust", troop=cornered, exhausted=True).overridable
    game.refuses("Threat areas", ANN, "troop_skill", troop=cornered, **skill)
    game.play(ANN, "troop_skill", troop=free, **skill)
