"""A campaign, to the bytes of a backup. Stored JSON is passed along as text, never parsed."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime

from django.db.models import TextField
from django.db.models.functions import Cast
from django.utils import timezone
from django.utils.text import slugify

from campaigns.models import Entry, PublishedTurn, StoredMap
from campaigns.state import State
from campaigns.storage import store
from refereedesk.backups import envelope
from refereedesk.backups.envelope import Label


def dump(campaign: str) -> bytes:
    """It holds every code and the dice's seed, so it is for referees alone."""
    with store.writing():  # So that all the parts are of one moment.
        loaded = store.load(campaign, lock=True)
        label = label_of(loaded.state, timezone.now())
        return envelope.seal(label, (piece.encode() for piece in _contents(loaded)))


def label_of(state: State, now: datetime) -> Label:
    return Label(
        campaign=state.id,
        name=state.name,
        phase=state.phase,
        turn=state.turn.number,
        turns=state.settings.turns,
        saved_at=now,
    )


def file_name(label: Label) -> str:
    name = slugify(label.name, allow_unicode=True)[:40] or "campaign"
    return f"{name}-turn-{label.turn}-{label.saved_at:%Y%m%d-%H%M%S}{envelope.EXTENSION}"


def _contents(loaded: store.Loaded) -> Iterator[str]:
    yield f'{{"state":{loaded.document},\n"map":'
    yield StoredMap.objects.get(digest=loaded.map.digest).document
    yield from _array("turns", _turns(loaded.state.id))
    yield from _array("journal", _journal(loaded.state.id))
    yield "}\n"


def _array(name: str, items: Iterable[str]) -> Iterator[str]:
    yield f',\n"{name}":['
    for number, item in enumerate(items):
        yield f",\n{item}" if number else item
    yield "]"


def _turns(campaign: str) -> Iterator[str]:
    rows = PublishedTurn.objects.filter(campaign=campaign).order_by("timeline", "number")
    for timeline, number, document in rows.values_list("timeline", "number", "document").iterator(
        10
    ):
        yield f'{{"timeline":{timeline},"number":{number},"published":{document}}}'


def _journal(campaign: str) -> Iterator[str]:
    rows = Entry.objects.filter(campaign=campaign).order_by("number")
    plain = "number", "timeline", "turn", "at", "kind", "sender", "action_id"
    as_text = (Cast(column, TextField()) for column in ("body", "reply", "lines", "strikes"))
    for row in rows.values_list(*plain, *as_text).iterator(200):
        number, timeline, turn, at, kind, sender, action_id, body, reply, lines, strikes = row
        yield (
            f'{{"number":{number},"timeline":{timeline},"turn":{turn},"at":"{at.isoformat()}",'
            f'"kind":{json.dumps(kind)},"sender":{json.dumps(sender)},'
            f'"action_id":{json.dumps(action_id)},'
            f'"body":{body},"reply":{reply},"lines":{lines},"strikes":{strikes}}}'
        )
