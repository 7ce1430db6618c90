"""One campaign that cannot be read is named, and troubles no other."""

import io
import json

import pytest
from django.core.management import call_command

from battles.models import PracticeTable
from campaigns import tasks
from campaigns.clock import liveness
from campaigns.models import Campaign, Entry, MapDraft, PublishedTurn
from refereedesk import backups
from refereedesk.backups import automatic, folder
from tests.support.events import post_form
from tests.support.games import Practice

HARMS = {
    "cut short": (lambda text: text[:400], "is damaged"),
    "a renamed field": (lambda text: text.replace('"hand_ins"', '"orders"'), "no such field"),
    "newer": (lambda text: json.dumps(json.loads(text) | {"format": 99}), "a newer Referee Desk"),
}


@pytest.fixture(autouse=True)
def own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture(params=HARMS)
def harmed(request, site, clock):
    """It has a `cause`, and a backup from before."""
    harm, cause = HARMS[request.param]
    event = site.small_war(name="The Lost War")
    event.ring()
    automatic.save_due()
    event.phone, event.cause = event.browser("red-1"), cause
    row = Campaign.objects.filter(pk=event.id)
    row.update(document=harm(row.get().document))
    return event


def test_the_organisers_page_names_it_and_opens_the_others(site, harmed):
    sound, organiser = site.small_war(), site.client(site.organiser)
    rows = {row[:8]: row for row in organiser.get("/").text.split('id="campaign-')}
    sound_row, harmed_row = rows[sound.id], rows[harmed.id]
    assert "The Lost War" in harmed_row
    assert harmed.cause in harmed_row
    assert "Open the desk" not in harmed_row
    assert "Turn 1 of 11" in sound_row
    opened = post_form(organiser, f"/organiser/{sound.id}/open/", follow_redirects=True)
    assert opened.status_code == 200
    assert organiser.get("/organiser/restore/").status_code == 200


def test_its_players_are_told_why_and_keep_their_other_seats(site, harmed):
    sound = site.small_war()
    assert harmed.cause in harmed.page("red-1").text
    assert harmed.cause in harmed.send("red-1", "order", turn=2, command="stand").json()["message"]
    harmed.phone.get(f"/join/{sound.codes['blue-1']}")
    assert sound.address("blue-1") in harmed.phone.get("/").text


def test_the_others_bells_ring_and_it_is_left_as_it_is(site, harmed, clock):
    sound, before = site.small_war(), Campaign.objects.get(pk=harmed.id).document
    clock.wait(901)
    liveness.record(liveness.WEB, clock.now)
    tasks.sweep()
    assert sound.turn == 2
    assert Campaign.objects.get(pk=harmed.id).document == before


def test_a_backup_takes_its_place_and_what_was_there_is_kept(harmed):
    [kept] = folder.kept(harmed.id)
    backups.restore(folder.take(harmed.id, kept.name), replace=True)
    assert harmed.turn == 2
    assert {each.occasion for each in folder.kept(harmed.id)} == {"bell", "replaced"}


def test_the_restore_page_opens_at_it_and_offers_only_what_can_be_read(site, harmed):
    backups.delete(harmed.id)
    site.small_war().ring()
    automatic.save_due()
    page = site.client(site.organiser).get(f"/organiser/restore/?campaign={harmed.id}").text
    _, first, second = page.split("<details")
    assert ("The Lost War" in first, "Winter War" in second) == (True, True)
    assert first.count("<button") == 1


def test_it_can_be_deleted(site, harmed):
    post_form(site.client(site.organiser), f"/organiser/{harmed.id}/delete/")
    assert not Campaign.objects.exists()
    assert "deleted" in {each.occasion for each in folder.kept(harmed.id)}


def test_another_can_be_backed_up_by_name(site, harmed, tmp_path):
    site.small_war()
    call_command("backup", "Winter War", to=tmp_path, stdout=(printed := io.StringIO()))
    assert "Saved Winter War" in printed.getvalue()


def test_a_damaged_past_stops_only_the_pages_that_show_it(war):
    war.ring()
    PublishedTurn.objects.update(document="{}")
    Entry.objects.filter(number=1).update(lines=[{"kind": "unheard_of"}])
    assert "This published turn is damaged" in war.page("referee", "replay/").text
    journal = war.page("referee", "journal/").text
    assert "This journal entry is damaged" in journal.partition('id="entry-1"')[2]
    assert "Turn 1 is published" in journal
    war.ring()
    assert war.turn == 3


def test_a_damaged_practice_table_or_draft_hides_no_other(site):
    lost, kept = (Practice.opened(site, "generals") for _ in range(2))
    PracticeTable.objects.filter(pk=lost.address.split("/")[-2]).update(document="{")
    assert kept.address in site.client().get("/practice/").text
    MapDraft.objects.create(id="12345678", document="{")
    assert "Accordlands" in site.client(site.organiser).get("/organiser/maps/").text
