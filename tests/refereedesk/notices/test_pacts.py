"""What channels are told of pacts, and of a turn."""

from datetime import UTC, datetime

import pytest

from tests.refereedesk.notices.test_secrecy import told
from tests.support.events import ally
from tests.support.surface import NEXT_MONTH
from tests.whole.test_pacts_stay_secret import CASES

NAMES = {"red-1": "Oak", "green-1": "Yew", "blue-overlord": "Ash"}


def listening(site, hooks, **fields):
    war = site.small_war(garrisons=[], rules={"overlord_army": False}, **fields)
    war.do("referee", "name_players", names=NAMES)
    war.briefing("red-1")  # Until a seat is opened, the Overlord plays it.
    for faction in None, "red", "blue", "green":
        hooks.add(war, str(faction), "json", faction)
    return war


def last_turn(hooks, name):
    hooks.deliver()
    return [post.text for post in hooks.taken(name) if post.body["event"] == "turn_published"][-1]


@pytest.mark.parametrize("case", CASES)
def test_secret_diplomacy_changes_no_byte(site, hooks, clock, undrawn, case):
    clock.now = datetime(2030, 6, 3, tzinfo=UTC)
    script, _, fields = CASES[case]
    one, other = (told(site, hooks, script, side, fields) for side in (0, 1))
    assert one == other


def test_two_factions_hear_their_talks_and_everyone_hears_of_an_open_pact(site, hooks):
    war = listening(site, hooks, format="online")
    ally(war, "red", "blue", open=True, terms="Halves", last_turn=4)
    hooks.deliver()
    made = "red and blue make an open pact to the end of turn 4."
    assert hooks.texts("None") == hooks.texts("green") == [made]
    offer, answer = hooks.texts("blue")
    assert ("“Halves”" in offer, "Ash: answer on your page" in offer, answer) == (True, True, made)


def test_a_post_gives_each_faction_a_line_and_names_who_beat_whom(site, hooks, undrawn):
    war = listening(site, hooks, format="online")
    ally(war, "red", "blue")
    war.ring(red_1="ford", green_1="ford")
    war.do("green-1", "report", army="green-1", by="red-1")
    war.do("blue-overlord", "break_pact", faction="red", turn=2)
    war.order("red-1", "capture")
    war.ring(blue_1="ford")
    lines = [line for line in last_turn(hooks, "None").splitlines() if line.startswith("- ")]
    assert lines[:3] == [
        "- blue betray red, and march to Stonyford. They meet red in Stonyford.",
        "- red take the lead, and take Stonyford. Oak (red 1) beats Yew (green 1) in Stonyford."
        " They meet blue in Stonyford.",
        "- green hold their ground. green 1 has fallen.",
    ]
    assert "Oak (red 1) beats Yew (green 1)" in war.page("blue-1", "write-up.md").text


def test_in_fog_only_those_who_fought_read_who_won(site, hooks, undrawn):
    war = listening(site, hooks, format="club")
    war.ring(red_1="ford", green_1="ford")
    war.do("green-overlord", "report", army="green-1", by="red-1")
    war.ring()
    told_of_it = {
        name for name in ("None", "red", "blue", "green") if "beats" in last_turn(hooks, name)
    }
    assert told_of_it == {"red", "green"}


def test_a_playing_referee_cannot_tell_which_channels_were_just_told_something(
    site, hooks, clock, undrawn
):
    war = listening(site, hooks, format="online")
    war.ring()
    hooks.deliver()

    def channels():
        return war.page("referee", "channels/").text.partition('id="channels"')[2]

    before = channels()
    clock.wait(600)
    ally(war, "red", "blue")
    hooks.deliver()
    assert (channels(), "Messages have arrived" in before) == (before, True)


def test_a_pairing_sets_no_known_allies_against_each_other(site, hooks, undrawn):
    war = listening(site, hooks, format="online")
    ally(war, "red", "blue")
    ally(war, "green", "blue", open=True)
    war.ring(red_1="ford", blue_1="ford", green_1="ford")
    hooks.deliver()
    assert hooks.texts("None")[-1].endswith("blue 1 and green 1 (Yew) against red 1 (Oak)")
    assert hooks.texts("blue")[-1].endswith("Stonyford: green 1 (Yew) against red 1 (Oak)")
    assert "blue 1 is your ally" in war.page("red-1").text
    for army in "red-1", "green-1":
        war.do(army, "set_game_time", at=NEXT_MONTH)
    hooks.deliver()
    assert "will play on" in hooks.texts("red")[-1]


def test_talks_are_not_told_again_after_a_rewind(site, hooks, undrawn):
    war = listening(site, hooks, format="online")
    war.ring()
    ally(war, "red", "blue")
    war.do("referee", "rewind", turn=1, reason="A slip")
    war.ring()
    hooks.deliver()
    assert (hooks.events("blue").count("pact"), len(war.briefing()["pacts"])) == (2, 1)
