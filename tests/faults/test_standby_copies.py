"""No copy is lost, and no two wars run, whatever is done to the first server or its standby."""

import json
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

from tests.faults.test_full_disk import full_disk
from tests.support.events import Event, post_form
from tests.support.laptops import desk_says, keeps_up
from tests.support.ledger import rows, stored
from tests.support.processes import ROOT, free_port
from tests.support.waiting import eventually

STAND = {"turn": 1, "command": "stand"}
MOVED = 409, "war_moved"


def restore(laptop, backup):
    organiser, files = laptop.site.client(laptop.site.organiser), {"file": ("a", backup)}
    done = post_form(organiser, "/organiser/restore/", files=files, data={"replace": "yes"})
    assert done.status_code == 302, done.text


def copied(standby, server, war):
    query = f"SELECT text FROM campaigns_standbypart WHERE kind = 'state' AND campaign = '{war.id}'"
    eventually(lambda: json.loads(rows(standby, query)[0][0]) == stored(server, war), "the copy")


def test_a_restore_of_an_older_backup_leaves_the_standby_its_later_copy(laptops):
    first, second = laptops
    war = first.site.small_war()
    early = war.page("referee", "backup/now").content
    second.stand_by_for(war)
    war.ring()
    war.ring()
    war.order("red-1", "move", "ford")
    copied(second, first, war)
    first.kill()
    first.serve()
    restore(first, early)

    eventually(lambda: "kept its copy of turn 3" in desk_says(war), "the desk to hear of it")
    said = second.organisers_page("/organiser/standby/")
    assert "up to date, in turn 1" in said
    assert "is kept: turn 3" in said
    assert "-turn-3-standby" in second.organisers_page("/organiser/restore/")
    moved = second.take_over(war, **{"put-aside": "yes"})
    assert (moved.turn, moved.briefing("red-1")["order"]["to"]) == (3, "ford")
    assert war.refused("red-1", "order", **STAND) == MOVED


def test_a_rehearsal_spoils_neither_the_next_event_nor_its_own(laptops):
    first, second = laptops
    rehearsal, event = first.site.small_war(), first.site.small_war()
    second.stand_by_for(rehearsal)
    first.kill()
    rehearsed = second.take_over(rehearsal)
    second.kill()
    first.serve()

    second.stand_by_for(event)
    event.order("red-1", "move", "ford")
    assert second.take_over(event).briefing("red-1")["order"]["to"] == "ford"
    second.kill()

    rehearsal.do("referee", "set_standby")  # "It has not: play here"
    second.stand_by_for(rehearsal)
    rehearsal.order("red-1", "move", "ford")
    assert rehearsed.refused("red-1", "order", **STAND) == MOVED
    assert second.take_over(rehearsal).briefing("red-1")["order"]["to"] == "ford"


def test_a_standby_that_has_taken_over_keeps_the_war_when_it_is_started_again(laptops):
    first, second = laptops
    war = first.site.small_war()
    second.stand_by_for(war)
    first.kill()
    moved = second.take_over(war)
    second.kill()
    first.serve()
    for _ in range(2):
        second.start()
        moved.do("red-1", "order", **STAND)
        assert war.refused("red-1", "order", **STAND) == MOVED
        second.kill()


def test_a_standby_whose_code_was_reissued_reads_no_more_but_stops_the_first(laptops):
    first, second = laptops
    war = first.site.small_war()
    second.stand_by_for(war)
    war.do("referee", "reissue", seat="referee")
    eventually(lambda: "does not know" in second.organisers_page("/organiser/standby/"), "a word")
    moved = second.take_over(war)
    assert war.refused("red-1", "order", **STAND) == MOVED
    assert moved.briefing()["role"] == "referee"  # By the old code: it never had the new one.


def test_a_standby_that_can_no_longer_stop_the_first_does_not_take_over(laptops):
    first, second = laptops
    war = first.site.small_war()
    second.stand_by_for(war)
    with second.frozen():
        war.do("referee", "reissue", seat="referee")
        organiser = first.site.client(first.site.organiser)
        post_form(organiser, f"/organiser/{war.id}/open/")
        forget = {"id": "forget", "type": "set_standby"}
        assert post_form(organiser, war.address("referee", "act"), json=forget).status_code == 200
    refused = second.press_take_over()
    assert (refused.status_code, "still plays this war" in refused.text) == (409, True)
    assert rows(second, "SELECT id FROM campaigns_campaign") == []


