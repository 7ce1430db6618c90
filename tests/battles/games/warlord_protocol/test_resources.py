from tests.battles.games.warlord_protocol.table import ANN, BO, commanding

AMIRAH = 0


def holding(resources, players=2):
    table = commanding(players)
    table.do(ANN, "resources", change=resources)
    return table


def test_amirah_pays_2_and_3_for_an_infantry_that_costs_3_once_a_turn():
    table = holding(4)
    table.refuses("Activating", ANN, "activate", card=AMIRAH, resources=2 + 3)
    table.do(ANN, "resources", change=1)
    table.do(ANN, "activate", card=AMIRAH, resources=2 + 3)
    assert table.state.turn.resources == 0
    table.refuses("Activating", ANN, "activate", card=AMIRAH)
    table.pass_turns()
    table.refuses("Activating", ANN, "activate", card=AMIRAH)
    table.pass_turns()
    table.do(ANN, "activate", card=AMIRAH)


def test_apprentice_voidshaper_spends_its_resource_on_attack_and_voids_the_top_card():
    table = holding(1, players=3)
    apprentice = table.lay(ANN, "infantry", 1)
    table.do(ANN, "activate", card=apprentice, resources=1)
    table.do(ANN, "adjust", card=apprentice, stat="attack", change=1)
    table.do(ANN, "deck", deck="main", change=-1)
    table.do(ANN, "attack", card=apprentice, target=BO)
    assert (table.coins, table.state.turn.resources, table.state.decks.main) == ([12, 8, 10], 0, 83)


def test_a_card_that_leaves_and_returns_is_new():
    table = commanding()
    for _ in range(2):
        wall = table.lay(ANN, "fortification", 1)
        table.do(ANN, "activate", card=wall, coins=1)
        table.do(ANN, "remove", card=wall)
    assert table.state.burned == 2


def test_a_cost_that_cannot_be_paid_in_full_is_not_paid_in_part():
    holding(2).refuses("Activating", ANN, "activate", card=AMIRAH, resources=2, coins=11)


def test_cards_are_recruited_only_in_the_recruitment_phase_and_within_ones_means():
    table = holding(5)
    table.refuses("Recruiting", ANN, "recruit", cost=1)
    table.do(ANN, "phase", phase="recruitment")
    table.refuses("Recruiting", BO, "recruit", cost=0)
    table.refuses("Recruiting", ANN, "recruit", cost=5, on_deck=True)
    table.do(ANN, "recruit", cost=3)
    assert (table.state.turn.resources, table.coins) == (2, [10, 10])


def test_the_top_of_the_deck_costs_one_more_even_for_a_free_card():
    table = holding(1)
    table.do(ANN, "phase", phase="recruitment")
    table.do(ANN, "recruit", cost=0, on_deck=True)
    assert table.state.turn.resources == 0


def test_a_card_of_ones_own_faction_gains_a_coin_from_the_board():
    table = holding(2, players=3)
    table.do(ANN, "phase", phase="recruitment")
    table.do(ANN, "recruit", cost=2, own_faction=True)
    assert (table.coins[ANN], table.state.pool, table.state.decks.main) == (11, 44, 83)


def test_an_overridden_cost_takes_what_there_is_and_never_a_rivals_resources():
    table = holding(2)
    table.do(BO, "recruit", cost=5, override="A card")
    assert table.state.turn.resources == 2
    table.do(ANN, "recruit", cost=5, override="A card")
    assert table.state.turn.resources == 0


def test_resources_belong_to_the_turn_player_and_are_never_negative():
    table = holding(1)
    table.refuses("Turn order", BO, "resources", change=1)
    table.refuses("Counters", ANN, "resources", change=-2)
