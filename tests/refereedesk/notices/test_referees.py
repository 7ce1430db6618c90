"""The referees' own channel, and what the others are told of a draft and of times."""

import pytest

from tests.campaigns.actions.test_draft import DISCORD_ID, drafting, signed_up
from tests.support.surface import NEXT_MONTH


@pytest.fixture
def season(site, hooks, undrawn):
    war = site.small_war(format="online", garrisons=[])
    war.ring(red_1="ford", blue_1="ford")
    hooks.add(war, "referees", "json", referees=True)
    hooks.add(war, "everyone", "json")
    return war


def test_a_call_and_its_message_go_to_the_referees_alone(season, hooks):
    season.do("red-1", "call_judge", message="Who goes first?")
    hooks.deliver()
    assert hooks.texts("referees") == ["red 1 calls a judge.\n“Who goes first?”"]
    assert hooks.texts("everyone") == []
    season.do("referee", "call_judge", seat="red-1", on=False)
    season.do("red-1", "call_judge")
    assert season.briefing()["calls"][0]["message"] is None


@pytest.mark.parametrize(
    "answer",
    [
        {"kind": "dispute_report", "reporter": "red-1", "about": "blue-1"},
        {"kind": "report", "army": "red-1", "by": "blue-1"},
    ],
)
def test_a_report_is_told_only_once_it_is_disputed(season, hooks, answer):
    season.do("red-1", "report", army="blue-1", by="red-1")
    hooks.deliver()
    assert hooks.events("referees") == []
    season.do("blue-1", answer["kind"], **{k: v for k, v in answer.items() if k != "kind"})
    hooks.deliver()
    assert (hooks.events("referees"), hooks.events("everyone")) == (["dispute"], [])


def test_a_bell_that_waits_is_told_once(season, hooks):
    season.do("referee", "configure", review=True)
    season.ring()
    season.do("red-1", "set_zone", zone="Asia/Tokyo")
    hooks.deliver()
    assert hooks.texts("referees") == ["The bell has rung. Turn 2 waits for a referee’s review."]


@pytest.mark.parametrize("neutral", [True, False])
def test_a_referee_who_plays_is_not_told_who_is_overdue_at_a_battle(season, hooks, neutral):
    season.do("referee", "configure", rules={"neutral_referee": neutral})
    season.ring()
    hooks.deliver()
    [told] = hooks.texts("referees")
    assert ("green Overlord" in told, "blue 1" in told) == (True, neutral)


def test_a_channel_is_not_for_both_a_faction_and_the_referees(season, hooks):
    both = {"kind": "json", "url": hooks.url("both"), "faction": "red", "referees": True}
    assert season.refused("referee", "add_channel", **both) == (422, "bad_form")


def test_the_other_side_is_told_the_times_and_the_note(season, hooks):
    hooks.add(season, "blue", "json", "blue")
    season.do("red-1", "offer_times", times=[NEXT_MONTH], note="After work")
    hooks.deliver()
    assert "After work" in hooks.texts("blue")[0]
    assert hooks.texts("everyone") == hooks.texts("referees") == []


def test_a_captain_is_mentioned_when_it_is_their_pick(site, hooks):
    event = signed_up(site)
    event.do("Birch", "set_details", name="Birch", discord_id=DISCORD_ID)
    hooks.add(event, "everyone")
    drafting(event).do("Ash", "pick_player", person=event.people["Oak"])
    hooks.deliver()
    assert hooks.texts("everyone")[1].startswith(f"Oak is picked for red.\n<@{DISCORD_ID}>: pick")
