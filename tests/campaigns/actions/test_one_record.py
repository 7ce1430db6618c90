"""Someone who comes back, or joins twice, is one person."""

import csv

import pytest

from campaigns.people.namesakes import alike
from tests.support.events import bearer, post_form


@pytest.fixture
def won(war):
    """Ash, who is red-1, has won a battle in a turn that is published."""
    war.do("referee", "name_players", names={"red-1": "Ash"})
    war.do("referee", "set_lobby")
    war.lobby_code = war.briefing()["lobby"]["code"]
    war.fight_at_the_ford()
    war.do("referee", "eliminate", army="blue-1", by="red-1")
    war.ring()
    return war


def wins(war):
    sheet = war.page("referee", "record/players.csv").content.decode("utf-8-sig")
    return [row["Wins"] for row in csv.DictReader(sheet.splitlines()) if row["Name"] == "Ash"]


def number_of(war, seat):
    return next(each["person"] for each in war.briefing()["seats"] if each["id"] == seat)


def test_a_claim_opens_nothing_until_a_referee_accepts_it_and_then_ends_the_old_code(won):
    won.join("ash", returning=True)
    assert won.briefing("ash")["role"] == "guest"
    (claim,) = won.briefing()["guests"]
    assert ([each["about"] for each in claim["may_be"]], claim["offers"]) == (["red 1"], [])
    won.do("referee", "merge_people", person=claim["person"], former=claim["may_be"][0]["person"])
    assert (won.briefing("ash")["seat"]["id"], won.briefing("ash")["seat"]["name"]) == (
        "red-1",
        "Ash",
    )
    assert won.site.http.get("/api/briefing", headers=bearer(won.codes["red-1"])).status_code == 401
    assert (wins(won), won.briefing()["guests"]) == (["1"], [])


def accept_a_claim(war):
    """Gives the number of the one who was here before."""
    (claim,) = war.briefing()["guests"]
    former = claim["may_be"][0]["person"]
    war.do("referee", "merge_people", person=claim["person"], former=former)
    return former


def test_a_claim_that_was_accepted_by_mistake_is_undone_whole(won):
    won.do("referee", "give_award", title="The Good Sport", seat="red-1")
    won.join("ash", returning=True)
    rightful, before = won.browser("red-1"), won.briefing()
    former = accept_a_claim(won)
    assert "no longer opens" in rightful.get("/?signed-out").text
    won.do("referee", "announce", text="Lunch")
    assert "Undo the merge" in won.page("referee", "people/").text
    won.do("referee", "undo_merge", former=former)
    for part in "seats", "guests", "own_awards", "earlier":
        assert won.briefing()[part] == before[part]
    assert (won.briefing("ash")["role"], won.briefing("red-1")["seat"]["name"]) == ("guest", "Ash")
    assert wins(won) == ["1"]
    assert "no longer opens" not in rightful.get("/?signed-out").text
    assert won.refused("referee", "undo_merge", former=former) == (409, "cannot_undo")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("end_turn", {"turn": 3}),
        ("name_players", {"names": {"red-1": "Ashley"}}),
        ("set_all_seats", {"plays": "paper"}),
        ("swap_seats", {"seat": "red-1", "other": "red-2"}),
        ("give_award", {"title": "The Good Sport", "seat": "red-1"}),
    ],
)
def test_a_merge_that_something_has_built_on_stays(won, kind, fields):
    won.join("ash", returning=True)
    former = accept_a_claim(won)
    won.do("referee", kind, **fields)
    assert won.briefing()["earlier"]["merge"] is None
    assert won.refused("referee", "undo_merge", former=former) == (409, "cannot_undo")


def test_a_badge_that_was_opened_during_a_merge_stays_hidden_from_the_desk(site):
    war = site.small_war(format="online")
    former = number_of(war, "red-2")
    war.do("referee", "merge_people", person=number_of(war, "red-1"), former=former)
    war.page("red-1")
    war.do("referee", "undo_merge", former=former)
    links = war.page("referee", "links/").text
    assert (war.codes["red-1"] in links, war.codes["red-2"] in links) == (False, True)


def test_a_guest_plays_their_garrison_through_a_merge_and_its_undo(site):
    war = site.small_war(format="online", lobby=True, garrisons=[{"province": "ford"}])
    gus, hal = war.join("Gus"), war.join("Hal")
    (garrison,) = war.briefing()["garrison_players"]
    war.do("referee", "name_garrison_player", garrison=garrison, seat=gus)
    war.do("referee", "merge_people", person=int(hal[6:]), former=int(gus[6:]))
    assert war.briefing()["garrison_players"] == {garrison: hal}
    war.do("referee", "undo_merge", former=int(gus[6:]))
    assert war.briefing()["garrison_players"] == {garrison: gus}


def test_the_list_to_merge_from_has_every_name_and_says_no_seat_twice(won):
    won.do("referee", "name_players", names={"blue-overlord": "lord"})
    page = won.page("referee", "merge/").text
    assert (">lord, blue Overlord<" in page, ">green Overlord<" in page) == (True, True)


