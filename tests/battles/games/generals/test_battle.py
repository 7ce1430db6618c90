import pytest

from battles.games.generals import GAME
from battles.games.protocol import Outcome
from campaigns.rules.errors import BadInput
from tests.battles.games.generals.fields import ANN, BO, CY, DI, battle


def after_a_kill(killer, **numbers):
    """The killer stands on d5."""
    table = battle(f"{killer} d4", "grunt d5")
    table["d5"].health = 1
    vars(table["d4"]).update(numbers)
    table.play(ANN, "attack", piece="d4", at="d5")
    return table


def test_a_piece_moves_up_to_its_movement_at_once_or_in_steps():
    table = battle("scout c3, scout h8", "")
    table.play(ANN, "march", piece="c3", to="d4")
    table.play(ANN, "march", piece="h8", to="h7")
    table.play(ANN, "march", piece="h7", to="h6")
    assert table["d4"].kind == table["h6"].kind == "scout"
    assert "has 0 of 2 left" in table.refusal(ANN, "march", piece="h6", to="h5")


@pytest.mark.parametrize(
    ("piece", "to", "refusal"),
    [
        ("h8", "h6", "Movement: h6 is too far. This Grunt has 1 of 1 left."),
        ("h8", "g7", "Movement: never diagonally."),
        ("c3", "c5", "Movement: never through another piece."),
        ("c3", "e3", "Movement: never through another piece."),
        ("c3", "c4", "Movement: a square holds one piece."),
        ("c3", "d3", "Movement: a square holds one piece."),
        ("a10", "a9", "Movement: this General has a Movement of 0."),
        ("d3", "d2", "Turns: you have no piece on d3."),
        ("g2", "g3", "Turns: you have no piece on g2."),
    ],
)
def test_a_refused_march_names_its_rule(piece, to, refusal):
    table = battle("scout c3, tank c4, grunt h8", "grunt d3")
    assert table.refusal(ANN, "march", piece=piece, to=to) == refusal


def test_a_square_must_be_on_the_board():
    with pytest.raises(BadInput, match="to: must be a square from a1 to j10"):
        battle("grunt j5", "").play(ANN, "march", piece="j5", to="k5")


def test_the_legal_squares_are_shown_to_the_player_whose_turn_it_is():
    table = battle("scout a1, tank a2", "grunt c1, grunt b2")

    def shown(player):
        pieces = table.view(player).pieces
        return {p.square: (set(p.reach), p.targets) for p in pieces if p.reach or p.targets}

    assert shown(ANN)["a1"] == ({"b1"}, [])
    assert shown(ANN)["a2"] == ({"a3"}, ["b2"])
    assert shown(BO) == shown(None) == {}


def test_a_piece_moves_then_attacks_and_wounds_last():
    table = battle("warrior d3", "tank d5")
    table.play(ANN, "march", piece="d3", to="d4")
    table.play(ANN, "attack", piece="d4", at="d5")
    table.play(ANN, "end_turn")
    table.play(BO, "end_turn")
    assert (table["d4"].health, table["d5"].health) == (2, 4)


@pytest.mark.parametrize(
    ("at", "why"),
    [
        ("c3", "never diagonally."),
        ("d2", "the two must stand side by side."),
        ("c4", "there is no rival’s piece on c4."),
        ("d5", "there is no rival’s piece on d5."),
    ],
)
def test_only_a_rival_beside_a_piece_can_be_attacked(at, why):
    table = battle("champion d4, grunt c4", "grunt c3, grunt d2")
    assert table.refusal(ANN, "attack", piece="d4", at=at) == f"Attacking: {why}"


def test_a_piece_that_has_attacked_neither_moves_nor_attacks_again():
    table = battle("scout d4", "tank d5")
    table.play(ANN, "attack", piece="d4", at="d5")
    assert "finished for this turn" in table.refusal(ANN, "march", piece="d4", to="d3")
    assert "finished for this turn" in table.refusal(ANN, "attack", piece="d4", at="d5")


def test_choosing_another_piece_finishes_the_first():
    table = battle("scout d3, grunt h8", "tank d5")
    table.play(ANN, "march", piece="d3", to="d4")
    table.play(ANN, "march", piece="h8", to="h7")
    assert "finished for this turn" in table.refusal(ANN, "attack", piece="d4", at="d5")


def test_turns_go_clockwise_and_every_piece_is_fresh_again():
    table = battle("grunt d4", "", "", "")
    table.play(ANN, "march", piece="d4", to="d3")
    assert table.refusal(BO, "end_turn") == "Turns: it is Ann’s turn."
    for player in ANN, BO, CY, DI:
        assert GAME.stage(table.state) == "Round 1"
        table.play(player, "end_turn")
    table.play(ANN, "march", piece="d3", to="d4")
    assert GAME.stage(table.state) == "Round 2"


