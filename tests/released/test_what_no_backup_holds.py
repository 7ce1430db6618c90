"""Map drafts, practice tables and the automatic backups, which only a database's upgrade keeps."""

import hashlib

import pytest

from tests.released import pages
from tests.released.losses import losses
from tests.released.samples import FOR_SLOW_TESTS, restore, tried_on
from tests.support.events import post_form
from tests.support.games import Practice
from tests.support.waiting import eventually

pytestmark = tried_on(each for each in FOR_SLOW_TESTS if each.form != "backups")


@pytest.fixture
def organiser(old):
    return old.browser(old.said["cookies"]["organiser"])


@pytest.mark.parametrize("which", ["unfinished", "finished"])
def test_a_draft_opens_with_its_picture_and_can_be_saved(old, organiser, which):
    then = old.said["drafts"][which]
    address = f"/organiser/maps/{then['key']}/"
    assert address in pages.get(organiser, "/organiser/maps/").text
    draft = pages.editor(organiser, then["key"])["draft"]
    assert losses(then["draft"], draft) == []
    picture = pages.get(organiser, then["picture"]).content
    assert hashlib.sha256(picture).hexdigest() == then["picture_sha256"]

    edit = {"draft": draft, "revision": then["revision"], "window": "second"}
    saved = post_form(organiser, f"{address}save", json=edit).json()
    assert (saved["revision"], saved["playable"]) == (then["revision"] + 1, which == "finished")


def test_a_finished_draft_gives_the_same_map_file(old, organiser):
    then = old.said["drafts"]["finished"]
    now = pages.get(organiser, f"/organiser/maps/{then['key']}/map.json").json()
    assert losses(then["file"], now) == []


def test_the_practice_table_knows_its_phones_and_plays_on(old):
    then = old.said["practice"]
    phones = [Practice(old.browser(cookies), then["address"]) for cookies in then["cookies"]]
    assert [pages.table_log(phone.client, phone.address) for phone in phones] == then["logs"]

    mover = phones[then["next_player"]]
    mover.do("duel_move", move=then["next_move"])
    assert then["next_move"]["square"] in pages.table_log(mover.client, mover.address)[0]
    mover.do("duel_take_back")
    assert "takes back" in pages.table_log(mover.client, mover.address)[0]


def test_the_backup_that_was_due_is_saved(old):
    assert old.said["campaigns"]["awaiting-cards"]["kept_backups"] == []
    assert eventually(lambda: pages.kept_backups(old["awaiting-cards"]), "the backup")


def test_an_automatic_backup_is_still_listed_and_can_be_restored(old, organiser):
    event, kept = old["mid-fight"], old.said["campaigns"]["mid-fight"]["kept_backups"]
    assert set(kept) <= set(pages.kept_backups(event))
    event.do("referee", "configure", name="Renamed since")
    restore(organiser, data={"kept": f"{event.id}/{kept[0]}", "replace": "yes"})
    assert event.briefing()["campaign"]["name"] == "Mid-fight"
