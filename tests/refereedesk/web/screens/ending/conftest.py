import pytest


@pytest.fixture(scope="session")
def play_out():
    """Five turns on the small map: red wins at the ford, and marches into blue's Capitol."""

    def play(site, **fields):
        war = site.small_war(turns=5, **fields)
        war.fight_at_the_ford()
        war.do("blue-1", "report", army="blue-1", by="red-1")
        war.order("red-1", "capture_move", "woadfen")
        war.ring(green_1="redkeep")
        war.ring(red_1="bluehall", blue_2="bluehall")
        war.do("referee", "eliminate", army="blue-2", by="red-1")
        war.order("red-1", "capture")
        war.ring()
        war.ring()
        return war

    return play
