import pytest

from battles.games.dice import Cup
from battles.games.protocol import Step
from battles.games.warlord_protocol import GAME
from tests.battles.games.warlord_protocol.table import ANN, BO, CY, DI, NAMES, Table, commanding


@pytest.mark.parametrize(("players", "pool"), [(2, 30), (3, 45), (6, 90)])
def test_the_board_holds_fifteen_points_a_player_and_each_starts_with_ten(players, pool):
    table = Table(players)
    assert (table.state.pool, table.coins) == (pool, [10] * players)


@pytest.mark.parametrize(
    ("players", "main", "lesser", "greater", "set_aside"),
    [(2, None, 4, 18, 0), (3, 84, 7, 9, 15), (6, 84, 16, 18, 6)],
)
def test_the_decks_are_counted_after_the_deal(players, main, lesser, greater, set_aside):
    decks = Table(players).state.decks
    assert (decks.main, decks.territory) == (main, 42)
    assert (decks.lesser, decks.greater, decks.set_aside) == (lesser, greater, set_aside)


def test_anyone_may_be_drawn_first_and_the_player_to_their_right_holds_the_token():
    firsts = set()
    for seed in range(30):
        state = GAME.start(Step(0, NAMES[:4], Cup(str(seed))))
        holders = [b.number for b in GAME.briefing(state, None).boards if b.holds_token]
        assert holders == [(state.first - 1) % 4]
        firsts.add(state.first)
    assert firsts == {0, 1, 2, 3}


def test_two_players_use_no_last_player_token():
    assert not any(board.holds_token for board in GAME.briefing(Table().state, ANN).boards)


def test_warlords_are_chosen_clockwise_and_only_once():
    table = Table(3)
    table.refuses("Choosing Warlords", BO, "choose", warlord="Simon")
    table.refuses("Choosing Warlords", ANN, "choose", warlord="Nobody")
    table.do(ANN, "choose", warlord="Simon")
    assert GAME.waiting_for(table.state) == [BO]
    table.refuses("Choosing Warlords", ANN, "choose", warlord="Karia")
    assert "taken" in str(table.refuses("Choosing Warlords", BO, "choose", warlord="Simon"))


def test_two_players_take_opposing_factions():
    table = Table()
    table.do(ANN, "choose", warlord="Simon")
    table.refuses("Choosing Warlords", BO, "choose", warlord="Adara")


def test_a_fourth_faction_is_refused_but_a_faction_may_be_shared():
    table = Table(4)
    for player, warlord in (ANN, "Simon"), (BO, "Karia"), (CY, "Zita"):
        table.do(player, "choose", warlord=warlord)
    table.refuses("Choosing Warlords", DI, "choose", warlord="Amirah")
    assert sum(offer.free for offer in GAME.briefing(table.state, DI).setup.offers) == 6
    table.do(DI, "choose", warlord="Adara")


def test_nothing_is_played_before_the_game_begins_and_it_begins_once():
    table = Table()
    table.refuses("Set-up", ANN, "begin")
    table.refuses("Set-up", ANN, "gain")
    commanding().refuses("Set-up", BO, "begin")
