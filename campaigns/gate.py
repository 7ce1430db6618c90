"""The one way in. Each pass locks a campaign, checks, applies and journals in one transaction."""

import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from django.db import DatabaseError, InterfaceError

from campaigns import presses
from campaigns.actions import redo
from campaigns.actions.base import Action, JournalledRefusal, SlowAction
from campaigns.actions.takeover import AboutTheStandby
from campaigns.clock import calendar, liveness, steps, timekeeping, turns
from campaigns.journal.entries import NoteKind
from campaigns.models import Entry
from campaigns.people import absences, drafting, garrisons, guests, seating
from campaigns.rules.errors import Refusal, Unavailable
from campaigns.state import standby
from campaigns.state.document import State
from campaigns.storage import channel_queues, outbox, owed_to_standby, records, store
from campaigns.storage.working_copy import WorkingCopy

Reply = dict[str, Any]
Answered = dict[tuple[str, str], tuple[object, Reply]]
"""The body and the reply of each accepted action, by its sender and its id."""
T = TypeVar("T")

logger = logging.getLogger(__name__)
_followers: list[Callable[[WorkingCopy], None]] = []


class _PublishingFailed(Exception):
    pass


@dataclass(frozen=True)
class Submission:
    action: Action
    codes: Collection[str]
    seat: str | None
    stamp: datetime
    desk: presses.Desk | None = None


class _ActionWork(partial[T]):
    """The work of an action, which unlike a caller's own keeps no hold on the state."""


def follow_war(follower: Callable[[WorkingCopy], None]) -> None:
    """Has `follower` called at the end of each pass that changes the war, the turn or a pause."""
    if follower in _followers:
        raise ValueError(f"{follower!r} follows the war already.")
    _followers.append(follower)


def submit(
    campaign: str,
    action: Action,
    codes: Collection[str],
    seat: str | None = None,
    stamp: datetime | None = None,
    desk: presses.Desk | None = None,
) -> Reply:
    """Takes an action from whoever holds `codes`, or raises a `Refusal` and changes nothing."""
    sent = Submission(action, codes, seat, stamp or steps.stamp(), desk)
    _prepare(campaign, action, codes, seat)
    try:
        return run(campaign, _ActionWork(_act_in_turn, together=[sent]), sent.stamp)[0]
    except JournalledRefusal as refusal:
        run(campaign, refusal.note, sent.stamp)
        raise


def submit_together(campaign: str, together: Sequence[Submission]) -> list[Reply]:
    """Stores them all in one commit, or raises a `Refusal` and changes nothing."""
    return run(campaign, _ActionWork(_act_in_turn, together=together), together[0].stamp)


def _prepare(campaign: str, action: Action, codes: Collection[str], seat: str | None) -> None:
    """Any refusal is left to the pass itself, which first answers an id that is sent again."""
    if isinstance(action, SlowAction):
        with suppress(Refusal, DatabaseError, InterfaceError):
            loaded = store.load(campaign)
            action.actor(loaded.state, action.sender(loaded.state, codes, seat))
            action.prepare(loaded.state, loaded.map.file)


def join(campaign: str, lobby_code: str, joining: guests.Joining) -> str:
    """Takes someone into the lobby, and gives their own code."""
    return run(
        campaign, partial(guests.join, lobby_code=lobby_code, joining=joining), steps.stamp()
    )


def tick(campaign: str, now: datetime | None = None) -> State:
    """Lets the clock act. It is safe to call early, late or twice."""

    def catch_up(working: WorkingCopy) -> State:
        timekeeping.catch_up(working, unattended=True)
        return working.state

    return run(campaign, catch_up, now or steps.stamp())


def run(campaign: str, work: Callable[[WorkingCopy], T], now: datetime) -> T:
    try:
        try:
            return _transact(campaign, work, now, _advance)
        except _PublishingFailed:
            # All of that was rolled back. The action itself did no wrong, and must not be lost.
            logger.exception("Campaign %s: the turn could not be published", campaign)
            return _transact(campaign, work, now, _report_fault)
        except standby.MayHaveMoved:
            # A full disk stops the heartbeat too. Then storing the doubt fails, and says why.
            _transact(campaign, _doubt_after_an_outage, now, _advance)
            raise
    except (DatabaseError, InterfaceError) as error:
        raise unavailable(error) from error


def unavailable(error: Exception) -> Unavailable:
    logger.error("The database failed: %s", error)
    if "full" in str(error) or "No space" in str(error) or "disk I/O" in str(error):
        return Unavailable(
            "disk_full", "Not saved: the server's disk is full or failing. Tell a referee."
        )
    return Unavailable("database_down", "Not saved: the server cannot reach its database.")


