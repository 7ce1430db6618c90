import pytest

from tests.support.events import post_form

TERRA, PROTOCOL = "warlords-of-terra", "warlord-protocol"
HEADINGS = "Name,Kind,Gold cost,Attack,Health,Speed,Magic,Effect,Amount\n"
GOOD = (
    HEADINGS
    + "Pikeman,Troop,1,2,3,2,no,,\nFire bolt,spell,,,,,yes,Damage,3\nRusty axe,Weapon,1,+2,,−1\n"
)


def upload(site, text, game=TERRA):
    files = {"file": ("cards.csv", text.encode())}
    return post_form(site.client(site.organiser), f"/organiser/cards/{game}/", files=files)


def listed(site, game=TERRA):
    cards = site.client().get(f"/cards/{game}.json").json()["cards"]
    return {(card["form"], card["name"]): card["values"] for card in cards}


def test_a_list_fills_each_kinds_form_and_comes_back_whole_from_its_own_download(site):
    assert "4 cards are imported" in upload(site, GOOD + "=1+1 <b>,Location\n").text
    cards = listed(site)
    assert cards["troop", "Pikeman"]["card.health"] == 3
    assert (
        cards["spell", "Fire bolt"].items() >= {"effect.kind": "damage", "effect.amount": 3}.items()
    )
    assert (
        cards["item", "Rusty axe"].items()
        >= {"card.kind": "weapon", "card.bonus.speed": -1}.items()
    )

    organiser = site.client(site.organiser)
    assert "=1+1 <b>" not in organiser.get(f"/organiser/cards/{TERRA}/").text
    download = organiser.get(f"/organiser/cards/{TERRA}/cards.csv").text
    assert "'=1+1" in download
    post_form(organiser, f"/organiser/cards/{TERRA}/remove/", data={"all": ""})
    assert listed(site) == {}
    upload(site, download)
    assert listed(site) == cards


def test_a_card_replaces_one_of_its_name_and_can_be_removed(site):
    upload(site, GOOD)
    upload(site, "Type;Card name;Attack;Health;Speed;Artist\ntroop;PIKEMAN;5;5,0;1;Yew\n")
    assert (len(listed(site)), listed(site)["troop", "PIKEMAN"]["card.health"]) == (3, 5)
    organiser = site.client(site.organiser)
    post_form(organiser, f"/organiser/cards/{TERRA}/remove/", data={"name": "PIKEMAN"})
    assert (len(listed(site)), listed(site, PROTOCOL)) == (2, {})


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ogre,Troop,1,two,3,2", "It must be a whole number from 0 to 99"),
        ("Ogre,Troop,1,2.5,3,2", "It must be a whole number from 0 to 99"),
        ("Ogre,Troop,1,2,0,2", "from 1 to 99"),
        ("Ogre,Troop,1,2,,2", "has no Health"),
        ("Ogre,Monster,1,2,3,2", "Use one of Troop, Location"),
        (",Troop,1,2,3,2", "a card needs a name"),
        ("Ogre,Troop,1,2,3,2,maybe", "yes or no"),
        ("Mill,Location,1,2", "which no Location has"),
        ("Hex,Spell,,,,,,explode", "one of damage, heal"),
        ("pikeman,Troop,1,9,3,2", "listed above"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(site, row, cause):
    response = upload(site, GOOD + row)
    assert (response.status_code, "Row 5:" in response.text, cause in response.text) == (
        422,
        True,
        True,
    )
    assert listed(site) == {}


def test_a_list_needs_headings_and_has_a_limit(site):
    assert "No row has the headings" in upload(site, "Pikeman,Troop,1").text
    many = ["Name,Kind\n" + "".join(f"Mill {n} {k},Location\n" for n in range(1001)) for k in "ab"]
    assert [upload(site, text).status_code for text in many] == [200, 413]
    assert len(listed(site)) == 1001


def test_only_the_organiser_changes_a_list(site):
    upload(site, GOOD)
    referee = site.client(site.small_war().codes["referee"])
    for page in "", "remove/":
        form = {"all": "", "cells": "Name,Kind\nMill,Location"}
        assert post_form(referee, f"/organiser/cards/{TERRA}/{page}", data=form).status_code == 403
    assert (len(listed(site)), referee.get("/cards/generals.json").status_code) == (3, 404)
