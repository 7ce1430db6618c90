import pytest

from tests.battles.games.warlord_protocol.table import ANN, BO, CY, commanding


def test_with_two_players_no_coins_loses_despite_12_in_territories():
    table = commanding()
    table.lay(BO, "territory", 12)
    table.attack(BO, 10)
    assert table.outcome is None
    table.pass_turns()
    assert table.outcome.winners == (ANN,)
    table.refuses("The end", BO, "gain")


def test_with_two_players_reaching_30_and_dropping_back_within_a_turn_is_no_win():
    table = commanding()
    table.do(ANN, "gain", amount=20)
    table.do(ANN, "void")
    table.pass_turns()
    assert table.outcome is None


def test_with_two_players_30_with_territories_wins_at_the_end_of_anyones_turn():
    table = commanding()
    table.lay(BO, "territory", 5)
    table.do(BO, "gain", amount=15)
    table.pass_turns()
    assert table.outcome.winners == (BO,)


@pytest.mark.parametrize(
    ("coins", "territories", "winners"),
    [
        ((31, 30), ([], []), (ANN,)),
        ((28, 28), ([2], [1, 1]), (BO,)),
        ((28, 28), ([2], [2]), (ANN, BO)),
        ((0, 0), ([1], [2]), (BO,)),
        ((0, 0), ([], []), (ANN, BO)),
        ((0, 1), ([30], []), (BO,)),
    ],
)
def test_when_both_would_win_points_then_territory_cards_decide(coins, territories, winners):
    table = commanding()
    for player in ANN, BO:
        table.state.players[player].coins = coins[player]
        for points in territories[player]:
            table.lay(player, "territory", points)
    table.pass_turns()
    assert table.outcome.winners == winners


def test_with_two_players_nothing_else_ends_the_game():
    table = commanding()
    table.do(ANN, "gain", amount=30)
    table.do(ANN, "burn", amount=30)
    table.do(ANN, "deck", deck="territory")
    for _ in range(23):
        table.do(ANN, "replace", space="left")
    table.refuses("Bioweapons", ANN, "damage", target="left")
    table.refuses("Two players", ANN, "deck", deck="main")
    table.pass_turns(2)
    assert (table.state.endgame, table.outcome) == (None, None)


def test_with_more_players_neither_0_coins_nor_30_points_ends_anything():
    table = commanding(3)
    table.attack(BO, 10)
    table.attack(CY, 10)
    table.pass_turns(4)
    assert (table.outcome, table.active) == (None, BO)


def test_the_boards_last_coin_begins_the_endgame_and_coins_are_still_gained():
    table = commanding(3)
    table.do(ANN, "gain", amount=44)
    assert table.state.endgame is None
    table.do(ANN, "gain")
    table.do(BO, "gain", amount=3)
    assert (table.coins, table.state.pool) == ([55, 13, 10], 0)
    assert sum("The endgame begins" in line for line in table.log) == 1


def test_the_last_bioweapon_begins_the_endgame_and_those_set_aside_follow():
    table = commanding(3)
    for _ in range(15):
        table.do(ANN, "replace", space="right")
    assert table.state.endgame is None
    table.do(ANN, "replace", space="right")
    assert table.state.endgame == "The bioweapon deck has run out."
    assert table.state.decks.greater == 15


def test_the_main_decks_last_card_begins_the_endgame():
    table = commanding(3)
    table.do(ANN, "deck", deck="main", change=-83)
    table.do(ANN, "phase", phase="recruitment")
    assert table.state.endgame is None
    table.do(ANN, "recruit", cost=0)
    assert table.state.endgame == "The main deck has run out."


def test_the_last_territory_begins_the_endgame():
    table = commanding(3)
    table.do(ANN, "deck", deck="territory", change=-41)
    assert table.state.endgame is None
    table.do(ANN, "claim", points=1)
    assert table.state.endgame == "The territory deck has run out."


def test_the_game_ends_after_the_token_holders_turn_and_their_extra_turns():
    table = commanding(3)
    table.do(ANN, "deck", deck="main")
    table.pass_turns(2)
    table.do(CY, "extra_turn")
    table.pass_turns()
    assert (table.outcome, table.active) == (None, CY)
    table.do(CY, "gain")
    table.pass_turns()
    assert table.outcome.winners == (CY,)


@pytest.mark.parametrize(
    ("territories", "winners"),
    [(([1, 1], [3], []), (BO,)), (([1, 1], [2], []), (ANN,)), (([2], [2], [0, 1]), (ANN, BO))],
)
def test_the_best_score_wins_then_the_most_territory_cards_or_it_is_shared(territories, winners):
    table = commanding(3)
    for player, held in enumerate(territories):
        for points in held:
            table.lay(player, "territory", points)
    table.do(ANN, "deck", deck="main")
    table.pass_turns(3)
    assert table.outcome.winners == winners


def test_a_recount_cancels_the_endgame_unless_something_else_has_run_out():
    table = commanding(3)
    for deck in "main", "territory":
        table.do(ANN, "deck", deck=deck)
    table.do(ANN, "deck", deck="main", change=1)
    assert table.state.endgame == "The territory deck has run out."
    table.do(ANN, "deck", deck="territory", change=1)
    assert table.state.endgame is None
    table.do(ANN, "deck", deck="main")
    table.do(ANN, "gain", amount=45)
    table.do(ANN, "deck", deck="main", change=1)
    assert table.state.endgame == "The board has run out of coins."


def test_ending_a_turn_ends_the_game_only_if_its_sender_was_warned():
    table = commanding()
    table.do(ANN, "burn", amount=10)
    table.refuses("The end", ANN, "end_turn", may_end=False)
    table.do(ANN, "end_turn", may_end=True)
    assert table.outcome.winners == (BO,)
