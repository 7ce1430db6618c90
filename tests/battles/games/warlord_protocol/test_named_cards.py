"""The cards that the rulebook explains, played with the table's moves."""

import pytest

from tests.battles.games.warlord_protocol.table import ANN, BO, CY, commanding

ANNS_WARLORD = 0


def test_militia_barracks_takes_both_of_its_bonuses_with_it_and_the_warlords_stays():
    table = commanding()
    barracks = table.lay(ANN, "fortification", 2)
    table.do(ANN, "adjust", card=ANNS_WARLORD, stat="bonus", change=1)
    for _ in range(2):
        table.lay(ANN, "infantry", 1)
        table.do(ANN, "adjust", card=barracks, stat="bonus", change=1)
    assert table.state.players[ANN].defence == 5
    table.do(ANN, "remove", card=barracks)
    assert table.state.players[ANN].defence == 1


@pytest.mark.parametrize(
    ("choice", "coins", "resources", "main_deck"),
    [
        pytest.param(
            [("deck", {"deck": "main", "change": -1}), ("damage", {"target": BO})],
            [12, 9, 10],
            0,
            83,
            id="void from the recruitment area",
        ),
        pytest.param([("resources", {"change": 2})], [11, 10, 10], 2, 84, id="void a discard"),
    ],
)
def test_syphon_energy_gains_a_coin_and_then_does_one_of_two_things(
    choice, coins, resources, main_deck
):
    table = commanding(3)
    table.do(ANN, "gain")
    for move, fields in choice:
        table.do(ANN, move, **fields)
    state = table.state
    assert (table.coins, state.turn.resources, state.decks.main) == (coins, resources, main_deck)
    assert not state.turn.voided


def test_providence_makes_a_rival_burn_a_coin_when_claimed_but_not_when_conquered():
    table = commanding(3)
    providence = table.lay(ANN, "territory", 2)
    table.do(ANN, "burn", target=CY)
    table.pass_turns()
    table.do(BO, "conquer", card=providence)
    assert "CLAIM ability does not take effect" in table.log[-1]
    assert (table.coins, table.state.burned, table.state.pool) == ([10, 10, 9], 1, 45)
