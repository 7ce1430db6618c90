"""Backup then restore gives the same campaign."""

from pathlib import Path

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from battles.games.catalogue import games
from campaigns import creation
from campaigns.formats import FORMATS
from campaigns.journal.entries import JournalEntry
from campaigns.models import (
    Badge,
    Campaign,
    ChannelQueue,
    Entry,
    OutboxCursor,
    OutboxItem,
    PublishedTurn,
    StoredMap,
)
from campaigns.rules.errors import Refusal
from campaigns.storage import store
from refereedesk import backups
from refereedesk.backups import envelope, folder
from refereedesk.bots import duellists, runner
from refereedesk.briefings import Briefer, as_json
from tests.support.events import SMALL_MAP, Event

SAMPLE = Path(__file__).with_name("format-1.refereedesk")
STEPS = ["bots", "bots", "bots", "bell", "bell", "rewind", "undo", "blank", "review", "reissue"]


def briefings(campaign):
    loaded = store.load(campaign)
    briefer = Briefer(loaded.state, loaded.map)
    return {
        seat.id: as_json(briefer.brief(seat.id), loaded.map) for seat in loaded.state.seats.values()
    }


def history(campaign):
    turns = PublishedTurn.objects.filter(campaign=campaign).order_by("timeline", "number")
    entries = Entry.objects.filter(campaign=campaign).exclude(kind="restored").order_by("number")
    return (
        list(turns.values_list("timeline", "number", "document")),
        list(entries.values(*JournalEntry.model_fields)),
    )


def take(step, campaign, seed):
    loaded = store.load(campaign)
    state, turn = loaded.state, loaded.state.turn
    last = turn.changes[-1] if turn.changes else None
    by_referee = {
        "bell": {"type": "end_turn", "turn": turn.number},
        "rewind": {"type": "rewind", "turn": max(1, turn.number - 1), "reason": "A slip"},
        "undo": last and {"type": "undo", "action": last.body["id"], "seat": last.sender},
        "blank": {"type": "pause", "blank": True},
        "pause": {"type": "pause"},
        "review": {"type": "configure", "review": True},
        "reissue": {"type": "reissue", "seat": "red-1"},
    }
    if step == "bots":
        for intent in runner.intents(state, loaded.map, seed, None):
            runner.attempt(state, intent)
    elif by_referee[step]:
        runner.attempt(state, ("referee", by_referee[step]))


def assert_comes_back(campaign):
    take("pause", campaign, "")
    before = briefings(campaign), history(campaign)
    state, data = store.load(campaign).state, backups.dump(campaign)
    store.delete(campaign)
    StoredMap.objects.all().delete()

    backups.restore(data)

    assert (briefings(campaign), history(campaign)) == before
    assert store.load(campaign).state == state.model_copy(update={"entries": state.entries + 1})


@settings(max_examples=20)
@given(
    seed=st.integers(0, 999),
    name=st.sampled_from(list(FORMATS)),
    steps=st.lists(st.sampled_from(STEPS), min_size=6, max_size=18),
)
def test_backup_then_restore_gives_every_seat_the_same_briefing(db, seed, name, steps):
    with transaction.atomic():
        new = creation.NewCampaign(
            name="Zoë’s “war”", map=SMALL_MAP, armies=2, turns=4, format=name
        )
        campaign = creation.create(new, bots=True, seed=str(seed)).id
        for step in ["bots", "bots", *steps]:
            take(step, campaign, str(seed))
        assert_comes_back(campaign)
        transaction.set_rollback(True)


@pytest.mark.parametrize("game", games())
def test_a_table_game_comes_back_in_the_middle_and_plays_on(war, game):
    def play(moves):
        for _move in range(moves):
            state = store.load(war.id).state
            runner.send(state, *next(duellists.intents(state, "seed")))

    war.do("referee", "set_table_game", game=game)
    war.fight_at_the_ford()
    for army in "red-1", "blue-1":
        war.do("referee", "set_seat", seat=army, plays="bot")
    for _round in range(3):
        take("bots", war.id, "seed")
    play(6)
    assert_comes_back(war.id)
    war.do("referee", "resume")
    play(1)


