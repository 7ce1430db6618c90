"""The bytes of a backup, to checked contents in today's formats. It touches no database."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from campaigns.actions.base import action_types
from campaigns.documents import Raw, Reader, Stored, Unreadable
from campaigns.journal.entries import Count, JournalEntry
from campaigns.maps.reading import read_map
from campaigns.maps.schema import MapFile
from campaigns.parsing import parse_json
from campaigns.people import codes
from campaigns.rules.errors import BadInput
from campaigns.state import Published, State
from campaigns.storage import readers
from refereedesk.backups import envelope
from refereedesk.backups.envelope import Label, damaged, newer


class SavedTurn(Stored):
    timeline: Count
    number: Count
    published: Raw


class Contents(Stored):
    """Each part is as it was stored, in a format of its own."""

    format: Literal[2] = 2
    """That of the envelope."""
    state: Raw
    map: Raw
    turns: list[SavedTurn]
    journal: list[Raw]


def _to_format_2(old: Raw) -> Raw:
    return old | {"journal": [entry | {"format": 1} for entry in old["journal"]]}


CONTENTS = Reader("backup", Contents, [_to_format_2])


@dataclass(frozen=True)
class Backup:
    label: Label
    state: State
    map: MapFile
    turns: list[tuple[int, Published]]
    """Each with its timeline."""
    journal: list[JournalEntry]


def read(data: bytes, limit: int = envelope.MAX_BYTES) -> Backup:
    label, contents = envelope.unseal(data, limit)
    raw = _object(contents) | {"format": envelope.format_of(data)}
    try:
        backup = _parts(label, CONTENTS.from_data(raw))
    except Unreadable as error:
        cause = error.cause if error.what == CONTENTS.what else f"in a {error.what}, {error.cause}"
        raise (newer if error.newer else damaged)(cause) from None
    _refuse_unknown_actions(backup)
    for fault in _faults(backup):
        raise damaged(fault)
    return backup


def _parts(label: Label, contents: Contents) -> Backup:
    map_file = _map(contents.map)
    board = map_file.board()
    state = readers.STATE.from_data(contents.state, board)
    turns = [
        (
            each.timeline,
            readers.PUBLISHED.from_data(each.published, board, readers.last_turn(state)),
        )
        for each in contents.turns
    ]
    return Backup(label, state, map_file, turns, [*map(readers.ENTRY.from_data, contents.journal)])


def _object(contents: bytes) -> Raw:
    try:
        raw = parse_json(contents)
    except BadInput:
        raise damaged("its contents are not JSON") from None
    if not isinstance(raw, dict):
        raise damaged("its contents are not a campaign")
    return raw


def _map(raw: object) -> MapFile:
    try:
        return read_map(raw)
    except BadInput as error:
        if error.code == "newer_map_format":
            raise newer("its map is in a later format") from None
        raise damaged(f"its map is unusable ({error.message.rstrip('.')})") from None


def _refuse_unknown_actions(backup: Backup) -> None:
    """Undo and rewind apply these again."""
    for turn in (backup.state.turn, *(each.turn for _, each in backup.turns)):
        for change in turn.changes:
            if (kind := str(change.body.get("type"))) not in action_types():
                raise newer(f"it holds an action of type {kind[:80]!r}")


def _faults(backup: Backup) -> Iterator[str]:
    """Parts that disagree, in a file that was put together by something other than `dump`."""
    state = backup.state
    if state.id != backup.label.campaign:
        yield "its label is of another campaign"
    if len(state.codes()) != len(state.people) + bool(state.lobby) or not all(
        map(codes.well_formed, state.codes())
    ):
        yield "its codes are not all valid"
    if any(seat.person not in state.people for seat in state.seats.values()):
        yield "a seat has nobody in it"
    if any(army.commander not in (None, *state.seats) for army in state.armies.values()):
        yield "an army's commander has no seat"
    if not set(state.factions) <= {faction.id for faction in backup.map.factions}:
        yield "its factions are not those of its map"
    used = {*state.war.control, *state.war.occupants(), *state.placements.values()}
    if not used <= {province.id for province in backup.map.provinces}:
        yield "its provinces are not those of its map"
    numbers = [entry.number for entry in backup.journal]
    if len(numbers) != state.entries or numbers != list(range(1, len(numbers) + 1)):
        yield "entries are missing from its journal"
    done = state.turn.number - (state.phase != "finished")
    if not set(range(1, done + 1)) <= {each.turn.number for _, each in backup.turns}:
        yield "turns are missing from its history"
