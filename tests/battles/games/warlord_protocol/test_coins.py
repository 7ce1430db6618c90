import pytest

from battles.games.warlord_protocol import GAME
from campaigns.rules.errors import BadInput
from tests.battles.games.warlord_protocol.table import ANN, BO, commanding


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(
    ("move", "fields", "coins", "from_board", "burned"),
    [
        ("gain", {}, [13, 10], 3, 0),
        ("steal", {"target": BO}, [13, 7], 0, 0),
        ("burn", {}, [7, 10], 0, 3),
        ("burn", {"target": BO}, [10, 7], 0, 3),
    ],
)
def test_gaining_stealing_and_burning_are_kept_apart(
    players, move, fields, coins, from_board, burned
):
    table = commanding(players)
    table.do(ANN, move, amount=3, **fields)
    assert table.coins[:2] == coins
    assert (15 * players - table.state.pool, table.state.burned) == (from_board, burned)


def test_stealing_ignores_defence_stops_at_the_victims_coins_and_leaves_territories():
    table = commanding(3)
    table.lay(BO, "fortification", 5)
    table.lay(BO, "territory", 4)
    table.do(ANN, "steal", target=BO, amount=15)
    assert (table.coins, table.state.players[BO].points) == ([20, 0, 10], 4)


@pytest.mark.parametrize(
    ("rule", "target"), [("Stealing", ANN), ("Targets", "horde"), ("Targets", 2)]
)
def test_coins_are_stolen_only_from_a_rival(rule, target):
    commanding().refuses(rule, ANN, "steal", target=target)


def test_a_territory_cannot_be_burned_in_place_of_coins():
    table = commanding()
    table.lay(ANN, "territory", 5)
    table.do(ANN, "burn", amount=9)
    table.refuses("Voiding", ANN, "void")
    table.do(ANN, "burn", amount=4)
    table.refuses("Burning", ANN, "burn")
    assert (table.state.burned, table.state.players[ANN].points) == (10, 5)


def test_a_basic_card_is_voided_once_a_turn_for_two_burned_coins():
    table = commanding()
    table.do(ANN, "void")
    assert (table.coins, table.state.pool, table.state.burned) == ([8, 10], 30, 2)
    table.do(ANN, "phase", phase="end")
    table.refuses("Voiding", ANN, "void")
    table.pass_turns(2)
    table.do(ANN, "void")
    assert table.coins == [6, 10]


def test_voiding_belongs_to_ones_own_command_or_end_phase():
    table = commanding()
    table.refuses("Voiding", BO, "void")
    table.do(ANN, "phase", phase="recruitment")
    table.refuses("Voiding", ANN, "void")
    table.do(ANN, "phase", phase="end")
    table.do(ANN, "void")


def test_a_card_overrides_a_check_and_the_log_names_it():
    table = commanding()
    table.do(ANN, "void")
    assert table.refuses("Voiding", ANN, "void").overridable
    table.do(ANN, "void", override="Afreen")
    assert table.coins == [6, 10]
    assert "Ann overrides the rule “Voiding”: Afreen" in table.log


@pytest.mark.parametrize("amount", [0, -1, 100, True, 1.5, "many"])
def test_an_amount_is_a_whole_number_up_to_99(amount):
    with pytest.raises(BadInput, match="amount"):
        GAME.read_move({"type": "gain", "amount": amount})


def test_an_infantry_voided_from_the_field_no_longer_attacks():
    table = commanding()
    infantry = table.lay(ANN, "infantry", 1)
    table.refuses("Voiding", ANN, "void", card=table.lay(ANN, "fortification", 1))
    table.do(ANN, "void", card=infantry)
    table.refuses("Control", ANN, "attack", card=infantry, target=BO)
