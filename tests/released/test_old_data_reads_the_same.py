"""These tests change no campaign, so they can run in any order."""

import re

import pytest

from tests.released import pages
from tests.released.corrections import as_worded_now, unexplained
from tests.released.losses import losses
from tests.released.samples import SAMPLES, tried_on
from tests.support.events import bearer

pytestmark = tried_on(SAMPLES)

# A restore pauses a clock that was running. By now, every open report has had its time to stand.
RESTORED = re.compile(
    r"\w+/(online/[\w.-]+/(clock|preview|a_week_later|finish_at)|\w+-reports/referee/preview)\b.*"
)


def test_every_briefing_still_holds_all_that_it_said(old):
    then = {name: as_worded_now(said, "briefings") for name, said in old.said["campaigns"].items()}
    now = {name: {seat: pages.briefing(old[name], seat) for seat in then[name]} for name in then}
    lost = losses(then, now, old.sample.release)
    if old.sample.form == "backups":
        lost = [loss for loss in lost if not RESTORED.fullmatch(loss)]
    assert unexplained(lost) == []


def test_every_journal_line_reads_the_same(old):
    then = {name: as_worded_now(said, "journal") for name, said in old.said["campaigns"].items()}
    now = {name: {army: pages.journal(old[name], army) for army in then[name]} for name in then}
    assert losses(then, now) == []


def test_past_orders_read_the_same(old):
    then = {name: said["past_orders"] for name, said in old.said["campaigns"].items()}
    now = {name: {army: pages.past_orders(old[name], army) for army in then[name]} for name in then}
    assert now == then


def test_the_finished_wars_standings_read_the_same(old):
    assert old["finished"].page("elves-1", "replay/standings.csv").text == old.said["standings"]


def test_a_retry_gets_its_first_receipt(old):
    event, retry = old["mid-fight"], old.said["retry"]
    sender = bearer(event.codes[retry["seat"]])
    answer = old.site.http.post("/api/actions", json=retry["body"], headers=sender)
    assert answer.json() == retry["receipt"]


def test_an_old_id_is_still_refused_for_a_different_action(old):
    body, seat = old.said["retry"]["body"], old.said["retry"]["seat"]
    different = {"id": body["id"], "turn": body["turn"], "command": "stand"}
    assert old["mid-fight"].refused(seat, "order", **different) == (409, "id_reused")


def test_old_cookies_still_open_their_own_seats_and_no_other(old):
    event = old["mid-fight"]
    for seat in event.codes:
        browser = old.browser(old.said["cookies"][seat])
        assert browser.get(event.address(seat)).status_code == 200, seat
        other = "war-room" if seat == "referee" else "referee"
        assert browser.get(event.address(other)).status_code == 403, seat


def test_old_codes_still_sign_in(old):
    event = old["mid-fight"]
    for seat, code in event.codes.items():
        assert old.site.client(code).get(event.address(seat)).status_code == 200, seat


def test_the_organiser_is_still_signed_in_and_finds_every_campaign(old):
    if old.sample.form == "backups":  # A backup holds no organiser.
        organiser = old.site.client(old.site.organiser)
    else:
        assert old.site.organiser == old.said["organiser"]
        organiser = old.browser(old.said["cookies"]["organiser"])
    home = pages.get(organiser, "/").text
    assert [name for name, said in old.said["campaigns"].items() if said["id"] not in home] == []


def test_the_pages_that_show_a_campaigns_past_and_present_open(old):
    for name in old.said["campaigns"]:
        event = old[name]
        desk = event.briefing()
        wanted = ["", "battle/", *(f"table-{battle}/" for battle in desk["duels"])]
        wanted += ["print/state/", "replay/"] if desk["turn"] else []
        statuses = {page: event.page("referee", page).status_code for page in wanted}
        assert statuses == dict.fromkeys(wanted, 200), name


@pytest.mark.parametrize("name", ["mid-fight", "every-change", "warrior-duels"])
def test_every_undoable_entry_shows_what_undoing_it_would_do(old, name):
    entries = [change["entry"] for change in old[name].briefing()["changes"]]
    assert {old[name].page("referee", f"undo/{entry}/").status_code for entry in entries} == {200}