def test_a_name_that_is_taken_is_asked_about_before_it_joins(won):
    phone, door = won.site.client(), f"/join/{won.lobby_code}"
    assert "Is that you?" in post_form(phone, door, data={"name": " ASH"}).text
    assert won.briefing()["guests"] == []
    assert post_form(phone, door, data={"name": "Ash", "returning": "no"}).is_redirect
    assert [(each["returning"], each["present"]) for each in won.briefing()["guests"]] == [
        (False, True)
    ]


def test_the_deeds_of_someone_who_was_replaced_can_be_merged_even_after_a_rewind(won):
    first = number_of(won, "red-1")
    won.do("referee", "substitute", seat="red-1", name="Ash")
    assert sorted(wins(won)) == ["0", "1"]
    assert "once red 1" in won.page("referee", "merge/").text
    won.do("referee", "merge_people", person=number_of(won, "red-1"), former=first)
    won.do("referee", "rewind", turn=2, reason="A second look")
    assert wins(won) == ["1"]
    again = {"person": number_of(won, "red-1"), "former": first}
    assert won.refused("referee", "merge_people", **again) == (409, "unknown_person")


@pytest.mark.parametrize(
    ("other", "error"),
    [("blue-1", "not_a_team_mate"), ("referee", "not_a_player"), ("red-1", "not_a_player")],
)
def test_rivals_and_referees_cannot_be_merged(won, other, error):
    people = {"person": number_of(won, "red-1"), "former": number_of(won, other)}
    assert won.refused("referee", "merge_people", **people)[1] == error


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Zoë Quinn", "zoe  quinn", True),
        ("Jon", "John", True),
        ("Ash", "Ash K.", True),
        ("Kim Lee", "Lee Kim", True),
        ("Micheal", "Michael", True),
        ("Mark", "Mary", False),
        ("Ash", "Ashley", False),
        ("Ash Kim", "Ash Lee", False),
        ("Player 1", "Player 2", False),
        ("🐉", "🦄", False),
    ],
)
def test_names_that_are_nearly_the_same(one, other, same):
    assert (alike(one, other), alike(other, one)) == (same, same)


@pytest.fixture
def lobby(site):
    event = site.create(lobby=True)
    for name in "Rowan", "Birch", "Cedar", "Elm", "Hazel", "Juniper", "Rowen", "Yew":
        event.join(name)
    return event


def test_near_names_are_flagged_before_the_teams_are_made(lobby):
    for page in "", "lobby/", "teams/":
        assert "Rowan and Rowen may be one person" in lobby.page("referee", page).text


def test_a_guest_or_a_referee_corrects_what_was_said(lobby):
    seat = lobby.briefing("Elm")["seat"]["id"]
    lobby.do("Elm", "set_details", name="Elma", decks=["elves"], wish="warlord")
    assert lobby.briefing("Elm")["decks"] == ["Elves"]
    lobby.do("referee", "set_details", seat=seat, name="Elmer", decks=[])
    told = lobby.briefing("Elm")
    assert (told["seat"]["name"], told["decks"], told["wish"]) == ("Elmer", [], None)


def test_a_latecomer_with_a_deck_is_offered_an_army_and_told_where_to_go(won):
    guest = won.join("Oak", decks=["green"], wish="warlord")
    assert "Wait in the Battle Room" in won.page(guest).text
    offer = won.briefing()["guests"][0]["offers"][0]
    assert (offer["role"], offer["faction"]) == ("warlord", "green")
    won.do("referee", "seat_guest", guest=guest, faction="green")
    won.codes["green-3"] = won.codes["Oak"]
    assert "stay out of the War Room" in won.page("green-3").text
    won.do("Oak", "settle_in")
    assert "stay out of the War Room" not in won.page("green-3").text


def test_both_walls_name_every_role_before_the_start(lobby):
    lobby.do("referee", "make_teams")
    names = {each["name"] for each in lobby.briefing()["seats"] if each["faction"]}
    for wall in "war-room", "battle-room":
        assert {name for name in names if name not in lobby.page(wall).text} == set()


def test_a_faction_is_renamed_in_the_middle_of_the_war(won):
    won.do("referee", "set_heraldry", heraldry={"red": {"name": "The Foxes", "colour": "#aa5500"}})
    assert "The Foxes 1" in won.page("red-1").text
    won.ring()
    assert "The Foxes" in won.page("referee", "replay/").text


def test_a_faction_that_the_map_lacks_is_added_on_a_new_one(lobby):
    lobby.do("referee", "make_teams", factions=2)
    new = min(lobby.briefing()["further_factions"])
    assert lobby.refused("referee", "add_faction", faction=new) == (422, "unknown_faction")
    lobby.do("referee", "add_faction", faction=new, new_map=True)
    lobby.do("referee", "start")
    assert len(lobby.briefing()["standings"]) == 3
