import pytest

from battles.games.dice import Cup
from battles.games.protocol import Step
from battles.games.warlords_of_terra import GAME
from tests.battles.games.warlords_of_terra.battlefield import (
    ANN,
    BO,
    Battlefield,
    begun,
    damage,
    troop_card,
)


def test_a_side_starts_with_20_health_4_of_its_40_battle_cards_and_3_locations():
    for side in Battlefield().state.sides:
        assert (side.health, side.gold, side.mana, side.power) == (20, 0, 0, 0)
        assert (side.battle_cards, side.battle_deck, side.location_cards) == (4, 36, 3)


def test_a_coin_decides_who_goes_first():
    firsts = {GAME.start(Step(0, ["Ann", "Bo"], Cup(str(seed)))).active for seed in range(12)}
    assert firsts == {ANN, BO}


def test_play_begins_once_both_have_named_a_kingdom():
    game = Battlefield()
    game.play(BO, "ready", kingdom="Terra")
    game.play(BO, "ready", kingdom="The Exiled")
    assert GAME.waiting_for(game.state) == [ANN]
    game.refuses("Set-up", ANN, "advance", to="beginning")
    game.refuses("Set-up", BO, "count", counter="gold", by=1)
    game.play(ANN, "ready", kingdom="Terra")
    assert GAME.stage(game.state) == "Turn 1 · Begin"
    assert game.side(BO).kingdom == "The Exiled"
    game.refuses("Set-up", BO, "ready", kingdom="Terra")


def test_a_turn_runs_through_seven_phases_and_passes_to_the_rival():
    game, seen = begun("beginning"), []
    for stop in game.view(ANN).stops[1:]:
        game.go_to(stop.phase)
        seen += [each.title for each in game.view(BO).stops if each.current]
    assert seen == ["Guard", "Resource", "Building", "Summon and forge", "Tactics", "End of turn"]
    game.play(ANN, "advance", to="beginning")
    assert (game.state.turn, GAME.waiting_for(game.state)) == (2, [BO])


def test_only_guard_and_end_of_turn_are_passed_without_a_stop():
    game = begun("beginning")
    game.refuses("Phases", ANN, "advance", to="building")
    game.play(ANN, "advance", to="resource")
    game.refuses("The Resource phase", ANN, "advance", to="building")
    game.go_to("tactics")
    for phase in "summon", "tactics", "end", "beginning":
        game.refuses("Phases", ANN, "advance", to=phase)
    game.play(ANN, "advance", to="closing")
    game.play(ANN, "advance", to="beginning")
    assert game.state.active == BO


def test_no_card_lets_a_player_end_the_rivals_phase():
    game = begun("building")
    game.refuses("Turns", BO, "advance", to="summon", override="A card")


def test_the_guard_phase_readies_only_that_players_troops():
    game = begun()
    troops = [game.stand(ANN, "a2", exhausted=True), game.stand(BO, "e4", exhausted=True)]
    game.go_to("beginning")
    assert [game.piece(troop).exhausted for troop in troops] == [True, True]
    game.go_to("guard")
    assert [game.piece(troop).exhausted for troop in troops] == [True, False]
    game.refuses("Exhaustion", ANN, "exhaust", troop=troops[0], exhausted=False)


def test_a_troop_that_a_card_keeps_exhausted_is_turned_again_in_the_guard_phase():
    game = begun("guard")
    troop = game.stand(ANN, "a2")
    for exhausted in True, False, True:
        game.play(ANN, "exhaust", troop=troop, exhausted=exhausted)
    game.go_to("tactics")
    game.bars("Exhaustion", troop, "a3")


def test_the_banner_gives_1_gold_and_1_mana_and_what_is_unspent_carries_over():
    game = begun("beginning", purse=0)
    game.go_to("resource")
    assert [(side.gold, side.mana) for side in game.state.sides] == [(1, 1), (0, 0)]
    game.skip_a_turn_to("resource")
    assert [(side.gold, side.mana) for side in game.state.sides] == [(2, 2), (1, 1)]


def test_one_mana_a_turn_may_become_a_power_point_and_they_add_up():
    game = begun("resource", purse=5)
    game.play(ANN, "draw", deck="none", redirect=True)
    game.refuses("Phases", ANN, "draw", deck="none", redirect=True)
    game.skip_a_turn_to("resource")
    game.play(ANN, "draw", deck="battle", redirect=True)
    assert (game.side(ANN).mana, game.side(ANN).power) == (4, 2)


def test_a_power_point_needs_mana():
    begun("resource", purse=0).refuses("Power points", ANN, "draw", deck="none", redirect=True)


@pytest.mark.parametrize("deck", ["battle", "building"])
def test_whoever_goes_first_draws_nothing_in_that_turn(deck):
    begun("resource").refuses("Drawing", ANN, "draw", deck=deck)


@pytest.mark.parametrize(("deck", "counts"), [("battle", (5, 35, 3)), ("building", (4, 36, 4))])
def test_every_later_turn_draws_one_card_from_either_deck(deck, counts):
    game = begun()
    game.go_to("resource")
    game.refuses("Drawing", BO, "draw", deck="none")
    game.play(BO, "draw", deck=deck)
    side = game.side(BO)
    assert (side.battle_cards, side.battle_deck, side.location_cards) == counts


def test_only_two_empty_decks_excuse_the_draw_and_that_loses_nothing():
    game = begun()
    game.side(BO).battle_deck = 0
    game.go_to("resource")
    game.refuses("Drawing", BO, "draw", deck="battle")
    assert GAME.bot(game.view(BO), Cup("")).deck == "building"
    game.play(BO, "draw", deck="none")
    assert "Bo has no card left in either deck." in game.log
    assert (game.state.phase, GAME.outcome(game.state)) == ("building", None)


@pytest.mark.parametrize(
    ("phase", "move", "fields"),
    [
        ("summon", "build", {"card": {}}),
        ("building", "summon", {"card": troop_card(), "square": 0}),
        ("tactics", "forge", {"card": {"kind": "weapon"}}),
        ("summon", "equip", {"item": 3, "troop": 2}),
        ("summon", "march", {"troop": 2, "to": 6}),
        ("closing", "march", {"troop": 2, "to": 6}),
        ("building", "cast", {"effect": damage(1, BO)}),
    ],
)
def test_each_deed_keeps_to_its_phase_unless_a_card_overrides_it(phase, move, fields):
    game = begun(phase)
    game.stand(ANN, "b1")
    game.give(ANN, "weapon")
    assert game.refuses("Phases", ANN, move, **fields).overridable
    game.play(ANN, move, override="Haste", **fields)
    assert "Ann overrides the rule “Phases”: Haste" in game.log


def test_the_rival_builds_nothing_in_my_turn():
    begun("building").refuses("Turns", BO, "build", card={})


def test_a_player_at_0_health_has_lost():
    game = begun()
    game.cast(damage(19, BO))
    assert GAME.outcome(game.state) is None
    game.cast(damage(5, BO))
    assert (game.side(BO).health, GAME.outcome(game.state).winners) == (0, (ANN,))
    game.refuses("The end", BO, "count", counter="health", by=1)


def test_one_effect_that_kills_both_players_is_a_draw():
    game = begun()
    game.cast(damage(20, ANN, BO))
    outcome = GAME.outcome(game.state)
    assert (outcome.winners, outcome.reason) == ((), "Both players’ health reached 0 in turn 1.")