def test_a_running_clock_comes_back_paused_at_what_it_showed(clock, war):
    clock.wait(720)
    data = backups.dump(war.id)
    store.delete(war.id)
    clock.wait(3600)
    backups.restore(data)
    shown = war.briefing("red-1")["clock"]
    assert (shown["paused"], shown["paused_seconds"]) == (True, 180)


def test_a_campaign_saved_before_its_start_starts_with_a_running_clock(site):
    event = site.create(map=SMALL_MAP)
    backups.restore(backups.dump(event.id), replace=True)
    event.do("referee", "start")
    assert event.briefing()["clock"]["deadline"]


def test_an_action_sent_again_after_a_restore_gets_its_first_answer(war):
    order = {"id": "first", "turn": 1, "command": "move", "to": "ford"}
    receipt = war.do("red-1", "order", **order)
    war.ring()
    data = backups.dump(war.id)
    store.delete(war.id)
    backups.restore(data)
    assert war.do("red-1", "order", **order) == receipt


def test_a_restored_war_can_be_undone_and_rewound(war):
    war.fight_at_the_ford()
    war.do("referee", "eliminate", id="slip", army="red-1", by="blue-1")
    backups.restore(backups.dump(war.id), replace=True)
    war.do("referee", "undo", action="slip")
    assert war.briefing()["positions"]["red-1"] == "ford"
    war.do("referee", "rewind", turn=1, reason="Again")
    assert war.briefing()["positions"]["red-1"] == "rustmoor"


def test_a_campaign_that_is_here_is_replaced_only_when_asked_and_a_copy_is_kept(war):
    data = backups.dump(war.id)
    war.ring(red_1="ford")
    with pytest.raises(backups.AlreadyHere):
        backups.restore(data)
    assert war.turn == 2

    backups.restore(data, replace=True)
    assert war.turn == 1
    war.ring()
    assert war.briefing()["positions"]["red-1"] == "rustmoor"

    [copy] = folder.kept(war.id)
    backups.restore(folder.take(war.id, copy.name), replace=True)
    assert (copy.occasion, war.briefing()["positions"]["red-1"]) == ("replaced", "ford")


def test_nothing_is_replaced_if_no_copy_of_it_can_be_kept(war):
    data = backups.dump(war.id)
    war.ring()
    folder.location().write_text("A file is in the folder's way.")
    with pytest.raises(Refusal, match="could not be saved"):
        backups.restore(data, replace=True)
    assert war.turn == 2


def test_a_backup_cannot_take_over_someone_elses_code(war):
    data = backups.dump(war.id)
    store.delete(war.id)
    Badge.objects.create(code=war.codes["red-1"])
    with pytest.raises(Refusal, match="belongs to someone else"):
        backups.restore(data)
    assert not Campaign.objects.exists()


def test_a_backup_holds_every_table_and_column_of_a_campaign():
    """Whoever adds one must decide how it is backed up. The outbox is one machine's work."""
    tables = {relation.related_model for relation in Campaign._meta.related_objects}
    assert tables - {OutboxItem, OutboxCursor, ChannelQueue} == {Badge, Entry, PublishedTurn}
    columns = {field.name for field in Entry._meta.fields} - {"id", "campaign"}
    assert columns == set(JournalEntry.model_fields)


def test_a_file_saved_in_format_1_still_opens_and_plays_on(site):
    """Never save the sample again: organisers have files like it."""
    assert SAMPLE.read_bytes().startswith(b"Referee Desk backup, format 1\n")
    state = backups.restore(SAMPLE.read_bytes())
    assert state.name == envelope.peek(SAMPLE.read_bytes()).name == "Zoë’s Winter War"
    war = Event(site, state.id, {seat.id: state.person(seat).code for seat in state.seats.values()})

    b = war.briefing()
    assert (b["turn"], b["timeline"], b["clock"]["paused"]) == (2, 2, True)
    assert (b["positions"]["red-1"], b["positions"]["blue-1"]) == ("ford", None)
    assert war.briefing("green-1")["order"] == {"command": "move", "to": "ford"}
    war.do("referee", "undo", action="result")
    war.ring()
    assert war.briefing()["tables"][0]["armies"] == ["blue-1", "green-1", "red-1"]
    war.do("referee", "rewind", turn=1, reason="From the start")
    assert war.briefing()["positions"]["red-1"] == "rustmoor"