def test_a_first_server_that_wakes_acknowledges_nothing(laptops):
    first, second = laptops
    war = first.site.small_war()
    second.stand_by_for(war)
    with ThreadPoolExecutor() as phones:
        with first.frozen():
            sent = [phones.submit(war.send, army, "order", **STAND) for army in ("red-1", "red-2")]
            second.take_over(war)
            second.kill()  # So that the first has only itself to go by.
            sent.append(phones.submit(war.send, "referee", "pause"))
        assert {each.result().status_code for each in sent} <= {409, 503}


def test_a_full_disk_keeps_nothing_from_the_standby(laptops):
    first, second = laptops
    war = first.site.small_war()
    second.stand_by_for(war)
    second.kill()
    war.order("red-1", "move", "ford")
    with full_disk(first):
        assert war.refused("red-2", "order", **STAND) == (503, "disk_full")
        second.start()
        moved = second.take_over(war)
        assert moved.briefing("red-1")["order"]["to"] == "ford"
        assert war.refused("red-2", "order", **STAND) == (503, "disk_full")
    assert war.send("red-2", "order", **STAND).status_code in (409, 503)
    eventually(lambda: war.briefing()["moved"]["status"] == "took_over", "the standby's word")


def test_play_goes_on_without_a_standby_that_is_behind_and_the_desk_says_so(laptops):
    first, second = laptops
    war = first.site.small_war()
    war.do("referee", "set_table_game", game="warlords-of-terra")
    second.stand_by_for(war)
    with second.frozen():
        assert war.send("red-1", "order", **STAND).elapsed.total_seconds() >= 1
        assert "is behind" in desk_says(war)
        war.order("red-1", "move", "ford")
    keeps_up(war)

    cards = {"file": ("cards.csv", b"Name,Kind,Attack,Health,Speed\nPikeman,Troop,2,3,2\n")}
    organiser = first.site.client(first.site.organiser)
    post_form(organiser, "/organiser/cards/warlords-of-terra/", files=cards)
    query = "SELECT text FROM campaigns_standbypart WHERE kind = 'cards'"
    eventually(lambda: "Pikeman" in rows(second, query)[0][0], "the card list")
    first.kill()
    assert second.take_over(war).briefing("red-1")["order"]["to"] == "ford"
    assert "Pikeman" in second.site.http.get("/cards/warlords-of-terra.json").text


def test_every_web_process_of_a_server_waits_for_the_standby_and_hears_from_it(cluster, laptops):
    standby = laptops[1]
    on_one, on_other = cluster.on_each_web(cluster.site.small_war())
    standby.stand_by_for(on_one)
    keeps_up(on_other)
    with standby.frozen():
        assert on_other.send("red-1", "order", **STAND).elapsed.total_seconds() >= 1
        eventually(lambda: "is behind" in desk_says(on_one), "the other process to hear")

    def confirmed_in_time():
        keeps_up(on_other)
        answer = on_other.send("referee", "announce", text="Lunch")
        return answer.elapsed.total_seconds() < 1 and answer.json()["id"]

    action = eventually(confirmed_in_time, "a receipt that the standby's word released")
    assert action in str(rows(standby, "SELECT text FROM campaigns_standbypart"))
    assert standby.take_over(on_one).turn == 1
    assert on_other.refused("red-2", "order", **STAND) == MOVED


def test_the_folders_and_the_backup_of_an_earlier_release_still_open(laptops, tmp_path):
    with ZipFile(ROOT / "tests/refereedesk/backups/two-laptops-f5eebe1.zip") as old:
        old.extractall(tmp_path)
    known = json.loads((tmp_path / "campaign.json").read_text())
    first, second = laptops
    restore(first, (tmp_path / "format-2.refereedesk").read_bytes())
    assert Event(first.site, known["id"], known["codes"]).turn == 2
    first.kill()
    first.site.close()

    first.data, first.site, second.data = tmp_path / "first", None, tmp_path / "standby"
    war = Event(first.serve().site, known["id"], known["codes"])
    assert war.refused("referee", "resume") == (503, "war_may_have_moved")
    second.verb = ["standby", f"127.0.0.1:{free_port()}", war.codes["referee"]]
    moved = second.start().take_over(war)
    assert (moved.turn, moved.briefing("green-2")["order"]["to"]) == (2, "mossdale")
