"""Signing up from afar, and the captains' draft."""

from datetime import datetime

import pytest

from campaigns import tasks
from campaigns.storage import store
from refereedesk.backups import restoring
from tests.support.events import SMALL_MAP

DISCORD_ID = "80351110224678912"
DECKS = {"Ash": [], "Birch": [], "Cedar": ["red"], "Elm": ["blue"], "Fir": [], "Oak": ["red"]}


def signed_up(site, **fields):
    event = site.create(lobby=True, **({"map": SMALL_MAP, "format": "online"} | fields))
    for name, decks in DECKS.items():
        event.join(name, decks=decks, zone="asia/tokyo")
    event.people = {each["name"]: each["person"] for each in event.briefing()["guests"]}
    return event


def drafting(event, factions=("red", "blue")):
    captains = dict(zip(factions, event.people.values(), strict=False))
    event.do("referee", "start_draft", captains=captains, seconds=60)
    return event


@pytest.fixture
def draft(site, clock):
    return drafting(signed_up(site))


def pick(event, captain, name):
    event.do(captain, "pick_player", person=event.people[name])


def board(event):
    return event.briefing("war-room")["draft"]


def picked(event):
    return [[each["player"]["name"] for each in team["picks"]] for team in board(event)["teams"]]


def seated(event):
    briefings = {name: event.briefing(name) for name in DECKS}
    return {name: (b["seat"]["faction"], b["role"]) for name, b in briefings.items()}


def pass_time(clock, seconds):
    for _ in range(seconds // 5):
        clock.wait(5)
        tasks.heartbeat()
        tasks.sweep()


def test_a_guests_discord_id_and_zone_are_checked_kept_and_corrected(site):
    event = site.create(format="online", lobby=True)
    assert event.knock("Ash", zone="Mars/Olympus").status_code == 422
    assert event.knock("Ash", discord_id="ash#1").status_code == 422
    event.join("Ash", zone="asia/tokyo", discord_id=DISCORD_ID)
    event.do("Ash", "set_details", name="Ash", zone="Europe/Berlin")
    told = event.briefing("Ash")
    assert (told["zone"], told["discord_id"]) == ("Europe/Berlin", DISCORD_ID)
    assert DISCORD_ID not in str(event.briefing("war-room"))


def test_captains_pick_in_snake_order_and_the_last_pick_seats_the_teams(draft):
    assert board(draft)["pool"][0]["zone"] == "Asia/Tokyo"
    for captain, name in ("Ash", "Cedar"), ("Birch", "Elm"), ("Birch", "Fir"), ("Ash", "Oak"):
        pick(draft, captain, name)
    assert board(draft) is None
    teams = seated(draft)
    assert (teams["Ash"], teams["Birch"]) == (("red", "overlord"), ("blue", "overlord"))
    assert (teams["Oak"], teams["Fir"]) == (("red", "warlord"), ("blue", "warlord"))
    draft.do("referee", "start")


def test_in_two_rooms_those_without_a_deck_carry_the_messages(site):
    event = drafting(signed_up(site, format="classic"))
    for name in "Fir", "Elm", "Oak", "Cedar":
        pick(event, "referee", name)
    teams = seated(event)
    assert (teams["Cedar"], teams["Fir"]) == (("red", "warlord"), ("red", "messenger"))
    event.do("referee", "start")


def test_a_stale_or_impossible_pick_changes_nothing(draft):
    def refusal(sender, name, **more):
        return draft.refused(sender, "pick_player", person=draft.people[name], **more)[1]

    pick(draft, "Ash", "Cedar")
    assert refusal("Ash", "Elm") == refusal("Fir", "Fir") == "not_your_pick"
    assert refusal("Birch", "Cedar") == refusal("Birch", "Ash") == "not_in_the_pool"
    assert refusal("Birch", "Elm", seen={"picks": 0}) == "stale_view"
    assert picked(draft) == [["Cedar"], []]


def test_a_draft_needs_two_captains_who_are_here_and_someone_to_pick(site):
    event = signed_up(site)
    ash, birch, *_ = event.people.values()
    for captains, error in [
        ({"red": ash, "blue": None}, "bad_teams"),
        ({"red": ash, "blue": ash}, "repeated_person"),
        ({"red": ash, "mauve": birch}, "unknown_faction"),
        ({"red": ash, "blue": 999}, "unknown_person"),
    ]:
        assert event.refused("referee", "start_draft", captains=captains)[1] == error


def test_the_desk_picks_for_late_captains_until_the_teams_are_seated(draft, clock):
    pass_time(clock, 55)
    assert picked(draft) == [[], []]
    pass_time(clock, 65)
    assert picked(draft) == [["Cedar"], ["Elm"]]
    pass_time(clock, 120)
    assert seated(draft)["Oak"] == ("red", "warlord")


def test_a_captain_loses_no_time_while_the_server_is_away(draft, clock):
    pass_time(clock, 20)
    clock.wait(3600)
    tasks.sweep()
    tasks.heartbeat(restarted=True)
    pass_time(clock, 35)
    assert picked(draft) == [[], []]
    pass_time(clock, 5)
    assert picked(draft) == [["Cedar"], []]


def test_a_restored_draft_goes_on_with_a_whole_pick(draft, clock):
    pick(draft, "Ash", "Oak")
    backup = draft.page("referee", "backup/now").content
    clock.wait(3600)
    restoring.restore(backup, replace=True)
    assert picked(draft) == [["Oak"], []]
    assert (datetime.fromisoformat(board(draft)["until"]) - clock.now).total_seconds() == 60


def test_a_referee_picks_takes_back_and_cancels(draft):
    pick(draft, "referee", "Fir")
    draft.do("referee", "take_back_pick")
    assert picked(draft) == [[], []]
    draft.do("referee", "cancel_draft")
    assert draft.refused("Ash", "pick_player")[1] == "no_draft"
    assert store.wake_at(store.load(draft.id).state) is None


def test_nothing_else_may_upset_a_draft(draft):
    for kind in "start", "start_practice", "make_teams":
        assert draft.refused("referee", kind)[1] == "draft_running"
    captain = f"guest.{draft.people['Ash']}"
    assert draft.refused("referee", "remove_seat", seat=captain)[1] == "draft_running"


def test_a_team_that_loses_someone_picks_again_and_a_latecomer_can_be_picked(draft):
    pick(draft, "Ash", "Cedar")
    pick(draft, "Birch", "Elm")
    draft.do("referee", "remove_seat", seat=f"guest.{draft.people['Cedar']}")
    draft.join("Yew")
    assert board(draft)["picking"]["faction"] == "red"
    assert "Yew" in [each["name"] for each in board(draft)["pool"]]


def test_a_captain_on_a_new_phone_goes_on_picking(draft):
    again = draft.join("Ash again", returning=True)
    draft.do("referee", "merge_people", person=int(again[6:]), former=draft.people["Ash"])
    pick(draft, "Ash again", "Cedar")


def test_a_draft_ends_on_a_map_that_is_fair_to_its_factions(site):
    event = site.create(format="online", lobby=True)
    event.people = {name: int(event.join(name)[6:]) for name in DECKS}
    drafting(event, ("elves", "dwarves"))
    for _ in range(4):
        event.do("referee", "pick_player")
    assert {team for team, _ in seated(event).values()} == {"elves", "dwarves"}
    event.do("referee", "start")
