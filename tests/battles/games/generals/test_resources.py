"""With two players, e6 is Ann's resource square and f5 is Bo's."""

from collections import Counter

import pytest

from battles.games.generals import GAME
from battles.games.generals.resources import CARDS
from tests.battles.games.generals.fields import ANN, BO, battle

HARMLESS = ["Surgeon"] * 5


def drawing(card, piece="warrior", others="", alone=(), **numbers):
    """Ann's piece has stepped on f5."""
    table = battle(f"{piece} f4,{others}", "", deck=[card], alone=alone)
    vars(table["f4"]).update(numbers)
    table.play(ANN, "march", piece="f4", to="f5")
    return table


@pytest.mark.parametrize(
    ("start", "to", "cards"),
    [("f4", "f5", 1), ("e5", "g5", 1), ("d6", "e6", 0), ("d6", "f6", 0), ("d5", "e5", 0)],
)
def test_landing_on_or_passing_over_a_rivals_square_draws_and_no_other_does(start, to, cards):
    table = battle(f"scout {start}", "", deck=HARMLESS)
    table.play(ANN, "march", piece=start, to=to)
    assert table.draws() == cards


def test_on_off_and_on_in_one_move_draws_two_cards():
    table = battle("scout f4", "", deck=HARMLESS)
    table["f4"].movement = 3
    table.play(ANN, "march", piece="f4", via=["f5", "f4"], to="f5")
    assert (table.draws(), table["f5"].kind) == (2, "scout")


def test_a_march_goes_round_a_rivals_square_unless_told_to_cross_it():
    for via, cards in ([], 0), (["f5"], 1):
        table = battle("scout f4", "", deck=HARMLESS)
        table.play(ANN, "march", piece="f4", via=via, to="g5")
        assert table.draws() == cards


def test_staying_on_the_square_draws_no_more():
    table = drawing("Surgeon")
    table.play(ANN, "end_turn")
    table.play(BO, "end_turn")
    table.play(ANN, "end_turn")
    assert table.draws() == 1


def test_two_followers_can_each_draw_from_one_square_in_a_turn():
    table = battle("scout f4, grunt g5", "", deck=HARMLESS)
    table.play(ANN, "march", piece="f4", to="f6")
    table.play(ANN, "march", piece="g5", to="f5")
    assert table.draws() == 2


def test_with_four_players_each_rivals_square_in_a_row_draws():
    table = battle("scout g6", "", "", "", deck=HARMLESS)
    table["g6"].movement = 4
    table.play(ANN, "march", piece="g6", via=["f6", "f5", "e5"], to="e6")
    assert table.draws() == 3


@pytest.mark.parametrize(("start", "square", "cards"), [("f4", "f5", 1), ("d6", "e6", 0)])
def test_a_killer_that_advances_draws_only_on_a_rivals_square(start, square, cards):
    table = battle(f"warrior {start}", f"grunt {square}", deck=HARMLESS)
    table.play(ANN, "attack", piece=start, at=square)
    assert table.draws() == cards
    assert table.view(ANN).promotions


@pytest.mark.parametrize(
    ("card", "piece", "numbers"),
    [
        ("Champion", "grunt", (2, 3, 4, 4)),
        ("Champion", "tank", (2, 3, 4, 4)),
        ("Disgrace", "champion", (1, 1, 2, 2)),
        ("Pitfall", "tank", (1, 1, 4, 6)),
    ],
)
def test_a_card_acts_at_once_and_a_new_identity_has_its_starting_numbers(card, piece, numbers):
    assert drawing(card, piece).numbers("f5") == numbers


@pytest.mark.parametrize(
    ("card", "numbers"),
    [("Fresh Horse", (4, 3, 6, 6)), ("Whetstone", (3, 4, 6, 6)), ("Plate Armour", (3, 3, 8, 8))],
)
def test_a_card_may_pass_the_maximum(card, numbers):
    assert drawing(card, "tank", movement=3, damage=3).numbers("f5") == numbers


def test_movement_gained_on_the_way_can_be_used_and_movement_lost_ends_the_march():
    table = drawing("Fresh Horse")
    table.play(ANN, "march", piece="f5", to="g5")
    assert table["g5"].kind == "warrior"

    table = battle("scout f4", "", deck=["Disgrace"])
    table.play(ANN, "march", piece="f4", to="f6")
    assert (table["f5"].kind, table["f6"]) == ("grunt", None)


@pytest.mark.parametrize("card", ["Champion", "Whetstone", "Pitfall", "Camp Fever"])
def test_a_general_is_no_follower_to_a_card(card):
    assert drawing(card, "general", movement=1).numbers("f5") == (1, 1, 2, 2)


def test_the_cards_that_act_on_the_whole_army():
    assert drawing("Surgeon", "tank", health=1)["f5"].health == 6
    assert drawing("Bodyguard").numbers("a10") == (0, 1, 4, 4)
    fever = drawing("Camp Fever", others="tank h8", health=1)
    assert [fever[square].health for square in ("f5", "h8", "h1")] == [1, 5, 2]
    levy = drawing("Levy")
    assert levy["a7"].kind == "grunt"
    assert "finished for this turn" in levy.refusal(ANN, "march", piece="a7", to="a6")


def test_a_drawback_that_kills_the_last_follower_loses_the_game():
    assert GAME.outcome(drawing("Pitfall", alone=[ANN]).state).winners == (BO,)


def test_a_killer_that_dies_in_the_pit_is_not_promoted():
    table = battle("warrior f4", "grunt f5", deck=["Pitfall"])
    table.play(ANN, "attack", piece="f4", at="f5")
    assert (table["f5"], table.view(ANN).promotions) == (None, [])


def test_the_winning_blow_draws_no_card():
    table = battle("warrior f4", "general f5", deck=["Pitfall"], alone=[ANN])
    table.play(ANN, "attack", piece="f4", at="f5")
    assert GAME.outcome(table.state).winners == (ANN,)


def test_every_card_is_drawn_before_the_deck_is_made_up_again():
    table, deck = battle("", ""), Counter({card.name: card.copies for card in CARDS.values()})
    for _ in range(2):
        drawn = Counter()
        for _ in range(deck.total()):
            table.state.enlist(ANN, "tank", "f4")
            table.play(ANN, "march", piece="f4", to="f5")
            table.state.pieces.remove(table["f5"])
            drawn[table.view(BO).drawn.name] += 1
        assert drawn == deck
