import pytest

from campaigns.rules.errors import BadInput
from tests.battles.games.warlords_of_terra.battlefield import ANN, AT, BO, begun, troop_card


def test_a_location_is_paid_for_now_and_produces_from_the_next_resource_phase():
    game = begun("building", purse=3)
    game.play(ANN, "build", card={"cost": {"gold": 2, "mana": 1}, "gold": 2})
    game.play(ANN, "build", card={"cost": {"gold": 1}, "mana": 3})
    side = game.side(ANN)
    assert (side.gold, side.mana, side.location_cards) == (0, 2, 1)
    game.skip_a_turn_to("resource")
    assert (game.side(ANN).gold, game.side(ANN).mana) == (3, 6)
    assert (game.side(BO).gold, game.side(BO).mana) == (4, 4)


def test_for_a_sixth_location_one_must_go():
    game = begun("building")
    game.side(ANN).location_cards = 6
    for name in "ABCDE":
        game.play(ANN, "build", card={"name": name})
    game.refuses("Locations", ANN, "build", card={"name": "F"})
    game.play(ANN, "build", card={"name": "F"}, instead_of=game.state.locations[1].id)
    assert [location.card.name for location in game.state.locations] == list("ACDEF")
    assert game.side(ANN).discards == 1


def test_only_a_location_of_my_own_makes_room():
    game = begun("building")
    game.play(ANN, "build", card={})
    anns, troop = game.state.last_id, game.stand(BO, "a5")
    game.go_to("building")
    for ref in anns, troop, BO, 999:
        game.refuses("Locations", BO, "build", card={}, instead_of=ref)


@pytest.mark.parametrize("purse", ["gold", "mana"])
def test_a_card_that_costs_too_much_is_refused_and_with_an_override_empties_the_purse(purse):
    game, fields = begun("summon", purse=2), {"card": troop_card(cost={purse: 3}), "square": 0}
    refusal = game.refuses("Costs", ANN, "summon", **fields)
    assert f"takes 3 {purse}, and you have 2" in str(refusal)
    game.play(ANN, "summon", override="A discount", **fields)
    assert getattr(game.side(ANN), purse) == 0


def test_a_cards_level_is_its_gold_and_mana_together():
    game = begun("summon")
    assert game.piece(game.summon("a1", cost={"gold": 2, "mana": 3})).card.cost.level == 5


def test_an_empty_hand_plays_no_card():
    game = begun("summon")
    for place in "a1", "b1", "c1", "d1":
        game.summon(place)
    game.refuses("Your hand", ANN, "summon", card=troop_card(), square=AT["e1"])


def test_troops_are_summoned_on_a_free_square_of_the_nearest_row():
    game = begun("summon")
    game.summon("c1")
    game.refuses("The battlefield", ANN, "summon", card=troop_card(), square=AT["c1"])
    game.refuses("The summoning line", ANN, "summon", card=troop_card(), square=AT["c2"])
    game.go_to("summon")
    game.refuses("The summoning line", BO, "summon", card=troop_card(), square=AT["a1"])
    assert game.piece(game.summon("a5")).owner == BO


def test_each_player_sees_their_own_summoning_line_nearest():
    game = begun()
    nearest = {who: [cell.name for cell in game.view(who).cells[-5:]] for who in (ANN, BO, None)}
    assert nearest[ANN] == nearest[None] == ["a1", "b1", "c1", "d1", "e1"]
    assert nearest[BO] == ["e5", "d5", "c5", "b5", "a5"]


def test_troops_are_remembered_once_each_with_the_latest_first():
    game = begun("summon")
    for place, name in ("a1", "Squire"), ("b1", "Archer"), ("c1", "Squire"):
        game.summon(place, name=name)
    assert [card.name for card in game.view(ANN).near.recent] == ["Squire", "Archer"]


@pytest.mark.parametrize(
    ("card", "square", "field"),
    [
        (troop_card(health=0), 0, "card.health"),
        (troop_card(attack=-1), 0, "card.attack"),
        (troop_card(speed=100), 0, "card.speed"),
        (troop_card(name="x" * 81), 0, "card.name"),
        (troop_card(), 25, "square"),
    ],
)
def test_a_mistyped_card_is_refused_with_the_field_named(card, square, field):
    with pytest.raises(BadInput, match=f"^{field}: "):
        begun("summon").play(ANN, "summon", card=card, square=square)
