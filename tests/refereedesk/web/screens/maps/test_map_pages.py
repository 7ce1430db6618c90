"""The library, the editor's requests and the form for a new event, without a browser."""

import json
import re

import pytest

from campaigns.limits import MAX_UPLOAD_BYTES
from campaigns.maps.reading import bundled_map, read_map
from tests.support.events import SMALL_MAP, post_form
from tests.support.maps import on_picture, picture

MAPS = "/organiser/maps/"
TERMS = {"name": "Spring War", "armies": 2, "turns": 5, "minutes": 10}


@pytest.fixture
def organiser(site):
    return site.client(site.organiser)


def bring(organiser, data=SMALL_MAP):
    return post_form(organiser, f"{MAPS}new/from-file", content=json.dumps(data)).json()["key"]


def opened(organiser, key):
    page = organiser.get(f"{MAPS}{key}/edit/").text
    return json.loads(re.search(r'id="editor-start"[^>]*>(.*?)</script>', page)[1])


def save(organiser, key, draft, revision=1, window="first"):
    edit = {"draft": draft, "revision": revision, "window": window}
    return post_form(organiser, f"{MAPS}{key}/save", json=edit)


def offered(organiser, **fields):
    """The map that the form has chosen, and who plays."""
    html = organiser.get("/organiser/new/map-choice", params=fields).text
    key, *playing = re.findall(r'value="([^"]+)" checked', html)
    return key, playing


def create(organiser, **fields):
    """Gives the address of the referee's desk."""
    return post_form(organiser, "/organiser/new/", data=TERMS | fields).headers["Location"]


def test_only_the_organiser_reaches_the_maps(organiser, war):
    key, referee = bring(organiser), war.browser("referee")
    for page in "", "new/generated", *(f"{key}/{p}" for p in ("", "edit/", "map.json", "map.svg")):
        assert referee.get(MAPS + page).status_code == 403, page
    own = [f"{key}/{p}" for p in ("save", "copy", "delete", "fairness", "pictures/", "read-file")]
    own += f"{key}/hexes", f"{key}/homelands"
    for page in "new/blank", "new/from-file", "new/from-picture", *own:
        assert post_form(referee, MAPS + page).status_code == 403, page


@pytest.mark.parametrize("key", ["atlantis", "0123abcd", "generated.5"])
def test_an_unknown_map_is_not_found(organiser, key):
    assert organiser.get(f"{MAPS}{key}/").status_code == 404


@pytest.mark.parametrize(
    "page",
    [
        "new/generated?factions=13&home=5&seed=0",
        "new/generated?factions=4&home=five&seed=0",
        "generated.5.0.elves/",
        "generated.40.0.elves.dwarves/",
    ],
)
def test_a_map_that_cannot_be_generated_is_refused(organiser, page):
    assert organiser.get(MAPS + page).status_code == 422


def test_a_file_with_a_picture_is_downloaded_as_it_was_brought(organiser):
    data = on_picture(picture(size=(400, 240)))
    file = organiser.get(f"{MAPS}{bring(organiser, data)}/map.json")
    assert 'filename="tilted.json"' in file.headers["Content-Disposition"]
    assert read_map(file.json()) == read_map(data)


def test_a_copy_of_the_bundled_map_leaves_it_as_it_was(organiser):
    key = post_form(organiser, f"{MAPS}accordlands/copy").headers["Location"].split("/")[3]
    draft = opened(organiser, key)["draft"]
    draft["provinces"][0]["name"] = "Newtown"
    assert save(organiser, key, draft).json()["playable"]
    assert "Newtown" in organiser.get(f"{MAPS}{key}/map.svg").text
    assert read_map(organiser.get(f"{MAPS}accordlands/map.json").json()) == bundled_map()


def test_an_unfinished_map_is_kept_but_not_played_on(organiser):
    key = bring(organiser)
    draft = opened(organiser, key)["draft"]
    draft["borders"].remove(["redkeep", "rustmoor"])
    assert save(organiser, key, draft).json()["faults"] == [
        "Redkeep cannot be reached from Rustmoor: it needs a border."
    ]
    assert opened(organiser, key)["draft"] == draft
    assert "Unfinished" in organiser.get(MAPS).text
    form = post_form(organiser, "/organiser/new/", data=TERMS | {"map": key, "factions": "red"})
    assert form.status_code == 422
    assert "deleted or changed" in form.text
    assert 'value="Spring War"' in form.text


