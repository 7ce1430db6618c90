from battles.games.warlord_protocol import GAME
from tests.battles.games.warlord_protocol.table import ANN, BO, CY, Table, commanding


def test_phases_run_forwards_for_the_turn_player_alone():
    table = commanding()
    table.refuses("Turn order", BO, "phase", phase="end")
    table.refuses("Turn order", BO, "end_turn")
    table.refuses("Turn phases", ANN, "phase", phase="command")
    assert table.refuses("Turn phases", ANN, "phase", phase="start").overridable
    assert GAME.stage(table.state) == "Turn 1 · Command"


def test_the_end_phase_clears_resources_and_infantry_but_not_lasting_cards():
    table = commanding()
    table.do(ANN, "resources", change=3)
    for kind in "infantry", "fortification", "territory":
        table.lay(ANN, kind, 1)
    table.do(ANN, "phase", phase="end")
    kinds = [card.kind for card in table.state.players[ANN].field]
    assert (table.state.turn.resources, kinds) == (0, ["warlord", "fortification", "territory"])


def test_turns_go_clockwise_and_an_extra_turn_comes_first():
    table = commanding(3)
    table.do(ANN, "extra_turn")
    actives = []
    for _ in range(4):
        table.pass_turns()
        actives.append(table.active)
    assert actives == [ANN, BO, CY, ANN]


def test_a_player_who_concedes_loses_their_turn_and_is_no_target():
    table = commanding(3)
    table.do(ANN, "extra_turn")
    table.retire(ANN)
    assert table.active == BO
    table.refuses("Targets", BO, "steal", target=ANN)
    table.refuses("Conceding", ANN, "gain")
    table.pass_turns(2)
    assert table.active == BO


def test_the_set_up_goes_on_without_a_first_player_who_concedes():
    table = Table(3)
    table.retire(ANN)
    table.do(BO, "choose", warlord="Simon")
    table.do(CY, "choose", warlord="Karia")
    table.do(CY, "begin")
    assert table.active == BO


def test_the_token_passes_to_the_right_when_its_holder_concedes():
    table = commanding(3)
    table.do(ANN, "gain", amount=45)
    table.retire(CY)
    table.pass_turns(2)
    assert table.outcome.winners == (ANN,)


def test_the_last_player_left_wins_whatever_the_score():
    table = commanding(3)
    table.do(ANN, "gain", amount=9)
    table.retire(ANN)
    table.retire(CY)
    assert table.outcome.winners == (BO,)
