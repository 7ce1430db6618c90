"""The formats, reports, absences and lobby. No two tests change the same campaign."""

import pytest

from tests.released import pages
from tests.released.corrections import unexplained
from tests.released.losses import losses
from tests.released.samples import SAMPLES, tried_on

pytestmark = tried_on(
    each for each in SAMPLES if each.form != "backups" and "online" in each.said["campaigns"]
)


def concede(event, loser, victor):
    event.do(loser, "report", army=loser, by=victor, reporter=loser)


def places(event, *armies):
    positions = event.briefing()["positions"]
    return [positions[army] for army in armies]


def fought_over(event):
    return {table["province"] for table in event.briefing()["tables"]}


@pytest.mark.parametrize("name", ["classic", "council"])
def test_a_waiting_report_is_confirmed_and_sealed_orders_are_carried_out(old, name):
    event = old[name]
    concede(event, "blue-1", "red-1")
    event.ring()
    assert places(event, "red-1", "blue-1", "red-2", "green-1") == ["ford", None, "heath", "vale"]


def test_a_club_keeps_its_words_its_fog_and_its_orders(old):
    event = old["club"]
    assert pages.is_hidden(event)
    assert "The Embers" in event.page("red-overlord").text
    event.ring()
    assert places(event, "red-2") == ["heath"]
    assert "heath" in event.briefing("red-overlord")["positions"].values()
    assert event.briefing("green-overlord")["fog"]


def test_a_season_goes_on_with_its_stand_in_its_garrison_and_its_links(old):
    event, links = old["online"], old.said["links"]
    assert "DTSTART:20990106T120000Z" in pages.get(old.site.http, links["feed"]).text
    assert "A season" in pages.get(old.site.http, links["watch"]).text

    order = {"turn": 2, "army": "blue-3", "command": "move", "to": "marsh"}
    stand_in = event.browser("blue-1")
    sent = {"id": "standing-in", "type": "order", **order}
    answer = pages.act(stand_in, event.address("blue-overlord"), sent)
    assert answer.status_code == 200, answer.text
    for away in "blue-overlord", "green-2":
        event.do(away, "take_back")
    assert event.briefing()["away"] == {}

    event.ring()
    assert places(event, "blue-3", "red-2", "green-3") == ["marsh", "heath", "wold"]
    desk = event.briefing()
    assert (desk["guarded"], desk["schedule"]["days"]) == ({}, ["wed", "sun"])


@pytest.mark.parametrize("name", ["online-reports", "club-reports"])
def test_waiting_reports_are_confirmed_or_stand_and_a_dispute_carries_on(old, name):
    event = old[name]
    concede(event, "green-1", "red-2")
    event.do("blue-3", "draw", army="blue-3", reporter="blue-3")
    assert fought_over(event) == {"ford", "marsh", "vale", "wold"}
    event.ring()
    assert "marsh" in fought_over(event)
    assert fought_over(event).isdisjoint({"ford", "heath", "vale"})
    assert places(event, "red-1", "red-2", "blue-4") == ["ford", "heath", "vale"]
    (scored,) = (row for row in pages.records(event)["record/battles.csv"] if row["Note"])
    assert (scored["Victor's score"], scored["Note"]) == ("90", "A <close> game")


def test_what_a_rewind_left_on_offer_is_entered_again(old):
    event = old["on-offer"]
    offered = event.briefing()["offered"]
    for change in *offered[:2], offered[-1]:
        event.do("referee", "redo", entry=change["entry"])
    assert "ford" not in fought_over(event)
    assert "Late again" in str(event.briefing()["score_lines"]["green"])
    event.ring()
    assert "A painted army" in str(event.briefing()["offered"])


def test_a_finished_seasons_records_read_the_same_and_its_prize_is_shown(old):
    event = old["season-over"]
    assert unexplained(losses(old.said["season"], pages.records(event), old.sample.release)) == []
    assert "The Good Sport" in event.page("blue-1").text


def test_a_lobby_knows_its_phones_and_its_sheet_and_makes_teams(old):
    event = old["lobby"]
    assert event.knock("Birch").json()["code"] in event.codes.values()
    event.join("Linden", decks=["red", "blue"])
    names = ["Ash", "Birch", "Hazel", "Linden", "Rowan"]
    assert sorted(guest["name"] for guest in event.briefing()["guests"]) == names
    event.do("referee", "make_teams")
    assert event.briefing("Linden")["seat"]["faction"] in ("red", "blue")
    assert {seat["name"] for seat in event.briefing()["seats"]} >= set(names)


def test_a_card_list_is_kept(old):
    then = old.said["card_list"]
    now = pages.get(old.site.http, f"/cards/{then['game']}.json").json()["cards"]
    assert (len(now), losses(then["cards"], now)) == (3, [])