def _transact(
    campaign: str,
    work: Callable[[WorkingCopy], T],
    now: datetime,
    then: Callable[[WorkingCopy], None],
) -> T:
    with store.writing():
        loaded = store.load(campaign, lock=True)
        working = WorkingCopy(loaded.state, loaded.map, now)
        codes, channels = working.state.codes(), channel_queues.switched_on(working.state)
        _doubt_after_an_outage(working)
        follower = working.state.standby
        result = _work_through(working, work, then)
        Entry.objects.bulk_create(records.entry_rows(campaign, working.entries))
        store.update_badges(working.state, codes)
        if working.map is not loaded.map:
            store.set_map(campaign, working.map.digest)
        channel_queues.follow(working.state, channels)
        # A standby cannot fetch anything while it waits for the answer to an action of its own.
        followed = working.state.standby is follower and not working.state.may_have_moved
        document = store.save(loaded, done_with=isinstance(work, _ActionWork))
        outbox.post(working, document)
    if follower and followed:
        version = loaded.version + (document != loaded.document)
        owed_to_standby.owed.get([]).append(
            owed_to_standby.Owed(campaign, version, follower.address, now)
        )
    return result


def _doubt_after_an_outage(working: WorkingCopy) -> None:
    """A server that wakes may get here before its heartbeat has noticed that it slept."""
    known = working.state.standby
    if known and known.status == "following":
        heartbeat = liveness.last(liveness.WEB)
        if heartbeat and working.present() - heartbeat > liveness.OUTAGE:
            known.status = "unsure"


def _work_through(
    working: WorkingCopy, work: Callable[[WorkingCopy], T], then: Callable[[WorkingCopy], None]
) -> T:
    timekeeping.follow_step(working)
    state = working.state
    war, turn, paused = state.war, state.turn, state.clock.paused
    bells = calendar.what_sets_the_bells(state)
    seated = seating.players(state) if state.phase != "deploying" else None
    result = work(working)
    then(working)
    for _, person in seating.players(state) - seated if seated else ():
        state.people[person].newly_seated = True
    if state.war is not war or state.turn is not turn or state.clock.paused != paused:
        for follower in _followers:
            follower(working)
    if state.phase == "open" and calendar.what_sets_the_bells(state) != bells:
        state.bells_moved += 1
    return result


def _advance(working: WorkingCopy) -> None:
    try:
        waited = working.state.turn.waiting
        turns.advance(working)
        turns.note_a_new_wait(working, waited)
        redo.enter_those_kept(working)
        for published in working.published:
            records.turn_row(working.state.id, working.state.timeline, published).save()
    except (DatabaseError, InterfaceError):
        raise  # Passing trouble: the sweep tries again by itself.
    except Exception as error:
        raise _PublishingFailed from error


def _report_fault(working: WorkingCopy) -> None:
    if working.state.phase == "closed":
        working.state.turn.waiting = "fault"
        working.state.clock = working.state.clock.cleared()
        working.state.turn.questions = []
        working.begin_entry("fault")
        working.note(NoteKind.FAULT)


def _act_in_turn(working: WorkingCopy, together: Sequence[Submission]) -> list[Reply]:
    answered = _answered(working.state, [each.action.id for each in together])
    try:
        return [_act(working, each, answered) for each in together]
    except Refusal as refusal:
        if not refusal.has_own_words:
            refusal.message = working.state.words().reword(refusal.message)
        raise


def _act(working: WorkingCopy, sent: Submission, answered: Answered) -> Reply:
    state, action, codes = working.state, sent.action, sent.codes
    working.now = timekeeping.arrival(state, sent.stamp)
    sender = action.sender(state, codes, sent.seat)
    body = action.body()
    if earlier := answered.get((sender.id, action.id)):
        if earlier[0] != body:
            raise Refusal("id_reused", f"The id '{action.id}' was used for a different action.")
        _require_the_war_to_be_here(state, action)  # The standby may never have had it.
        return dict(earlier[1])
    actor = action.actor(state, sender)
    _require_the_war_to_be_here(state, action)
    if action.timeline not in (None, state.timeline):
        raise Refusal("stale_timeline", "A referee has rewound the war since. Please look again.")
    timekeeping.catch_up(working)
    reply = {"at": working.now.isoformat(), "id": action.id, "type": action.type}
    if action.is_a_repeat(working, actor):
        return reply
    entry = working.begin_entry(action.type)
    entry.sender, entry.action_id, entry.body, entry.reply = sender.id, action.id, body, reply
    answered[sender.id, action.id] = body, reply
    if action.is_a_sign_of_life or not state.hides_from_referees:
        absences.note_heard(state, sender, codes)
    field = working.map, list(state.factions)
    action.apply_as_seen(working, actor)
    if state.phase == "deploying" and (working.map, state.factions) != field:
        garrisons.follow_the_field(working)
    drafting.follow(working)
    if sender.role == "referee":  # Nobody else changes options or seats.
        seating.require_workable(state)
        if sent.desk:
            presses.note(working, action, sender, sent.desk)
    turns.close_if_all_are_ready(working)
    return dict(entry.reply)


def _require_the_war_to_be_here(state: State, action: Action) -> None:
    if state.standby and not isinstance(action, AboutTheStandby):
        state.standby.require_the_war_to_be_here()


def _answered(state: State, ids: list[str]) -> Answered:
    rows = Entry.objects.filter(campaign=state.id, action_id__in=ids)
    found = rows.values_list("sender", "action_id", "body", "reply")
    return {(sender, action_id): (body, reply) for sender, action_id, body, reply in found}
