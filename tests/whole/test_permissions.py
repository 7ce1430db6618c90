"""Every role against every action, every page, and another campaign's ids."""

import re

import pytest

from campaigns.actions.base import action_types
from campaigns.models import Campaign
from refereedesk import urls
from refereedesk.web.screens.pages import DESK_PAGES
from tests.support.events import bearer, post_form
from tests.support.surface import ACTIONS, SEAT_PAGES, fields_of, with_a_guest
from tests.support.surface import WITH_THE_GUEST as SEATS

WITH_AN_ID = ["undo/1/", "backup/kept/anything"]
OPEN_TO_ALL = re.compile(
    r"$|join/|sign-out/|venue/|health|maps/|cards/|feed/|watch/|practice/|c/|d/|records/|api/"
)


@pytest.fixture
def war(war):
    return with_a_guest(war)


def routes(patterns=urls.urlpatterns, prefix=""):
    """Each route's whole pattern, with its name."""
    for each in patterns:
        whole = prefix + str(each.pattern).strip("^$")
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, whole)
        else:
            yield whole, each.name


def versions():
    return dict(Campaign.objects.values_list("id", "version"))


def test_every_route_has_a_name_of_its_own():
    names = [name for _, name in routes()]
    assert all(names)
    assert len(set(names)) == len(names)


def test_the_table_has_every_action_and_page():
    assert ACTIONS.keys() == action_types().keys()
    own = {str(route.pattern) for route in urls.seat_pages} - {"act", "only"}
    live = {f"{name}/" for name in DESK_PAGES if name}
    assert {route for route in own if "<" not in route} | live <= SEAT_PAGES.keys()
    assert sum("<" in route for route in own) == len(WITH_AN_ID) + 2


@pytest.mark.parametrize("role", SEATS)
def test_an_action_is_open_to_its_roles_alone(war, role):
    war.fight_at_the_ford()
    for kind, (roles, _) in ACTIONS.items():
        before = versions()
        answer = war.send(SEATS[role], kind, **fields_of(kind, war.turn))
        assert answer.status_code in (200, 403, 409, 422), kind
        assert (answer.json().get("error") != "wrong_role") == (role in roles), kind
        assert answer.status_code == 200 or versions() == before, kind


def test_a_referee_and_nobody_else_can_act_for_a_player(war):
    war.do("referee", "set_lobby")
    other_guest = war.join("Oak")
    for kind, (roles, _) in ACTIONS.items():
        for role in roles - {"referee"}:
            fields = fields_of(kind, 1) | {"seat": SEATS[role]}
            assert war.send("referee", kind, **fields).status_code != 403, kind
            rival = SEATS[role].replace("red", "blue") if role != "guest" else other_guest
            assert war.refused(rival, kind, **fields) == (403, "not_your_seat"), kind


@pytest.mark.parametrize("role", SEATS)
def test_a_page_is_open_to_its_roles_alone(war, role):
    war.fight_at_the_ford()
    for page, roles in SEAT_PAGES.items():
        answer = war.page(SEATS[role], page)
        assert answer.status_code in ((200,) if role in roles else (403, 404)), page
        assert "no-store" in answer.headers["Cache-Control"], page
    for page in WITH_AN_ID * (role != "referee"):
        assert war.page(SEATS[role], page).status_code == 403, page


@pytest.mark.parametrize("role", SEATS)
def test_a_badge_opens_no_other_seat_and_no_other_campaign(site, role):
    own, other = with_a_guest(site.small_war()), with_a_guest(site.small_war())
    browser, before = own.browser(SEATS[role]), versions()
    elsewhere = [(other, SEATS[role]), (other, "referee"), (own, "blue-overlord")]
    for event, seat in elsewhere + [(own, "referee")] * (role != "referee"):
        for page in [*SEAT_PAGES, *WITH_AN_ID]:
            answer = browser.get(event.address(seat, page))
            if answer.is_redirect:  # Someone from the lobby is sent to their own page.
                assert (role, answer.headers["Location"]) == ("guest", own.address(SEATS[role]))
            else:
                assert answer.status_code in (401, 403), page
        pause = post_form(browser, event.address(seat, "act"), json={"id": "a", "type": "pause"})
        assert pause.status_code in (401, 403)
    code = bearer(own.codes[SEATS[role]])
    assert site.http.get("/api/briefing?seat=blue-overlord", headers=code).status_code == 403
    assert site.http.post("/api/campaigns", json={"name": "Mine"}, headers=code).status_code == 403
    assert versions() == before


def test_the_organisers_pages_are_closed_to_a_referee(war):
    browser = war.browser("referee")
    for route in (route for route, _ in routes() if not OPEN_TO_ALL.match(route)):
        address = re.sub(r"\(\?P<campaign>.*?\)", war.id, route)
        address = "/" + re.sub(r"\(\?P<.*?\)", "12345678", address).replace("\\", "")
        address = address.replace("<slug:game>", "warlord-protocol")
        statuses = {browser.get(address).status_code, post_form(browser, address).status_code}
        assert 403 in statuses, address
        assert statuses <= {403, 405}, address


def test_a_page_cannot_be_made_to_act_from_another_site(war):
    action = {"id": "a", "type": "pause"}
    answer = war.browser("referee").post(war.address("referee", "act"), json=action)
    assert (answer.status_code, answer.json()["error"]) == (403, "csrf")


def test_wrong_guesses_are_slowed_without_locking_out_the_room(war):
    statuses = [war.site.http.get(f"/join/WRONG{n:05}").status_code for n in range(45)]
    assert statuses[0] == 401
    assert 429 in statuses
    assert war.briefing("red-1")["role"] == "warlord"
    assert war.page("red-1").status_code == 200
