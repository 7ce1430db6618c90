from battles.games.warlord_protocol.state import MAX_CARDS
from tests.battles.games.warlord_protocol.table import ANN, BO, CY, commanding

ANNS_WARLORD = 0


def test_cards_are_played_in_ones_own_command_phase():
    table = commanding()
    table.refuses("Playing cards", BO, "play", kind="infantry", number=1)
    table.do(ANN, "phase", phase="recruitment")
    table.refuses("Playing cards", ANN, "play", kind="fortification", number=1)


def test_a_warlord_never_leaves_the_field():
    assert not commanding().refuses("Warlords", ANN, "remove", card=ANNS_WARLORD).overridable


def test_a_bonus_to_all_infantry_reaches_those_played_later_and_ends_with_the_turn():
    table = commanding()
    table.do(ANN, "rally", change=1)
    table.attack(BO, 2)
    table.pass_turns()
    table.attack(ANN, 2)
    assert table.coins == [8, 7]


def test_temporary_defence_lasts_until_its_owners_next_turn():
    table = commanding(3)
    barracks = table.lay(ANN, "fortification", 2)
    for card in barracks, ANNS_WARLORD:
        table.do(ANN, "adjust", card=card, stat="bonus", change=1)
    table.pass_turns(2)
    assert table.state.players[ANN].defence == 4
    table.pass_turns()
    assert table.state.players[ANN].defence == 2


def test_a_card_has_only_the_numbers_of_its_kind_and_none_is_negative():
    table = commanding()
    infantry = table.lay(ANN, "infantry", 0)
    table.refuses("Cards", ANN, "adjust", card=infantry, stat="points", change=1)
    table.refuses("Counters", ANN, "adjust", card=infantry, stat="attack", change=-1)


def test_a_conquered_territory_takes_its_points_and_defence_along_and_spares_the_deck():
    table = commanding(3)
    city = table.lay(BO, "territory", 3)
    table.do(BO, "adjust", card=city, stat="defence", change=1)
    table.do(ANN, "conquer", card=city)
    held = [(player.points, player.defence) for player in table.state.players]
    assert (held, table.state.decks.territory) == ([(13, 1), (10, 0), (10, 0)], 41)
    table.refuses("Conquering", ANN, "conquer", card=city)
    table.refuses("Conquering", ANN, "conquer", card=table.lay(CY, "fortification", 1))


def test_a_territory_claimed_from_another_zone_spares_the_deck():
    table = commanding()
    table.do(ANN, "claim", points=2, elsewhere=True)
    assert (table.state.players[ANN].points, table.state.decks.territory) == (12, 42)


def test_a_claim_from_an_empty_deck_gains_two_coins():
    table = commanding()
    table.do(ANN, "deck", deck="territory")
    table.do(ANN, "claim", points=5)
    assert (table.state.players[ANN].points, table.state.pool) == (12, 28)


def test_a_card_past_the_limit_is_refused():
    table = commanding()
    for _ in range(MAX_CARDS - 2):
        table.lay(ANN, "infantry", 1)
    table.refuses("Limits", ANN, "play", kind="infantry", number=1)
