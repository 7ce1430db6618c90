"""Twin campaigns in fog that differ only in what a card or an open game must not show (L3, L8)."""

import pytest

from tests.refereedesk.notices.test_secrecy import told
from tests.support.events import LAND
from tests.support.twins import LOOK, act, bell, either, look_the_same
from tests.whole.test_a_referee_who_plays import order
from tests.whole.test_pacts_stay_secret import (
    BLUE,
    GREEN,
    RED,
    START,
    assert_the_desk_looks_the_same,
)

CLUB = {"format": "club", "rules": LAND | {"provinces_per_army": None, "claims": "at_end"}}

# Blue and green play an open game, of which red, who sits out, knows nothing.
AN_OPEN_GAME = [
    *START,
    *(act(RED, "offer_pact", faction=other, open=True) for other in ("blue", "green")),
    *(act(other, "answer_pact", faction="red", accept=True) for other in (BLUE, GREEN)),
    bell(1),
    either(act(BLUE, "report_open_game", faction="green", winner="blue", note="Close")),
    LOOK,
    either(act(BLUE, "withdraw_open_report", faction="green")),
    either(act(GREEN, "decline_open_game", faction="blue")),
    LOOK,
]
# Blue has support against green in one campaign, and not in the other. Red sees neither army.
ANOTHERS_CARD = [
    *START,
    order("red-1", 1, "move", "redkeep"),
    order("blue-1", 1, "move", "ford"),
    order("green-1", 1, "move", "ford"),
    either(order("blue-2", 1, "move", "woadfen"), order("blue-2", 1, "stand")),
    bell(1),
    LOOK,
]
SCRIPTS = {"an open game": AN_OPEN_GAME, "another's card": ANOTHERS_CARD}
each_script = pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
pytestmark = pytest.mark.slow


@each_script
def test_on_pages_sockets_and_pictures(served, script):
    one, other = look_the_same(served, script, ["overlord", "war_room", "guest"], **CLUB)
    assert (one["open_games"], one["positions"]) != (other["open_games"], other["positions"])


@each_script
def test_in_channels(site, hooks, clock, undrawn, script):
    one, other = (told(site, hooks, script, side, CLUB) for side in (0, 1))
    assert one == other


@each_script
def test_at_the_desk_of_a_referee_who_plays(site, clock, script):
    assert_the_desk_looks_the_same(site, script, CLUB)