def test_the_turn_passes_by_itself_once_no_piece_can_act():
    table = battle("grunt d4", "", alone=[ANN])
    table.play(ANN, "march", piece="d4", to="d3")
    assert GAME.waiting_for(table.state) == [BO]


def test_a_killer_advances_and_is_promoted_before_anything_else_happens():
    table = battle("berserker d4, grunt h8", "grunt d5")
    assert "only a kill" in table.refusal(ANN, "promote", stat="health")
    table.play(ANN, "attack", piece="d4", at="d5")
    assert (table["d4"], table["d5"].kind) == (None, "berserker")
    assert "promotion first" in table.refusal(ANN, "march", piece="h8", to="h7")
    assert "promotion first" in table.refusal(ANN, "end_turn")
    assert "Ann’s turn" in table.refusal(BO, "promote", stat="health")
    table.play(ANN, "promote", stat="movement")
    assert "only a kill" in table.refusal(ANN, "promote", stat="health")
    assert "finished for this turn" in table.refusal(ANN, "march", piece="d5", to="d6")


@pytest.mark.parametrize(
    ("stat", "numbers"),
    [("movement", (2, 1, 2, 2)), ("damage", (1, 2, 2, 2)), ("health", (1, 1, 4, 4))],
)
def test_a_promotion_raises_one_number_of_the_killer_alone(stat, numbers):
    table = after_a_kill("grunt")
    table.play(ANN, "promote", stat=stat)
    assert (table.numbers("d5"), table.numbers("c10")) == (numbers, (1, 1, 2, 2))


def test_damage_3_and_a_kill_cannot_promote_damage():
    table = after_a_kill("berserker")
    assert table.refusal(ANN, "promote", stat="damage") == "Promoting: Damage stops at 3."
    assert table.view(ANN).promotions == ["movement", "health"]


def test_movement_stops_at_3():
    assert "stops at 3" in after_a_kill("scout", movement=3).refusal(
        ANN, "promote", stat="movement"
    )


def test_a_tank_at_2_of_6_cannot_promote_health():
    assert "stops at 6" in after_a_kill("tank", health=2).refusal(ANN, "promote", stat="health")


def test_health_4_takes_3_and_promotes_health_to_3_of_6():
    table = battle("gladiator d4", "berserker d5")
    table.play(ANN, "end_turn")
    table.play(BO, "attack", piece="d5", at="d4")
    table.play(BO, "end_turn")
    table.play(ANN, "attack", piece="d4", at="d5")
    table.play(ANN, "promote", stat="health")
    assert table.numbers("d5")[2:] == (3, 6)


def test_a_piece_at_every_maximum_is_not_asked_to_promote():
    table = after_a_kill("champion", movement=3, full_health=6)
    table.play(ANN, "end_turn")
    assert table.numbers("d5") == (3, 3, 4, 6)


def test_a_general_that_kills_advances_and_can_earn_a_move():
    table = after_a_kill("general")
    table.play(ANN, "promote", stat="movement")
    table.play(ANN, "end_turn")
    table.play(BO, "end_turn")
    table.play(ANN, "march", piece="d5", to="d6")
    assert table["d6"].kind == "general"


@pytest.mark.parametrize(
    ("rival", "reason"),
    [
        ("general d5, tank h2", "Bo has lost their General."),
        ("grunt d5", "Bo has no followers left."),
    ],
)
def test_killing_the_general_or_the_last_follower_wins(rival, reason):
    table = battle("warrior d4", rival, alone=[BO])
    table.play(ANN, "attack", piece="d4", at="d5")
    assert GAME.outcome(table.state) == Outcome((ANN,), reason)
    assert table.refusal(ANN, "promote", stat="health") == "The end: this game is over."


def test_of_four_a_beaten_army_leaves_and_the_last_one_standing_wins():
    table = battle("warrior d4, warrior h7", "general d5", "general h6", "")
    table.play(ANN, "attack", piece="d4", at="d5")
    table.play(ANN, "promote", stat="health")
    table.play(ANN, "end_turn")
    assert (table.state.pieces_of(BO), GAME.waiting_for(table.state)) == ([], [CY])
    table.concede(CY)
    assert (GAME.outcome(table.state), GAME.waiting_for(table.state)) == (None, [DI])
    table.concede(DI)
    assert GAME.outcome(table.state).winners == (ANN,)
