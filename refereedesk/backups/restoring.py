"""Putting a backup's campaign into this database, in one transaction."""

from django.db import DataError, IntegrityError
from django.utils import timezone

from campaigns.models import Badge, Campaign, Entry, PublishedTurn
from campaigns.rules.errors import Refusal
from campaigns.state import State
from campaigns.storage import campaign_maps, store
from campaigns.storage.working_copy import WorkingCopy
from refereedesk.backups import envelope, folder
from refereedesk.backups.dumping import dump
from refereedesk.backups.reading import Backup, read
from refereedesk.briefings import Briefer


class AlreadyHere(Refusal):
    def __init__(self, backup: Backup) -> None:
        message = f"The campaign '{backup.label.name}' is already here. Nothing has changed."
        super().__init__("campaign_exists", message)
        self.label = backup.label


def restore(data: bytes, replace: bool = False, limit: int = envelope.MAX_BYTES) -> State:
    """The campaign as it was saved, paused. One that it replaces is first backed up."""
    backup = read(data, limit)
    state = backup.state
    with store.writing():
        here = Campaign.objects.select_for_update().filter(pk=state.id).exists()
        if here and not replace:
            raise AlreadyHere(backup)
        if Badge.objects.filter(code__in=state.codes()).exclude(campaign=state.id).exists():
            raise Refusal("codes_in_use", "A code in this backup belongs to someone else here.")
        replaced = dump(state.id) if here else None
        _write(backup, here)
        _try_out(state.id)
        if replaced:
            folder.put(replaced, "replaced")
    return state


def _write(backup: Backup, here: bool) -> None:
    state, digest = backup.state, campaign_maps.keep(backup.map)
    working = WorkingCopy(state, campaign_maps.load(digest), timezone.now())
    _pause_and_note(working, backup.label)
    entries = [Entry(campaign_id=state.id, **each.model_dump()) for each in backup.journal]
    turns = [
        PublishedTurn(
            campaign_id=state.id,
            timeline=each.timeline,
            number=each.number,
            document=each.published.model_dump_json(exclude_none=True),
        )
        for each in backup.turns
    ]
    try:
        if here:
            store.start_over(state, digest)
        else:
            store.insert(state, digest)
        PublishedTurn.objects.bulk_create(turns, batch_size=100)
        Entry.objects.bulk_create([*entries, *working.entries], batch_size=1000)
    except (DataError, IntegrityError):
        raise envelope.damaged("its history repeats itself, or cannot be stored") from None


def _pause_and_note(working: WorkingCopy, label: envelope.Label) -> None:
    state = working.state
    if state.phase in ("open", "closed"):
        state.clock = state.clock.pause(label.saved_at)
    working.begin_entry("restored")
    working.log(f"The campaign is restored from a backup of {label.saved_at:%Y-%m-%d %H:%M} UTC.")


def _try_out(campaign: str) -> None:
    """A campaign that cannot be shown must not take the place of one that can."""
    loaded = store.load(campaign)
    briefer = Briefer(loaded.state, loaded.map)
    try:
        for seat in loaded.state.seats.values():
            briefer.brief(seat)
    except (LookupError, ValueError, Refusal) as error:
        raise envelope.damaged(f"its parts do not fit together ({error!r:.100})") from error
