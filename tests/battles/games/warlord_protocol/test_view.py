import pytest

from battles.games.warlord_protocol import GAME
from tests.battles.games.warlord_protocol.table import ANN, BO, commanding


def timely(table, player):
    return {tool.name for tool in GAME.briefing(table.state, player).tools if tool.timely}


@pytest.mark.parametrize(
    ("phase", "tools"),
    [("start", set()), ("recruitment", {"recruit"}), ("end", {"void"})],
)
def test_the_dock_lights_what_the_phase_allows(phase, tools):
    table = commanding()
    assert timely(table, ANN) == {"play", "void", "ability"}
    table.do(ANN, "phase", phase=phase, override="A card")
    assert (timely(table, ANN), timely(table, BO)) == (tools | {"ability"}, {"ability"})


def test_the_next_ready_infantry_is_picked_but_only_in_the_command_phase():
    table = commanding()
    first, second = (table.lay(ANN, "infantry", attack) for attack in (1, 2))
    table.do(ANN, "attack", card=first, target=BO)
    assert GAME.briefing(table.state, ANN).next_attacker.id == second
    table.do(ANN, "phase", phase="recruitment")
    assert GAME.briefing(table.state, ANN).next_attacker is None
