"""A second laptop follows the first, and finishes its war."""

import pytest
from playwright.sync_api import expect

from tests.conftest import OFFLINE
from tests.support.browsers import ONE_HAND, outside, press, scrolls_sideways, settled
from tests.support.events import Event, post_form
from tests.support.ledger import rows, stored
from tests.support.processes import Serve, manage
from tests.support.waiting import eventually


@pytest.fixture
def war(server):
    return server.site.small_war(turns=3)


@pytest.fixture
def standby(server, war, tmp_path_factory):
    verb = ["standby", f"{server.site.url}/join/{war.codes['referee']}"]
    second = Serve(tmp_path_factory.mktemp("standby"), env=OFFLINE, verb=verb).start()
    yield second
    second.stop()
    assert "Traceback" not in second.log.read_text()


def caught_up(standby, server, war):
    query = "SELECT count(*) FROM campaigns_standbypart WHERE kind = 'entry'"
    eventually(lambda: rows(standby, query)[0][0] == stored(server, war)["entries"], "the copy")


def test_a_war_is_finished_on_the_standby_and_the_first_laptop_plays_no_other(
    server, war, standby, devices
):
    war.fight_at_the_ford()
    war.do("referee", "rewind", turn=1, reason="To have two timelines")
    war.do("referee", "resume")
    war.ring()
    war.order("green-2", "move", "mossdale")
    caught_up(standby, server, war)
    desk = devices.seat(war, "referee")
    expect(desk.locator("#standby")).to_contain_text("copy is up to date")
    desk.close()
    server.kill()

    page = devices.organiser(standby.site)
    expect(page.locator("#standby")).to_contain_text("No Referee Desk answers")
    press(page, "Take over")
    expect(page.locator("#standby")).to_contain_text(f"the new address, {standby.site.url}")
    page.locator("#standby").get_by_role("button", name="Open the desk").click()
    expect(settled(page).locator("#clock")).to_contain_text("Paused")
    moved = Event(standby.site, war.id, war.codes)
    assert moved.briefing("green-2")["order"] == {"command": "move", "to": "mossdale"}
    moved.do("referee", "resume")
    moved.ring()

    # The first comes back, and for a while the two cannot reach each other.
    late = {"turn": 2, "command": "stand"}
    with standby.frozen():
        server.start()
        assert war.refused("red-2", "order", **late) == (503, "war_may_have_moved")
        assert war.refused("referee", "resume") == (503, "war_may_have_moved")
    eventually(lambda: war.briefing()["moved"]["status"] == "took_over", "the standby's word")
    assert war.refused("red-2", "order", **late) == (409, "war_moved")
    assert standby.site.url in war.page("red-2").text
    assert "Moved to" in server.site.client(server.site.organiser).get("/").text
    assert 'id="resume"' not in war.page("referee").text
    wall = devices.seat(war, "war-room")
    expect(wall.locator(".door")).to_be_hidden()
    expect(wall.get_by_role("link", name="Go on playing there")).to_be_visible()

    moved.ring()
    assert (moved.briefing()["phase"], moved.briefing()["positions"]["green-2"]) == (
        "finished",
        "mossdale",
    )


def test_a_restart_goes_on_by_itself_and_a_planned_move_loses_nothing(server, war, standby):
    early = war.page("referee", "backup/now").content
    war.ring()
    caught_up(standby, server, war)
    server.kill()
    server.start()
    eventually(lambda: war.briefing()["moved"] is None, "the standby to say that it follows")

    # A restore replaces the history that the standby has.
    organiser = server.site.client(server.site.organiser)
    post_form(
        organiser, "/organiser/restore/", files={"file": ("a", early)}, data={"replace": "yes"}
    )
    eventually(lambda: war.briefing()["has_standby"], "the standby to call again")
    second = standby.site.client(standby.site.organiser)
    eventually(lambda: "up to date" in second.get("/organiser/standby/").text, "the copy")
    war.order("red-1", "move", "ford")
    assert [post_form(second, "/organiser/standby/").status_code for _ in range(2)] == [302, 302]
    moved = Event(standby.site, war.id, war.codes)
    assert not moved.briefing()["outage"]
    assert (moved.turn, moved.briefing("red-1")["order"]["to"]) == (1, "ford")
    assert war.refused("red-1", "order", turn=1, command="stand") == (409, "war_moved")


def test_only_a_referees_code_can_follow(server, war, tmp_path):
    place = "--data", tmp_path / "second", "--host", "127.0.0.1", "--port", 0, "--no-browser"
    done = manage("standby", server.site.url, war.codes["war-room"], *place)
    assert (done.returncode, "as a referee's" in done.stderr) == (1, True)


def test_a_page_that_has_lost_its_server_opens_its_own_seat_on_the_standby(laptops, devices):
    first, second = laptops
    war = first.site.create(lobby=True)
    second.stand_by_for(war)
    seat = war.join("Yew")
    phone, wall = devices.seat(war, seat, size=ONE_HAND), devices.seat(war, "war-room")
    # The pages learn of this address after they have loaded. It is the standby's, to a phone.
    war.do("referee", "set_standby", address=outside(second.site))
    expect(phone.locator("#way-back")).to_be_hidden()
    eventually(lambda: phone.wait_for_timeout(50) or (phone.workers and wall.workers), "lookouts")
    caught_up(second, first, war)
    devices.tolerate("ERR_CONNECTION_", "ERR_EMPTY_RESPONSE", "WebSocket")
    first.kill()

    phone.get_by_text("Has the war moved?").click()
    expect(phone.locator("#stale")).to_contain_text(war.codes[seat])
    expect(wall.locator("#stale")).to_be_visible()
    assert war.codes["war-room"] not in wall.content()
    expect(phone.locator("#way-back")).to_be_hidden()
    assert not scrolls_sideways(phone)

    second.take_over(war)
    for page, own in (phone, seat), (wall, "war-room"):
        page.get_by_role("link", name="Go on playing there").click()
        page.wait_for_url(outside(second.site) + war.address(own))
    expect(settled(phone).locator("main")).to_contain_text("Yew")
