"""What a standby is sent by the server that it follows, and how fresh its copy is."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from django.utils import timezone
from pydantic import BaseModel, Field

from campaigns.clock import liveness
from campaigns.limits import Input, Number
from campaigns.models import Campaign, Entry, LastSeen, StoredMap
from campaigns.standby import HEARD, Standby
from campaigns.storage import store
from refereedesk.backups import dumping
from refereedesk.backups.envelope import Label


class Held(Input):
    """What a standby has already."""

    version: int = 0
    map: str = ""
    turns: Number = 0
    entries: Annotated[int, Field(ge=0, lt=2**31)] = 0
    last_entry_at: str = ""
    """If that entry has another time here, a restore has replaced the history."""


class Changes(BaseModel):
    """Each part is the text that a backup has of it. One that has not changed is left out."""

    label: Label
    standby: Standby | None
    held: Held
    afresh: bool
    state: str | None = None
    map: str | None = None
    turns: list[str] = []
    journal: list[str] = []


@dataclass(frozen=True)
class Freshness:
    heard_at: datetime
    has_everything: bool


def changes(campaign: str, held: Held) -> Changes:
    with store.snapshot():
        row = store.row(campaign)
        state = row.read().state
        afresh = _time_of_entry(campaign, held.entries) != held.last_entry_at
        held = Held() if afresh else held
        found = Changes(
            label=dumping.label_of(row), standby=state.standby, held=held, afresh=afresh
        )
        if (row.version, state.entries) != (held.version, held.entries):
            found.state = row.document
            found.map = None if row.map == held.map else StoredMap.objects.get(pk=row.map).document
            found.turns = list(dumping.turns(campaign, held.turns))
            found.journal = list(dumping.journal(campaign, held.entries))
            found.held = Held(
                version=row.version,
                map=row.map,
                turns=held.turns + len(found.turns),
                entries=state.entries,
                last_entry_at=_time_of_entry(campaign, state.entries),
            )
    liveness.record(HEARD + campaign, timezone.now(), [held.version])
    return found


def freshness(campaign: str) -> Freshness | None:
    """By what it said it held when it last asked."""
    heard = LastSeen.objects.filter(name=HEARD + campaign).first()
    if heard is None:
        return None
    return Freshness(heard.at, Campaign.objects.filter(pk=campaign, version=heard.data[0]).exists())


def _time_of_entry(campaign: str, number: int) -> str:
    times = Entry.objects.filter(campaign=campaign, number=number).values_list("at", flat=True)
    return "".join(at.isoformat() for at in times)
