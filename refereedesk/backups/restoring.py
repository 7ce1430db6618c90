"""Putting a backup's campaign into this database, in one transaction."""

from itertools import islice

from django.db import DataError, IntegrityError
from django.utils import timezone

from battles import card_lists
from battles.card_lists import ListedCard
from campaigns.journal.entries import NoteKind
from campaigns.models import Badge, Campaign, Entry, PublishedTurn
from campaigns.rules.errors import Refusal
from campaigns.state.document import State
from campaigns.storage import campaign_maps, records, store
from campaigns.storage.campaign_maps import CampaignMap
from campaigns.storage.working_copy import WorkingCopy
from refereedesk.backups import envelope
from refereedesk.backups.reading import Backup, read
from refereedesk.backups.removing import with_a_backup
from refereedesk.briefings import Briefer


class AlreadyHere(Refusal):
    def __init__(self, backup: Backup) -> None:
        message = f"The campaign '{backup.label.name}' is already here. Nothing has changed."
        super().__init__("campaign_exists", message)
        self.label = backup.label


def restore(data: bytes, replace: bool = False, latest: bool = False) -> State:
    """The campaign as it was saved, paused. One that it replaces is first backed up.

    A card that is listed here already stays as it is, unless the backup is the `latest`.
    """
    backup = read(data)
    state = backup.state
    if not replace and Campaign.objects.filter(pk=state.id).exists():
        raise AlreadyHere(backup)
    working = WorkingCopy(state, CampaignMap.of(backup.map), timezone.now())
    _pause_and_note(working, backup.label)
    _try_out(working)

    def write(here: bool) -> None:
        if here and not replace:
            raise AlreadyHere(backup)
        if Badge.objects.filter(code__in=state.codes()).exclude(campaign=state.id).exists():
            raise Refusal("codes_in_use", "A code in this backup belongs to someone else here.")
        (store.start_over if here else store.insert)(state, campaign_maps.keep(backup.map))
        for turn in backup.turns:
            PublishedTurn.objects.create(campaign_id=state.id, **turn._asdict())
        entries = (Entry(campaign_id=state.id, **columns) for columns in backup.journal)
        while batch := list(islice(entries, 500)):
            Entry.objects.bulk_create(batch)
        Entry.objects.bulk_create(records.entry_rows(state.id, working.entries))
        for name, game in card_lists.games().items():
            own = [ListedCard(c.name, c.kind, c.cells) for c in backup.cards if c.game == name]
            card_lists.merge(game, own, overrule=latest)

    try:
        with_a_backup(state.id, "replaced", write)
    except (DataError, IntegrityError):
        raise envelope.damaged("its history repeats itself, or cannot be stored") from None
    return state


def _pause_and_note(working: WorkingCopy, label: envelope.Label) -> None:
    state = working.state
    if state.draft:
        state.draft.restart_clock(working.now)
    if state.phase in ("open", "closed"):
        state.clock = state.clock.pause(label.saved_at)
        for duel in state.duels:
            duel.clock = duel.clock.stopped(label.saved_at)
    state.standby, state.outage = None, False
    for channel in state.channels.values():  # The first server may still be posting to them.
        if channel.on:
            channel.on, channel.trouble, channel.status = False, "restored", None
    working.begin_entry("restored")
    working.note(NoteKind.RESTORED, at=label.saved_at)


def _try_out(working: WorkingCopy) -> None:
    """Briefs every seat: a campaign that cannot be shown must not replace one that can."""
    briefer = Briefer(working.state, working.map)
    try:
        for seat in working.state.seats:
            briefer.brief(seat)
    except (LookupError, ValueError, Refusal) as error:
        raise envelope.damaged(f"its parts do not fit together ({error!r:.100})") from error