def test_a_second_window_cannot_overwrite_the_first_but_a_retry_is_taken(organiser):
    key = bring(organiser)
    draft = opened(organiser, key)["draft"]
    for name in "Sent", "Sent again":
        assert save(organiser, key, draft | {"name": name}).status_code == 200
    assert save(organiser, key, draft, window="second").json()["error"] == "stale_map"
    assert opened(organiser, key)["draft"]["name"] == "Sent again"


def test_a_draft_cannot_show_another_maps_picture(organiser):
    other, key = bring(organiser, on_picture(picture(size=(400, 240)))), bring(organiser)
    draft = opened(organiser, key)["draft"]
    draft["drawing"]["picture"] = opened(organiser, other)["draft"]["drawing"]["picture"]
    assert save(organiser, key, draft).json()["error"] == "unknown_picture"


@pytest.mark.parametrize("page", ["new/from-file", "new/from-picture"])
@pytest.mark.parametrize(("size", "status"), [(9, 422), (MAX_UPLOAD_BYTES + 1, 413)])
def test_a_refused_upload_leaves_nothing_in_the_library(organiser, page, size, status):
    refused = post_form(organiser, MAPS + page, content=bytes(size))
    assert refused.status_code == status
    assert refused.json()["message"]
    assert organiser.get(MAPS).text.count("<war-map") == 1


def test_an_event_keeps_its_own_copy_of_its_map(organiser):
    key = bring(organiser)
    desk = create(organiser, map=key, factions=["red", "blue"])
    post_form(organiser, f"{MAPS}{key}/delete")
    assert organiser.get(f"{MAPS}{key}/").status_code == 404
    assert "Stonyford" in organiser.get(f"{desk}print/maps/").text


@pytest.mark.parametrize("count", [2, 4, 5, 7, 12])
def test_a_map_is_made_for_any_number_of_factions_but_six(organiser, monkeypatch, count):
    monkeypatch.setattr(
        "refereedesk.map_library.catalogue._generated", lambda recipe: bundled_map()
    )
    key, playing = offered(organiser, changed="count", count=count, map="accordlands")
    assert len(playing) == count
    assert key == f"generated.5.0.{'.'.join(playing)}"
    assert offered(organiser, changed="count", count=6, map=key)[0] == "accordlands"


def test_on_the_bundled_map_four_play_where_it_is_fairest(organiser):
    _, playing = offered(organiser, changed="map", count=4, map="accordlands")
    assert playing == ["elves", "dwarves", "nothrog", "mercenaries"]


def test_another_map_keeps_who_plays_or_says_that_it_cannot(organiser):
    four = {
        "changed": "map",
        "count": 4,
        "factions": ["elves", "dwarves", "deverenians", "nothrog"],
    }
    assert offered(organiser, map="accordlands", **four) == ("accordlands", four["factions"])
    other = organiser.get("/organiser/new/map-choice", params=four | {"map": bring(organiser)})
    assert "who plays has changed" in other.text


def test_another_count_keeps_a_picked_map_or_says_that_it_cannot(organiser):
    key, two = bring(organiser, bundled_map().model_dump(mode="json")), ["elves", "nothrog"]
    chosen, playing = offered(organiser, changed="count", count=3, map=key, factions=two)
    assert (chosen, playing) == (key, ["elves", "dwarves", "nothrog"])
    more = {"changed": "count", "count": 7, "map": key}
    assert "The map is now" in organiser.get("/organiser/new/map-choice", params=more).text
    picked = offered(organiser, changed="count", count=6, map="generated.5.3.elves.nothrog")
    assert picked[0].startswith("generated.5.3.")


def test_a_generated_map_is_still_on_offer_after_a_look_at_another(organiser):
    key = "generated.4.3.elves.nothrog"
    fields = {"changed": "map", "generated": key, "factions": ["elves", "nothrog"]}
    page = organiser.get("/organiser/new/map-choice", params=fields).text
    assert f'name="map" value="{key}"' in page
