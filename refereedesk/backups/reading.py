"""The bytes of a backup, to checked contents. It touches no database."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import AwareDatetime, BaseModel, Field, ValidationError
from pydantic_core import from_json, to_json

from campaigns.actions.base import action_types
from campaigns.limits import describe
from campaigns.maps.reading import read_map
from campaigns.maps.schema import MapFile
from campaigns.people import codes
from campaigns.rules.errors import BadInput
from campaigns.state import FORMAT as STATE_FORMAT
from campaigns.state import Published, State
from refereedesk.backups import envelope
from refereedesk.backups.envelope import Label, damaged, newer

M = TypeVar("M", bound=BaseModel)
Count = Annotated[int, Field(ge=0, lt=2**31)]


class SavedTurn(BaseModel):
    timeline: Count
    number: Count
    published: Published


class SavedLine(BaseModel):
    text: str
    ruling: str
    armies: list[str]


class SavedEntry(BaseModel):
    number: Count
    timeline: Count
    turn: Count
    at: AwareDatetime
    kind: str = Field(max_length=40)
    sender: str = Field(max_length=100)
    action_id: str = Field(max_length=64)
    body: dict[str, Any]
    reply: dict[str, Any]
    lines: list[SavedLine]
    strikes: list[Count]


class _Parts(BaseModel):
    state: State
    turns: list[SavedTurn]
    journal: list[SavedEntry]


@dataclass(frozen=True)
class Backup:
    label: Label
    state: State
    map: MapFile
    turns: list[SavedTurn]
    journal: list[SavedEntry]


def read(data: bytes, limit: int = envelope.MAX_BYTES) -> Backup:
    label, contents = envelope.unseal(data, limit)
    raw = _object(contents)
    map_file = _map(raw.pop("map", None))
    _refuse_newer_state(raw.get("state"))
    parts = _whole(_Parts, raw)
    backup = Backup(label, parts.state, map_file, parts.turns, parts.journal)
    _refuse_unknown_actions(backup)
    for fault in _faults(backup):
        raise damaged(fault)
    return backup


def _object(contents: bytes) -> dict[str, Any]:
    try:
        raw = from_json(contents, allow_inf_nan=False)
    except ValueError as error:
        raise damaged(f"its contents are not JSON ({error})") from None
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


def _refuse_newer_state(raw: object) -> None:
    version = raw.get("format") if isinstance(raw, dict) else None
    if isinstance(version, int) and version > STATE_FORMAT:
        raise newer(f"its campaign is in format {version}, and this one reads {STATE_FORMAT}")


def _whole(model: type[M], raw: dict[str, Any]) -> M:
    """Releases add fields without a new format. Dropping one would silently lose what it holds."""
    try:
        parsed = model.model_validate_json(to_json(raw))
    except ValidationError as error:
        raise damaged(describe(error).rstrip(".")) from None
    if place := _dropped(raw, parsed.model_dump(mode="json")):
        raise newer(f"it holds {'.'.join(place)[:200]}, which this one does not know")
    return parsed


def _dropped(raw: object, kept: object) -> list[str]:
    """The path to the first field of `raw` that `kept` lacks."""
    if raw == kept:
        return []
    if isinstance(raw, list) and isinstance(kept, list):
        raw, kept = dict(enumerate(raw)), dict(enumerate(kept))
    if isinstance(raw, dict) and isinstance(kept, dict):
        for key, value in raw.items():
            if key not in kept:
                return [str(key)]
            if below := _dropped(value, kept[key]):
                return [str(key), *below]
    return []


def _refuse_unknown_actions(backup: Backup) -> None:
    """Undo and rewind replay these."""
    for turn in (backup.state.turn, *(each.published.turn for each in backup.turns)):
        for change in turn.changes:
            if (kind := str(change.body.get("type"))) not in action_types():
                raise newer(f"it holds an action of type {kind[:80]!r}")


def _faults(backup: Backup) -> Iterator[str]:
    """Parts that disagree, in a file that was put together by something other than `dump`."""
    state = backup.state
    if state.id != backup.label.campaign:
        yield "its label is of another campaign"
    if len(state.codes()) != len(state.people) or not all(map(codes.well_formed, state.codes())):
        yield "its codes are not all valid"
    if any(seat.person not in state.people for seat in state.seats.values()):
        yield "a seat has nobody in it"
    if not set(state.factions) <= {faction.id for faction in backup.map.factions}:
        yield "its factions are not those of its map"
    used = {*state.war.control, *state.war.occupants(), *state.placements.values()}
    if not used <= {province.id for province in backup.map.provinces}:
        yield "its provinces are not those of its map"
    numbers = [entry.number for entry in backup.journal]
    if len(numbers) != state.entries or numbers != list(range(1, len(numbers) + 1)):
        yield "entries are missing from its journal"
    done = state.turn.number - (state.phase != "finished")
    if len({each.number for each in backup.turns if 1 <= each.number <= done}) < done:
        yield "turns are missing from its history"
