import pytest

from campaigns.models import OutboxItem
from campaigns.storage import outbox
from refereedesk import backups


@pytest.fixture(autouse=True)
def two_consumers(monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(outbox, "CONSUMERS", ("one", "other"))


def test_only_a_published_turn_is_posted(war):
    war.order("red-1", "stand")
    assert not outbox.has_work()
    war.ring()
    assert list(outbox.unread("one")) == [war.id]


def test_each_consumer_has_its_own_cursor_and_an_item_goes_once_all_have_passed_it(war):
    war.ring()
    first = outbox.unread("one")[war.id]
    war.ring()
    second = outbox.unread("one")[war.id]
    outbox.advance("one", war.id, second)
    assert (outbox.unread("one"), outbox.unread("other")) == ({}, {war.id: second})
    outbox.advance("other", war.id, first)
    assert list(OutboxItem.objects.values_list("entry", flat=True)) == [second]
    outbox.advance("other", war.id, second)
    assert not outbox.has_work()


def test_a_cursor_does_not_outlive_the_history_that_it_pointed_into(war):
    early = backups.dump(war.id)
    for _ in range(3):
        war.ring()
    far = outbox.unread("one")[war.id]
    outbox.advance("one", war.id, far)
    backups.restore(early, replace=True)
    outbox.advance("other", war.id, far)
    war.ring()
    assert list(outbox.unread("one")) == list(outbox.unread("other")) == [war.id]
