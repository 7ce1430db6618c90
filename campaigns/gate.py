"""The one way in. Each pass locks a campaign, checks, applies and journals in one transaction."""

import logging
from collections.abc import Callable, Collection
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from django.db import DatabaseError, InterfaceError
from django.utils import timezone

from campaigns import store, timekeeping, turns
from campaigns.actions.base import Action, Actor, Noted
from campaigns.models import Entry, PublishedTurn
from campaigns.rules.errors import Refusal, Unavailable
from campaigns.scene import Scene
from campaigns.state import State

Reply = dict[str, Any]
T = TypeVar("T")

logger = logging.getLogger(__name__)
_followers: list[Callable[[Scene], None]] = []


class _PublishingFailed(Exception):
    pass


def follow_war(follower: Callable[[Scene], None]) -> None:
    """Has `follower` called at the end of each pass that changes the war or the turn."""
    _followers.append(follower)


def submit(
    campaign: str,
    action: Action,
    codes: Collection[str],
    seat: str | None = None,
    stamp: datetime | None = None,
) -> Reply:
    """Takes an action from whoever holds `codes`, or raises a `Refusal` and changes nothing."""
    now = stamp or timezone.now()
    try:
        return run(campaign, partial(_act, action=action, codes=codes, seat=seat), now)
    except Noted as refusal:
        run(campaign, refusal.note, now)
        raise


def tick(campaign: str, now: datetime | None = None) -> State:
    """Lets the clock act. It is safe to call early, late or twice."""

    def catch_up(scene: Scene) -> State:
        timekeeping.catch_up(scene, unattended=True)
        return scene.state

    return run(campaign, catch_up, now or timezone.now())


def run(campaign: str, work: Callable[[Scene], T], now: datetime) -> T:
    try:
        try:
            return _transact(campaign, work, now, _advance)
        except _PublishingFailed:
            # All of that was rolled back. The action itself did no wrong, and must not be lost.
            logger.exception("Campaign %s: the turn could not be published", campaign)
            return _transact(campaign, work, now, _report_fault)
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
    campaign: str, work: Callable[[Scene], T], now: datetime, then: Callable[[Scene], None]
) -> T:
    with store.writing():
        loaded = store.load(campaign, lock=True)
        scene = Scene(loaded.state, loaded.atlas, now)
        codes, war, turn = scene.state.codes(), scene.state.war, scene.state.turn
        result = work(scene)
        then(scene)
        if scene.state.war is not war or scene.state.turn is not turn:
            for follower in _followers:
                follower(scene)
        Entry.objects.bulk_create(scene.entries)
        store.update_badges(scene.state, codes)
        store.save(loaded, backup_due=bool(scene.published))
        return result


def _advance(scene: Scene) -> None:
    try:
        turns.advance(scene)
        for published in scene.published:
            PublishedTurn.objects.create(
                campaign_id=scene.state.id,
                timeline=scene.state.timeline,
                number=published.turn.number,
                document=published.model_dump_json(exclude_none=True),
            )
    except (DatabaseError, InterfaceError):
        raise  # Passing trouble: the sweep tries again by itself.
    except Exception as error:
        raise _PublishingFailed from error


def _report_fault(scene: Scene) -> None:
    if scene.state.phase == "closed":
        scene.state.turn.waiting = "fault"
        scene.state.clock = scene.state.clock.cleared()
        scene.state.turn.questions = []
        scene.begin_entry("fault")
        scene.log("An error stopped the turn from being published. Nothing has changed.")


def _act(scene: Scene, action: Action, codes: Collection[str], seat: str | None) -> Reply:
    state = scene.state
    sender = action.sender(state, codes, seat)
    body = action.body()
    if (earlier := _earlier_reply(state, sender.id, action.id, body)) is not None:
        return earlier
    actor = Actor(sender, action.acting_seat(state, sender))
    if action.timeline not in (None, state.timeline):
        raise Refusal("stale_timeline", "A referee has rewound the war since. Please look again.")
    timekeeping.catch_up(scene)
    entry = scene.begin_entry(action.type)
    entry.sender, entry.action_id, entry.body = sender.id, action.id, body
    entry.reply = {"at": scene.now.isoformat(), "id": action.id, "type": action.type}
    action.apply(scene, actor)
    return dict(entry.reply)


def _earlier_reply(state: State, sender: str, action_id: str, body: object) -> Reply | None:
    rows = Entry.objects.filter(campaign=state.id, sender=sender, action_id=action_id)
    for earlier_body, reply in rows.values_list("body", "reply"):
        if earlier_body != body:
            raise Refusal("id_reused", f"The id '{action_id}' was used for a different action.")
        return dict(reply)
    return None
